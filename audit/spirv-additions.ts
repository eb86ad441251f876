// What the grammar says that each SPIR-V extension adds.

import type { Availability } from "../generator/documents.ts";
import { groupBy } from "../generator/model/catalog.ts";
import type { Grammar } from "../generator/model/grammar.ts";

export interface Additions {
  readonly capabilities: readonly string[];
  /** These three have only what OpenCL can reach. Types are apart, since the compiler declares them and no rule does. */
  readonly instructions: readonly string[];
  readonly types: readonly string[];
  /** Each as `Kind.Name`. */
  readonly enumerants: readonly string[];
  /** Whether all that it adds implies a capability that the OpenCL environment never has. */
  readonly isGraphicsOnly: boolean;
}

interface Part {
  readonly name: string;
  readonly entry: Availability;
}

export function additionsOf(grammar: Grammar, extension: string): Additions {
  const namesIt = ({ entry }: Part): boolean => entry.extensions?.includes(extension) ?? false;
  const isReachable = ({ entry }: Part): boolean => grammar.needsOf(entry).gate !== false;
  const usable = (parts: readonly Part[]): string[] =>
    parts.filter((part) => comesWith(grammar, part.entry, extension) && isReachable(part)).map(({ name }) => name);

  const capabilities = [...grammar.capabilities].filter(namesIt).map(({ name }) => name);
  const enumerants = [...grammar.kinds]
    .filter(({ name }) => name !== "Capability")
    .flatMap(({ name: kind }) =>
      [...grammar.enumerants(kind)].map(({ name, entry }) => ({ name: `${kind}.${name}`, entry })),
    );
  const instructions = usable([...grammar.instructions]);
  const named = [...grammar.instructions, ...enumerants].filter(namesIt);
  return {
    capabilities,
    instructions: instructions.filter((name) => !name.startsWith("OpType")),
    types: instructions.filter((name) => name.startsWith("OpType")),
    enumerants: usable(enumerants),
    isGraphicsOnly:
      capabilities.length > 0
        ? capabilities.every((name) => grammar.needsOfCapability(name).gate === false)
        : named.length > 0 && !named.some(isReachable),
  };
}

/** An instruction or an enumerant names its extension, or leaves that to its capabilities. */
function comesWith(grammar: Grammar, part: Availability, extension: string): boolean {
  if (part.extensions) return part.extensions.includes(extension);
  const brings = (capability: string): boolean => {
    const entry = grammar.capabilities.find(capability)?.entry;
    return entry?.version !== "1.0" && !!entry?.extensions?.includes(extension);
  };
  return part.capabilities?.every(brings) ?? false;
}

/** Extensions with the same capabilities are one under several names. The grammar spells those as the current one does. */
export function aliasesAmong(additions: ReadonlyMap<string, Additions>): Map<string, string> {
  const named = [...additions].filter(([, { capabilities }]) => capabilities.length > 0);
  return new Map(
    [...groupBy(named, ([, { capabilities }]) => capabilities.join()).values()].flatMap((same) => {
      const [current] =
        same.find(([name, { capabilities }]) => capabilities[0].endsWith(name.split("_")[1])) ?? same[0];
      return same.flatMap(([name]) => (name === current ? [] : [[name, current] as const]));
    }),
  );
}
