// Types are interned, so `===` compares them. They carry no qualifiers: those belong to whatever has the type (a
// variable, a member, a pointer's pointee), as one integer of Qual bits.

import type { AddressSpaceRow } from "../../common/address-spaces.ts";
import type { OpaqueRow, Placement, ScalarRow, Tables } from "../../common/tables.ts";
import { ADDRESS_SPACES, bytesFor, vectorBytes, vectorName } from "../../common/terms.ts";
import type { Encoding } from "../base/arithmetic.ts";
import type { Location } from "../base/sources.ts";
import type { Attribute } from "./tree.ts";

// prettier-ignore
export const enum TypeKind { Error, Void, Bool, Int, Float, Vector, Pointer, Array, Record, Function, Opaque, Atomic, Block, Dependent }

export const enum Qual {
  None = 0,
  Const = 1,
  Volatile = 2,
  Restrict = 4,

  // In the order of ADDRESS_SPACES.
  Private = 1 << 3,
  Global = 2 << 3,
  Constant = 3 << 3,
  Local = 4 << 3,
  Generic = 5 << 3,
  StandardSpace = 7 << 3,

  /** Declared through size_t or its like, which a host cannot pass to a kernel. */
  PointerSized = 1 << 6,
  /** One more than the log of an alignment that a typedef asks for. */
  Alignment = 31 << 7,
  /** On a pointer's target: the pointer stands for a C++ reference. */
  Reference = 1 << 12,
  /** With Reference, an rvalue reference. On an expression, an xvalue. */
  Expiring = 1 << 13,
  /** Which declared part of the standard space it is in, if any. */
  SubSpace = 0xffff << 14,
  Space = StandardSpace | SubSpace,
}

export interface Qualified {
  readonly type: Type;
  readonly quals: Qual;
}

export interface Shape<Kind extends TypeKind> {
  readonly kind: Kind;
  readonly id: number;
  /** Negative while the type is incomplete. */
  size: number;
  align: number;
}

export interface PlainType extends Shape<TypeKind.Error | TypeKind.Void> {
  readonly name: string;
}

export interface ScalarType extends Shape<TypeKind.Bool | TypeKind.Int | TypeKind.Float> {
  readonly name: string;
  readonly bits: number;
  readonly signed: boolean;
  /** For an enumeration, the integer type that it is compatible with. */
  readonly underlying: ScalarType | undefined;
  /** For a number that OpenCL C lacks. SPIR-V can store and convert one, but computes in its `carrierOf`. */
  readonly declared: Declared<ScalarRow> | undefined;
  /** What it holds when it is initialised with nothing, if that is not 0. */
  readonly nullValue?: bigint;
  /** The first typedef of an enumeration without a tag. */
  alias?: string;
  /** The values of an enumeration that the program defines, by name. */
  enumerators?: ReadonlyMap<string, bigint | undefined>;
}

/** A type as the spec declares it. */
export interface Declared<Row> {
  readonly row: Row;
  /** Those of its SPIR-V type. */
  readonly operands: readonly (number | Type)[];
}

export interface VectorType extends Shape<TypeKind.Vector> {
  readonly name: string;
  readonly element: ScalarType;
  readonly lanes: number;
}

export interface PointerType extends Shape<TypeKind.Pointer> {
  readonly pointee: Type;
  /** The pointee's, always with an address space. */
  readonly quals: Qual;
  /** The address space that the language leaves unsaid, and so messages do too. */
  readonly unspoken: Qual;
  /** Whether it is the type of C++'s nullptr. */
  readonly isNull?: boolean;
}

export interface ArrayType extends Shape<TypeKind.Array> {
  readonly element: Type;
  /** Negative if unknown. */
  readonly length: number;
}

export interface Field extends Qualified {
  /** Absent for an anonymous struct or union. */
  readonly name: string | undefined;
  readonly offset: number;
  readonly at: Location;
  readonly attributes?: readonly Attribute[];
  /** In C++, whether it can change even in a const object. */
  readonly isMutable?: boolean;
  /** In C++, for a bit-field. Its `offset` is that of the byte that it starts in. */
  readonly bits?: BitRange;
}

