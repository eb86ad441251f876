// The scalar and vector types that a command line can give values of, and their bytes.

import { floatFromBits, floatToBits, roundFloat } from "../../core/index.ts";

export type Value = number | bigint;

export interface Scalar {
  readonly name: string;
  readonly bytes: number;
  /** SPIR-V does not say whether an integer is signed, so one known only from a module is `signless`. */
  readonly kind: "signed" | "unsigned" | "signless" | "float" | "bool";
}

export interface Element {
  readonly scalar: Scalar;
  readonly lanes: number;
}

const scalar = (name: string, bytes: number, kind: Scalar["kind"]): Scalar => ({ name, bytes, kind });

export const SCALARS: readonly Scalar[] = [
  ...["char", "short", "int", "long"].flatMap((name, i) => [
    scalar(name, 2 ** i, "signed"),
    scalar(`u${name}`, 2 ** i, "unsigned"),
    scalar(`i${8 * 2 ** i}`, 2 ** i, "signless"),
  ]),
  ...["half", "float", "double"].map((name, i) => scalar(name, 2 ** (i + 1), "float")),
  scalar("bool", 1, "bool"),
];

/** What C++ calls them. */
const SYNONYMS: Readonly<Record<string, string>> = {
  "signed char": "char",
  "long long": "long",
  "unsigned long long": "ulong",
  "long double": "double",
};

const QUALIFIERS = /\b(const|volatile|restrict|global|local|constant|private|generic) /g;

/** From a type as a program or the reflection spells it. Nothing unless it is a number or a vector. */
export function elementNamed(spelling: string): Element | undefined {
  const plain = spelling.replace(QUALIFIERS, "").trim();
  const name = Object.hasOwn(SYNONYMS, plain) ? SYNONYMS[plain] : plain;
  for (const one of SCALARS) {
    const lanes = name.startsWith(one.name) ? /^x?(|2|3|4|8|16)$/.exec(name.slice(one.name.length))?.[1] : undefined;
    if (lanes !== undefined) return { scalar: one, lanes: Number(lanes || 1) };
  }
  return undefined;
}

export const nameOf = ({ scalar: { name, kind }, lanes }: Element): string =>
  lanes === 1 ? name : `${name}${kind === "signless" ? "x" : ""}${lanes}`;

/** A vector of three takes the room of four. */
export const sizeOf = ({ scalar, lanes }: Element): number => scalar.bytes * (lanes === 3 ? 4 : lanes);

/** Where the scalar with that index is, counting through the lanes of one element after another. */
export const offsetOf = (element: Element, index: number): number =>
  Math.floor(index / element.lanes) * sizeOf(element) + (index % element.lanes) * element.scalar.bytes;

/** The input is at fault. Whoever catches this says which argument it is about. */
export class BadValue extends Error {}

export function parseValue(text: string): Value {
  const [, sign, magnitude] = /^([-+]?)(.*)$/s.exec(text.trim().toLowerCase()) as RegExpExecArray;
  const factor = sign === "-" ? -1 : 1;
  if (text === "true" || text === "false") return BigInt(text === "true");
  if (/^0+$/.test(magnitude) && sign === "-") return -0;
  if (/^(\d+|0x[\da-f]+)$/.test(magnitude)) return BigInt(factor) * BigInt(magnitude);
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?f?$/.test(magnitude)) return factor * parseFloat(magnitude);
  if (/^(inf(inity)?|nan)$/.test(magnitude)) return factor * (magnitude.startsWith("inf") ? Infinity : NaN);
  throw new BadValue(`'${text}' is not a number`);
}

function limitsOf({ bytes, kind }: Scalar): [least: bigint, most: bigint] {
  const half = 1n << BigInt(8 * bytes - 1);
  if (kind === "bool") return [0n, 1n];
  return [kind === "unsigned" ? 0n : -half, (kind === "signed" ? half : 2n * half) - 1n];
}

/** Writes a value of the type. A float is rounded, and whatever else would change the value is refused. */
export function writerOf(type: Scalar): (view: DataView, offset: number, value: Value) => void {
  const { name, bytes, kind } = type;
  if (kind === "float") {
    return (view, offset, value) => {
      const rounded = bytes === 4 ? Math.fround(Number(value)) : roundFloat(Number(value), 8 * bytes);
      if (Number.isFinite(Number(value)) && !Number.isFinite(rounded))
        throw new BadValue(`${value} is too large for ${name}`);
      if (bytes === 2) view.setUint16(offset, Number(floatToBits(rounded, 16)), true);
      else if (bytes === 4) view.setFloat32(offset, rounded, true);
      else view.setFloat64(offset, rounded, true);
    };
  }
  const [least, most] = limitsOf(type);
  return (view, offset, value) => {
    if (typeof value === "number" && !Number.isInteger(value)) throw new BadValue(`${value} is not an integer`);
    if (value < least || value > most)
      throw new BadValue(`${value} is outside ${name}, which holds ${least} to ${most}`);
    if (bytes === 8) view.setBigUint64(offset, BigInt(value), true);
    else if (bytes === 4) view.setUint32(offset, Number(value), true);
    else if (bytes === 2) view.setUint16(offset, Number(value), true);
    else view.setUint8(offset, Number(value));
  };
}

export function readValue(view: DataView, offset: number, { bytes, kind }: Scalar, isLittleEndian = true): Value {
  const isSigned = kind === "signed" || kind === "signless";
  if (bytes === 1) return isSigned ? view.getInt8(offset) : view.getUint8(offset);
  if (kind === "float") {
    if (bytes === 2) return floatFromBits(BigInt(view.getUint16(offset, isLittleEndian)), 16);
    return bytes === 4 ? view.getFloat32(offset, isLittleEndian) : view.getFloat64(offset, isLittleEndian);
  }
  if (bytes === 2) return isSigned ? view.getInt16(offset, isLittleEndian) : view.getUint16(offset, isLittleEndian);
  if (bytes === 4) return isSigned ? view.getInt32(offset, isLittleEndian) : view.getUint32(offset, isLittleEndian);
  return isSigned ? view.getBigInt64(offset, isLittleEndian) : view.getBigUint64(offset, isLittleEndian);
}

/** With the fewest digits that give the same value back. */
export function formatValue(value: Value, { bytes, kind }: Scalar): string {
  if (kind !== "float" || typeof value === "bigint") return String(value);
  if (!Number.isFinite(value)) return String(value).toLowerCase().replace("infinity", "inf");
  if (Object.is(value, -0)) return "-0";
  for (let digits = 1; bytes < 8 && digits < 10; digits++) {
    const short = Number(value.toPrecision(digits));
    if (roundFloat(short, 8 * bytes) === value)
      return String(Number.isInteger(value) && Math.abs(value) < 1e9 ? value : short);
  }
  return String(value);
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
