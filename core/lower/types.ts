// The language's types as SPIR-V's.

import type { InstructionTypeRow } from "../../common/tables.ts";
import { Decoration, Op, StorageClass } from "../../generated/opcodes.ts";
import { hasMark } from "../ir/attributes.ts";
import { contextPointer } from "../ir/blocks.ts";
import type { Types } from "../ir/derived-types.ts";
import { isFunctionPointer } from "../ir/function-pointers.ts";
import { quoted } from "../ir/spell.ts";
import type { FunctionDecl } from "../ir/tree.ts";
import {
  alignUp,
  BOOL,
  dataSizeOf,
  elementOf,
  hasDeclaredLanes,
  isAggregate,
  isArithmetic,
  isNumeric,
  isWideInteger,
  placementsOf,
  Qual,
  spaceName,
  spaceOf,
  subSpaceOf,
  TypeKind,
  UCHAR,
  UINT,
  ULONG,
  vectorOf,
  VOID,
  type Declared,
  type Field,
  type RecordType,
  type Type,
} from "../ir/types.ts";
import type { Id, Module } from "../spirv/module.ts";
import type { ModuleLowering } from "./module.ts";

/** In the order of the address spaces in Qual. */
const STORAGE_CLASSES = [
  StorageClass.Function,
  StorageClass.CrossWorkgroup,
  StorageClass.UniformConstant,
  StorageClass.Workgroup,
  StorageClass.Generic,
];

export const storageClassOf = (quals: Qual): StorageClass =>
  subSpaceOf(quals)?.storageClass ?? STORAGE_CLASSES[(spaceOf(quals) >> 3) - 1];

/** SPIR-V's limit on the members of a struct, halved to leave room for padding between them. */
export const MAX_MEMBERS = 8000;

type Callee = Pick<FunctionDecl, "type" | "passesValues">;

/** Whether a parameter or result travels through a pointer to private memory. */
export const isIndirect = (callee: Callee, type: Type): boolean => isAggregate(type) && !callee.passesValues;

/** Whether the field is a bit-field, or a C++ base with something else in its unused bytes. */
export function sharesBytes({ fields, size }: RecordType, field: Field): boolean {
  const { type, offset } = field;
  if (field.bits ?? dataSizeOf(type) === type.size) return field.bits !== undefined;
  const end = offset + type.size;
  return (
    end > size ||
    fields.some((other) => other !== field && other.offset < end && other.offset + other.type.size > offset)
  );
}

function leadsToRecord(type: Type): boolean {
  while (type.kind === TypeKind.Pointer || type.kind === TypeKind.Array)
    type = type.kind === TypeKind.Pointer ? type.pointee : type.element;
  if (type.kind === TypeKind.Function) return leadsToRecord(type.result) || type.parameters.some(leadsToRecord);
  return type.kind === TypeKind.Record;
}

const isDecorated = (record: RecordType): boolean =>
  [record, ...record.fields].some(({ attributes }) => attributes?.some((one) => hasMark(one, "Decoration")));

interface Struct {
  readonly id: Id;
  /** The alignment that a consumer will give it. */
  readonly align: number;
  /** Whether its members are the record's fields and nothing else. */
  readonly isNatural: boolean;
  /** The fields that are members of it. The others are reached by their offset. */
  readonly indices: ReadonlyMap<Field, number>;
}

export class TypeLowering {
  private readonly values = new Map<Type, Id>();
  private readonly stored = new Map<Type, Id>();
  private readonly structs = new Map<RecordType, Struct>();
  private readonly packedStructs = new Map<string, Id>();
  private readonly pointers = new Map<number, Id>();

  private readonly module: Module;
  private readonly types: Types;

  constructor(private readonly m: ModuleLowering) {
    this.module = m.module;
    this.types = m.program.types;
  }

  /** The type of a value that instructions compute with. */
  value(type: Type): Id {
    let id = this.values.get(type);
    if (id === undefined) {
      if (isNumeric(type)) this.module.requirements.value(elementOf(type).name);
      if (type.kind === TypeKind.Atomic) id = this.value(type.value);
      else if (type.kind === TypeKind.Vector && type.element === BOOL)
        id = this.module.type(Op.TypeVector, [this.value(BOOL), type.lanes]);
      else
        id =
          type === BOOL
            ? this.module.type(Op.TypeBool, [])
            : type === VOID
              ? this.module.type(Op.TypeVoid, [])
              : this.inMemory(type);
      this.values.set(type, id);
    }
    return id;
  }