export interface BitRange {
  readonly shift: number;
  readonly width: number;
}

export interface RecordType extends Shape<TypeKind.Record> {
  readonly isUnion: boolean;
  readonly tag: string | undefined;
  /** The first typedef of a record without a tag. */
  alias: string | undefined;
  /** In C++, the bases come first, without names. */
  fields: readonly Field[];
  attributes?: readonly Attribute[];
  /** In C++, how many of its bytes are its own: when it is a base, other members may sit in the rest. */
  dataSize?: number;
}

export interface FunctionType extends Shape<TypeKind.Function> {
  readonly result: Type;
  readonly parameters: readonly Type[];
  /** In C++, whether the parameters end in `...`. */
  readonly isVariadic: boolean;
  /** In C++, what follows the parameters: const and volatile, and Reference and Expiring for `&` and `&&`. */
  readonly objectQuals: Qual;
  readonly isNoexcept: boolean;
}

export interface OpaqueType extends Shape<TypeKind.Opaque>, Declared<OpaqueRow> {
  /** With any arguments, and without the access qualifier. */
  readonly name: string;
  readonly access: string | undefined;
  readonly layer?: Tables;
  /** For a pipe. */
  readonly packet?: Type;
}

export interface AtomicType extends Shape<TypeKind.Atomic> {
  readonly name: string;
  readonly value: Type;
}

export interface BlockType extends Shape<TypeKind.Block> {
  readonly signature: FunctionType;
}

/** Stands in the signature of a C++ template for what each specialisation fills in. It is never lowered. */
export interface DependentType extends Shape<TypeKind.Dependent> {
  readonly name: string;
}

export type Type =
  | DependentType
  | PlainType
  | ScalarType
  | VectorType
  | PointerType
  | ArrayType
  | RecordType
  | FunctionType
  | OpaqueType
  | AtomicType
  | BlockType;

export type NumericType = ScalarType | VectorType;

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

/** V8 reads a field quickest where all the objects that pass have the same ones, so a type has those of every kind. */
// prettier-ignore
class BlankType implements Record<KeysOfAny<Type>, unknown> {
  kind = 0; id = 0; size = 0; align = 0; name = undefined; bits = undefined; signed = undefined;
  underlying = undefined; declared = undefined; nullValue = undefined; element = undefined; lanes = undefined;
  length = undefined; pointee = undefined; quals = undefined; unspoken = undefined; isNull = undefined;
  alias = undefined; enumerators = undefined; isUnion = undefined; tag = undefined; fields = undefined;
  attributes = undefined; dataSize = undefined; result = undefined; parameters = undefined; isVariadic = undefined;
  objectQuals = undefined; isNoexcept = undefined; row = undefined; operands = undefined; access = undefined;
  layer = undefined; packet = undefined; value = undefined; signature = undefined;
}

let nextId = 0;

/** A type that is distinct from every other. */
export function newType<Made extends Type>(parts: Omit<Made, "id">): Made {
  const type = Object.assign(new BlankType(), parts);
  type.id = nextId++;
  return type as unknown as Made;
}

/** Nothing for a type that is spelled from others, or by a tag. */
export const ownName = (type: Type): string | undefined => (type as Partial<PlainType>).name;

function scalar(
  kind: ScalarType["kind"],
  name: string,
  bits: number,
  signed: boolean,
  underlying?: ScalarType,
  declared?: Declared<ScalarRow>,
): ScalarType {
  const size = bytesFor(bits);
  return newType({ kind, size, align: size, name, bits, signed, underlying, declared });
}

