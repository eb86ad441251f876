// The types that the spec declares, each made when it is first named.

import { allOf, type Gate } from "../../../../common/gate.ts";
import type { InstructionTypeRow, OpaqueRow, TypePattern, TypeRow } from "../../../../common/tables.ts";
import {
  ACCESS_QUALIFIERS,
  bytesFor,
  evaluate,
  numericNamed,
  splitInstanceName,
  TermError,
  type Bindings,
  type Numeric,
  type Term,
  type TermValue,
} from "../../../../common/terms.ts";
import { Op } from "../../../../generated/opcodes.ts";
import {
  declaredScalar,
  elementOf,
  enumType,
  ERROR,
  hasDeclaredLanes,
  integerType,
  isNumeric,
  lanesOf,
  newType,
  ownName,
  Qual,
  recordType,
  SCALAR_TYPES,
  spaceNamed,
  spaceOf,
  subSpace,
  subSpaceOf,
  TypeKind,
  UINT,
  vectorOf,
  VOID,
  type AtomicType,
  type OpaqueType,
  type Qualified,
  type RecordType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import type { Sema } from "./sema.ts";

const PIPE: OpaqueRow = {
  kind: "opaque",
  opcode: Op.TypePipe,
  operands: ["access"],
  access: { read_only: true, write_only: true },
  placements: ["kernel_parameter"],
  immutable: true,
};

const bindingsOf = (parameters: readonly { name: string }[], args: readonly string[]): Bindings =>
  Object.fromEntries(parameters.map(({ name }, index) => [name, args[index]]));

export class SpecTypes {
  private readonly byName = new Map<string, Qualified | undefined>([["void", { type: VOID, quals: Qual.None }]]);
  private readonly rows = new Map<string, TypeRow | null>();
  /** Each opaque type that the spec names, under every access qualifier seen so far. */
  private readonly variants = new Map<OpaqueRow, Map<string | undefined, OpaqueType>>();
  private readonly gates = new Map<Type, Gate | undefined>();

  /** Told of each struct when it has been read. */
  onStruct: ((record: RecordType) => void) | undefined = undefined;

  constructor(private readonly sema: Sema) {}

  /** The type that a program means by `name`, whether or not its gate is open. */
  declared(name: string): Qualified | undefined {
    if (this.sema.specDepth > 0) return this.parametersOf(name) ? undefined : this.find(name);
    const row = this.rowOf(name);
    const type = row && !this.parametersOf(name) ? this.find(name) : undefined;
    return type && (lanesOf(type.type) <= 16 || !numericNamed(name)) ? type : undefined;
  }

  /** Nothing unless `name` is a type that takes arguments. */
  parametersOf(name: string): InstructionTypeRow["parameters"] {
    const row = this.rowOf(name);
    return row && "parameters" in row ? row.parameters : undefined;
  }

  /** The condition that the arguments of such a type break, if they do. Each is a number, an enumerant or a `nameOf`. */
  brokenCondition(name: string, args: readonly string[]): string | undefined {
    const { where, parameters = [] } = this.rowOf(name) as InstructionTypeRow;
    return this.satisfies(where?.term, bindingsOf(parameters, args)) ? undefined : where?.text;
  }

  /** A condition that asks of a type what it does not have, such as the lanes of a struct, does not hold. */
  satisfies(condition: Term | undefined, bindings: Bindings): boolean {
    try {
      return condition === undefined || this.evaluate(condition, bindings) === true;
    } catch (error) {
      if (error instanceof TermError) return false;
      throw error;
    }
  }

  /** The gate on writing `name`. */
  gateOfName(name: string): Gate | undefined {
    return this.rowOf(name)?.gate;
  }

  /** The gate on having a value of the type, which may be stricter than that on pointing to one. */
  valueGate(type: Type): Gate | undefined {
    const row = isNumeric(type) ? this.rowOf(type.name) : undefined;
    return row?.kind === "numeric" ? row.valueGate : undefined;
  }

  /** All that a parameter of this type needs, which its overload inherits. */
  gateOf(type: Type, asValue = true): Gate | undefined {
    switch (type.kind) {
      case TypeKind.Pointer:
        return allOf(
          this.gateOf(type.pointee, false),
          subSpaceOf(type.quals)?.gate,
          spaceOf(type.quals) !== Qual.Generic || "generic_address_space",
        );
      case TypeKind.Opaque:
        return allOf(type.row.gate, type.row.access?.[type.access ?? ""]);
      default:
        return isNumeric(type)
          ? allOf(this.gateOfName(type.name), asValue ? this.valueGate(type) : true)
          : this.gates.get(type);
    }
  }

  /** A name for any type, so that bindings can hold one that a call deduces. */
  nameOf(type: Type): string {
    if (isNumeric(type) && numericNamed(type.name)) return type.name;
    const own = ownName(type);
    if (own !== undefined && this.byName.get(own)?.type === type) return own;
    const name = `__type_${type.id}`;
    this.byName.set(name, { type, quals: Qual.None });
    return name;
  }

  space(name: string): Qual {
    const declared = this.sema.environment.spec.addressSpaces.get(name);
    return declared ? subSpace(declared) : spaceNamed(name);
  }

  named(name: string): Type {
    return this.find(name)?.type ?? ERROR;
  }

  evaluate(term: Term, bindings: Bindings): TermValue {
    return evaluate(term, bindings, this.resolveAlias);
  }

  /** `args` are the call's arguments, for `typeof`. */
  fromPattern(pattern: TypePattern, bindings: Bindings, args?: readonly { readonly type: Type }[]): Type {
    if (typeof pattern === "string") return this.named(Object.hasOwn(bindings, pattern) ? bindings[pattern] : pattern);
    if (typeof pattern !== "object" || pattern instanceof Array)
      return this.named(String(this.evaluate(pattern, bindings)));
    const { types } = this.sema;
    const of = (part: TypePattern): Type => this.fromPattern(part, bindings, args);
    if ("pointer" in pattern) {
      const space = pattern.space === undefined ? Qual.None : this.space(bindings[pattern.space] ?? pattern.space);
      return types.pointer(
        of(pattern.pointer),
        space | (pattern.const ? Qual.Const : 0) | (pattern.volatile ? Qual.Volatile : 0),
      );
    }
    if ("to" in pattern) return this.withAccess(of(pattern.to) as OpaqueType, pattern.access);
    if ("packet" in pattern) return this.pipe(of(pattern.packet), pattern.access);
    if ("block" in pattern) return types.block(types.function(VOID, pattern.block === null ? [] : [of(pattern.block)]));
    if ("array" in pattern) return types.array(of(pattern.array), Number(this.evaluate(pattern.length, bindings)));
    if ("argument" in pattern) return args?.[pattern.argument].type ?? ERROR;
    const row: OpaqueRow = { kind: "opaque", opcode: pattern.opcode, operands: [], placements: [] };
    const operands = pattern.operands.map((operand) => (typeof operand === "number" ? operand : of(operand)));
    return types.opaque({ name: "opaque", access: undefined, row, operands });
  }

  withAccess(
    { name, row, layer, packet }: Pick<OpaqueType, "name" | "row" | "layer" | "packet">,
    access: string | undefined,
  ): OpaqueType {
    const variants = packet ? undefined : this.variants.get(row);
    const known = variants?.get(access);
    if (known) return known;
    const operands = row.operands.map((operand) => {
      if (operand === "access") return (ACCESS_QUALIFIERS as readonly unknown[]).indexOf(access);
      return typeof operand === "number" ? operand : this.fromPattern(operand, {});
    });
    const type = this.sema.types.opaque({ name, access, row, operands, layer, packet });
    if (!packet) this.variants.set(row, (variants ?? new Map<string | undefined, OpaqueType>()).set(access, type));
    return type;
  }

  pipe(packet: Type, access = "read_only"): OpaqueType {
    return this.withAccess({ name: "pipe", row: PIPE, packet }, access);
  }

  private readonly resolveAlias = (name: string): string | Numeric => {
    const type = this.named(name);
    if (hasDeclaredLanes(type)) {
      const { kind, signed, bits, name: element } = elementOf(type);
      return {
        kind: kind === TypeKind.Float ? "float" : signed ? "signed" : "unsigned",
        bits,
        element,
        lanes: lanesOf(type),
      };
    }
    const value = type.kind === TypeKind.Atomic ? type.value : type;
    return isNumeric(value) ? ((value as ScalarType).underlying ?? value).name : name;
  };

  private rowOf(name: string): TypeRow | undefined {
    let row = this.rows.get(name);
    if (row === undefined) {
      const key = numericNamed(name)?.element ?? splitInstanceName(name)?.name ?? name;
      this.rows.set(name, (row = this.sema.environment.spec.types.get(key) ?? null));
    }
    return row ?? undefined;
  }

  private find(name: string): Qualified | undefined {
    const known = this.byName.get(name);
    if (known !== undefined) return known;
    const row = this.rowOf(name);
    const type = this.make(name, row);
    if (type === undefined) return undefined;
    const made = { type, quals: row?.kind === "pointer_sized" ? Qual.PointerSized : Qual.None };
    if (!isNumeric(type)) this.gates.set(type, row?.gate);
    this.byName.set(name, made);
    return made;
  }

  /** `name` has the arguments, if the type takes any. */
  private operandsOf(name: string, { operands, parameters = [] }: InstructionTypeRow): (number | Type)[] {
    const bindings = bindingsOf(parameters, splitInstanceName(name)?.args ?? []);
    return operands.map((operand) => {
      if (typeof operand === "number") return operand;
      const parameter = parameters.find((one) => one.name === operand);
      if (!parameter || parameter.kind === "type") return this.fromPattern(operand, bindings);
      const { name: key, kind } = parameter;
      return this.sema.environment.spec.grammar.enumerantNamed(kind, bindings[key]) ?? Number(bindings[key]);
    });
  }

  private make(name: string, row: TypeRow | undefined): Type | undefined {
    const { sema } = this;
    const numeric = numericNamed(name);
    if (numeric) return vectorOf(SCALAR_TYPES.get(numeric.element) as ScalarType, numeric.lanes);
    switch (row?.kind) {
      case "alias":
        return this.named(row.of);
      case "pointer_sized":
        return row.signed ? sema.types.ptrdiff : sema.types.size;
      case "enum":
        return enumType(name, UINT);
      case "atomic": {
        const value = this.named(row.of);
        return newType<AtomicType>({ kind: TypeKind.Atomic, size: value.size, align: value.align, name, value });
      }
      case "struct": {
        const record = Object.assign(recordType(false, undefined), { alias: name });
        this.byName.set(name, { type: record, quals: Qual.None });
        sema.inSpecCode([`in the spec's definition of '${name}'`], () =>
          sema.specCodeParser.members(sema, row.members, record),
        );
        this.onStruct?.(record);
        return record;
      }
      case "vector":
        return vectorOf(this.named(row.of) as ScalarType, row.lanes);
      case "scalar": {
        const operands = this.operandsOf(name, row);
        const bits = operands[0] as number;
        const isStandard = !row.format && bits === 8 * bytesFor(bits);
        return isStandard ? integerType(bits, row.signed) : declaredScalar(name, { row, operands });
      }
      case "opaque":
        if (row.parameters)
          return sema.types.opaque({ name, access: undefined, row, operands: this.operandsOf(name, row) });
        return this.withAccess(
          { name, row, layer: sema.environment.spec.layerOfType(name) },
          Object.keys(row.access ?? {})[0],
        );
      default:
        return undefined;
    }
  }
}