  /** The type of an object. A bool is a byte there, and so is whatever has no size. */
  inMemory(type: Type): Id {
    let id = this.stored.get(type);
    if (id === undefined) this.stored.set(type, (id = this.declare(type)));
    return id;
  }

  pointerTo(pointee: Type, quals: Qual): Id {
    // C++ has no rules on where a type may stand, so this is where it finds out.
    if (
      hasDeclaredLanes(pointee) &&
      spaceOf(quals) !== Qual.Private &&
      placementsOf(pointee)?.includes("pointee") === false
    )
      this.m.program.diagnostics.fatal(
        "type",
        this.module.requirements.at,
        `${quoted(pointee)} cannot be in ${spaceName(quals)} memory`,
      );
    const code = pointee.kind === TypeKind.Function ? this.m.functionPointers.roles : undefined;
    return this.pointerToId(this.inMemory(pointee), code?.storage_class ?? storageClassOf(quals));
  }

  pointerToId(pointee: Id, storage: StorageClass): Id {
    if (storage >= 16) return this.module.type(Op.TypePointer, [storage, pointee]);
    const key = pointee * 16 + storage;
    let id = this.pointers.get(key);
    if (id === undefined) this.pointers.set(key, (id = this.module.type(Op.TypePointer, [storage, pointee])));
    return id;
  }

  arrayOf(element: Id, length: number): Id {
    return this.module.type(Op.TypeArray, [element, this.m.constants.uint(length)]);
  }

  /** A struct with no padding but what is among its members. */
  packed(members: readonly Id[]): Id {
    let id = this.packedStructs.get(members.join());
    if (id === undefined) this.packedStructs.set(members.join(), (id = this.distinctPacked(members)));
    return id;
  }

  padding(bytes: number): Id {
    return this.arrayOf(this.inMemory(UCHAR), bytes);
  }

  /** The pointer that a result travels through comes first. */
  signature(callee: Callee): { id: Id; result: Id; parameters: Id[] } {
    const { result, parameters } = callee.type;
    const passed = [...(isIndirect(callee, result) ? [result] : []), ...parameters];
    const ids = passed.map((type) =>
      isIndirect(callee, type) ? this.pointerTo(type, Qual.Private) : this.value(type),
    );
    const returned = this.value(isIndirect(callee, result) ? VOID : result);
    return { id: this.module.type(Op.TypeFunction, [returned, ...ids]), result: returned, parameters: ids };
  }

  /** The type that a member has inside its struct: pointers to records lose their pointee, so no type is recursive. */
  asMember(type: Type): Type {
    if (type.kind !== TypeKind.Pointer && type.kind !== TypeKind.Array) return type;
    if (!leadsToRecord(type)) return type;
    if (type.kind === TypeKind.Array) return this.types.array(this.asMember(type.element), type.length);
    return this.types.pointer(isFunctionPointer(type) ? this.types.function(VOID, []) : UCHAR, type.quals);
  }

  struct(record: RecordType): Struct {
    let struct = this.structs.get(record);
    if (!struct) {
      this.structs.set(
        record,
        (struct =
          record.isUnion || record.fields.length > MAX_MEMBERS
            ? this.declareBytes(record)
            : this.declareStruct(record)),
      );
      const name = record.tag ?? record.alias;
      if (name && struct.isNatural) this.module.name(struct.id, `struct.${name}`);
      if (isDecorated(record)) this.decorate(record, struct);
    }
    return struct;
  }

  private decorate({ attributes, fields }: RecordType, { id, indices }: Struct): void {
    const { marks, program } = this.m;
    marks.decorate(id, attributes, { place: "type" });
    for (const field of fields) {
      const index = indices.get(field);
      for (const request of marks.of("Decoration", field.attributes, { place: "member", type: field.type })) {
        if (index !== undefined) this.module.decorateMember(id, index, marks.located(request));
        else
          program.diagnostics.error(
            "declaration",
            request.at,
            "SPIR-V cannot decorate a member that shares its bytes, or has none",
          );
      }
    }
  }

  private distinctPacked(members: readonly Id[]): Id {
    const id = this.module.distinctType(Op.TypeStruct, members);
    this.module.decorate(id, [Decoration.CPacked]);
    return id;
  }

