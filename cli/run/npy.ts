// NumPy's file format for one array: a magic string, a version, a Python dictionary that describes it, and its bytes.

import { BadValue, SCALARS, viewOf, type Scalar } from "./numbers.ts";

export interface NumPyArray {
  readonly scalar: Scalar;
  readonly shape: readonly number[];
  /** In C's order. */
  readonly bytes: Uint8Array;
  readonly isLittleEndian: boolean;
}

const MAGIC = "\x93NUMPY";
const ALIGNMENT = 64;
const LETTERS: Readonly<Record<Scalar["kind"], string>> = {
  signed: "i",
  unsigned: "u",
  signless: "i",
  float: "f",
  bool: "b",
};

export const countOf = (shape: readonly number[]): number => shape.reduce((count, extent) => count * extent, 1);

export function decodeNpy(file: Buffer): NumPyArray {
  if (file.length < 12 || file.toString("latin1", 0, MAGIC.length) !== MAGIC)
    throw new BadValue("it is not a .npy file");
  const start = file[MAGIC.length] === 1 ? 10 : 12;
  const end = start + (start === 10 ? file.readUInt16LE(8) : file.readUInt32LE(8));
  const header = file.toString("latin1", start, end);
  const extents = /['"]shape['"]:\s*\(([\d\s,L]*)\)/.exec(header)?.[1];
  if (extents === undefined) throw new BadValue("its header is damaged");
  const [, order, letter, size] = /['"]descr['"]:\s*['"]([<>|=]?)([a-z])(\d+)['"]/.exec(header) ?? [];
  // A complex number is two floats.
  const parts = letter === "c" ? [2] : [];
  const scalar = SCALARS.find(
    ({ kind, bytes }) => LETTERS[kind] === letter?.replace("c", "f") && bytes * countOf(parts) === Number(size),
  );
  if (!scalar) throw new BadValue("it holds something other than integers or floats of up to 64 bits");

  const shape = (extents.match(/\d+/g) ?? []).map(Number);
  const itemSize = Number(size);
  const length = countOf(shape) * itemSize;
  if (file.length < end + length) throw new BadValue(`it is cut short: its shape needs ${length} bytes`);
  const stored = file.subarray(end, end + length);
  const bytes = /['"]fortran_order['"]:\s*True/.test(header) ? inCOrder(stored, shape, itemSize) : stored;
  return { scalar, shape: [...shape, ...parts], bytes, isLittleEndian: order !== ">" };
}

/** From Fortran's, in which the first index varies fastest. NumPy saves a transposed array that way. */
function inCOrder(stored: Uint8Array, shape: readonly number[], itemSize: number): Uint8Array {
  const bytes = new Uint8Array(stored.length);
  for (let from = 0; from < stored.length / itemSize; from++) {
    let [rest, to] = [from, 0];
    for (const extent of shape) {
      to = to * extent + (rest % extent);
      rest = Math.floor(rest / extent);
    }
    bytes.set(stored.subarray(from * itemSize, (from + 1) * itemSize), to * itemSize);
  }
  return bytes;
}

export function encodeNpy(scalar: Scalar, shape: readonly number[], bytes: Uint8Array): Uint8Array {
  const type = `${scalar.bytes === 1 ? "|" : "<"}${LETTERS[scalar.kind]}${scalar.bytes}`;
  const extents = shape.join(", ") + (shape.length === 1 ? "," : "");
  const text = `${MAGIC}\x01\0\0\0{'descr': '${type}', 'fortran_order': False, 'shape': (${extents}), }`;
  const header = Buffer.from(`${text.padEnd(Math.ceil((text.length + 1) / ALIGNMENT) * ALIGNMENT - 1)}\n`, "latin1");
  viewOf(header).setUint16(8, header.length - 10, true);
  return Buffer.concat([header, bytes]);
}
