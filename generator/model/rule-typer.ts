// Runs an op rule on types instead of values, as core/lower/builtins.ts will run it on a call.

import { PLACES } from "../../common/marks.ts";
import type { Pairs } from "../../common/primitives.ts";
import {
  elementShape,
  isNumberShape,
  laneCount,
  pointerShape,
  shapeOf,
  textOf,
  UINT_SHAPE,
  VOID_SHAPE,
  type Shape,
} from "../../common/shapes.ts";
import type { InstructionRow, TypePattern } from "../../common/tables.ts";
import type { Bindings, Term } from "../../common/terms.ts";
import type { Operand } from "../../common/typing-terms.ts";
import { isDeclaration, meaningIn, type Misfit, type Typings } from "../../common/typings.ts";
import { SpecError } from "../source.ts";
import type { Grammar } from "./grammar.ts";
import type { Code, LoweringFunction } from "./lowerings.ts";
import type { RuleType, Shapes } from "./shapes.ts";
import type { ModelGrammar } from "./typed-grammar.ts";

export interface RuleValue extends RuleType, Omit<Operand, "shape"> {
  /** The instruction whose result it is. */
  readonly origin?: string;
  /** The decorations that it has by now. Each copy of the value shares the list. */
  readonly decorations?: string[];
}

export interface TypingWorld {
  readonly grammar: Grammar;
  readonly typed: ModelGrammar;
  readonly shapes: Shapes;
  readonly typings: Typings;
}

export interface RuleCall {
  readonly bindings: Bindings;
  readonly result: RuleType;
  readonly parameters: readonly RuleValue[];
  readonly pack: readonly RuleValue[];
}

/** A fault in one step of a rule. */
export class StepError extends SpecError {
  step = 0;
  typings: readonly string[] = [];
}

/** Words to end a message with. */
export const choicesIn = (typings: readonly string[] = []): string =>
  typings.length > 0 ? `; it is ${typings.join("; or ")}` : "";

export function refuseMisfit(misfit: Misfit | undefined): void {
  if (!misfit) return;
  const error = new StepError(`${misfit.name} ${misfit.problem}`, misfit.name);
  throw Object.assign(error, { typings: misfit.typings ?? [] });
}

/** Past this many, the values that an operand can have are not followed. */
const MOST_VALUES = 256;

const dataIn = (code: Code | undefined): unknown => (code && "data" in code ? code.data : undefined);
const memberIn = (code: Code): string => ("member" in code ? code.member : "");
const listIn = (code: Code): readonly Code[] => ("list" in code ? code.list : [code]);
const isInteger = ({ shape, isOpaque }: RuleType): boolean => !isOpaque && shape.op === "OpTypeInt";
const isArithmetic = ({ shape, isOpaque }: RuleType): boolean =>
  !isOpaque && (isNumberShape(shape) || shape.numeric !== undefined);
const isPointer = ({ shape, isOpaque }: RuleType): boolean => !isOpaque && shape.op === "pointer";
/** Whether it is no value: void, a function, a type, or the result of an instruction that has no type. */
const isNothing = ({ shape }: RuleType): boolean =>
  shape.text === "void" || /^(function$|type$|Op(?!Type))/.test(shape.op);
const someOf = (values: readonly number[]): number[] | undefined =>
  new Set(values).size <= MOST_VALUES ? [...new Set(values.map((value) => value >>> 0))] : undefined;

function demand(holds: boolean, word: string, message: string): void {
  if (!holds) throw new StepError(message, word);
}

export class RuleTyper {
  private readonly locals = new Map<string, RuleValue>();

  constructor(
    private readonly world: TypingWorld,
    private readonly call: RuleCall,
  ) {}

  /** Throws a StepError at the first fault. Gives the rule's result. */
  run({ parameters, steps }: LoweringFunction): RuleValue {
    parameters.forEach((name, index) => this.locals.set(name, this.call.parameters[index]));
    let value: RuleValue = { shape: VOID_SHAPE };
    for (const [step, { local, code }] of steps.entries()) {
      try {
        value = this.value(code);
        if (local !== undefined) this.locals.set(local, value);
        if (step === steps.length - 1 && !isNothing(this.call.result)) value = this.finish(value);
      } catch (error) {
        if (!(error instanceof SpecError)) throw error;
        throw Object.assign(error instanceof StepError ? error : new StepError(error.message, error.word), { step });
      }
    }
    return value;
  }

