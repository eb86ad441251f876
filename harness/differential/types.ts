// The generator's own model of OpenCL C's types. It shares nothing with the compiler that it tests.

/** A scalar has one lane. */
export interface Numeric {
  readonly kind: "numeric";
  readonly name: string;
  readonly family: "bool" | "signed" | "unsigned" | "float";
  readonly bits: number;
  readonly lanes: number;
}

export interface ArrayType {
  readonly kind: "array";
  readonly element: Type;
  readonly length: number;
}

export interface RecordType {
  readonly kind: "struct" | "union";
  readonly name: string;
  /** Member `i` is called `m${i}`. */
  readonly members: readonly Type[];
  readonly isPacked: boolean;
  /** The members from this one on are inside an anonymous struct. */
  readonly anonymousFrom?: number;
}

export type Space = "private" | "global" | "local" | "constant" | "generic";

export interface Pointer {
  readonly kind: "pointer";
  readonly pointee: Type;
  readonly space: Space;
  readonly isConst: boolean;
  /** How many elements it always has before it. */
  readonly extent: number;
}

export type Type = Numeric | ArrayType | RecordType | Pointer;

const INTEGER_NAMES: Readonly<Record<number, string>> = { 8: "char", 16: "short", 32: "int", 64: "long" };
const numerics = new Map<string, Numeric>();

/** Equal types are the same object. */
export function numeric(family: Numeric["family"], bits: number, lanes = 1): Numeric {
  const integer = INTEGER_NAMES[bits];
  const stem = { bool: "bool", signed: integer, unsigned: `u${integer}`, float: bits === 32 ? "float" : "double" };
  const name = stem[family] + (lanes > 1 ? lanes : "");
  const type = numerics.get(name) ?? { kind: "numeric", name, family, bits, lanes };
  numerics.set(name, type);
  return type;
}

export const BOOL = numeric("bool", 1);
export const UCHAR = numeric("unsigned", 8);
export const INT = numeric("signed", 32);
export const UINT = numeric("unsigned", 32);
export const LONG = numeric("signed", 64);
export const ULONG = numeric("unsigned", 64);
export const INTEGERS = [8, 16, 32, 64].flatMap((bits) => [numeric("signed", bits), numeric("unsigned", bits)]);
export const ELEMENTS = [...INTEGERS, numeric("float", 32), numeric("float", 64)];
export const LANE_COUNTS = [2, 3, 4, 8, 16];

export const withLanes = ({ family, bits }: Numeric, lanes: number): Numeric => numeric(family, bits, lanes);
export const isScalar = (type: Type): type is Numeric => type.kind === "numeric" && type.lanes === 1;
export const isRecord = (type: Type): type is RecordType => type.kind === "struct" || type.kind === "union";

/** The order in which the usual arithmetic conversions prefer types. */
export const rank = ({ family, bits }: Numeric): number =>
  bits + (family === "float" ? 100 : family === "unsigned" ? 1 : 0);

export const promoted = (type: Numeric): Numeric => (type.lanes === 1 && rank(type) < rank(INT) ? INT : type);

export function commonType(a: Numeric, b: Numeric): Numeric {
  if (a.lanes !== b.lanes) return a.lanes > 1 ? a : b;
  return promoted(rank(a) > rank(b) ? a : b);
}

/** What a comparison of such operands gives. */
export const truthType = ({ bits, lanes }: Numeric): Numeric => (lanes === 1 ? INT : numeric("signed", bits, lanes));

/** A declaration of `name`, or with an empty name a type name. `qualifiers` apply to the object itself. */
export function declaration(type: Type, name: string, qualifiers = ""): string {
  if (type.kind === "array")
    return declaration(type.element, `${name.startsWith("*") ? `(${name})` : name}[${type.length}]`, qualifiers);
  if (type.kind !== "pointer") return `${qualifiers}${type.name} ${name}`.trim();
  const space = type.space === "generic" ? "" : `${type.space} `;
  return declaration(type.pointee, `*${qualifiers}${name}`, space + (type.isConst ? "const " : ""));
}

/** A declaration of an array that leaves its length to the initialiser. */
export const openDeclaration = ({ element }: ArrayType, name: string, qualifiers: string): string =>
  declaration(element, `${name}[]`, qualifiers);
