// The contents of a buffer: from a list, a fill or a file, and back to text or a file.

import { readBytes } from "../io.ts";
import { countOf, decodeNpy, encodeNpy } from "./npy.ts";
import {
  BadValue,
  formatValue,
  nameOf,
  offsetOf,
  parseValue,
  readValue,
  sizeOf,
  viewOf,
  writerOf,
  type Element,
  type Value,
} from "./numbers.ts";

export interface NumberArray {
  readonly element: Element;
  /** In elements, so without the lanes of a vector. */
  readonly shape: readonly number[];
  readonly bytes: Uint8Array;
}

/** What can travel to the runtime's process and back. */
const MAX_BYTES = 2 ** 27;

export const isNpyPath = (text: string): boolean => /\.npy$/i.test(text);

function filled(element: Element, shape: readonly number[], valueAt: (index: number) => Value): NumberArray {
  const bytes = roomFor(element, shape);
  const [view, write] = [viewOf(bytes), writerOf(element.scalar)];
  const count = countOf(shape) * element.lanes;
  for (let i = 0; i < count; i++) write(view, offsetOf(element, i), valueAt(i));
  return { element, shape, bytes };
}

function roomFor(element: Element, shape: readonly number[]): Uint8Array {
  const length = countOf(shape) * sizeOf(element);
  if (length === 0) throw new BadValue("a buffer cannot be empty");
  if (length > MAX_BYTES) throw new BadValue(`a buffer can have at most ${MAX_BYTES >> 20} MiB`);
  return new Uint8Array(length);
}

/** `64` or `8x8`. */
export function parseShape(text: string): number[] {
  if (!/^[1-9]\d*(x[1-9]\d*)*$/.test(text))
    throw new BadValue(`'${text}' is not a number of elements, such as 64 or 8x8`);
  return text.split("x").map(Number);
}

/** Brackets only group what the eye needs grouped. */
const parseList = (text: string): Value[] =>
  text
    .replace(/[[\]()]/g, "")
    .split(",")
    .map(parseValue);

/** So many elements. One value stands for all. */
export function parseFixed(text: string, element: Element, count: number): NumberArray {
  const values = parseList(text);
  const wanted = count * element.lanes;
  if (values.length !== 1 && values.length !== wanted)
    throw new BadValue(
      `it takes ${wanted === 1 ? "one value" : `${wanted} values, or one for all`}, not ${values.length}`,
    );
  return filled(element, [count], (i) => values[i % values.length]);
}

// contents: list | 'zeros:' shape | 'range:' shape | 'fill:' shape ':' list | path
export function parseContents(text: string, element: Element): NumberArray {
  if (isNpyPath(text)) return load(text, element);
  const [form, shape, ...rest] = text.split(":");
  if (form === "zeros" && shape !== undefined && rest.length === 0)
    return { element, shape: parseShape(shape), bytes: roomFor(element, parseShape(shape)) };
  if (form === "range" && shape !== undefined && rest.length === 0) return filled(element, parseShape(shape), (i) => i);
  if (form === "fill" && rest.length === 1) {
    const pattern = parseList(rest[0]);
    return filled(element, parseShape(shape), (i) => pattern[i % pattern.length]);
  }
  if (!/^[[(]*([-+.\d]|inf|nan|true|false)/i.test(text) || shape !== undefined)
    throw new BadValue(
      `'${text}' is not a buffer; give a list such as 1,2,3, or zeros:N, range:N, fill:N:VALUE or FILE.npy`,
    );
  const values = parseList(text);
  return filled(element, [elementsIn(values.length, element)], (i) => values[i]);
}

function elementsIn(count: number, element: Element): number {
  if (count % element.lanes === 0) return count / element.lanes;
  throw new BadValue(`${count} values are not a whole number of ${nameOf(element)}`);
}

/** The file's numbers are converted to `wanted`, if there is a type that they must have. */
export function load(path: string, wanted?: Element): NumberArray {
  try {
    const { scalar, shape: extents, bytes, isLittleEndian } = decodeNpy(readBytes(path));
    const { lanes = 1, scalar: own = scalar } = wanted ?? {};
    // The file knows the sign that a module does not.
    const isSame = own === scalar || (own.kind === "signless" && own.bytes === scalar.bytes && scalar.kind !== "float");
    const element = { scalar: isSame ? scalar : own, lanes };
    // Hosts keep a vector of three as four.
    const stride = lanes === 3 && extents.length > 1 && extents.at(-1) === 4 ? 4 : lanes;
    const hasLanes = lanes > 1 && extents.length > 1 && extents.at(-1) === stride;
    const shape = hasLanes ? extents.slice(0, -1) : lanes === 1 ? extents : [elementsIn(countOf(extents), element)];
    if (isSame && isLittleEndian && lanes !== 3 && bytes.length > 0) return { element, shape, bytes };
    const view = viewOf(bytes);
    const indexOf = (i: number): number => Math.floor(i / lanes) * stride + (i % lanes);
    return filled(element, shape, (i) => readValue(view, indexOf(i) * scalar.bytes, scalar, isLittleEndian));
  } catch (error) {
    throw error instanceof BadValue ? new BadValue(`in '${path}', ${error.message}`) : error;
  }
}

/** A vector's lanes are a last dimension. */
export function toNpy({ element, shape, bytes }: NumberArray): Uint8Array {
  const { scalar, lanes } = element;
  const isLane = (_: number, offset: number): boolean => offset % sizeOf(element) < lanes * scalar.bytes;
  return encodeNpy(scalar, lanes > 1 ? [...shape, lanes] : shape, lanes === 3 ? bytes.filter(isLane) : bytes);
}

const SHOWN_AT_EACH_END = 8;

/** One line for each row. Unless `isWhole`, the middle of a long row or of many rows is left out. */
export function toText({ element, shape, bytes }: NumberArray, isWhole: boolean): string[] {
  const { scalar, lanes } = element;
  const view = viewOf(bytes);
  const listed = (count: number, show: (index: number) => string): string[] => {
    const from = (start: number, length: number): string[] => Array.from({ length }, (_, i) => show(start + i));
    if (isWhole || count <= 4 * SHOWN_AT_EACH_END) return from(0, count);
    return [...from(0, SHOWN_AT_EACH_END), "...", ...from(count - SHOWN_AT_EACH_END, SHOWN_AT_EACH_END)];
  };
  const lane = (index: number): string => formatValue(readValue(view, offsetOf(element, index), scalar), scalar);
  const item = (index: number): string =>
    lanes === 1 ? lane(index) : `(${listed(lanes, (i) => lane(index * lanes + i)).join(", ")})`;
  const width = shape.at(-1) ?? 1;
  return listed(countOf(shape) / width, (row) => listed(width, (column) => item(row * width + column)).join(", "));
}
