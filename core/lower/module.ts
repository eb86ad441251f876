// Lowers a translation unit, starting from its kernels and exports, so that only what they reach is emitted.

import type { ExtendedInstruction } from "../../common/tables.ts";
import {
  Decoration,
  ExecutionMode,
  FunctionControl,
  FunctionParameterAttribute,
  LinkageType,
  Op,
} from "../../generated/opcodes.ts";
import type { Observer } from "../observer.ts";
import { Abort } from "../diagnostics/diagnostics.ts";
import type { CompileOptions } from "../options.ts";
import { isExported, isLibrary } from "../sema/call-graph.ts";
import { linkName } from "../sema/mangle.ts";
import type { Sema } from "../sema/sema.ts";
import type { Attribute, FunctionDecl } from "../sema/tree.ts";
import { elementOf, isNumeric, lanesOf, Qual, TypeKind, VOID, type Type } from "../sema/types.ts";
import { Module, type Id } from "../spirv/module.ts";
import { BlockKernels } from "./block-kernels.ts";
import { ConstantLowering } from "./constants.ts";
import { FunctionLowering, type ModeRequest, type Uses } from "./function.ts";
import { Globals } from "./globals.ts";
import { isIndirect, TypeLowering } from "./types.ts";
import { isWide, narrowed } from "./wide-functions.ts";

/** A function as the module has it. SPIR-V cannot call an entry point, so a kernel that is called is emitted twice. */
export interface Emitted {
  readonly id: Id;
  readonly declaration: FunctionDecl;
  readonly isEntryPoint: boolean;
  uses?: Uses;
}

export class ModuleLowering {
  readonly module: Module;
  readonly types: TypeLowering;
  readonly constants = new ConstantLowering(this);
  readonly globals = new Globals(this);
  readonly blockKernels = new BlockKernels(this);
  readonly isLibrary: boolean;
  /** FPFastMathMode bits. */
  readonly fastMath: number;
  readonly observer: Observer | undefined;
  private forbidsContraction = false;
  private readonly specBodies: ReadonlySet<FunctionDecl>;
  private readonly queue: Emitted[] = [];
  private readonly linked = new Map<string, FunctionDecl>();
  private readonly callees = new Map<FunctionDecl, Emitted>();

  constructor(
    readonly sema: Sema,
    readonly options: CompileOptions,
  ) {
    this.observer = options.observer;
    this.module = new Module(sema.environment);
    this.types = new TypeLowering(this.module, sema.types, (value) => this.constants.uint(value));
    this.specBodies = new Set(sema.builtins.functions.values());
    this.isLibrary = isLibrary(sema.unit, options.library);
    this.fastMath = sema.environment.buildOptions.reduce((bits, { fastMath = 0 }) => bits | fastMath, 0);
  }

  /** `unit` may be part of the program, to lower only what that reaches. */
  run(forbidsContraction: boolean, unit = this.sema.unit): Uint32Array {
    const { functions, variables } = unit;
    this.forbidsContraction = forbidsContraction;
    for (const one of functions) {
      if (one.isKernel && one.body) this.enqueue(one, true);
      else if (this.isLibrary && isExported(one)) this.callee(one);
    }
    for (const variable of variables) {
      const isObject = variable.type.kind !== TypeKind.Opaque && variable.type.kind !== TypeKind.Block;
      const isWanted = variable.symbol !== undefined || (this.isLibrary && variable.isExternal);
      if (isWanted && variable.isDefined && isObject) this.globals.of(variable);
    }
    for (const emitted of this.queue) this.emit(emitted);

    const kernels = this.queue.filter(({ isEntryPoint }) => isEntryPoint);
    for (const kernel of kernels) {
      const { id, declaration } = kernel;
      this.observer?.lowerFunction(declaration);
      this.module.requirements.at = declaration.at;
      for (const mode of this.modesOf(kernel)) this.module.executionMode(id, mode);
    }
    // What an interface lists depends on the version, which is settled only now.
    for (const kernel of kernels)
      this.module.entryPoint(kernel.id, linkName(kernel.declaration), this.interfaceOf(kernel));
    return this.module.finish();
  }

