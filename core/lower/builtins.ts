// The primitives that the generated lowering switch composes. See common/primitives.ts for what each one means.

import type { MarkKind } from "../../common/attributes.ts";
import type { Lowering, Operand, Pairs, Primitives } from "../../common/primitives.ts";
import type { InstructionRow, LoweringReference, Tables, TypePattern } from "../../common/tables.ts";
import type { Bindings, Term } from "../../common/terms.ts";
import { isDeclaration } from "../../common/typings.ts";
import { Decoration, Op } from "../../generated/opcodes.ts";
import type { Location } from "../base/sources.ts";
import { literalOf } from "../ir/blocks.ts";
import * as fold from "../ir/fold.ts";
import { ExprKind, type BlockLiteral, type BuiltinCall, type Expr, type InstructionCall } from "../ir/tree.ts";
import {
  BOOL,
  isAggregate,
  isNumeric,
  lanesOf,
  Qual,
  spaceName,
  TypeKind,
  UINT,
  VOID,
  type NumericType,
  type ScalarType,
  type Type,
  type VectorType,
} from "../ir/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import type { TypeNames } from "../spirv/requirements.ts";
import { encodeString } from "../spirv/words.ts";
import { inPrivateMemory } from "./calls.ts";
import { wordsOf } from "./constants.ts";
import { convertValue, reinterpretValue } from "./conversions.ts";
import { lowerMemory, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { Inspector } from "./inspector.ts";
import { elementPlace, load, pickLanes, store, type Memory } from "./places.ts";
import { isSpecialisable, type Specialisable } from "./specialisation.ts";

/** A constant gets its id, and an aggregate is loaded, only if an instruction needs that. */
interface Value {
  readonly type: Type;
  readonly id?: Id;
  readonly expr?: Expr;
  readonly memory?: Memory;
  readonly specialisable?: Specialisable;
  readonly text?: string;
}

/** The switch makes a new closure each time, which V8 would treat as cold. */
const functions = new WeakMap<LoweringReference, Lowering>();

function functionOf(layer: Tables, reference: LoweringReference): Lowering {
  let lowering = functions.get(reference);
  if (!lowering) functions.set(reference, (lowering = layer.lowering(reference)));
  return lowering;
}

export function lowerBuiltin(
  f: FunctionLowering,
  { layer, lowering, bindings, version, args, texts, type, at }: BuiltinCall,
): Id {
  if (version !== undefined) f.m.module.requirements.needVersion(version);
  const values = args.map((arg, index) => {
    const text = texts?.[index];
    return text === undefined ? argument(f, arg) : { ...constantValue(arg), text };
  });
  const emitter = new Emitter(f, type, bindings, args, at);
  const result = functionOf(layer, lowering)(emitter, values);
  return type === VOID ? 0 : emitter.idOf(emitter.cast(type, result));
}

export function lowerInstruction(f: FunctionLowering, { set, opcode, operands, type, at }: InstructionCall): Id {
  const values = operands.map((operand) => (typeof operand === "object" ? argument(f, operand) : operand));
  const emitter = new Emitter(f, type, {}, [], at);
  const { hasType } = f.m.program.environment.spec.grammar.instruction(opcode, set);
  return (
    (set === undefined
      ? emitter.instruction(opcode, hasType ? type : undefined, values)
      : emitter.extended(set, opcode, type, values)
    ).id ?? 0
  );
}

function argument(f: FunctionLowering, expr: Expr): Value {
  const { type } = expr;
  if (isAggregate(type)) return { type, memory: lowerMemory(f, expr) };
  return fold.isConstant(expr) ? constantValue(expr) : { type, expr, id: lowerValue(f, expr) };
}

const BOOL_CONSTANTS = new Map([
  [Op.Constant, [Op.ConstantFalse, Op.ConstantTrue]],
  [Op.SpecConstant, [Op.SpecConstantFalse, Op.SpecConstantTrue]],
]);

const constantValue = (expr: Expr): Value => ({ type: expr.type, expr });
const isConstant = (value: Value): value is Value & { expr: Expr } =>
  value.id === undefined && value.expr !== undefined;
const numberIn = ({ expr }: Value): number | undefined =>
  expr?.kind === ExprKind.Constant ? Number(expr.value) : undefined;
/** As a requirement names it. A pointer goes by its address space. */
function nameOf(type: Type): string | undefined {
  if (type.kind === TypeKind.Atomic) return nameOf(type.value);
  if (type.kind === TypeKind.Pointer) return spaceName(type.quals);
  return isNumeric(type) ? type.name : undefined;
}

function typeNames(type: Type | undefined, operands: readonly Operand<Value>[]): TypeNames {
  const names = operands.map((operand) => (typeof operand === "object" ? nameOf(operand.type) : undefined));
  return { own: type ? nameOf(type) : names.at(-1), operands: names };
}

class Emitter implements Primitives<Value, Type> {
  /** There is one once the value of an argument matters to the typings. */
  private inspector: Inspector | undefined;
  constructor(
    private readonly f: FunctionLowering,
    readonly result: Type,
    private readonly bindings: Bindings,
    private readonly args: readonly Expr[],
    private readonly at: Location,
  ) {
    f.m.module.requirements.at = at;
  }

  idOf({ id, expr, memory, specialisable: constant }: Value): Id {
    const { module, types } = this.f.m;
    if (constant) return module.constant(constant.opcode, types.value(constant.type), constant.words);
    return id ?? (memory ? load(this.f, memory) : lowerValue(this.f, expr as Expr));
  }

  type(pattern: TypePattern): Type {
    return this.f.m.program.specTypes.fromPattern(pattern, this.bindings, this.args);
  }

  number(term: Term): number {
    return Number(this.f.m.program.specTypes.evaluate(term, this.bindings));
  }

  instruction(opcode: number, type: Type | undefined, operands: readonly Operand<Value>[]): Value {
    const { builder, m } = this.f;
    this.inspector?.instruction(opcode, undefined, type ?? VOID, operands);
    const code = this.encode(operands);
    const { spec } = m.program.environment;
    const row = this.require(opcode, undefined, type, operands, code);
    if (isDeclaration(row, spec.meaningOf(row))) {
      const words = code.map(wordOf);
      return type
        ? this.declareConstant(opcode, type, words)
        : { type: VOID, id: m.module.declaration(row, opcode, words) };
    }
    if (type) return { type, id: builder.value(opcode, m.types.value(type), code) };
    if (spec.grammar.typingsOf(row.name).some(({ terminates }) => terminates)) builder.terminate(opcode, code);
    else builder.effect(opcode, code);
    return { type: VOID };
  }

  /** SPIR-V has an instruction for each value of a bool, where any other scalar has an operand. */
  private declareConstant(opcode: Op, type: Type, words: readonly number[]): Value {
    const { module, types } = this.f.m;
    const byValue = type === BOOL ? BOOL_CONSTANTS.get(opcode) : undefined;
    if (byValue) return this.declareConstant(byValue[words[0]], type, []);
    if (isSpecialisable(opcode)) return { type, specialisable: { opcode, type, words } };
    return { type, id: module.constant(opcode, types.value(type), words) };
  }

  extended(set: string, instruction: number, type: Type, operands: readonly Operand<Value>[]): Value {
    const { module, types } = this.f.m;
    this.inspector?.instruction(instruction, set, type, operands);
    const code = this.encode(operands, [module.instructionSet(set), literal(instruction)]);
    this.require(instruction, set, type, operands, code);
    return { type, id: this.f.builder.value(Op.ExtInst, types.value(type), code) };
  }

  decorate(value: Value, decoration: readonly Operand<Value>[]): Value {
    const words = this.mark("Decoration", decoration);
    const { type, specialisable } = value;
    const [kind, specId]: readonly Decoration[] = words;
    if (specialisable && kind === Decoration.SpecId)
      return { type, id: this.f.m.specialisation.declare(specId, specialisable, this.at) };
    this.f.builder.decorate(this.idOf(value), words);
    return value;
  }

  constant(value: number, type: Type = UINT): Value {
    return constantValue(isNumeric(type) ? fold.splatConstant(type, value, this.at) : fold.zero(type, this.at));
  }

  null(type: Type): Value {
    return constantValue(fold.zero(type, this.at));
  }

  literal(value: Value): number {
    const number = numberIn(this.inspect(value));
    if (number !== undefined && number >= -(2 ** 31) && number < 2 ** 32) return number >>> 0;
    return this.refuse(value, "a number that fits 32 bits");
  }

  encoded(type: Type, value: Value): number[] {
    const { expr } = this.cast(type, value);
    if (expr?.kind !== ExprKind.Constant) return this.refuse(value, "a number");
    return type === BOOL ? [Number(expr.value)] : wordsOf(type as ScalarType, expr.value);
  }

  text(value: Value): string {
    return value.text ?? this.refuse(value, "a string literal");
  }

  typeId(type: Type): Value {
    return { type: VOID, id: this.f.m.types.value(type) };
  }

  inspect(value: Value): Value {
    this.inspector ??= new Inspector(this.f.m.program, this.at);
    return value;
  }

  cast(type: Type, value: Value): Value {
    if (type === value.type) return value;
    if (isConstant(value) && isNumeric(type) && isNumeric(value.type)) {
      const scalar =
        type.kind === TypeKind.Vector && lanesOf(value.type) === 1
          ? fold.convert(value.expr, type.element)
          : value.expr;
      return constantValue(fold.convert(scalar, type));
    }
    return { type, id: convertValue(this.f, this.idOf(value), value.type, type) };
  }

  reinterpret(type: Type, value: Value): Value {
    return { type, id: reinterpretValue(this.f, this.idOf(value), value.type, type) };
  }

  or(a: Value, b: Value): Value {
    const x = numberIn(a);
    const y = numberIn(b);
    if (x !== undefined && y !== undefined) return this.constant(x | y, a.type);
    return x === 0 ? b : y === 0 ? a : this.emit(Op.BitwiseOr, a.type, this.idOf(a), this.idOf(b));
  }

  mapValue(value: Value, pairs: Pairs, mask = -1): Value {
    const otherwise = pairs[pairs.length - 1][1];
    const known = numberIn(value);
    if (known !== undefined)
      return this.constant(pairs.find(([from]) => (from | 0) === (known & mask))?.[1] ?? otherwise);
    const key = this.masked(this.cast(UINT, value), mask);
    const step = (rest: Value, [from, to]: Pairs[number]): Value =>
      this.select(this.test(Op.IEqual, key, from), this.constant(to), rest);
    return pairs.slice(0, -1).reduce(step, this.constant(otherwise));
  }

  mapFlags(value: Value, pairs: Pairs): Value {
    const known = numberIn(value);
    if (known !== undefined)
      return this.constant(pairs.reduce((bits, [from, to]) => (known & from ? bits | to : bits), 0));
    const flags = this.cast(UINT, value);
    const bit = ([from, to]: Pairs[number]): Value =>
      this.select(this.test(Op.INotEqual, this.masked(flags, from), 0), this.constant(to), this.constant(0));
    return pairs.map(bit).reduce((a, b) => this.or(a, b));
  }

  variable(type: Type, builtIn: number): Value {
    const pointer = this.f.m.globals.builtIn(builtIn, type);
    this.f.uses.inputs.add(pointer);
    return { type, id: load(this.f, { is: "memory", type, pointer, quals: Qual.None, align: type.align }) };
  }

  lane(vector: Value, index: Value, fallback: Value): Value {
    const type = vector.type as VectorType;
    const known = numberIn(index);
    const otherwise = this.cast(type.element, fallback);
    if (known !== undefined)
      return known >= 0 && known < type.lanes
        ? { type: type.element, id: pickLanes(this.f, this.idOf(vector), type, [known]) }
        : otherwise;
    const isInside = this.test(Op.ULessThan, index, type.lanes);
    const safe = this.select(isInside, index, this.constant(0, index.type));
    return this.select(
      isInside,
      this.emit(Op.VectorExtractDynamic, type.element, this.idOf(vector), this.idOf(safe)),
      otherwise,
    );
  }

  address(value: Value): Value {
    const place = value.memory ? inPrivateMemory(this.f, value.memory) : this.f.temporary(value.type);
    if (!value.memory) store(this.f, place, this.idOf(value));
    return this.pointerTo(place);
  }

  addresses(values: readonly Value[]): Value[] {
    if (values.length === 0) return [];
    const { f } = this;
    const [{ type }] = values;
    const array = f.temporary(f.m.program.types.array(type, values.length));
    return values.map((value, index) => {
      const element = elementPlace(f, array, type, f.m.constants.uint(index), index);
      store(f, element, this.idOf(value));
      return this.pointerTo(element);
    });
  }

  sizeOf(type: Type): Value {
    return this.constant(type.size);
  }

  alignOf(type: Type): Value {
    return this.constant(type.align);
  }

  kernelMode(...mode: Operand<Value>[]): Value {
    const { grammar } = this.f.m.program.environment.spec;
    const words = this.mark("ExecutionMode", mode);
    const key = `ExecutionMode.${grammar.enumerantsIn("ExecutionMode", words[0])[0]?.name}`;
    const repeats = words.length > 1 && grammar.typingsOf(key).some((typing) => typing.repeats);
    this.f.uses.modes.push({ words, repeats, at: this.at });
    return { type: VOID };
  }

  blockKernel(block: Value): Value {
    return { type: VOID, id: this.f.m.blockKernels.of(this.literalOf(block).invoke) };
  }

  blockContext(block: Value): Value {
    return block;
  }

  blockSize(block: Value): Value {
    return this.sizeOf(this.literalOf(block).info.context);
  }

  blockAlign(block: Value): Value {
    return this.alignOf(this.literalOf(block).info.context);
  }

  /** Notes what an instruction needs of the target, which for most does not depend on the operands. */
  private require(
    opcode: number,
    set: string | undefined,
    type: Type | undefined,
    operands: readonly Operand<Value>[],
    code: readonly number[],
  ): InstructionRow {
    const { module, program } = this.f.m;
    const { row, rules, firstEnumerant } = program.environment.spec.grammar.factsOf(opcode, set);
    if (rules.length === 0 && firstEnumerant >= code.length) {
      module.requirements.need(row, row.name);
    } else {
      const words = (set === undefined ? code : code.slice(2)).map(wordOf);
      module.requirements.instruction(opcode, words, rules.length > 0 ? typeNames(type, operands) : undefined, set);
    }
    return row;
  }

  private refuse({ expr }: Value, wanted: string): never {
    const message = `this argument becomes a literal operand, so it must be ${wanted}`;
    return this.f.m.program.diagnostics.fatal("call", expr?.at ?? this.at, message);
  }

  private literalOf({ expr }: Value): BlockLiteral {
    return (
      (expr && literalOf(expr)) ??
      this.f.m.program.diagnostics.fatal("call", this.at, "which block this is cannot be known when it is compiled")
    );
  }

  /** The words of an enumerant and its operands. */
  private mark(kind: MarkKind, operands: readonly Operand<Value>[]): number[] {
    this.inspector?.mark(kind, operands);
    return this.encode(operands).map(wordOf);
  }

  private encode(operands: readonly Operand<Value>[], code: number[] = []): number[] {
    operands.forEach((operand) => {
      if (typeof operand === "object") code.push(this.idOf(operand));
      else if (typeof operand === "number") code.push(literal(operand >>> 0));
      else for (const word of encodeString(operand)) code.push(literal(word));
    });
    return code;
  }

  private emit(opcode: Op, type: Type, ...operands: number[]): Value {
    return { type, id: this.f.op(opcode, type, ...operands) };
  }

  private masked(value: Value, mask: number): Value {
    return mask === -1 ? value : this.emit(Op.BitwiseAnd, UINT, this.idOf(value), this.f.m.constants.uint(mask));
  }

  private test(opcode: Op, value: Value, against: number): Value {
    return this.emit(opcode, BOOL, this.idOf(value), this.f.m.constants.splat(value.type as NumericType, against));
  }

  private select(condition: Value, yes: Value, no: Value): Value {
    return this.emit(Op.Select, yes.type, this.idOf(condition), this.idOf(yes), this.idOf(no));
  }

  private pointerTo({ type, pointer }: Memory): Value {
    return { type: this.f.m.program.types.pointer(type, Qual.Private), id: pointer };
  }
}

const wordOf = (operand: number): number => (operand < 0 ? literal(operand) : operand);
