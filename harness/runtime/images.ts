// An example's image, as the host API describes one.

import type { ExampleImage } from "../../common/suite.ts";
import { floatToBits, roundFloat } from "../../core/index.ts";
import type { Resource } from "./protocol.ts";

const FIRST_TYPE = 0x10f1;
const TYPES = ["image2d", "image3d", "image2d_array", "image1d", "image1d_array", "image1d_buffer"];

const FIRST_ORDER = 0x10b0;
const ORDERS =
  "R A RG RA RGB RGBA BGRA ARGB INTENSITY LUMINANCE Rx RGx RGBx DEPTH DEPTH_STENCIL sRGB sRGBx sRGBA sBGRA ABGR".split(
    " ",
  );

const FIRST_DATA_TYPE = 0x10d0;
const DATA_TYPES = [
  ..."SNORM_INT8 SNORM_INT16 UNORM_INT8 UNORM_INT16 UNORM_SHORT_565 UNORM_SHORT_555 UNORM_INT_101010".split(" "),
  ..."SIGNED_INT8 SIGNED_INT16 SIGNED_INT32 UNSIGNED_INT8 UNSIGNED_INT16 UNSIGNED_INT32 HALF_FLOAT FLOAT".split(" "),
];

/** Enough for any format, so that the channels need not be counted. */
const MAX_PIXEL_BYTES = 16;

/** An unknown name gives a value that the runtime refuses, and the example is then reported as not run. */
export function imageResource({
  type,
  order = "RGBA",
  data_type: dataType = "FLOAT",
  size,
  pixels = [],
}: ExampleImage): Resource {
  const shape = /image\dd(_array|_buffer)?/.exec(type)?.[0] ?? "";
  const extents = size.slice(0, Number(/\d/.exec(shape)?.[0]) + Number(shape.endsWith("array")));
  const layers = shape.endsWith("array") ? (extents.pop() ?? 0) : 0;
  const [width, height = 0, depth = 0] = extents;

  const bits = dataType.endsWith("8") ? 8 : /16$|HALF|SHORT/.test(dataType) ? 16 : 32;
  const encoded = pixels.map((value) =>
    dataType.endsWith("FLOAT") ? Number(floatToBits(roundFloat(value, bits), bits)) : value,
  );
  const bytes = new Uint8Array(size.reduce((count, extent) => count * extent, MAX_PIXEL_BYTES));
  bytes.set(
    new Uint8Array((bits === 8 ? Uint8Array : bits === 16 ? Uint16Array : Uint32Array).from(encoded).buffer).subarray(
      0,
      bytes.length,
    ),
  );

  const code = (first: number, names: string[], name: string): number =>
    names.includes(name) ? first + names.indexOf(name) : 0;
  const format = { order: code(FIRST_ORDER, ORDERS, order), dataType: code(FIRST_DATA_TYPE, DATA_TYPES, dataType) };
  return { image: { type: code(FIRST_TYPE, TYPES, shape), ...format, width, height, depth, layers, pixels: bytes } };
}