export const ERROR = newType<PlainType>({ kind: TypeKind.Error, size: 1, align: 1, name: "<error>" });
export const VOID = newType<PlainType>({ kind: TypeKind.Void, size: -1, align: 1, name: "void" });
export const BOOL = scalar(TypeKind.Bool, "bool", 8, false);
export const CHAR = scalar(TypeKind.Int, "char", 8, true);
export const UCHAR = scalar(TypeKind.Int, "uchar", 8, false);
export const SHORT = scalar(TypeKind.Int, "short", 16, true);
export const USHORT = scalar(TypeKind.Int, "ushort", 16, false);
export const INT = scalar(TypeKind.Int, "int", 32, true);
export const UINT = scalar(TypeKind.Int, "uint", 32, false);
export const LONG = scalar(TypeKind.Int, "long", 64, true);
export const ULONG = scalar(TypeKind.Int, "ulong", 64, false);
export const HALF = scalar(TypeKind.Float, "half", 16, true);
export const FLOAT = scalar(TypeKind.Float, "float", 32, true);
export const DOUBLE = scalar(TypeKind.Float, "double", 64, true);

/** Only C++ has these. */
export const INT128 = scalar(TypeKind.Int, "__int128", 128, true);
export const UINT128 = scalar(TypeKind.Int, "unsigned __int128", 128, false);

export const isWideInteger = (type: Type): boolean => type.kind === TypeKind.Int && type.bits === 128 && !type.declared;

const INTEGERS = [CHAR, UCHAR, SHORT, USHORT, INT, UINT, LONG, ULONG];
export const SCALAR_TYPES = new Map([BOOL, ...INTEGERS, HALF, FLOAT, DOUBLE].map((type) => [type.name, type]));

export const integerType = (bits: number, signed: boolean): ScalarType =>
  INTEGERS[2 * Math.log2(bits / 8) + (signed ? 0 : 1)];

export const UNNAMED_ENUM = "enum (unnamed)";

export const enumType = (name: string, underlying: ScalarType): ScalarType =>
  scalar(TypeKind.Int, name, underlying.bits, underlying.signed, underlying);

/** Whether an object that is initialised with nothing has any bit set. */
export function hasNonZeroNull(type: Type): boolean {
  if (type.kind === TypeKind.Array) return hasNonZeroNull(type.element);
  if (type.kind !== TypeKind.Record) return type.kind === TypeKind.Int && type.nullValue !== undefined;
  return type.fields.some((field, i) => (i === 0 || !type.isUnion) && hasNonZeroNull(field.type));
}

export function declaredScalar(name: string, declared: Declared<ScalarRow>): ScalarType {
  const { row, operands } = declared;
  return scalar(
    row.format ? TypeKind.Float : TypeKind.Int,
    name,
    operands[0] as number,
    row.signed,
    undefined,
    declared,
  );
}

export function recordType(isUnion: boolean, tag: string | undefined): RecordType {
  return newType({ kind: TypeKind.Record, size: -1, align: 1, isUnion, tag, alias: undefined, fields: [] });
}

const vectors = new WeakMap<ScalarType, VectorType[]>();

/** One lane is the scalar itself. */
export function vectorOf(scalarType: ScalarType, lanes: number): NumericType {
  if (lanes === 1) return scalarType;
  const element = scalarType.underlying ?? scalarType;
  let known = vectors.get(element);
  if (!known) vectors.set(element, (known = []));
  if (!known[lanes]) {
    const size = vectorBytes(element.bits, lanes);
    const name = vectorName(element.name, lanes);
    known[lanes] = newType({ kind: TypeKind.Vector, size, align: size, name, element, lanes });
  }
  return known[lanes];
}

export const hasDeclaredLanes = (type: Type): type is NumericType =>
  isNumeric(type) && elementOf(type).declared !== undefined;

/** The standard type that holds every value of a declared one, and that its operators work in. */
export function carrierOf(type: NumericType): NumericType {
  const { kind, bits, declared } = elementOf(type);
  return declared ? vectorOf(kind === TypeKind.Float ? FLOAT : bits < 32 ? INT : LONG, lanesOf(type)) : type;
}

export const encodingOf = ({ declared, bits }: ScalarType): Encoding => declared?.row.format ?? bits;

/** Where the spec lets a type stand; nothing if it may stand anywhere. A vector of whole bytes may. */
export function placementsOf(type: Type): readonly Placement[] | undefined {
  if (type.kind === TypeKind.Opaque) return type.row.placements;
  if (!hasDeclaredLanes(type)) return undefined;
  const { bits, declared } = elementOf(type);
  return type.kind === TypeKind.Vector && bits < 8 && (bits * type.lanes) % 8 === 0
    ? undefined
    : declared?.row.placements;
}

