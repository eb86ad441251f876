// Lowers a translation unit, starting from its kernels and exports, so that only what they reach is emitted.

import { Decoration, FunctionControl, FunctionParameterAttribute, LinkageType, Op } from "../../generated/opcodes.ts";
import { isExported, isLibrary, isVisibleOutside, linkName } from "../ir/linkage.ts";
import type { Program } from "../ir/program.ts";
import type { Attribute, Expr, FunctionDecl } from "../ir/tree.ts";
import { lanesOf, Qual, TypeKind, VOID } from "../ir/types.ts";
import { Module, type Id } from "../spirv/module.ts";
import { argumentInfo } from "./argument-info.ts";
import { BlockKernels } from "./block-kernels.ts";
import { ConstantLowering } from "./constants.ts";
import { FunctionPointers } from "./function-pointers.ts";
import { FunctionLowering, type Uses } from "./function.ts";
import { Globals } from "./globals.ts";
import { Marks, type MarkRequest } from "./marks.ts";
import { Reach } from "./reach.ts";
import { Specialisation } from "./specialisation.ts";
import { isIndirect, TypeLowering } from "./types.ts";
import { isWide, narrowed } from "./wide-functions.ts";

/** A function as the module has it. SPIR-V cannot call an entry point, so a kernel that is called is emitted twice. */
export interface Emitted {
  readonly id: Id;
  readonly declaration: FunctionDecl;
  readonly isEntryPoint: boolean;
  uses?: Uses;
}

export interface LoweringObserver {
  lowerFunction(declaration: FunctionDecl): void;
  lowerValue(expr: Expr): void;
}

export interface LoweringOptions {
  /** Exports the kernels, and the external functions and variables even if there are kernels. */
  readonly library?: boolean;
  /** Adds source lines and variable names to the module. */
  readonly debug?: boolean;
  readonly observer?: LoweringObserver;
}

export class ModuleLowering {
  readonly module: Module;
  readonly types: TypeLowering;
  readonly constants = new ConstantLowering(this);
  readonly globals = new Globals(this);
  readonly blockKernels = new BlockKernels(this);
  readonly functionPointers = new FunctionPointers(this);
  readonly marks = new Marks(this);
  readonly specialisation = new Specialisation(this);
  readonly isLibrary: boolean;
  /** Whether a private variable is zero until it is written. */
  readonly zeroesVariables: boolean;
  /** FPFastMathMode bits. */
  readonly fastMath: number;
  readonly observer: LoweringObserver | undefined;

  private readonly queue: Emitted[] = [];
  private readonly linked = new Map<string, FunctionDecl>();
  private readonly callees = new Map<FunctionDecl, Emitted>();
  private readonly reachedModes = this.reach(
    (emitted) => this.modesOf(emitted),
    ({ words, isHint = false }) => `${words.join()} ${isHint}`,
  );
  private readonly reachedInputs = this.reach(({ uses }) => Array.from(uses?.inputs ?? []));
  private readonly reachedVariables = this.reach(({ uses }) => Array.from(uses?.variables ?? []));

  constructor(
    readonly program: Program,
    readonly options: LoweringOptions,
  ) {
    this.observer = options.observer;
    this.module = new Module(program.environment);
    this.types = new TypeLowering(this);

    this.isLibrary = isLibrary(program.unit, options.library);
    this.zeroesVariables = program.environment.allows("zeroed_variables");
    this.fastMath = program.environment.buildOptions.reduce((bits, { fastMath = 0 }) => bits | fastMath, 0);
  }

