// Constants, and the initialisers of static variables.

import type { Roles } from "../../common/constructs.ts";
import { Op } from "../../generated/opcodes.ts";
import { floatToBits } from "../base/arithmetic.ts";
import { integerValue, zero } from "../ir/fold.ts";
import { addressedFunction, isFunctionPointer } from "../ir/function-pointers.ts";
import { staticAddress, type StaticAddress } from "../ir/static-values.ts";
import { ExprKind, type Composite, type Constant, type Expr, type FunctionAddress, type Variable } from "../ir/tree.ts";
import {
  BOOL,
  elementOf,
  encodingOf,
  hasNonZeroNull,
  isAggregate,
  isWideInteger,
  lanesOf,
  Qual,
  spaceOf,
  TypeKind,
  UCHAR,
  UINT,
  ULONG,
  type ArrayType,
  type Field,
  type NumericType,
  type PointerType,
  type RecordType,
  type ScalarType,
  type Type,
} from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import { bytesOf } from "./bit-fields.ts";
import type { ModuleLowering } from "./module.ts";
import { MAX_MEMBERS, sharesBytes, storageClassOf } from "./types.ts";

/** A constant in memory. Its type is not always its object's: a union takes the shape of the member that is set. */
export interface Image {
  readonly id: Id;
  readonly type: Id;
}

interface Piece extends Image {
  readonly offset: number;
  readonly size: number;
}

interface Member extends Piece {
  /** Whether it has the type that its struct gives it. */
  readonly isNatural: boolean;
}

/** What fits in one instruction after its opcode, type and result; and the length of the runs that an array is split into. */
const MAX_OPERANDS = 0xffff - 3;
const MAX_CONSTITUENTS = 65_000;

/** A number as a literal operand that is as wide as its type. */
export function wordsOf(type: ScalarType, value: bigint | number): number[] {
  const bits = typeof value === "number" ? floatToBits(value, encodingOf(type)) : BigInt.asUintN(type.bits, value);
  return type.bits > 32 ? [Number(bits & 0xffffffffn), Number(bits >> 32n)] : [Number(bits)];
}

/** Of a union, that sets the first member. */
function spelledOutNull(type: Type): Expr {
  if (!isAggregate(type)) return zero(type, 0);
  const first = type.kind === TypeKind.Record ? type.fields[0].type : type.element;
  return { kind: ExprKind.Composite, type, at: 0, elements: [zero(first, 0)] };
}

export class ConstantLowering {
  private readonly scalars = new Map<ScalarType, Map<bigint | number, Id>>();
  /** Indices are asked for all the time, and a bigint is slow to make and to hash. */
  private readonly uints = new Map<number, Id>();

  /** Computed addresses and what holds them, which SPIR-V counts as specialisation constants. */
  private readonly addresses = new Set<Id>();

  constructor(private readonly m: ModuleLowering) {}

  scalar(type: ScalarType, value: bigint | number): Id {
    let known = this.scalars.get(type);
    if (!known) this.scalars.set(type, (known = new Map<bigint | number, Id>()));
    // A Map takes -0 for 0, and is slow to hash a bigint.
    const key =
      typeof value === "number" ? (Object.is(value, -0) ? -1n : value) : type.bits <= 32 ? Number(value) : value;
    let id = known.get(key);
    if (id === undefined) known.set(key, (id = this.declareScalar(type, value)));
    return id;
  }

  uint(value: number): Id {
    let id = this.uints.get(value);
    if (id === undefined) this.uints.set(value, (id = this.scalar(UINT, BigInt(value))));
    return id;
  }

  /** An integer in every lane of any numeric type. */
  splat(type: NumericType, value: number): Id {
    const element = elementOf(type);
    const lane = this.scalar(element, element.kind === TypeKind.Float ? value : BigInt(value));
    return type === element
      ? lane
      : this.m.module.constant(Op.ConstantComposite, this.m.types.value(type), Array<Id>(lanesOf(type)).fill(lane));
  }

  vector({ type, elements }: Composite): Id {
    const lanes = (elements as Constant[]).map((lane) => this.scalar(lane.type as ScalarType, lane.value));
    return this.m.module.constant(Op.ConstantComposite, this.m.types.value(type), lanes);
  }

  null(type: Id): Id {
    return this.m.module.constant(Op.ConstantNull, type, []);
  }