  private finish(value: RuleValue): RuleValue {
    const { result } = this.call;
    const message = `the rule gives '${value.shape.text}', which does not convert to the result '${result.shape.text}'`;
    if (!converts(value, result)) throw new StepError(message);
    return this.cast(result, value);
  }

  private type(code: Code): RuleType {
    if (!("call" in code)) return this.call.result;
    return this.world.shapes.of(dataIn(code.args[0]) as TypePattern, this.call.bindings, this.call.parameters);
  }

  private value(code: Code): RuleValue {
    if ("local" in code) return this.locals.get(code.local) as RuleValue;
    if (!("call" in code)) throw new RangeError("this code is no value");
    const { args } = code;
    const [value, type] = [(index: number) => this.value(args[index]), (index: number) => this.type(args[index])];
    switch (code.call) {
      case "instruction": {
        const row = this.world.typed.instructionNamed(`Op${memberIn(args[0])}`);
        const untyped = { shape: row.hasResult ? shapeOf(row.name, []) : VOID_SHAPE, isOpaque: true };
        return this.instruction(row, row.hasType ? type(1) : untyped, args[2]);
      }
      case "extended": {
        const row = this.world.typed.instructionNamed(`${String(dataIn(args[0]))}.${memberIn(args[1])}`);
        return this.instruction(row, type(2), args[3]);
      }
      case "decorate":
        return this.decorate(value(0), args[1]);
      case "kernelMode":
        refuseMisfit(this.world.typings.mark("ExecutionMode", this.operands(args), { places: PLACES.kernel }));
        return { shape: VOID_SHAPE };
      case "variable":
        refuseMisfit(this.world.typings.mark("BuiltIn", this.operands(args.slice(1)), { ...type(0), places: [] }));
        return type(0);
      case "constant":
        return this.constant(args[0], args.length > 1 ? type(1) : { shape: UINT_SHAPE });
      case "null":
        refuseMisfit(this.world.typings.instruction(this.world.typed.instructionNamed("OpConstantNull"), [], type(0)));
        return { ...type(0), isConstant: true, values: [0] };
      case "sizeOf":
      case "alignOf":
        demand(!isNothing(type(0)), code.call === "sizeOf" ? "size_of" : "align_of", "void has no size");
        return { shape: UINT_SHAPE, isConstant: true };
      case "typeId":
        return { shape: shapeOf("type", [type(0).shape]), isOpaque: true, isConstant: true };
      case "inspect":
        return value(0);
      case "cast":
        return this.cast(type(0), value(1));
      case "reinterpret":
        return this.reinterpret(type(0), value(1));
      case "or":
        return or(value(0), value(1));
      case "mapValue":
      case "mapFlags":
        return mapped(
          value(0),
          dataIn(args[1]) as Pairs,
          code.call === "mapFlags",
          dataIn(args.at(2)) as number | undefined,
        );
      case "lane":
        return lane(value(0), value(1), value(2));
      case "address":
        return address(value(0));
      case "blockKernel":
      case "blockContext":
      case "blockSize":
      case "blockAlign": {
        const word = code.call.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
        demand(value(0).isBlock === true, word, `${word}() takes a block, not '${value(0).shape.text}'`);
        if (code.call === "blockKernel") return { shape: shapeOf("function", []) };
        return code.call === "blockContext" ? value(0) : { shape: UINT_SHAPE, isConstant: true };
      }
      case "type":
      case "number":
      case "literal":
      case "encoded":
      case "text":
      case "addresses":
        throw new RangeError(`${code.call} gives no value`);
    }
  }

  /** The number that a literal is, if the rule alone tells. */
  private number(code: Code): number | undefined {
    const { grammar, shapes } = this.world;
    if ("bits" in code) return code.bits.reduce((mask, bit) => (mask | (this.number(bit) ?? 0)) >>> 0, 0);
    if ("enum" in code) return grammar.findEnumerant(code.enum, code.member)?.entry.value;
    if (!("call" in code)) return typeof dataIn(code) === "number" ? Number(dataIn(code)) : undefined;
    if (code.call !== "number") return undefined;
    const value = shapes.value(dataIn(code.args[0]) as Term, this.call.bindings);
    demand(typeof value !== "string", String(value), `'${value}' is a type, and this operand is a number`);
    return Number(value);
  }