  /** `unit` may be part of the program, to lower only what that reaches. */
  run(unit = this.program.unit): Uint32Array {
    const { functions, variables } = unit;

    for (const one of functions) {
      // Runtimes make one kernel of an export and an entry point with its name, but only if the export comes first.
      if (isExported(one, this.isLibrary) && !one.kernelInfo) this.callee(one);
      if (one.isKernel && one.body) this.enqueue(one, true);
    }
    for (const variable of variables) {
      const isObject = variable.type.kind !== TypeKind.Opaque && variable.type.kind !== TypeKind.Block;
      const isWanted = variable.symbol !== undefined || isVisibleOutside(variable, this.isLibrary);
      if (isWanted && variable.isDefined && !variable.target && isObject) this.globals.of(variable);
    }
    for (const emitted of this.queue) this.emit(emitted);

    const kernels = this.queue.filter(({ isEntryPoint }) => isEntryPoint);
    for (const kernel of kernels) {
      const { id, declaration } = kernel;
      this.observer?.lowerFunction(declaration);
      this.module.requirements.at = declaration.at;
      const modes = this.reachedModes.from(kernel);
      for (const mode of this.module.requirements.modes) modes.push({ words: [mode], at: declaration.at });
      for (const mode of this.marks.merged("ExecutionMode", modes))
        this.module.executionMode(id, this.marks.located(mode));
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
    if (isWide(declaration)) declaration = narrowed(this.program, declaration, isEntryPoint);
    const emitted = { id: this.module.nextId++, declaration, isEntryPoint };
    this.queue.push(emitted);
    return emitted;
  }

  /** Whether `a * b + c` is contracted where no pragma says. The spec's bodies count on each rounding. */
  contractsByDefault(declaration: FunctionDecl): boolean {
    return this.program.environment.isOpenCL && !declaration.isFromSpec;
  }

  /** Gives a function or variable its name for the linker. An attribute may choose how it is exported. */
  link(id: Id, name: string, isDefined: boolean, attributes: readonly Attribute[]): void {
    const chosen = this.marks.of("LinkageType", attributes).at(-1);
    const exported = chosen ? this.marks.located(chosen)[0] : LinkageType.Export;
    this.module.link(id, name, isDefined ? exported : LinkageType.Import);
  }

  /** Names a function or variable that no linker sees. */
  keepInside(id: Id, name: string, attributes: readonly Attribute[]): void {
    this.module.symbol(id, name);
    for (const { at } of this.marks.of("LinkageType", attributes))
      this.program.diagnostics.warn("ignored-attributes", at, "this is ignored, since nothing static is linked");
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

    out.instruction(Op.Function, [signature.result, id, this.functionControl(declaration, signature.id), signature.id]);
    parameters.forEach((parameter, i) => out.instruction(Op.FunctionParameter, [signature.parameters[i], parameter]));
    lowering?.builder.finish(out);
    out.instruction(Op.FunctionEnd, []);

    this.nameFunction(emitted);
    if (!declaration.isRelay) this.describeParameters(emitted, parameters);
    this.marks.decorate(id, attributes, {
      place: emitted.isEntryPoint || declaration.isKernel ? "kernel" : "function",
      type: declaration.type.result,
    });
    if (body) this.recordFeatures(emitted);
  }

  private nameFunction({ id, declaration, isEntryPoint }: Emitted): void {
    if (isEntryPoint) return;
    const { name, body } = declaration;
    if (!body || isExported(declaration, this.isLibrary)) this.linkFunction(id, declaration);
    // Never the plain name: runtimes would take a helper called abs for their own.
    else this.keepInside(id, `fn.${name}`, declaration.attributes);
  }

  /** A mangled name leaves some things out, such as a pipe's packet, and a linker would take two functions for one. */
  private linkFunction(id: Id, declaration: FunctionDecl): void {
    const name = linkName(declaration);
    const other = this.linked.get(name);
    if (other && !declaration.passesValues && (other.type !== declaration.type || (other.body && declaration.body))) {
      const note = ["the other is here", other.at] as const;
      this.program.diagnostics.error("declaration", declaration.at, `two functions would be linked as '${name}'`, note);
    }
    this.linked.set(name, declaration);
    this.link(id, name, declaration.body !== undefined, declaration.attributes);
  }

  private describeParameters({ declaration, isEntryPoint }: Emitted, all: readonly Id[]): void {
    const { module } = this;
    const mark = (id: Id, attribute: FunctionParameterAttribute): void =>
      module.decorate(id, [Decoration.FuncParamAttr, attribute]);
    const { result, parameters } = declaration.type;
    const ids = all.slice(isIndirect(declaration, result) ? 1 : 0);
    if (isIndirect(declaration, result)) mark(all[0], FunctionParameterAttribute.Sret);
    const informs = isEntryPoint && this.program.environment.hasOption("keep_argument_names");
    const keepsNames = this.options.debug || informs;
    if (informs) for (const text of argumentInfo(declaration)) module.string(text);
    parameters.forEach((type, i) => {
      const parameter = declaration.parameters.at(i);
      if (keepsNames && parameter?.name) module.name(ids[i], parameter.name);
      const own = isIndirect(declaration, type) ? [[Decoration.Alignment, type.align]] : [];
      this.marks.decorate(ids[i], parameter?.attributes, { place: "parameter", type, own });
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
    const record = this.program.environment.target.featureRecord;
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

  /** Those that a function needs of any kernel that reaches it. What a kernel says of its own launch is not among them. */
  private modesOf({ declaration, isEntryPoint, uses }: Emitted): MarkRequest[] {
    const { attributes, pragmas } = declaration;
    const binding = isEntryPoint
      ? attributes
      : attributes.filter(({ row }) => !declaration.isKernel || row.subjects.includes("function"));
    return [
      ...this.marks.of("ExecutionMode", binding),
      ...this.marks.of("ExecutionMode", pragmas),
      ...(uses?.modes ?? []),
    ];
  }

  private functionControl({ attributes, type }: FunctionDecl, signature: Id): number {
    const [asked] = this.marks.mask(this.marks.of("FunctionControl", attributes));
    if (asked !== 0) this.module.requirements.instruction(Op.Function, [asked, signature]);
    // Only a hint, and Intel's CPU runtime mixes up the lanes of a 3-vector that a call really returns.
    return lanesOf(type.result) === 3 ? asked & ~FunctionControl.DontInline : asked;
  }

  /** The built-in variables that a kernel's calls use and, from SPIR-V 1.4, all other module-level ones too. */
  private interfaceOf(kernel: Emitted): Id[] {
    const inputs = this.reachedInputs.from(kernel);
    if (this.module.requirements.version < 140) return inputs;
    const variables = new Set(this.reachedVariables.from(kernel));
    for (const variable of variables) for (const other of this.globals.of(variable).reaches) variables.add(other);
    return [...inputs, ...new Set([...variables].map((variable) => this.globals.of(variable).id))];
  }
  private reach<Item>(itemsOf: (emitted: Emitted) => Item[], keyOf?: (item: Item) => unknown): Reach<Emitted, Item> {
    return new Reach((caller) => this.calleesOf(caller), itemsOf, keyOf);
  }

  private calleesOf({ uses }: Emitted): Emitted[] {
    if (!uses) return [];
    let callees = Array.from(uses.callees);
    uses.signatures.forEach((signature) => (callees = callees.concat(this.functionPointers.reachedBy(signature))));
    return callees;
  }
}
