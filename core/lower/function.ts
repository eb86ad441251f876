// The state of lowering one function: where its variables are, and where its jumps go.

import { Decoration, Op } from "../../generated/opcodes.ts";
import type { Location } from "../base/sources.ts";
import { hasMark } from "../ir/attributes.ts";
import { hasStaticStorage } from "../ir/static-values.ts";
import type { BlockInfo, Expr, FunctionDecl, Label, Variable } from "../ir/tree.ts";
import { isAggregate, Qual, TypeKind, VOID, type ArrayType, type FunctionType, type Type } from "../ir/types.ts";
import type { Block } from "../spirv/block.ts";
import { FunctionBuilder, literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import { SsaVariable } from "../spirv/ssa.ts";
import { leave, type Cleanup, type JumpTarget } from "./cleanups.ts";
import { lowerValue } from "./expressions.ts";
import { alignmentOfVariable } from "./globals.ts";
import type { MarkRequest } from "./marks.ts";
import type { Emitted, ModuleLowering } from "./module.ts";
import { copy, fieldPlace, load, memory, store, viewAs, type Memory, type Place } from "./places.ts";
import { lowerStatement } from "./statements.ts";

/** What a function's own code refers to. */
export interface Uses {
  readonly callees: Set<Emitted>;
  /** Of the pointers that it calls through. */
  readonly signatures: Set<FunctionType>;
  readonly variables: Set<Variable>;
  readonly inputs: Set<Id>;
  /** The execution modes that its calls need of a kernel. */
  readonly modes: MarkRequest[];
}

export class FunctionLowering {
  readonly builder: FunctionBuilder;
  readonly contractsByDefault: boolean;
  readonly uses: Uses = {
    callees: new Set(),
    signatures: new Set(),
    variables: new Set(),
    inputs: new Set(),
    modes: [],
  };
  readonly labels = new Map<Label, Block>();
  breakTarget: JumpTarget | undefined;
  continueTarget: JumpTarget | undefined;
  /** Those that the statement at hand is inside, innermost last. */
  readonly cleanups: Cleanup[] = [];
  /** How many switches are around the statement at hand. */
  switchDepth = 0;
  /** Where an aggregate result goes. */
  result: Memory | undefined;
  /** The operands of the compound assignment at hand. */
  slots: readonly [Id, Id] = [0, 0];
  private readonly places = new Map<Variable, Place>();
  /** Where the returns meet that have cleanups to pass, and the value that they bring. */
  private exit: { readonly block: Block; value?: SsaVariable } | undefined;

  constructor(
    readonly m: ModuleLowering,
    private readonly declaration: FunctionDecl,
    private readonly parameterIds: readonly Id[],
  ) {
    this.builder = new FunctionBuilder(m.module);
    this.contractsByDefault = m.contractsByDefault(declaration);
  }

  run(): Uses {
    const { parameters, type, body, block } = this.declaration;
    const ids = [...this.parameterIds];
    if (isAggregate(type.result)) this.result = memory(ids.shift() as Id, type.result, Qual.Private);
    parameters.forEach((parameter, i) => {
      if (isAggregate(parameter.type)) this.places.set(parameter, memory(ids[i], parameter.type, parameter.quals));
      else this.initialize(parameter, ids[i]);
    });
    if (block) this.unpackCaptures(block, ids[0]);
    if (body) lowerStatement(this, body);

    // Falling off the end is an error only if the caller uses the result.
    if (type.result === VOID || this.result) this.builder.terminate(Op.Return, []);
    else if (this.builder.isReachable)
      this.builder.terminate(Op.ReturnValue, [this.m.module.constant(Op.Undef, this.m.types.value(type.result), [])]);
    if (this.exit) {
      this.builder.enter(this.exit.block);
      this.return(this.exit.value && this.builder.read(this.exit.value));
    }
    return this.uses;
  }

  return(value: Id | undefined): void {
    const { builder } = this;
    if (this.cleanups.length === 0)
      return value === undefined ? builder.terminate(Op.Return, []) : builder.terminate(Op.ReturnValue, [value]);
    const exit = (this.exit ??= { block: builder.block() });
    if (value !== undefined)
      builder.write((exit.value ??= new SsaVariable(this.m.types.value(this.declaration.type.result))), value);
    leave(this, { block: exit.block, depth: 0 });
  }

  /** Emits an instruction whose result has one of the language's types. */
  op(opcode: Op, type: Type, ...operands: number[]): Id {
    return this.builder.value(opcode, this.m.types.value(type), operands);
  }

  /** Attributes the code that follows to a place in the source. */
  locate(at: Location): void {
    const { module, options, program } = this.m;
    if (at === 0) return;
    module.requirements.at = at;
    if (!options.debug) return;
    const { file, line, column } = program.diagnostics.sources.position(at);
    this.builder.effect(Op.Line, [module.string(file), literal(line), literal(column)]);
  }

  placeOf(variable: Variable): Place {
    let place = this.places.get(variable);
    if (!place) {
      if (hasStaticStorage(variable)) return this.staticPlace(variable);
      const { type, quals, name } = variable;
      const isZeroed = this.startsAsZero(variable);
      place = this.needsMemory(variable)
        ? this.temporary(type, quals, alignmentOfVariable(variable), isZeroed)
        : { is: "ssa", type, variable: new SsaVariable(this.m.types.value(type), isZeroed) };
      if (place.is === "memory" && this.m.options.debug) this.m.module.name(place.pointer, name);
      if (place.is === "memory" && this.isDecorated(variable))
        this.m.marks.decorateVariable(place.pointer, variable, Qual.Private, [[Decoration.Alignment, place.align]]);
      this.places.set(variable, place);
    }
    return place;
  }

  /** A variable that is never assigned again is just its value, provided that no jump can pass its declaration. */
  initialize(variable: Variable, value: Id): void {
    const isFixed =
      !variable.isAssigned && !this.needsMemory(variable) && !this.declaration.hasGoto && this.switchDepth === 0;
    if (isFixed && !this.places.has(variable)) this.bind(variable, value);
    else store(this, this.placeOf(variable), value);
  }

  bind(variable: Variable, value: Id): void {
    this.places.set(variable, { is: "value", type: variable.type, value });
  }

  /** Gives a variable length array the memory that `start` points to. */
  allocate(variable: Variable, start: Expr): void {
    const { type, quals, at, attributes } = variable;
    const align = alignmentOfVariable(variable);
    this.locate(at);
    const pointer = lowerValue(this, start);
    this.builder.decorate(pointer, [Decoration.Alignment, align]);
    const own = [[Decoration.Alignment, align]];
    for (const mark of this.m.marks.decorations(attributes, { place: "variable", type: start.type, own }))
      this.builder.decorate(pointer, this.m.marks.located(mark));
    this.places.set(variable, viewAs(this, memory(pointer, (type as ArrayType).element, quals, align), type));
  }

  temporary(type: Type, quals: Qual = Qual.Private, align = type.align, isZeroed = false): Memory {
    const { types, constants } = this.m;
    const initializer = isZeroed ? constants.null(types.inMemory(type)) : undefined;
    const pointer = this.builder.variable(types.pointerTo(type, Qual.Private), initializer);
    this.m.module.decorate(pointer, [Decoration.Alignment, align]);
    return memory(pointer, type, quals, align);
  }

  staticPlace(variable: Variable): Memory {
    const { globals, types } = this.m;
    const { type, quals } = variable;
    const { id, type: held } = globals.of(variable);
    this.uses.variables.add(variable);
    const pointer =
      held === types.inMemory(type) ? id : this.builder.value(Op.Bitcast, types.pointerTo(type, quals), [id]);
    return memory(pointer, type, quals, alignmentOfVariable(variable));
  }

  /** A jump can pass an initializer, so having one is not always enough. */
  private startsAsZero(variable: Variable): boolean {
    if (!this.m.zeroesVariables || !hasNull(variable.type) || this.declaration.parameters.includes(variable))
      return false;
    return !variable.initializer || this.declaration.hasGoto || this.switchDepth > 0;
  }

  private needsMemory(variable: Variable): boolean {
    const { type, quals, isAddressTaken } = variable;
    return isAddressTaken || isAggregate(type) || (quals & Qual.Volatile) !== 0 || this.isDecorated(variable);
  }

  /** A parameter's decorations go on the parameter itself. */
  private isDecorated(variable: Variable): boolean {
    const { attributes } = variable;
    return (
      attributes.length > 0 &&
      attributes.some((one) => hasMark(one, "Decoration")) &&
      !this.declaration.parameters.includes(variable)
    );
  }

  private unpackCaptures({ captures, context }: BlockInfo, pointer: Id): void {
    if (captures.size === 0) return;
    const whole = memory(
      this.builder.value(Op.Bitcast, this.m.types.pointerTo(context, Qual.Generic), [pointer]),
      context,
      Qual.Generic,
    );
    const fields = context.fields.slice(-captures.size);
    [...captures.values()].forEach(({ copy: variable }, i) => {
      const source = fieldPlace(this, whole, fields[i]);
      if (isAggregate(variable.type)) copy(this, this.placeOf(variable) as Memory, source);
      else this.initialize(variable, load(this, source));
    });
  }
}

/** SPIR-V has no null value for most opaque types. */
function hasNull(type: Type): boolean {
  if (type.kind === TypeKind.Array) return hasNull(type.element);
  if (type.kind === TypeKind.Record) return type.fields.every((field) => hasNull(field.type));
  return type.kind !== TypeKind.Opaque || type.row.nullable === true;
}
