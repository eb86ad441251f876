// Functions as C++ sees them. Lowering sees only their FunctionDecl, in which `this` and references are plain pointers.

import type { Side } from "../../../../common/dialects.ts";
import type { Fault } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import type { Attribute, Expr, FunctionDecl } from "../../../ir/tree.ts";
import { Qual, type Qualified, type Type } from "../../../ir/types.ts";
import { Access, type Class, type Lambda } from "./class.ts";
import type { Bookmark, Scope, Var } from "./scope.ts";
import type { Argument, Template } from "./template.ts";

export interface Parameter extends Qualified {
  readonly name: string;
  readonly at: Location;
  defaultArgument?: Bookmark;
  readonly attributes?: readonly Attribute[];
  /** Whether it is one of those that a pack expands to, all of which have the pack's name. */
  readonly isFromPack?: boolean;
  /** In a template's pattern, whether it stands for any number. */
  readonly isExpansion?: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** The names of its parameter packs, which may have expanded to nothing. */
  readonly packs: readonly string[];
  readonly isVariadic: boolean;
  /**
   * What follows the parameters: const and volatile, Reference and Expiring for `&` and `&&`, and an address space
   * other than the default.
   */
  readonly objectQuals: Qual;
  /** What its `noexcept` says, if it has one. A condition is read only when it is asked about. */
  readonly isNoexcept?: boolean | Bookmark;
}

export const NO_PARAMETERS: Signature = { parameters: [], packs: [], isVariadic: false, objectQuals: Qual.None };

export type Role = "plain" | "constructor" | "destructor" | "conversion";

export interface Demand {
  readonly at: Location;
  readonly by: Func | undefined;
  /** How many specialisations led to it. */
  readonly depth: number;
  /** The last thing before it that was not understood. */
  readonly lastFault?: Fault;
}

export class Func {
  readonly is = "function";
  role: Role = "plain";
  side: Side = "host";
  /** Whether it has a `this`. */
  isMethod = false;
  isKernel = false;
  access = Access.Public;
  isInline = false;
  isConstexpr = false;
  isExplicit = false;
  isDeleted = false;
  /** Whether the compiler writes its body: it is implicit, or `= default`. */
  isDefaulted = false;
  /** Whether `= default` came only after its first declaration, which makes it the program's own. */
  isDefaultedLater = false;
  isPure = false;
  /** Once that has been asked. */
  isNoexcept: boolean | undefined = undefined;
  isInternal = false;
  isExternC = false;
  /** Whether it returns what its body does, as with `auto`. */
  readonly deducesResult: boolean;
  attributes: readonly Attribute[] = [];
  /** The token from which it is visible. */
  position = 0;
  /** Why its type is not known. */
  fault: Fault | undefined = undefined;

  /** From the `{` or `:`, with the parameters as the definition names them. */
  definition: (Bookmark & { readonly signature: Signature }) | undefined = undefined;
  template: Template | undefined = undefined;
  args: readonly Argument[] = [];
  /** Whether it is written out for these arguments, and so takes nothing from its template. */
  isSpecialized = false;
  /** For one that only calls a builtin, which has no address of its own: that builtin's key. */
  builtin: string | undefined = undefined;
  /** For a copy that is read with some parameters as constants: their values, by index. */
  knownArguments: ReadonlyMap<number, Expr> | undefined = undefined;
  readonly copies: Func[] = [];

  /** Set when it is first used. */
  demand: Demand | undefined = undefined;
  state: "unread" | "reading" | "read" = "unread";
  declaration: FunctionDecl | undefined = undefined;
  /** The errors in its body that count only if it is emitted. */
  readonly faults: Fault[] = [];
  /** The functions whose variables it reaches through references that it captured. */
  readonly borrowings: { readonly from: Func; readonly name: string; readonly at: Location }[] = [];
  /** By `extern template`. */
  isInstantiatedElsewhere = false;
  /** How many closures and local types of each mangled shape it holds so far. */
  readonly ordinals = new Map<string, number>();
  /** As it is written, which is what gets mangled. */
  readonly declaredResult: Qualified;

  constructor(
    readonly name: string,
    public at: Location,
    readonly home: Scope,
    public result: Qualified,
    readonly signature: Signature,
    deducesResult = false,
  ) {
    this.declaredResult = result;
    this.deducesResult = deducesResult;
  }

  get owner(): Class | undefined {
    return this.home.class;
  }

  /** Whether it is, or is a lambda in, a function that only the device runs, so that all of it must make sense. */
  get isStrict(): boolean {
    return this.side === "device" || (this.side === "both" && (this.owner?.lambda?.outer?.func.isStrict ?? false));
  }

  /** Libraries are full of these that are written for other targets. */
  get isEmittedOnlyIfUsed(): boolean {
    return !this.isKernel && (this.isInline || this.isInternal || !!this.template || this.home.isTemplated);
  }

  /** Another like it, as it was before anything used it. */
  unread(): Func {
    const fresh = new Func(this.name, this.at, this.home, this.declaredResult, this.signature, this.deducesResult);
    const { result, copies, demand, state, declaration, faults, borrowings, ordinals } = fresh;
    return Object.assign(fresh, this, { result, copies, demand, state, declaration, faults, borrowings, ordinals });
  }

  get parameterTypes(): Type[] {
    return this.signature.parameters.map(({ type }) => type);
  }
}

/** What an expression runs: a function, or else something that may throw. */
export type Invocation = Func | "throwing";

/** A temporary that has a destructor. It may be made on only some paths, so a flag says whether it was. */
export interface Temporary {
  readonly object: Var;
  readonly isAlive: Var;
  readonly destroy: Expr;
}

/** The state of reading one function's body. */
export class Body {
  /** Those of the full expression at hand. */
  temporaries: Temporary[] = [];
  /** Where each lambda that has taken its number starts. */
  readonly lambdaStarts = new Set<number>();
  /** Points to the object of a method. */
  object: Var | undefined = undefined;
  /** Points to where the result goes, for a class that cannot be copied as bytes. */
  result: Var | undefined = undefined;

  constructor(
    readonly func: Func,
    readonly declaration: FunctionDecl,
  ) {}

  get lambda(): Lambda | undefined {
    return this.func.name === CALL_OPERATOR ? this.func.owner?.lambda : undefined;
  }
}

export const CALL_OPERATOR = "operator()";
/** Its suffix follows. */
export const LITERAL_OPERATOR = 'operator""';
export const ASSIGNMENT = "operator=";
/** Those for arrays end in `[]`. */
export const ALLOCATION = "operator new";
export const DEALLOCATION = "operator delete";
/** Constructors, destructors and conversion functions are found by these, which no source can spell. */
export const ROLE_NAMES = { constructor: "(constructor)", destructor: "(destructor)", conversion: "(conversion)" };
