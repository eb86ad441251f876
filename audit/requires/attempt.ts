// One compile of a file under one set of options, from which each kernel can be lowered and judged on its own.

import type { Gate } from "../../common/gate.ts";
import {
  Abort,
  compileInStages,
  isExported,
  isLibrary,
  linkName,
  ModuleLowering,
  type CompileOptions,
  type Diagnostic,
  type FunctionDecl,
  type Requirements,
  type Sema,
  type Spec,
  type TranslationUnit,
} from "../../core/index.ts";
import { Trace, type Part } from "./trace.ts";

export interface Outcome {
  readonly options: CompileOptions;
  readonly errors: readonly Diagnostic[];
  /** What the errors ask for, where they come from gates. */
  readonly refusals: readonly Gate[];
  /** Absent if there are errors, or the file has no such kernel under these options. */
  readonly compiled?: Compiled;
}

export interface Compiled {
  readonly sema: Sema;
  /** The parts that are reached, each with the names that lead to it. */
  readonly paths: ReadonlyMap<Part, readonly string[]>;
  readonly lowering: Part;
  readonly requirements: Requirements;
}

export class Attempt {
  /** The kernels, and the functions that a library exports, by link name. */
  readonly roots = new Map<string, FunctionDecl>();
  private readonly trace = new Trace();
  private readonly sema: Sema | undefined;

  /** Parts that belong to no one declaration, and so count against every kernel. */
  private readonly shared: Part[] = [this.trace.prelude];

  constructor(
    spec: Spec,
    source: string,
    private readonly options: CompileOptions,
  ) {
    const { trace } = this;
    const settings = {
      ...options,
      observer: trace,
      stopAfter: "check",
      errorLimit: 0,
      suppressWarnings: true,
    } as const;
    const { sema, result } = compileInStages(spec, source, settings);
    this.sema = sema;

    if (sema) this.shared.push(trace.endPart());
    else trace.prelude.errors = result.diagnostics;

    const exports = sema && isLibrary(sema.unit, options.library);
    for (const one of sema?.unit.functions ?? []) {
      if (one.body && (one.isKernel || isExported(one, exports ?? false))) this.roots.set(linkName(one), one);
    }
  }

  ofFile(): Outcome {
    return this.judge(new Map(this.trace.parts.map((part) => [part, []])), this.sema?.unit);
  }

  ofRoot(name: string): Outcome {
    const root = this.roots.get(name);
    // A declaration that did not parse may be the one that is wanted.
    if (!root) return this.judge(new Map(this.trace.parts.flatMap((part) => (part.name ? [] : [[part, []]]))));
    return this.judge(this.trace.reach(root), { functions: [root], variables: [], addressed: new Set() });
  }

  private judge(paths: Compiled["paths"], unit?: TranslationUnit): Outcome {
    const { sema, trace } = this;
    // A template's fault shows only where it is first used, so in C++ every error counts against every kernel.
    const front = this.faultsOf([...this.shared, ...(sema?.environment.dialect ? trace.parts : paths.keys())]);
    if (!sema || !unit || front.errors.length > 0) return front;

    const lowerer = new ModuleLowering(sema, { ...this.options, observer: trace });
    try {
      lowerer.run(unit);
    } catch (error) {
      if (!(error instanceof Abort)) throw error;
    }
    const lowering = trace.endPart();
    const back = this.faultsOf([lowering]);
    const { requirements } = lowerer.module;
    return back.errors.length > 0 ? back : { ...back, compiled: { sema, paths, lowering, requirements } };
  }

  private faultsOf(parts: readonly Part[]): Outcome {
    const errors = parts.flatMap((part) => part.errors);
    return { options: this.options, errors, refusals: parts.flatMap((part) => part.refusals) };
  }
}
