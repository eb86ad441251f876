// Puts the emitted code into TypeScript files: into the holes of their outline, which few edits of a spec change.

import type { EmittedCode } from "./code.ts";
import { enumerationsOf } from "./grammar.ts";
import { byName, casesOf, enumerationsIn, indented, mapsIn } from "./lowering.ts";

export type FileTexts = [name: string, text: string][];

/** The names that the files declare. */
export interface Outline {
  readonly isLayer: boolean;
  readonly enumerations: [name: string, members: [name: string, value: number][]][];
  /** Those that the lowering switch names. */
  readonly usedEnumerations: string[];
  readonly maps: readonly string[];
  readonly groups: readonly string[];
  readonly grammar: readonly string[];
  readonly tables: readonly string[];
}

/** A constant's initializer, or the cases of a switch. */
export const HOLE = "HOLE";

const HOLES = new RegExp(`(?<=^(?:export )?const .* = )${HOLE}(?=;$)|^ +${HOLE}$`, "gm");

export function typescriptFiles(code: EmittedCode, writeOutline: (outline: Outline) => FileTexts): FileTexts {
  const { spec, lowerings, grammar, tables, headers } = code;
  const maps = mapsIn(lowerings);
  const outlines = writeOutline({
    isLayer: spec.isLayer,
    enumerations: [...enumerationsOf(spec.model)].map(([name, members]) => [name, [...members]]),
    usedEnumerations: enumerationsIn(lowerings),
    maps: maps.map(([name]) => name),
    groups: lowerings.map(({ name }) => name),
    grammar: Object.keys(grammar),
    tables: Object.keys(tables),
  });
  const fillings: Record<string, string[]> = {
    "grammar.ts": Object.values(grammar),
    "lowering.ts": [
      ...maps.map(([, pairs]) => pairs),
      ...lowerings.map((group) => indented(indented(casesOf(group, byName)))),
    ],
    "headers.ts": [headers],
    "tables.ts": Object.values(tables),
  };
  return outlines.map(([name, text]) => [name, text.replace(HOLES, () => fillings[name].shift() as string)]);
}