  callee(declaration: FunctionDecl): Emitted {
    let emitted = this.callees.get(declaration);
    if (!emitted) this.callees.set(declaration, (emitted = this.enqueue(declaration, false)));
    return emitted;
  }

  enqueue(declaration: FunctionDecl, isEntryPoint: boolean): Emitted {
    if (isWide(declaration)) declaration = narrowed(this.sema, declaration, isEntryPoint);
    const emitted = { id: this.module.nextId++, declaration, isEntryPoint };
    this.queue.push(emitted);
    return emitted;
  }

  /** The spec's bodies count on each rounding, and fast math leaves the driver to do better. */
  multiplyAddFor(declaration: FunctionDecl): ExtendedInstruction | undefined {
    const { target, dialect } = this.sema.environment;
    const isExact = this.forbidsContraction || dialect !== undefined || this.specBodies.has(declaration);
    return isExact || this.fastMath ? undefined : target.multiplyAdd;
  }

  decorateFrom(id: Id, attributes: readonly Attribute[]): void {
    for (const { row, args } of attributes)
      if (row.decoration !== undefined) this.module.decorate(id, [row.decoration, ...args.map(literalOf)]);
  }

  private emit(emitted: Emitted): void {
    const { module } = this;
    const { id, declaration } = emitted;
    const { body, attributes } = declaration;
    this.observer?.lowerFunction(declaration);
    module.requirements.at = declaration.at;
    const signature = this.types.signature(declaration);
    const parameters = signature.parameters.map(() => module.nextId++);
    const lowering = body && new FunctionLowering(this, declaration, parameters);
    emitted.uses = lowering?.run();

    const out = body ? module.functions : module.functionDeclarations;

    out.instruction(Op.Function, [signature.result, id, functionControl(declaration), signature.id]);
    parameters.forEach((parameter, i) => out.instruction(Op.FunctionParameter, [signature.parameters[i], parameter]));
    lowering?.builder.finish(out);
    out.instruction(Op.FunctionEnd, []);

    this.nameFunction(emitted);
    this.describeParameters(emitted, parameters);
    this.decorateFrom(id, attributes);
    if (body) this.recordFeatures(emitted);
  }

  private nameFunction({ id, declaration, isEntryPoint }: Emitted): void {
    if (isEntryPoint) return;
    const { name, body, isKernel } = declaration;
    if (!body) this.link(id, declaration, LinkageType.Import);
    else if (this.isLibrary && isExported(declaration) && !isKernel) this.link(id, declaration, LinkageType.Export);
    // Never the plain name: runtimes would take a helper called abs for their own.
    else this.module.symbol(id, `fn.${name}`);
  }

  /** A mangled name leaves some things out, such as a pipe's packet, and a linker would take two functions for one. */
  private link(id: Id, declaration: FunctionDecl, linkage: LinkageType): void {
    const name = linkName(declaration);
    const other = this.linked.get(name);
    if (other && !declaration.passesValues && (other.type !== declaration.type || (other.body && declaration.body))) {
      const note = ["the other is here", other.at] as const;
      this.sema.diagnostics.error("declaration", declaration.at, `two functions would be linked as '${name}'`, note);
    }
    this.linked.set(name, declaration);
    this.module.link(id, name, linkage);
  }

  private describeParameters({ declaration, isEntryPoint }: Emitted, all: readonly Id[]): void {
    const { module } = this;
    const mark = (id: Id, attribute: FunctionParameterAttribute): void =>
      module.decorate(id, [Decoration.FuncParamAttr, attribute]);
    const { result, parameters } = declaration.type;
    const ids = all.slice(isIndirect(declaration, result) ? 1 : 0);
    if (isIndirect(declaration, result)) mark(all[0], FunctionParameterAttribute.Sret);
    const keepsNames = this.options.debug || (isEntryPoint && this.sema.environment.hasOption("keep_argument_names"));
    parameters.forEach((type, i) => {
      const parameter = declaration.parameters.at(i);
      if (keepsNames && parameter?.name) module.name(ids[i], parameter.name);
      if (isIndirect(declaration, type)) {
        mark(ids[i], FunctionParameterAttribute.ByVal);
        module.decorate(ids[i], [Decoration.Alignment, type.align]);
      } else if (type.kind === TypeKind.Int && type.bits < 32) {
        mark(ids[i], type.signed ? FunctionParameterAttribute.Sext : FunctionParameterAttribute.Zext);
      } else if (type.kind === TypeKind.Pointer && parameter && parameter.quals & Qual.Restrict) {
        mark(ids[i], FunctionParameterAttribute.NoAlias);
      }
    });
  }

