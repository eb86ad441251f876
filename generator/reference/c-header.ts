// The spec as a header for another compiler: prototypes under the preprocessor's equivalent of their gates.
// That compiler brings the language's own types and macros, and the opaque types of the extensions that it defines.

import { describeRange, rangeOf } from "../../common/attributes.ts";
import { inlineGates } from "../../common/configuration.ts";
import { anyOf, leavesOf, mapLeaves, type Gate } from "../../common/gate.ts";
import type { ConstantRow, ParameterRow, TypeRow } from "../../common/tables.ts";
import { numericNamed } from "../../common/terms.ts";
import { renderTemplate } from "../emit/text.ts";
import { groupBy, hasPrototype, usesSpirvType, type Callable } from "../model/catalog.ts";
import { effectsOf } from "../model/effects.ts";
import type { Model } from "../model/model.ts";
import { distinct, formatLogic, oneLine } from "./notation.ts";
import type { Omission, Selection } from "./selection.ts";

interface Guarded {
  /** Empty where the lines need no guard. */
  readonly guard: string;
  readonly lines: readonly string[];
}

type Item = readonly [gate: Gate | undefined, ...lines: string[]];

export function exportHeader(root: string, selection: Selection): string {
  const { model, callables, extensions } = selection;
  const guards = new Guards(model);
  const isDeclarable = (one: Callable): boolean => hasPrototype(one) && !usesSpirvType(model, one);
  const declarable = callables.filter(isDeclarable);
  const declared = new Set(declarable.map(({ overload }) => overload.name));
  const others = callables.filter((one) => !isDeclarable(one)).map(({ overload }) => overload.name);
  const builtins = [...groupBy(declarable, ({ builtin }) => builtin)].map(([{ entry }, own]) => ({
    summary: asComment(entry.summary),
    blocks: guards.around(own.map((callable) => [callable.overload.gate, prototypeOf(callable)])),
  }));
  return renderTemplate(root, "header.h", {
    contents: extensions.join(", ") || "the whole spec",
    includeGuard: ["CLSPEC", ...extensions, "H"].join("_").toUpperCase(),
    omitted: distinct(others).filter((name) => !declared.has(name)).length,
    hasRanges: declarable.some(({ form }) => form.row.parameters.flatMap(rangeCheck).length > 0),
    pragmas: guards.extensionsBehindTypes(declarable),
    definitions: guards.around(definitionsOf(selection)),
    builtins: builtins.filter(({ blocks }) => blocks.length > 0),
  });
}

export function leftOutOfHeader({ callables }: Selection): Omission[] {
  const names = distinct(callables.filter((one) => !hasPrototype(one)).map(({ overload }) => overload.name));
  return names.map((name) => ({ name, reason: "only a compiler can declare them" }));
}

/** Nothing in it may end the comment, start another, or form a trigraph. */
const asComment = (text: string): string => oneLine(text).replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, "$& ");

function prototypeOf({ builtin, form, overload: { result, name, parameters } }: Callable): string {
  const effects = effectsOf(builtin);
  const checks = form.row.parameters.flatMap(rangeCheck);
  const named = parameters.map((type, index) => {
    const parameter = form.row.parameters[index];
    return rangeCheck(parameter).length > 0 ? `${type} __${parameter.name}` : type;
  });
  const marks = ["__CLSPEC_OVERLOAD", ...(effects ? [`__attribute__((${effects}))`] : [])];
  return `${[result, ...marks, `${name}(${named.join(", ") || "void"})`, ...checks].join(" ")};`;
}

function rangeCheck({ name, kinds = [] }: ParameterRow): string[] {
  return kinds.flatMap((kind) => {
    const range = rangeOf(kind);
    if (!range) return [];
    return `__CLSPEC_REFUSE_IF(__${name} < ${range[0]} || __${name} > ${range[1]}, "'${name}' must be ${describeRange(range)}")`;
  });
}

