// What differs between two specs, and which of that can break what worked.

import type { SpecDiff } from "../../generated/schemas/diff.ts";
import { distinct } from "../reference/notation.ts";
import { LATER_SECTIONS, SECTIONS } from "./declarations.ts";
import { selectionOf } from "./exported.ts";
import { GRAMMAR_SECTIONS } from "./grammar.ts";
import { Logic } from "./logic.ts";
import type { Context, Entry } from "./section.ts";
import type { Side } from "./side.ts";

const NOT_IN_FIRST_RELEASE = [
  "pragmas",
  "the SPIR-V grammar",
  "targets",
  "build options",
  "rules that extend a builtin",
  "what arguments must be",
  "what attributes do",
  "the details of opaque types",
];

export function diffSides(before: Side, after: Side): SpecDiff {
  const hasLaterKeys = !before.isFirstRelease && !after.isFirstRelease;
  const scope = distinct([before, after].flatMap(selectionOf));
  const context: Context = {
    before,
    after,
    hasLaterKeys,
    logic: new Logic(before, after),
    covers: (entry, side) => scope.length === 0 || scope.includes(ownerOf(entry, side) ?? ""),
  };
  const sections = hasLaterKeys ? [...SECTIONS, ...LATER_SECTIONS, ...GRAMMAR_SECTIONS] : SECTIONS;
  const changes = sections.flatMap((compare) => compare(context));
  const breaks = changes.filter(({ breaking }) => breaking);
  return {
    format: 1,
    old: before.name,
    new: after.name,
    scope,
    notCompared: hasLaterKeys ? [] : NOT_IN_FIRST_RELEASE,
    breaks: breaks.length,
    changes: [...breaks, ...changes.filter(({ breaking }) => !breaking)],
  };
}

/** The name by which an export selects it. */
function ownerOf({ dialect, extension, source }: Entry, { model, isFirstRelease }: Side): string | undefined {
  const file = isFirstRelease ? undefined : model.files.find(({ path }) => path === source?.replace(/:\d+$/, ""));
  return dialect ?? extension ?? file?.extension ?? file?.spirvExtension;
}