  private declare(type: Type): Id {
    const { module } = this;
    if (isArithmetic(type) && type.declared) return this.declareFromSpec(type.declared);
    if (isWideInteger(type)) return this.value(vectorOf(ULONG, 2));
    if (type.kind === TypeKind.Vector && isWideInteger(type.element))
      this.m.program.diagnostics.fatal(
        "type",
        module.requirements.at,
        `there are no vectors of ${quoted(type.element)}`,
      );
    switch (type.kind) {
      case TypeKind.Int:
      case TypeKind.Bool:
        return module.type(Op.TypeInt, [type.bits, 0]);
      case TypeKind.Float:
        return module.type(Op.TypeFloat, [type.bits]);
      case TypeKind.Vector:
        return module.type(Op.TypeVector, [this.inMemory(type.element), type.lanes]);
      case TypeKind.Pointer:
        return this.pointerTo(type.pointee, type.quals);
      case TypeKind.Array:
        return this.arrayOf(this.inMemory(type.element), Math.max(type.length, 1));
      case TypeKind.Record:
        return type.size < 0 ? this.inMemory(UCHAR) : this.struct(type).id;
      case TypeKind.Opaque:
        return this.declareFromSpec(type);
      case TypeKind.Atomic:
        return this.inMemory(type.value);
      case TypeKind.Function:
        if (!this.m.functionPointers.roles) return this.inMemory(UCHAR);
        this.m.functionPointers.checkWidth(type, module.requirements.at);
        return this.signature({ type, passesValues: false }).id;
      case TypeKind.Block:
        return this.inMemory(contextPointer(this.types));
      default:
        return this.inMemory(UCHAR);
    }
  }

  /** A number that fills an id operand becomes a constant. */
  private declareFromSpec({ row: { opcode }, operands }: Declared<InstructionTypeRow>): Id {
    const { module, m } = this;
    const kinds = m.program.environment.spec.grammar.instruction(opcode).operands.map(({ kind }) => kind);
    const words = operands.map((operand, index) => {
      if (typeof operand !== "number") return this.value(operand);
      return (kinds.at(index) ?? kinds.at(-1))?.startsWith("Id") ? m.constants.uint(operand) : operand;
    });
    const names = operands.map((operand) =>
      typeof operand !== "number" && isNumeric(operand) ? operand.name : undefined,
    );
    module.requirements.instruction(opcode, words, { own: undefined, operands: names });
    return module.type(opcode, words);
  }

  private naturalAlign(type: Type): number {
    return type.kind === TypeKind.Array
      ? this.naturalAlign(type.element)
      : type.kind === TypeKind.Record
        ? this.struct(type).align
        : isWideInteger(type)
          ? type.size
          : type.align;
  }

  /** SPIR-V for OpenCL has no member offsets, so a layout other than the natural one is spelled out with padding. */
  private declareStruct(record: RecordType): Struct {
    const fields = record.fields.filter((field) => field.type.size > 0 && !sharesBytes(record, field));
    let [end, align, isNatural] = [0, 1, true];
    for (const { type, offset } of fields) {
      isNatural &&= offset === alignUp(end, this.naturalAlign(type));
      [end, align] = [offset + type.size, Math.max(align, this.naturalAlign(type))];
    }
    isNatural &&= record.size === alignUp(end, align) && !record.fields.some((field) => sharesBytes(record, field));

    const members: Id[] = [];
    const indices = new Map<Field, number>();
    end = 0;
    for (const field of fields) {
      if (!isNatural && field.offset > end) members.push(this.padding(field.offset - end));
      indices.set(field, members.push(this.inMemory(this.asMember(field.type))) - 1);
      end = field.offset + field.type.size;
    }
    if (isNatural) return { id: this.module.distinctType(Op.TypeStruct, members), align, isNatural, indices };
    if (record.size > end) members.push(this.padding(record.size - end));
    return {
      id: isDecorated(record) ? this.distinctPacked(members) : this.packed(members),
      align: 1,
      isNatural,
      indices,
    };
  }

  /** Plain integers of the record's size and alignment. No member could stand for a union: copying it might skip its padding. */
  private declareBytes(record: RecordType): Struct {
    const align = Math.min(record.align, 64);
    const unit =
      align < UINT.size ? this.inMemory(vectorOf(UCHAR, align)) : this.inMemory(vectorOf(UINT, align / UINT.size));
    const members = record.size === 0 ? [] : [this.arrayOf(unit, record.size / align)];
    return {
      id: this.module.distinctType(Op.TypeStruct, members),
      align: record.size === 0 ? 1 : align,
      isNatural: false,
      indices: new Map(),
    };
  }
}