  /** An object of `type` that holds `expr`, or zeros. Variables that it points to are added to `reached`. */
  image(expr: Expr | undefined, type: Type, reached: Set<Variable>): Image {
    const own = this.m.types.inMemory(type);
    if ((expr === undefined || expr.kind === ExprKind.Zero) && hasNonZeroNull(type)) expr = spelledOutNull(type);
    if (expr === undefined || expr.kind === ExprKind.Zero || type.size === 0) return { id: this.null(own), type: own };
    if (expr.kind === ExprKind.Constant)
      return { id: this.scalar(expr.type === BOOL ? UCHAR : (expr.type as ScalarType), expr.value), type: own };
    const address = addressedFunction(expr);
    if (address) return { id: this.functionAddress(address, type), type: own };
    if (expr.kind !== ExprKind.Composite)
      return { id: this.address(staticAddress(expr) as StaticAddress, type as PointerType, reached), type: own };
    if (type.kind === TypeKind.Array) return this.array(expr, type, reached);
    return type.kind === TypeKind.Record ? this.record(expr, type, reached) : { id: this.vector(expr), type: own };
  }

  private declareScalar(type: ScalarType, value: bigint | number): Id {
    const { module, types } = this.m;
    if (type === BOOL) return module.constant(value ? Op.ConstantTrue : Op.ConstantFalse, types.value(type), []);

    if (isWideInteger(type)) {
      const halves = [0n, 64n].map((shift) => this.scalar(ULONG, BigInt.asUintN(64, BigInt(value) >> shift)));
      return module.constant(Op.ConstantComposite, types.value(type), halves);
    }
    return module.constant(Op.Constant, types.value(type), wordsOf(type, value));
  }

  private composite(type: Id, parts: readonly Image[]): Image {
    const ids = parts.map(({ id }) => id);
    const holdsAddress = this.addresses.size > 0 && ids.some((part) => this.addresses.has(part));
    const opcode = holdsAddress ? Op.SpecConstantComposite : Op.ConstantComposite;
    const id =
      ids.length > MAX_OPERANDS ? this.continued(opcode, type, ids) : this.m.module.constant(opcode, type, ids);
    if (holdsAddress) this.addresses.add(id);
    return { id, type };
  }

  private continued(opcode: Op, type: Id, ids: readonly Id[]): Id {
    const { module, program } = this.m;
    const roles = program.environment.rolesOf("long_constants") as Roles<"long_constants">;
    const continuation = opcode === Op.ConstantComposite ? roles.continue_constant : roles.continue_spec_constant;
    const id = module.global(opcode, type, ids.slice(0, MAX_OPERANDS));
    for (let start = MAX_OPERANDS; start < ids.length; start += MAX_OPERANDS)
      module.continueGlobal(continuation, ids.slice(start, start + MAX_OPERANDS));
    return id;
  }

  private array({ elements }: Composite, type: ArrayType, reached: Set<Variable>): Image {
    const { types } = this.m;
    const { element, length } = type;
    const natural = types.inMemory(element);
    // Zeros at the end of a long array are not spelled out.
    const count = length > MAX_MEMBERS && !hasNonZeroNull(element) ? elements.length : length;
    const parts = Array.from({ length: count }, (_, i) => this.image(elements[i], element, reached));
    if (parts.some((part) => part.type !== natural)) {
      return this.packed(
        parts.map((part, i) => ({ ...part, offset: i * element.size, size: element.size })),
        type.size,
      );
    }
    const isContinued = length > MAX_OPERANDS && this.m.program.environment.rolesOf("long_constants") !== undefined;
    if (count === length && (length <= MAX_CONSTITUENTS || isContinued))
      return this.composite(types.inMemory(type), parts);
    const runs: Piece[] = [];
    for (let start = 0; start < count; start += MAX_CONSTITUENTS) {
      const run = parts.slice(start, start + MAX_CONSTITUENTS);
      runs.push({
        ...this.composite(types.arrayOf(natural, run.length), run),
        offset: start * element.size,
        size: run.length * element.size,
      });
    }
    return this.packed(runs, type.size);
  }

  private record(value: Composite, type: RecordType, reached: Set<Variable>): Image {
    const struct = this.m.types.struct(type);
    const pieces = this.pieces(value, type, 0, reached);
    const isNatural = struct.isNatural && pieces.every((piece) => piece.isNatural);
    return isNatural ? this.composite(struct.id, pieces) : this.packed(pieces, type.size);
  }

  private pieces(
    value: Expr | undefined,
    type: RecordType,
    start: number,
    reached: Set<Variable>,
    pieces: Member[] = [],
  ): Member[] {
    const { types } = this.m;
    const elements = value?.kind === ExprKind.Composite ? value.elements : [];
    type.fields.forEach((field, i) => {
      const { size } = field.type;
      const offset = start + field.offset;
      if (size <= 0 || (type.isUnion && !elements[i])) return;
      if (field.bits) {
        pieces.push(...this.bitPieces(type, elements, field, start));
        return;
      }
      if (sharesBytes(type, field)) {
        this.pieces(elements[i], field.type as RecordType, offset, reached, pieces);
        return;
      }
      const stored = types.asMember(field.type);
      const image = this.image(elements[i], stored, reached);
      pieces.push({ id: image.id, type: image.type, offset, size, isNatural: image.type === types.inMemory(stored) });
    });
    return pieces;
  }

