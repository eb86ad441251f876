// The few facts that a trial reads from another compiler's module, which may hold instructions that the spec lacks.

import { decodeString } from "../../core/index.ts";

const MAGIC = 0x07230203;
const HEADER_WORDS = 5;
const PHYSICAL_32 = 1;
const LINKAGE_ATTRIBUTES = 41;
const IMPORT = 1;

const enum Op {
  MemoryModel = 14,
  EntryPoint = 15,
  Function = 54,
  Decorate = 71,
}

/** Nothing if the bytes are not SPIR-V. */
export function moduleIn(bytes: Uint8Array | undefined): Uint32Array | undefined {
  if (!bytes || bytes.length % 4 !== 0) return undefined;
  const words = new Uint32Array(Uint8Array.from(bytes).buffer);
  return words[0] === MAGIC ? words : undefined;
}

function operandsOfEach(module: Uint32Array, opcode: Op): number[][] {
  const found: number[][] = [];
  for (let at = HEADER_WORDS, length; (length = module[at] >>> 16) > 0; at += length)
    if ((module[at] & 0xffff) === opcode) found.push([...module.subarray(at + 1, at + length)]);
  return found;
}

export const addressBitsOf = (module: Uint32Array): number =>
  operandsOfEach(module, Op.MemoryModel)[0]?.[0] === PHYSICAL_32 ? 32 : 64;

export const kernelsOf = (module: Uint32Array): string[] =>
  operandsOfEach(module, Op.EntryPoint).map((operands) => decodeString(operands.slice(2)));

/** Built-in variables are imports too, but those every consumer resolves. */
export function importedFunctionsOf(module: Uint32Array): string[] {
  const functions = new Set(operandsOfEach(module, Op.Function).map(([, id]) => id));
  return operandsOfEach(module, Op.Decorate).flatMap(([id, decoration, ...rest]) =>
    decoration === LINKAGE_ATTRIBUTES && rest.at(-1) === IMPORT && functions.has(id)
      ? decodeString(rest.slice(0, -1))
      : [],
  );
}
