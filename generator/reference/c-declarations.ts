// The spec's declarations as OpenCL C, for the headers that other compilers read.

import { describeRange, rangeOf } from "../../common/attributes.ts";
import { allOf, not, type Gate } from "../../common/gate.ts";
import type { ConstantRow, ParameterRow, TypeRow } from "../../common/tables.ts";
import type { Callable } from "../model/catalog.ts";
import { effectsOf } from "../model/effects.ts";
import type { Model } from "../model/model.ts";
import type { SpecFile } from "../source.ts";
import { oneLine } from "./notation.ts";
/** Nothing in it may end the comment, start another, or form a trigraph. */
export const asComment = (text: string): string => oneLine(text).replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, "$& ");

export function prototypeOf({ builtin, form, overload: { result, name, parameters } }: Callable): string {
  const effects = effectsOf(builtin);
  const checks = form.row.parameters.flatMap((one) => rangeCheck(one));
  const named = parameters.map((type, index) => {
    const parameter = form.row.parameters[index];
    return rangeCheck(parameter).length > 0 ? `${type} __${parameter.name}` : type;
  });
  const marks = ["__CLSPEC_OVERLOAD", ...(effects ? [`__attribute__((${effects}))`] : [])];
  return `${[result, ...marks, `${name}(${named.join(", ") || "void"})`, ...checks].join(" ")};`;
}

export function rangeCheck({ name, kinds = [] }: ParameterRow, declared = `__${name}`): string[] {
  return kinds.flatMap((kind) => {
    const range = rangeOf(kind);
    if (!range) return [];
    return `__CLSPEC_REFUSE_IF(${declared} < ${range[0]} || ${declared} > ${range[1]}, "'${name}' must be ${describeRange(range)}")`;
  });
}

export interface CDefinition {
  readonly gate: Gate | undefined;
  readonly file: SpecFile;
  readonly lines: readonly string[];
}

/** Of a type, constant or macro. An enumerator comes with its type. */
export function definitionsNamed({ types, constants, macros }: Model, name: string): CDefinition[] {
  const declared = types.get(name) ?? constants.get(name) ?? macros.get(name);
  if (!declared) return [];
  const {
    row,
    place: { file },
  } = declared;
  const define = (rest: string): string[] => [`#ifndef ${name}`, `#define ${name}${rest}`, "#endif"];
  if ("values" in row) {
    const parameters = row.parameters ? `(${row.parameters.join(", ")})` : "";
    // The first value that fits counts, and a header may write them in another order.
    return row.values.map(([text, gate], index) => ({
      gate: allOf(gate, ...row.values.slice(0, index).map(([, earlier]) => not(earlier ?? true))),
      file,
      lines: define(`${parameters} ${text.trim().replace(/\s*\n\s*/g, " ")}`),
    }));
  }
  if (!("kind" in row)) {
    const type = types.get(row.type);
    const isEnumerator = type?.row.kind === "enum" && type.place.file.document.extension === file.document.extension;
    return isEnumerator ? [] : [{ gate: row.gate, file, lines: define(` ${literalOf(row)}`) }];
  }
  const enumerators = [...constants].flatMap(([key, one]) =>
    one.row.type === name && one.place.file.document.extension === file.document.extension
      ? `${key} = ${one.row.value}`
      : [],
  );
  const definition = typeDefinition(row, enumerators);
  return definition === undefined ? [] : [{ gate: row.gate, file, lines: [`typedef ${definition} ${name};`] }];
}

/** Nothing for a type that C cannot define. */
export function typeDefinition(row: TypeRow, enumerators: readonly string[]): string | undefined {
  if (row.kind === "alias") return row.of;
  if (row.kind === "pointer_sized") return row.signed ? "intptr_t" : "uintptr_t";
  if (row.kind === "struct") return `struct {\n${row.members.text.trim().replace(/^/gm, "  ")}\n}`;
  if (row.kind !== "enum") return undefined;
  return enumerators.length > 0 ? `enum { ${enumerators.join(", ")} }` : "uint";
}

const literalOf = ({ type, value }: ConstantRow): string => `((${type})${String(value).toUpperCase()})`;
