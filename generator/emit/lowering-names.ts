// Names each op rule after its file and its instruction: ["integer", "s_abs"], or ["hip/math", "fabs"].

import { groupBy } from "../model/catalog.ts";
import { stemOf } from "../model/file-example.ts";
import { partsOf, type LoweringFunction, type SharedLowering } from "../model/lowerings.ts";
import type { SpecFile } from "../source.ts";
import type { Layer } from "./layer.ts";
import { distinctNames, fingerprint, foldersOfPath, wordsIn, type Trait } from "./names.ts";

export interface LoweringGroup {
  readonly name: string;
  readonly file: SpecFile;
  readonly lowerings: readonly SharedLowering[];
}

/** Fills in the references that the rows hold, so it comes before any row is emitted. */
export function nameLowerings({ model, files }: Layer): LoweringGroup[] {
  const own = model.scope.lowerings.all.filter(({ file }) => files.has(file));
  const byFile = groupBy(own, ({ file }) => file);
  const groupNames = distinctNames([...byFile.keys()], ({ path }) => asWord(stemOf(path)), [
    ({ path }) => foldersOfPath(path).slice(0, 1).map(asWord),
    ({ path }) => fingerprint(path),
  ]);
  return [...groupNames].map(([file, words]) => {
    const name = words.split(" ").reverse().join("/");
    const lowerings = byFile.get(file) ?? [];
    for (const [{ reference }, rule] of distinctNames(lowerings, ({ lowering }) => instructionOf(lowering), TRAITS)) {
      reference[0] = name;
      reference[1] = rule;
    }
    return { name, file, lowerings };
  });
}

const asWord = (text: string): string => text.replace(/\W/g, "_");

const TRAITS: Trait<SharedLowering>[] = [
  ({ lowering }) => partsOf(lowering).flatMap((code) => ("enum" in code ? code.member : [])),
  ({ lowering }) => partsOf(lowering).flatMap((code) => ("data" in code ? (code.map ?? leavesOf(code.data)) : [])),
  ({ lowering }) => lowering.parameters,
  ({ users }) => [...users].sort().slice(0, 1),
  ({ lowering }) => [`(${lowering.parameters.join(", ")})`],
  ({ lowering }) => fingerprint(lowering),
];

const leavesOf = (data: unknown): string[] =>
  typeof data === "object" && data !== null ? Object.values(data).flatMap(leavesOf) : wordsIn(data);

/** The last instruction; failing that, the primitive that gives the result. */
function instructionOf(lowering: LoweringFunction): string {
  const parts = partsOf(lowering);
  const instruction = parts.find((code) => "enum" in code && /^Op($|\$)/.test(code.enum));
  if (instruction && "enum" in instruction) return instruction.member;
  return "call" in parts[0] ? parts[0].call : "argument";
}