  private recordFeatures({ id, declaration: { targetFeatures } }: Emitted): void {
    const { module } = this;
    const record = this.sema.environment.target.featureRecord;
    if (!record || targetFeatures.size === 0) return;
    const list = [...targetFeatures]
      .sort()
      .map((feature) => `+${feature}`)
      .join();
    const operands = [
      module.instructionSet(record.set),
      record.instruction,
      id,
      module.string(record.attribute),
      module.string(list),
    ];
    module.trailer.instruction(Op.ExtInst, [this.types.value(VOID), module.nextId++, ...operands]);
  }

  /** Of two attributes that give the same mode, the later counts. What a call needs must agree with all the rest. */
  private modesOf(kernel: Emitted): (readonly number[])[] {
    const { name, attributes, at } = kernel.declaration;
    const { diagnostics, environment } = this.sema;
    const modes = new Map<number, ModeRequest>();
    for (const {
      row: { executionMode },
      args,
      at,
    } of attributes)
      if (executionMode !== undefined) modes.set(executionMode, { mode: [executionMode, ...args.map(literalOf)], at });
    if (this.forbidsContraction) modes.set(ExecutionMode.ContractionOff, { mode: [ExecutionMode.ContractionOff], at });
    const spell = ({ mode: [kind, ...operands] }: ModeRequest): string =>
      [environment.spec.grammar.enumerantsIn("ExecutionMode", kind)[0]?.name, ...operands].join(" ");
    for (const needed of [...reachedFrom(kernel)].flatMap(({ uses }) => uses?.modes ?? [])) {
      const given = modes.get(needed.mode[0]);
      if (!given) modes.set(needed.mode[0], needed);
      else if (given.mode.join() !== needed.mode.join()) {
        const message = `this needs the execution mode ${spell(needed)}, but the kernel '${name}' has ${spell(given)}`;
        diagnostics.error("call", needed.at, message, ["that comes from here", given.at]);
        throw new Abort();
      }
    }
    return [...modes.values()].map(({ mode }) => mode);
  }

  /** The built-in variables that a kernel's calls use and, from SPIR-V 1.4, all other module-level ones too. */
  private interfaceOf(kernel: Emitted): Id[] {
    const reached = reachedFrom(kernel);
    const inputs = new Set([...reached].flatMap(({ uses }) => [...(uses?.inputs ?? [])]));
    if (this.module.requirements.version < 140) return [...inputs];
    const variables = new Set([...reached].flatMap(({ uses }) => [...(uses?.variables ?? [])]));
    for (const variable of variables) for (const other of this.globals.of(variable).reaches) variables.add(other);
    return [...inputs, ...[...variables].map((variable) => this.globals.of(variable).id)];
  }
}

function functionControl({ attributes, type }: FunctionDecl): number {
  const asked = attributes.reduce((bits, { row }) => bits | (row.functionControl ?? 0), 0);
  // Only a hint, and Intel's CPU runtime mixes up the lanes of a 3-vector that a call really returns.
  return lanesOf(type.result) === 3 ? asked & ~FunctionControl.DontInline : asked;
}

function reachedFrom(kernel: Emitted): Set<Emitted> {
  const reached = new Set([kernel]);
  for (const { uses } of reached) for (const callee of uses?.callees ?? []) reached.add(callee);
  return reached;
}

/** An attribute's argument as a literal word. A type is encoded as VecTypeHint wants it. */
function literalOf(arg: number | string | Type): number {
  if (typeof arg !== "object") return Number(arg);
  if (!isNumeric(arg)) return 0;
  const { kind, bits } = elementOf(arg);
  return (lanesOf(arg) << 16) | (Math.log2(bits / 8) + (kind === TypeKind.Float ? 3 : 0));
}
