// The state of semantic analysis. The parser calls the functions of this folder as it reads, and they build the typed
// tree; there is no syntax tree in between.

import type { Gate } from "../../../../common/gate.ts";
import type { SpecCode } from "../../../../common/tables.ts";
import { PEDANTIC, type Diagnostics, type ErrorCode, type Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { Types } from "../../../ir/derived-types.ts";
import type { Program } from "../../../ir/program.ts";
import {
  INVALID,
  type Expr,
  type FunctionDecl,
  type Label,
  type Switch,
  type TranslationUnit,
  type Variable,
} from "../../../ir/tree.ts";
import { Qual, type RecordType, type Type } from "../../../ir/types.ts";
import type { Pragmas } from "../../../preprocess/pragmas.ts";
import { NO_PRAGMAS, type Region } from "../../../preprocess/regions.ts";
import type { Environment } from "../../../spec/environment.ts";
import type { Linter } from "../warnings/index.ts";
import { Builtins } from "./builtins.ts";
import { Notices } from "./notices.ts";
import { Scope, type Entity } from "./scope.ts";
import type { SpecCodeWatcher } from "./spec-code-watcher.ts";
import { SpecTypes } from "./spec-types.ts";

/** The named gates that the language's syntax depends on. The spec says where each holds. */
export type Construct =
  | "storage_classes"
  | "kernel_pointers_to_pointers"
  | "generic_address_space"
  | "program_scope_variables"
  | "pipes"
  | "blocks"
  | "typed_block_arguments"
  | "predefined_identifiers"
  | "rgba_components";

/** From the declaration of a variable length array to the end of its block. No jump may enter it. */
export interface ArrayScope {
  readonly variable: Variable;
  readonly outer: ArrayScope | undefined;
  /** Counting itself. */
  readonly depth: number;
  /** How many switches are around the declaration. */
  readonly switchDepth: number;
}

/** Where the analysis is inside one function or block. */
export class FunctionState {
  readonly labels = new Map<string, { readonly label: Label; readonly firstUse: Location }>();
  loopDepth = 0;
  readonly switches: Switch[] = [];
  arrayScope: ArrayScope | undefined = undefined;
  /** The named labels that are inside such a scope. */
  guardedLabels: Map<Label, ArrayScope> | undefined = undefined;
  readonly gotos: { readonly label: Label; readonly at: Location; readonly from: ArrayScope | undefined }[] = [];

  constructor(
    readonly declaration: FunctionDecl,
    /** The outermost scope of the body. */
    readonly scope: Scope,
    /** Unknown in a block until its first return. */
    public result: Type | undefined,
  ) {}
}

/** Generic code is kept as text and parsed once for each set of bindings. This is sema's way back to the parser. */
export interface SpecCodeParser {
  body(sema: Sema, code: SpecCode, bindings: ReadonlyMap<string, string>, declaration: FunctionDecl): void;
  members(sema: Sema, code: SpecCode, record: RecordType): void;
}

export class Sema implements Program {
  readonly types: Types;
  readonly specTypes: SpecTypes;
  readonly builtins: Builtins;
  readonly unit: TranslationUnit = { functions: [], variables: [], addressed: new Set() };
  /** Functions and variables with linkage, whatever scope declared them. */
  readonly linked = new Map<string, Entity>();
  readonly strings = new Map<string, Variable>();
  /** Whether the floating literals that the program writes without a suffix are floats, by request. */
  readonly narrowsConstants: boolean;
  /** The vector types that `vector_size` has named, which GNU C initialises like arrays. */
  readonly gnuVectors = new Set<Type>();
  readonly notices: Notices;
  /** The parser of the program, as opposed to those of the spec's code. */
  private cursor: { readonly position: number; readonly pragmas: Pragmas } | undefined;
  /** Looks for mistakes in what the parser reads. There is none under -w, or inside the spec's code. */
  lint: Linter | undefined = undefined;

  scope = new Scope();
  /** How many pieces of spec code are being read, one inside another. */
  specDepth = 0;
  watcher: SpecCodeWatcher | undefined = undefined;
  /** Whether the expression at hand is an operand of sizeof or its like. */
  isUnevaluated = false;
  private state: FunctionState | undefined;

  constructor(
    readonly environment: Environment,
    readonly diagnostics: Diagnostics,
    readonly specCodeParser: SpecCodeParser,
  ) {
    this.types = new Types(
      environment.target.addressBits,
      this.has("generic_address_space") ? Qual.Generic : Qual.Private,
      environment.isOpenCL ? Qual.None : Qual.Generic,
    );
    this.narrowsConstants = environment.hasOption("single_precision_constants");
    this.notices = new Notices(diagnostics);
    this.specTypes = new SpecTypes(this);
    this.builtins = new Builtins(this);
  }

  get function(): FunctionState | undefined {
    return this.state;
  }

  /** Gates see the target features of whichever function, block or lambda is being read. */
  set function(state: FunctionState | undefined) {
    this.state = state;
    this.environment.configuration.targetFeatures =
      state?.declaration.targetFeatures ?? this.environment.processorFeatures;
  }

  /** From now on, the pragmas in force are those at the last token that `cursor` has passed. */
  follow(cursor: NonNullable<Sema["cursor"]>, lint?: Linter): void {
    const { pragmas } = (this.cursor = cursor);
    this.lint = lint;
    this.diagnostics.pragmaFlags = (at) => lint?.pragmaFlagsAt(at) ?? [];
    this.environment.configuration.hasPragma = (key) => this.region.some(({ row }) => row.key === key);
    for (const warning of pragmas.warnings) this.notices.add(warning);
  }

  /** The pragmas that hold for the code at hand. */
  get region(): Region {
    const { cursor } = this;
    return cursor && this.specDepth === 0 ? cursor.pragmas.regions.at(cursor.position - 1) : NO_PRAGMAS;
  }

  /** A warning that shows even from a template, or from a function for both sides, once the device needs that. */
  notice(code: string, at: Location, message: string): void {
    if (this.cursor && this.specDepth === 0)
      this.notices.add({ code, at, message, position: this.cursor.position - 1 });
  }

  has(construct: Construct): boolean {
    return this.environment.allows(construct);
  }

  /** Reports a closed gate. The spec's own code is not bound by language gates. */
  require(gate: Gate | undefined, at: Location, subject: string): boolean {
    return this.specDepth > 0 || this.environment.require(gate, at, subject);
  }

  requireConstruct(construct: Construct, at: Location, subject: string): boolean {
    return this.require(construct, at, subject);
  }

  /** Whether the code at hand is bound by OpenCL C's restrictions, which HIP, SYCL and the spec's own code are not. */
  get isRestricted(): boolean {
    return this.specDepth === 0 && this.environment.isOpenCL;
  }

  /** Accepts what OpenCL C forbids and real programs do, with a word only under -pedantic. */
  tolerate(at: Location, message: string): void {
    if (this.isRestricted) this.diagnostics.warn(PEDANTIC, at, message);
  }

  error(code: ErrorCode, at: Location, message: string, ...notes: Remark[]): Expr {
    this.diagnostics.error(code, at, message, ...notes);
    return INVALID;
  }

  enterScope(): Scope {
    return (this.scope = new Scope(this.scope));
  }

  leaveScope(): void {
    this.scope = this.scope.parent ?? this.scope;
  }

  /** Runs `read` where nothing of the program can be seen. */
  inSpecCode(reason: Remark, read: () => void): void {
    const { scope, state, isUnevaluated, lint } = this;
    this.scope = new Scope();
    this.lint = undefined;
    this.function = undefined;
    this.isUnevaluated = false;
    this.specDepth++;
    this.diagnostics.context.push(reason);
    read();
    this.diagnostics.context.pop();
    this.specDepth--;
    this.isUnevaluated = isUnevaluated;
    this.function = state;
    this.lint = lint;
    this.scope = scope;
  }
}
