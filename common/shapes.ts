// Types as SPIR-V sees them, which is all that a typing can tell apart: integers have no sign, an atomic is its value,
// and an opaque type is the instruction that declares it.

import { numericNamed, SCALARS, vectorName, type Numeric } from "./terms.ts";

/** A type, a number, or the name of an enumerant or an address space. */
export type ShapeOperand = Shape | number | string;

export interface Shape {
  /** The instruction that declares it, or `pointer`, `array`, `type` (a type used as an operand) or `function`. */
  readonly op: string;
  readonly operands: readonly ShapeOperand[];
  /** Equal for equal types. */
  readonly text: string;
  /** Set if it is one of the language's scalars or vectors. */
  readonly numeric?: Numeric;
}

export const textOf = (operand: ShapeOperand): string => (typeof operand === "object" ? operand.text : String(operand));

const SPACES: Readonly<Record<string, string | undefined>> = {
  Function: "private",
  CrossWorkgroup: "global",
  UniformConstant: "constant",
  Workgroup: "local",
  Generic: "generic",
};

/** How typings name an enumerant: a storage class that is an address space goes by the language's word. */
export const enumerantWord = (kind: string, name: string): string =>
  (kind === "StorageClass" ? SPACES[name] : undefined) ?? name;

export function shapeOf(op: string, operands: readonly ShapeOperand[]): Shape {
  if (op === "OpTypePointer") return shapeOf("pointer", operands.toReversed());
  if (op === "OpTypeArray") return shapeOf("array", operands);
  const name = numericNameOf(op, operands);
  const numeric = name === undefined ? undefined : numericNamed(name);
  if (name !== undefined && numeric) return { op, operands, text: name, numeric };
  return { op, operands, text: op === "OpTypeVoid" ? "void" : `${op}(${operands.map(textOf).join(", ")})` };
}

function numericNameOf(op: string, [first, second]: readonly (ShapeOperand | undefined)[]): string | undefined {
  const scalar = (kind: string): string | undefined =>
    [...SCALARS].find(([, one]) => one.kind === kind && one.bits === first)?.[0];
  if (op === "OpTypeBool") return "bool";
  if (op === "OpTypeInt" && second === 0) return scalar("unsigned");
  if (op === "OpTypeFloat" && second === undefined) return scalar("float");
  const isVector = op === "OpTypeVector" && typeof first === "object" && first.numeric?.lanes === 1;
  return isVector && typeof second === "number" && second > 1 ? vectorName(first.text, second) : undefined;
}

export const VOID_SHAPE: Shape = { op: "OpTypeVoid", operands: [], text: "void" };

const numerics = new Map<string, Shape>();

/** That of one of the language's scalars and vectors. */
export function numericShape(name: string): Shape | undefined {
  const numeric = numericNamed(name);
  if (!numeric) return undefined;
  let shape = numerics.get(name);
  if (!shape) numerics.set(name, (shape = vectorShape(scalarShape(numeric), numeric.lanes)));
  return shape;
}

function scalarShape({ kind, bits }: Numeric): Shape {
  if (kind === "bool") return shapeOf("OpTypeBool", []);
  return kind === "float" ? shapeOf("OpTypeFloat", [bits]) : shapeOf("OpTypeInt", [bits, 0]);
}

export const UINT_SHAPE: Shape = { op: "OpTypeInt", operands: [32, 0], text: "uint", numeric: numericNamed("uint") };
const BYTE_SHAPE = shapeOf("OpTypeInt", [8, 0]);

/** One lane is the scalar itself. */
export const vectorShape = (element: Shape, lanes: number): Shape =>
  lanes === 1 ? element : shapeOf("OpTypeVector", [element, lanes]);

export const elementShape = (shape: Shape): Shape =>
  shape.op === "OpTypeVector" ? (shape.operands[0] as Shape) : shape;

export const laneCount = (shape: Shape): number => (shape.op === "OpTypeVector" ? Number(shape.operands[1]) : 1);

/** Whether it is an integer or a float of any width and encoding, or a vector of those. */
export const isNumberShape = (shape: Shape): boolean => ["OpTypeInt", "OpTypeFloat"].includes(elementShape(shape).op);

/** A bool in memory is a byte, and so is what a `void *` points to. */
const inMemory = (shape: Shape): Shape =>
  shape.text === "void" || shape.numeric?.kind === "bool" ? vectorShape(BYTE_SHAPE, laneCount(shape)) : shape;

export const pointerShape = (pointee: Shape, space: string): Shape => shapeOf("pointer", [inMemory(pointee), space]);

export const arrayShape = (element: Shape, length: number): Shape => shapeOf("array", [inMemory(element), length]);

/** A block is a pointer to what it has captured. */
export const BLOCK_SHAPE = pointerShape(BYTE_SHAPE, "generic");

/** Two structs differ even if their members are alike. Without `members`, its layout is not one to rely on. */
export const structShape = (name: string, members: readonly Shape[] | undefined): Shape => ({
  op: members ? "OpTypeStruct" : "struct",
  operands: members?.map(inMemory) ?? [],
  text: name,
});
