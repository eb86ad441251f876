// The lines that clang's other files need beside the builtins' entries.

import { Guards } from "../../reference/c-guards.ts";
import { definitionsOf } from "../../reference/c-header.ts";
import type { Selection } from "../../reference/selection.ts";
import type { Conditions } from "./conditions.ts";
import type { ClangTypes } from "./types.ts";
import type { ClangVersion, Vocabulary } from "./vocabulary.ts";

const LANGUAGE_FEATURE = "__opencl_c_";

/** For OpenCLExtensions.def. None needs a pragma: clang calls that deprecated. */
export function extensionLines(selection: Selection, conditions: Conditions, vocabulary: Vocabulary): string[] {
  const { features } = selection.model;
  const maskOf = (versions: readonly ClangVersion[]): string => versions.map(({ mask }) => mask).join(" | ") || "0U";
  return [...selection.of(features)].flatMap(([name, { row }]) => {
    const versions = conditions.versionsWith(name);
    const isOfLanguage = name.startsWith(LANGUAGE_FEATURE) && row.extension === undefined;
    const defined = versions.filter(({ number }) => !isOfLanguage || number >= vocabulary.featureMacrosSince);
    const core = defined.filter(({ number }) => conditions.isCore(name, number));
    if (defined.length === 0) return [];
    const start = `${name}, false, ${defined[0].number}`;
    const optional = defined.filter((version) => !core.includes(version));
    if (isOfLanguage) return `OPENCL_GENERIC_EXTENSION(${start}, ${maskOf(core)}, ${maskOf(optional)})`;
    return core.length > 0 ? `OPENCL_COREFEATURE(${start}, ${maskOf(core)})` : `OPENCL_EXTENSION(${start})`;
  });
}

/** For OpenCLExtensionTypes.def. */
export function opaqueTypeLines(selection: Selection, types: ClangTypes): string[] {
  return [...selection.of(selection.model.types)].flatMap(([name, { place }]) => {
    const id = types.opaqueId(name);
    return id === undefined ? [] : `EXT_OPAQUE_TYPE(${name}, ${id}, ${place.file.document.extension})`;
  });
}

/** For opencl-c-base.h: the macros that the entries test, and the extensions' types, constants and macros. */
export function baseHeaderLines(selection: Selection, conditions: Conditions): string[] {
  const helpers = [...conditions.helpers].map(([name, guard]) => ({ guard, lines: [`#define ${name} 1`] }));
  const definitions = new Guards(selection.model).around(definitionsOf(selection));
  return [...helpers, ...definitions].flatMap(({ guard, lines }) =>
    guard ? [`#if ${guard}`, ...lines, "#endif"] : lines,
  );
}