  private operands(codes: readonly Code[]): Operand[] {
    return codes.flatMap((code): Operand | readonly Operand[] => {
      if ("spread" in code) return this.spread(code.spread);
      if ("call" in code && code.call === "text") return this.text(code.args[0]);
      if ("local" in code || ("call" in code && code.call !== "number" && code.call !== "literal"))
        return this.value(code);
      if ("call" in code && code.call === "literal") return { values: this.literal(code.args[0]).values };
      const number = this.number(code);
      return { values: number === undefined ? undefined : [number >>> 0] };
    });
  }

  private literal(code: Code, mayBeFloat = false): RuleValue {
    const value = this.value(code);
    const { op, text } = value.shape;
    const isScalar = isArithmetic(value) && laneCount(value.shape) === 1;
    const message = `this literal operand is ${mayBeFloat ? "a number" : "an integer"}, not '${text}'`;
    demand(isScalar && (mayBeFloat || op !== "OpTypeFloat"), "local" in code ? code.local : "", message);
    return value;
  }

  private text(code: Code): Operand {
    const { shape } = this.value(code);
    const isString = shape.op === "pointer" && textOf(shape.operands[0]) === "uchar";
    demand(isString, "local" in code ? code.local : "", `this operand is a string, not '${shape.text}'`);
    return {};
  }

  private spread(code: Code): readonly Operand[] {
    if (!("call" in code) || code.call !== "encoded") return this.pack(code);
    this.literal(code.args[1], true);
    return [{}];
  }

  private pack(code: Code): readonly RuleValue[] {
    if (!("call" in code)) return this.call.pack;
    const values = this.pack(code.args[0]);
    const isUniform = values.every(({ shape }) => shape.text === values[0].shape.text);
    demand(isUniform, "addresses", "addresses() takes a pack that has a type");
    return values.map(address);
  }

  private instruction(row: InstructionRow, result: RuleType, operands: Code): RuleValue {
    const given = this.operands(listIn(operands));
    refuseMisfit(this.world.typings.instruction(row, given, isNothing(result) ? { shape: VOID_SHAPE } : result));
    const isConstant = isDeclaration(row, meaningIn(this.world.grammar.classes, row));
    const isKnown = given.every((operand) => !operand.shape || operand.isConstant);
    demand(!isConstant || isKnown, row.name, `${row.name} stands outside functions, so its operands must be constants`);
    return { ...result, origin: row.name, decorations: [], isConstant };
  }

  /** A parameter or a constant is shared with other code, which the decoration would reach too. */
  private decorate(target: RuleValue, decoration: Code): RuleValue {
    const { origin, shape, isConstant, decorations = [] } = target;
    demand(origin !== undefined, "decorate", "decorate() takes the result of an instruction; OpCopyObject makes one");
    const places = [origin ?? "", ...(isConstant ? [] : ["instruction"])];
    const { typings, typed } = this.world;
    const operands = this.operands(listIn(decoration));
    refuseMisfit(typings.mark("Decoration", operands, { shape, places }));
    const names = operands[0].values?.flatMap((word) => typed.enumerantsIn("Decoration", word)[0]?.name ?? []) ?? [];
    demand(names.length > 0, "decorate", "a rule must name its decorations");
    for (const name of names) {
      const repeats = typed.typingsOf(`Decoration.${name}`).some((typing) => typing.repeats);
      demand(repeats || !decorations.includes(name), name, `this value has the decoration ${name} already`);
    }
    decorations.push(...names);
    refuseMisfit(typings.rivalsIn("Decoration", decorations));
    return target;
  }

  private constant(code: Code, type: RuleType): RuleValue {
    const { text } = type.shape;
    demand(isArithmetic(type), "constant", `constant() gives a scalar or a vector, not '${text}'; there is null()`);
    const number = this.number(code) ?? 0;
    const { op, operands } = elementShape(type.shape);
    if (op !== "OpTypeInt") return { ...type, isConstant: true };
    const limit = 2 ** Number(operands[0]);
    const fits = Number.isSafeInteger(number) && number < limit && number >= -limit / 2;
    demand(fits, String(Math.abs(number)), `${number} is no value of '${text}'`);
    return { ...type, isConstant: true, values: [number >>> 0] };
  }