  /** The bytes of a bit-field that no earlier one reaches, with the bits of all that share them. */
  private bitPieces(
    { fields, isUnion }: RecordType,
    elements: Composite["elements"],
    field: Field,
    start: number,
  ): Member[] {
    const bytes = new Map<number, { value: bigint; owner: Field }>();
    fields.forEach((other, i) => {
      if (!other.bits || (isUnion && other !== field)) return;
      const bits = (elements[i] && integerValue(elements[i])) ?? 0n;
      bytesOf(other.bits).forEach(({ lowest, mask }, k) => {
        const { value = 0n, owner = other } = bytes.get(other.offset + k) ?? {};
        bytes.set(other.offset + k, { value: value | ((bits >> BigInt(lowest)) & BigInt(mask)), owner });
      });
    });
    const type = this.m.types.inMemory(UCHAR);
    return [...bytes].flatMap(([offset, { value, owner }]) =>
      owner === field ? { id: this.scalar(UCHAR, value), type, offset: start + offset, size: 1, isNatural: false } : [],
    );
  }

  /** A packed struct of `size` bytes with each piece at its offset. */
  private packed(pieces: readonly Piece[], size: number): Image {
    const { types } = this.m;
    if (pieces.length > MAX_MEMBERS) {
      const middle = pieces.length >> 1;
      const { offset } = pieces[middle];
      const low = { ...this.packed(pieces.slice(0, middle), offset), offset: 0, size: offset };
      const rest = pieces.slice(middle).map((piece) => ({ ...piece, offset: piece.offset - offset }));
      return this.packed([low, { ...this.packed(rest, size - offset), offset, size: size - offset }], size);
    }
    const parts: Image[] = [];
    let end = 0;
    const padTo = (offset: number): unknown =>
      offset > end && parts.push({ id: this.null(types.padding(offset - end)), type: types.padding(offset - end) });
    for (const piece of pieces) {
      padTo(piece.offset);
      parts.push(piece);
      end = piece.offset + piece.size;
    }
    padTo(size);
    return this.composite(types.packed(parts.map(({ type }) => type)), parts);
  }

  private computed(opcode: Op, type: Id, ...operands: Id[]): Id {
    const id = this.m.module.constant(Op.SpecConstantOp, type, [opcode, ...operands]);
    this.addresses.add(id);
    return id;
  }

  /** No instruction converts between code and data. */
  private throughInteger(pointer: Id, wanted: Id): Id {
    const integer = this.computed(Op.ConvertPtrToU, this.m.types.value(this.m.program.types.size), pointer);
    return this.computed(Op.ConvertUToPtr, wanted, integer);
  }

  private functionAddress(address: FunctionAddress, type: Type): Id {
    const { types, functionPointers } = this.m;
    const id = functionPointers.address(address);
    const wanted = types.inMemory(type);
    if (wanted === types.pointerTo(address.target.type, Qual.None)) return id;
    return isFunctionPointer(type) ? this.computed(Op.Bitcast, wanted, id) : this.throughInteger(id, wanted);
  }

  private address({ variable, offset }: StaticAddress, type: PointerType, reached: Set<Variable>): Id {
    const { types, program, globals } = this.m;
    const wanted = types.inMemory(type);
    if (!variable)
      return offset === 0n
        ? this.null(wanted)
        : this.computed(Op.ConvertUToPtr, wanted, this.scalar(program.types.size, offset));

    reached.add(variable);
    const storage = storageClassOf(variable.quals);
    let { id, type: pointee } = globals.of(variable);
    this.addresses.add(id);
    const recast = (to: Id): void => {
      if (to !== pointee) [id, pointee] = [this.computed(Op.Bitcast, types.pointerToId(to, storage), id), to];
    };
    if (offset !== 0n) {
      recast(types.inMemory(UCHAR));
      id = this.computed(
        Op.InBoundsPtrAccessChain,
        types.pointerToId(pointee, storage),
        id,
        this.scalar(program.types.size, offset),
      );
    }
    if (this.m.functionPointers.pointsToCode(type)) return this.throughInteger(id, wanted);
    recast(types.inMemory(type.pointee));
    return spaceOf(type.quals) === Qual.Generic ? this.computed(Op.PtrCastToGeneric, wanted, id) : id;
  }
}