/** The types, constants and macros of the extensions. */
function definitionsOf(selection: Selection): Item[] {
  const { model } = selection;
  const files = selection.files.filter(({ document }) => document.extension);
  const types = selection.of(model.types, files);
  const constants = [...selection.of(model.constants, files)];
  const define = (name: string, rest: string): string[] => [`#ifndef ${name}`, `#define ${name}${rest}`, "#endif"];

  const typedefs = [...types].flatMap(([name, { row }]): Item[] => {
    const members = constants
      .filter(([, one]) => one.row.type === name)
      .map(([key, one]) => `${key} = ${one.row.value}`);
    const definition = typeDefinition(row, members);
    return definition === undefined ? [] : [[row.gate, `typedef ${definition} ${name};`]];
  });
  const loose = constants.filter(([, { row }]) => types.get(row.type)?.row.kind !== "enum");
  const macros = [...selection.of(model.macros, files)].flatMap(([name, { row }]) =>
    row.values.map(([text, gate]): Item => {
      const parameters = row.parameters ? `(${row.parameters.join(", ")})` : "";
      return [gate, ...define(name, `${parameters} ${text.trim().replace(/\s*\n\s*/g, " ")}`)];
    }),
  );
  return [
    ...typedefs,
    ...loose.map(([name, { row }]): Item => [row.gate, ...define(name, ` ${literalOf(row)}`)]),
    ...macros,
  ];
}

/** Nothing for a type that C cannot define. */
function typeDefinition(row: TypeRow, enumerators: readonly string[]): string | undefined {
  if (row.kind === "alias") return row.of;
  if (row.kind === "pointer_sized") return row.signed ? "intptr_t" : "uintptr_t";
  if (row.kind === "struct") return `struct {\n${row.members.text.trim().replace(/^/gm, "  ")}\n}`;
  if (row.kind !== "enum") return undefined;
  return enumerators.length > 0 ? `enum { ${enumerators.join(", ")} }` : "uint";
}

const literalOf = ({ type, value }: ConstantRow): string => `((${type})${String(value).toUpperCase()})`;

class Guards {
  private readonly known = new Map<string, Gate>();

  constructor(private readonly model: Model) {}

  /** Items under the same guard share it. Those that no macro can tell of are left out. */
  around(items: readonly Item[]): Guarded[] {
    const byGuard = groupBy(items, ([gate]) => formatLogic(this.inMacros(gate), formatTest));
    byGuard.delete(formatTest(false));
    return [...byGuard].map(([guard, same]) => ({
      guard: guard === formatTest(true) ? "" : guard,
      lines: distinct(same.map(([, ...lines]) => lines.join("\n"))),
    }));
  }

  /** Some compilers refuse a type until a pragma has enabled its extension. */
  extensionsBehindTypes(callables: readonly Callable[]): string[] {
    const words = distinct(
      callables.flatMap(({ overload }) => `${overload.result} ${overload.parameters}`.match(/\w+/g)),
    );
    const gates = words.map((word) => {
      const row = this.model.types.get(numericNamed(word ?? "")?.element ?? "")?.row;
      return row?.kind === "numeric" ? [row.gate, row.valueGate] : [];
    });
    const atoms = gates.flat().flatMap((gate) => leavesOf(this.inMacros(gate)));
    return distinct(atoms.filter((atom): atom is string => this.kindOf(atom) === "extension"));
  }

  private kindOf(leaf: Gate): string | undefined {
    return typeof leaf === "string" ? this.model.scope.atoms.find(leaf)?.entry.kind : undefined;
  }

  /** The gate in terms of the language version and of feature macros. How to lower a call is that compiler's affair. */
  private inMacros(gate: Gate = true): Gate {
    const key = JSON.stringify(gate);
    const rewrite = (leaf: Gate): Gate => {
      if (typeof leaf === "string") return this.kindOf(leaf) === "spirv" || this.feature(leaf);
      return typeof leaf === "boolean" || leaf[1] === "cl" ? leaf : leaf[1] === "spirv";
    };
    if (!this.known.has(key)) this.known.set(key, mapLeaves(inlineGates(gate, this.model.gates), rewrite));
    return this.known.get(key) ?? gate;
  }

  /** Before OpenCL C 3.0 a compiler need not define a feature's macro, so its twin or the version stands in. */
  private feature(name: string): Gate {
    if (this.kindOf(name) === "extension") return name;
    const { assumed = false, mandatory = false } = this.model.features.get(name)?.row ?? {};
    const twins = [...this.model.features].flatMap(([other, { row }]) => (row.sameAs === name ? other : []));
    return anyOf(name, ...twins, assumed, mandatory);
  }
}

function formatTest(leaf: Gate): string {
  if (typeof leaf === "boolean") return leaf ? "1" : "0";
  return typeof leaf === "string" ? `defined(${leaf})` : `__OPENCL_C_VERSION__ ${leaf[0]} ${leaf[2]}`;
}