  private cast(type: RuleType, value: RuleValue): RuleValue {
    demand(converts(value, type), "cast", `cast() cannot convert '${value.shape.text}' to '${type.shape.text}'`);
    if (type.shape.text === value.shape.text) return { ...value, ...type };
    return { ...type, isConstant: value.isConstant && !value.origin && isArithmetic(type) && isArithmetic(value) };
  }

  private reinterpret(type: RuleType, value: RuleValue): RuleValue {
    if (type.shape.text === value.shape.text) return type;
    const [from, to] = [value, type].map((one) => this.bitsOf(one));
    const message = `reinterpret() cannot turn '${value.shape.text}' into '${type.shape.text}'`;
    const isPossible = isPointer(type) && isPointer(value) ? converts(value, type) : from !== undefined && from === to;
    demand(isPossible, "reinterpret", message);
    return type;
  }

  /** A vector of three lanes counts as one of four. */
  private bitsOf(type: RuleType): number | undefined {
    if (isPointer(type)) return this.world.shapes.layout.addressBits;
    if (!isNumberShape(type.shape)) return undefined;
    const lanes = laneCount(type.shape);
    return Number(elementShape(type.shape).operands[0]) * (lanes === 3 ? 4 : lanes);
  }
}

function converts(from: RuleType, to: RuleType): boolean {
  if (isNothing(from) || isNothing(to)) return false;
  if (from.shape.text === to.shape.text) return true;
  if (isPointer(from) && isPointer(to)) {
    const spaces = [from, to].map(({ shape }) => shape.operands[1]);
    return spaces[0] === spaces[1] || (spaces.includes("generic") && !spaces.includes("constant"));
  }
  if (isPointer(to)) return isInteger(from);
  if (isPointer(from)) return isInteger(to) || (!to.isOpaque && to.shape.text === "bool");
  return isArithmetic(from) && isArithmetic(to) && [1, laneCount(to.shape)].includes(laneCount(from.shape));
}

function or(a: RuleValue, b: RuleValue): RuleValue {
  const isFolded = [a, b].every((one) => one.isConstant === true && !one.origin);
  const fits = isFolded
    ? isInteger(a) && isInteger(b)
    : a.shape.text === b.shape.text && isInteger({ ...a, shape: elementShape(a.shape) });
  demand(fits, "|", `'|' takes integers of one type, not '${a.shape.text}' and '${b.shape.text}'`);
  const others = b.values;
  const values = a.values && others && someOf(a.values.flatMap((x) => others.map((y) => x | y)));
  return { shape: a.shape, isConstant: isFolded, values };
}

function mapped(key: RuleValue, pairs: Pairs, isFlags: boolean, mask = -1): RuleValue {
  const isKey = isInteger(key) || key.shape.text === "bool";
  demand(isKey, "[", `a map takes an integer, not '${key.shape.text}'`);
  const results = pairs.map(([, to]) => to);
  const all = isFlags ? [0, ...results, results.reduce((bits, to) => bits | to, 0)] : results;
  const translate = (known: number): number =>
    isFlags
      ? pairs.reduce((bits, [from, to]) => (known & from ? bits | to : bits), 0)
      : (pairs.find(([from]) => (from | 0) === (known & mask))?.[1] ?? results[results.length - 1]);
  return {
    shape: UINT_SHAPE,
    isConstant: key.isConstant && !key.origin,
    values: someOf(key.values?.map(translate) ?? all),
  };
}

function lane(vector: RuleValue, index: RuleValue, fallback: RuleValue): RuleValue {
  const element: Shape = elementShape(vector.shape);
  const fits =
    isArithmetic(vector) && element !== vector.shape && isInteger(index) && converts(fallback, { shape: element });
  const given = [vector, index, fallback].map(({ shape }) => shape.text).join(", ");
  demand(fits, "lane", `lane() takes a vector, an integer and a scalar, not (${given})`);
  return { shape: element };
}

function address(value: RuleValue): RuleValue {
  // A bool has another type in memory.
  demand(!isNothing(value) && value.shape.numeric?.kind !== "bool", "address", `'${value.shape.text}' has no address`);
  return { shape: pointerShape(value.shape, "private") };
}
