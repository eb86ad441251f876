// The names by which a program calls SPIR-V instructions.

/** What a call's name starts with, and what that stands for in the instruction's name. The longest is first. */
export type CallPrefixes = readonly (readonly [written: string, meant: string])[];

export const longestFirst = (prefixes: CallPrefixes): CallPrefixes =>
  prefixes.toSorted(([a], [b]) => b.length - a.length);

/** The instruction that a name would call, whether or not there is one. */
export function instructionCalledBy(prefixes: CallPrefixes, name: string): string | undefined {
  const found = prefixes.find(([written]) => name.startsWith(written));
  return found && found[1] + name.slice(found[0].length);
}

export const callsOf = (prefixes: CallPrefixes, instruction: string): string[] =>
  prefixes.flatMap(([written, meant]) =>
    instruction.startsWith(meant) ? written + instruction.slice(meant.length) : [],
  );
