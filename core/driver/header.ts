// Reads a header's declarations with the compiler's own front end.

import type { HeaderContents, Prototype } from "../../common/header.ts";
import type { Diagnostic } from "../base/diagnostics.ts";
import { spell } from "../ir/spell.ts";
import { Qual, TypeKind, type ScalarType, type Type } from "../ir/types.ts";
import { Flag } from "../preprocess/atoms.ts";
import type { Spec } from "../spec/spec.ts";
import { compileInStages, type Stages } from "./compile.ts";
import type { CompileOptions } from "./options.ts";

/** Declarations with errors are left out, and the rest are still read. */
export function readHeader(
  spec: Spec,
  source: string,
  options: CompileOptions,
): HeaderContents & { diagnostics: readonly Diagnostic[] } {
  const stages = compileInStages(spec, source, { errorLimit: 0, ...options, stopAfter: "check" });
  const entities = [...(stages.sema?.scope.names ?? [])];
  const structs = entities.flatMap(([name, entity]) => {
    if (entity.is !== "typedef" || entity.type.kind !== TypeKind.Record || entity.type.isUnion || entity.type.size < 0)
      return [];
    entity.type.alias ??= name;
    return [
      [
        name,
        entity.type.fields.map((field) => `${spell(plain(field.type), Qual.None, field.name)};`).join(" "),
      ] as const,
    ];
  });
  const enumerators = entities.flatMap(([name, entity]) =>
    entity.is === "enumerator" ? [[name, Number(entity.constant.value)] as const] : [],
  );
  return {
    prototypes: prototypesIn(stages),
    macros: macrosIn(stages),
    structs: Object.fromEntries(structs),
    enumerators: Object.fromEntries(enumerators),
    others: othersIn(stages, new Set(structs.map(([name]) => name))),
    diagnostics: stages.result.diagnostics,
  };
}

/** The header's own enumerations count as the integers that they are. */
const plain = (type: Type): Type =>
  type.kind === TypeKind.Int && type.name.startsWith("enum ") ? (type.underlying as ScalarType) : type;

function prototypesIn({ sema, sources }: Stages): Prototype[] {
  const sound = (sema?.unit.functions ?? []).filter(
    ({ isKernel, block, type }) =>
      !isKernel && !block && ![type.result, ...type.parameters].some(({ kind }) => kind === TypeKind.Error),
  );
  return sound.map(({ name, type, parameters, attributes, body, at }) => {
    const { file, line } = sources.position(at);
    return {
      name,
      result: spell(plain(type.result)),
      parameters: parameters.map((one) => ({ name: one.name, type: spell(plain(one.type)) })),
      attributes: attributes.flatMap(({ name, row }) => (row.effect === "overload" ? [] : name)),
      hasBody: body !== undefined,
      isVariadic: type.isVariadic,
      file,
      line,
    };
  });
}

function othersIn({ sema, stream, sources }: Stages, structs: ReadonlySet<string>): string[] {
  const named = [...(sema?.scope.names ?? [])].flatMap(([name, { is }]) =>
    is === "variable" || (is === "typedef" && !structs.has(name)) ? `the ${is} '${name}'` : [],
  );
  const kernels = sema?.unit.functions.filter(({ isKernel }) => isKernel) ?? [];
  const macros = (stream?.atoms.definedMacros() ?? []).filter(
    ({ at, isVariadic }) => isVariadic && !sources.position(at).file.startsWith("<command"),
  );
  return [
    ...named,
    ...kernels.map(({ name }) => `the kernel '${name}'`),
    ...macros.map(({ name }) => `the variadic macro '${name}'`),
  ];
}

function macrosIn({ stream, sources }: Stages): Record<string, string> {
  const own = (stream?.atoms.definedMacros() ?? []).filter(
    ({ at, isVariadic }) => !isVariadic && !sources.position(at).file.startsWith("<command"),
  );
  const entries = own.map(({ name, parameters, body }) => {
    const words = body.flatMap((token, i) =>
      i % 2 ? [] : (token & Flag.SpaceBefore ? " " : "") + stream?.atoms.of(token).text,
    );
    return [parameters ? `${name}(${parameters.map(({ text }) => text).join(", ")})` : name, words.join("")];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}
