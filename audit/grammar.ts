// Holds the spec against one of Khronos's SPIR-V grammars: the core one, or that of an extended instruction set.

import { formatVersion, parseVersion } from "../common/gate.ts";
import type { Availability } from "../generator/documents.ts";
import { ImportError, parseGrammar, type KhronosGrammar } from "../generator/import/khronos-grammar.ts";
import type { Model } from "../generator/model/model.ts";
import type { Comparison, Finding } from "./finding.ts";
import { Unusable } from "./unusable.ts";

/** An instruction, capability or other enumerant, from either side. */
interface Numbered {
  /** Its name, then its aliases. */
  readonly names: readonly string[];
  readonly number: number;
  readonly version?: string | number;
  readonly extensions?: readonly string[];
}

/** Things that are numbered together. */
interface Series {
  readonly noun: string;
  readonly prefix: string;
  readonly theirs: readonly Numbered[];
  readonly ours: readonly Numbered[];
}

export function compareGrammar(model: Model, source: string, text: string): Comparison {
  const grammar = readGrammar(text);
  const all = grammar.magic_number === undefined ? [extendedSeries(model, grammar)] : coreSeries(model, grammar);
  const theirs = all.flatMap((series) => series.theirs);
  const extensions = [...new Set(theirs.flatMap((item) => item.extensions ?? []))].sort();
  const findings = [
    ...extensions
      .filter((name) => !model.scope.atoms.find(name))
      .map((subject) => ({ kind: "new extension", subject, detail: "the spec does not know it" })),
    ...all.flatMap((series) => series.theirs.flatMap((item) => compareItem(series, item))),
  ];
  return { against: "grammar", source, compared: theirs.length + extensions.length, findings };
}

function readGrammar(text: string): KhronosGrammar {
  try {
    return parseGrammar(text);
  } catch (error) {
    throw error instanceof ImportError ? new Unusable(error.message) : error;
  }
}

const ourItem = (name: string, number: number, { aliases = [], version }: Availability): Numbered => ({
  names: [name, ...aliases],
  number,
  version,
});

const theirItem = (name: string, number: number, item: Availability): Numbered => ({
  ...ourItem(name, number, item),
  version: item.version === "None" ? undefined : (item.version ?? "1.0"),
  extensions: item.extensions,
});

const instructionsOf = ({ instructions }: KhronosGrammar): Numbered[] =>
  instructions.map((item) => theirItem(item.opname, item.opcode, item));

function coreSeries({ scope: { grammar } }: Model, khronos: KhronosGrammar): Series[] {
  const instructions = [...grammar.instructions].filter(({ entry }) => !entry.set);
  return [
    {
      noun: "instruction",
      prefix: "",
      theirs: instructionsOf(khronos),
      ours: instructions.map(({ name, entry }) => ourItem(name, entry.opcode, entry)),
    },
    ...(khronos.operand_kinds ?? []).map(({ kind, enumerants = [] }) => ({
      ...(kind === "Capability" ? { noun: "capability", prefix: "" } : { noun: "enumerant", prefix: `${kind}.` }),
      theirs: enumerants.map((item) => theirItem(item.enumerant, Number(item.value), item)),
      ours: [...grammar.enumerants(kind)].map(({ name, entry }) => ourItem(name, entry.value, entry)),
    })),
  ];
}

/** An extended grammar does not say which set it is, so it is taken for the one that has most of its names. */
function extendedSeries({ scope: { grammar } }: Model, khronos: KhronosGrammar): Series {
  const theirs = instructionsOf(khronos).map((item) => ({ ...item, version: undefined }));
  const set = [...grammar.sets].find(({ name: prefix }) => {
    const shared = khronos.instructions.filter(({ opname }) => grammar.instructions.find(`${prefix}.${opname}`));
    return shared.length > theirs.length / 2;
  });
  if (!set) throw new Unusable("it is the grammar of no instruction set that the spec has");
  const ours = Object.entries(set.entry.entry.instructions).map(([name, { opcode }]) => ourItem(name, opcode, {}));
  return { noun: "instruction", prefix: `${set.name}.`, theirs, ours };
}

function compareItem({ noun, prefix, ours }: Series, theirs: Numbered): Finding[] {
  const finding = (kind: string, detail: string): Finding[] => [{ kind, subject: prefix + theirs.names[0], detail }];
  const namesake = ours.find(({ names }) => names.some((name) => theirs.names.includes(name)));
  if (!namesake) {
    const rival = ours.find(({ number }) => number === theirs.number);
    if (rival) return finding("number", `the spec gives its number, ${theirs.number}, to ${rival.names[0]}`);
    const origin = theirs.extensions ? `, from ${theirs.extensions.join(" or ")}` : "";
    return finding(`new ${noun}`, `number ${theirs.number}${origin}`);
  }
  const differ = (kind: string, spell: (item: Numbered) => string): Finding[] =>
    spell(theirs) === spell(namesake)
      ? []
      : finding(kind, `${spell(theirs)} in the grammar, ${spell(namesake)} in the spec`);
  const unknown = theirs.names.filter((name) => !namesake.names.includes(name));
  return [
    ...differ("number", ({ number }) => `${number}`),
    ...differ("promotion", ({ version }) =>
      version ? `core since ${formatVersion(parseVersion(version))}` : "not core",
    ),
    ...(unknown.length > 0
      ? finding("new name", `the spec has ${namesake.names[0]}, but not ${unknown.join(" or ")}`)
      : []),
  ];
}