export const isInteger = (type: Type): type is ScalarType => type.kind === TypeKind.Int || type.kind === TypeKind.Bool;
export const isArithmetic = (type: Type): type is ScalarType =>
  type.kind >= TypeKind.Bool && type.kind <= TypeKind.Float;
export const isNumeric = (type: Type): type is NumericType =>
  type.kind >= TypeKind.Bool && type.kind <= TypeKind.Vector;
export const isAggregate = (type: Type): type is ArrayType | RecordType =>
  type.kind === TypeKind.Array || type.kind === TypeKind.Record;

export const elementOf = (type: NumericType): ScalarType => (type.kind === TypeKind.Vector ? type.element : type);
export const lanesOf = (type: Type): number => (type.kind === TypeKind.Vector ? type.lanes : 1);
export const hasFloatLanes = (type: Type): boolean => isNumeric(type) && elementOf(type).kind === TypeKind.Float;
export const hasIntegerLanes = (type: Type): boolean => isNumeric(type) && elementOf(type).kind !== TypeKind.Float;

/** What comparing two values of a type gives inside the compiler. */
export const boolsLike = (type: Type): NumericType => vectorOf(BOOL, lanesOf(type));

/** What comparing two values of a type gives in the language. */
export const truthType = (type: Type): NumericType =>
  type.kind === TypeKind.Vector ? vectorOf(integerType(8 * type.element.size, true), type.lanes) : INT;

export function innermostElement(type: Type): Type {
  while (type.kind === TypeKind.Array) type = type.element;
  return type;
}

export const dataSizeOf = (type: Type): number =>
  (type.kind === TypeKind.Record ? type.dataSize : undefined) ?? type.size;

/** The standard space, whose rules hold in each of its parts too. */
export const spaceOf = (quals: Qual): Qual => quals & Qual.StandardSpace;
export const haveSameSpace = (a: Qual, b: Qual): boolean => ((a ^ b) & Qual.Space) === 0;
export const spaceName = (quals: Qual): string => subSpaceOf(quals)?.name ?? ADDRESS_SPACES[(spaceOf(quals) >> 3) - 1];
/** LLVM's, for mangled names. */
export const spaceNumber = (quals: Qual): number => subSpaceOf(quals)?.number ?? (spaceOf(quals) >> 3) - 1;

/** Interned by content, as vectors are, so that qualifiers mean the same under any spec. */
const subSpaces: AddressSpaceRow[] = [];
const subSpaceIndices = new Map<string, number>();

export const subSpaceOf = (quals: Qual): AddressSpaceRow | undefined =>
  quals & Qual.SubSpace ? subSpaces[(quals >> 14) - 1] : undefined;

export function subSpace(row: AddressSpaceRow): Qual {
  const key = JSON.stringify(row);
  const index = subSpaceIndices.get(key) ?? subSpaces.push(row);
  subSpaceIndices.set(key, index);
  return spaceNamed(row.within) | (index << 14);
}

export const spaceNamed = (name: string): Qual => ((ADDRESS_SPACES as readonly string[]).indexOf(name) + 1) << 3;

export const withAlignment = (quals: Qual, bytes: number): Qual =>
  (quals & ~Qual.Alignment) | ((Math.log2(bytes) + 1) << 7);
export const alignmentOf = (type: Type, quals: Qual): number =>
  quals & Qual.Alignment ? 2 ** (((quals & Qual.Alignment) >> 7) - 1) : type.align;

export const alignUp = (offset: number, align: number): number => Math.ceil(offset / align) * align;

/** Lays out a struct that the compiler makes for itself, with each member at its natural place. */
export function fillStruct(record: RecordType, members: readonly Type[], at: Location): RecordType {
  let end = 0;
  record.fields = members.map((type, index) => {
    const offset = alignUp(end, type.align);
    end = offset + type.size;
    record.align = Math.max(record.align, type.align);
    return { name: `_${index}`, type, quals: Qual.None, offset, at };
  });
  record.size = alignUp(end, record.align);
  return record;
}
