// The state of reading a C++ translation unit. Analysis has to read tokens again to instantiate a template, so the
// cursor and what has been learned are one object. index.ts explains the scheme.

import type { ErrorCode, Fault, Remark } from "../../base/diagnostics.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Location } from "../../base/sources.ts";
import { Tok } from "../../base/tokens.ts";
import type { Types } from "../../ir/derived-types.ts";
import { INVALID, type Expr, type FunctionDecl, type Stmt, type Variable } from "../../ir/tree.ts";
import { newType, INT128, Qual, UINT128, VOID, type PointerType, type Qualified, type Type } from "../../ir/types.ts";
import { Flag } from "../../preprocess/atoms.ts";
import { SHIPPED } from "../../preprocess/includes.ts";
import type { TokenStream } from "../../preprocess/preprocessor.ts";
import type { Dialect } from "../../spec/dialect.ts";
import type { FrontEndOptions } from "../shared/front-end.ts";
import { Parser, SyntaxFailure } from "../shared/parse/parser.ts";
import type { Sema } from "../shared/sema/sema.ts";
import { LaunchTrail } from "./launch-trail.ts";
import type { Body, Func, Invocation, Temporary } from "./model/function.ts";
import type { Kernel } from "./model/kernel.ts";
import { MemberPointers } from "./model/member-pointer.ts";
import type { Name } from "./model/name.ts";
import { Scope, type Bookmark, type Var } from "./model/scope.ts";
import { Template, typeArgument } from "./model/template.ts";
import { DependentTypes, plain } from "./model/types.ts";
import { Unread } from "./model/unread.ts";
import type { ReferenceLog } from "./reference-log.ts";
import type { Rereader } from "./rereader.ts";

const MAX_CAUSE_NOTES = 4;

export abstract class Cxx extends Parser {
  abstract readonly reread: Rereader;
  readonly types: Types;
  readonly dialect: Dialect;
  /** Whether the dialect has all of OpenCL C. Then every object's address space is part of its type. */
  readonly isOpenCL: boolean;
  readonly nullptr: PointerType;
  readonly dependentTypes = new DependentTypes();
  readonly memberPointers = new MemberPointers();
  readonly global = new Scope("namespace", undefined);
  readonly launches = new LaunchTrail(this);
  readonly unread = new Unread();
  /** The functions whose bodies are to be read. The list grows as they are. */
  readonly agenda: Func[] = [];
  readonly kernels = new Map<Func, Kernel>();
  /** The entry function that each name type belongs to. */
  readonly kernelNames = new Map<Type, Func>();
  /** Each declaration of a function that has been read, with the position that it starts at. */
  readonly declarations: { readonly start: number; readonly written: Func; func: Func }[] = [];
  readonly functionOf = new Map<FunctionDecl, Func>();
  /** Every name that some template has, for guessing what a `<` is in code that is only being skipped. */
  readonly templateNames = new Set<string>();
  /** For each name in a declaration that had to be skipped: why. */
  readonly skippedNames = new Map<string, Fault>();
  /** For the calls in templates where it has mattered: whether they depend on a parameter. */
  readonly dependentCalls = new Map<Location, boolean>();
  /** As Func.ordinals, for what is outside any function. */
  readonly ordinals = new Map<Scope, Map<string, number>>();
  /** A pointer cannot be generic and point to constant memory, so a string literal may need a twin in global memory. */
  readonly stringTwins = new Map<Variable, Variable>();
  /** The expressions that are a literal zero, and so convert to a null pointer. */
  readonly zeroLiterals = new WeakSet<Expr>();
  /** What a pointer points to, for each function or lambda whose address any code has taken. */
  readonly pointees = new Map<Func, FunctionDecl>();
  /** The functions that stand in for builtins, by the builtin's key and the function's type. */
  readonly builtinCallers = new Map<string, Func>();
  referenceLog: ReferenceLog | undefined = undefined;
  /** The trait that takes an address space off a type, once a program has named it. */
  spaceRemover: Template | undefined = undefined;
  /** Points to the shared memory that a launch sizes, and the functions that name it. */
  launchMemory: { readonly pointer: Var; readonly users: Set<FunctionDecl> } | undefined = undefined;

  scope = this.global;
  body: Body | undefined = undefined;
  /** What `this` is while a member's default initialiser is read for some object. */
  self: (() => Expr) | undefined = undefined;

  /** The address space of the object that is being initialised, which chooses among its constructors. */
  destination = Qual.Private;
  /** What the operand at hand runs, where `noexcept` or a trait asks about that. */
  invocations: Invocation[] | undefined = undefined;

  /** Whether a generic lambda's body is being read only to learn what it captures. */
  isTrial = false;
  isExternC = false;
  /** What would end the expression at hand, instead of being an operator in it. */
  closer: ">" | ">>>" | undefined = undefined;
  /** The name at the cursor, if it was looked at but not taken. */
  peeked: { readonly position: number; readonly scope: Scope; readonly name: Name; readonly end: number } | undefined =
    undefined;
  /** The last expression that was just a name or a member, with the type that it was declared with, for decltype. */
  lastNamed: { readonly expr: Expr; readonly declared: Qualified } | undefined = undefined;
  /** The last expression statement before a `})`, with what it takes to use its value after all. */
  lastStatement: { readonly statement: Stmt; readonly expr: Expr; readonly temporaries: Temporary[] } | undefined =
    undefined;
  /** What stands before the `::` of the token that an observer watches. */
  watchedQualifier: Scope | undefined = undefined;
  /** The steps spent so far on constants that the program's meaning depends on, and on those that are only welcome. */
  readonly stepsTaken = { needed: 0, speculative: 0 };
  private instantiationDepth = 0;
  /** How many more tokens may be read out of turn. A few lines can ask for 2⁶⁰ in many ways, and this ends them all. */
  private rereadsLeft: number;
  private readonly explained = new Set<Fault>();

  constructor(
    sema: Sema,
    stream: TokenStream,
    readonly options: FrontEndOptions,
  ) {
    super(sema, stream);
    this.types = sema.types;
    sema.diagnostics.trapForGates = () => (this.body?.func.isEmittedOnlyIfUsed ? this.body.func.faults : undefined);
    this.global.declare("__int128_t", typeArgument(plain(INT128)));
    this.global.declare("__uint128_t", typeArgument(plain(UINT128)));
    this.rereadsLeft = LIMITS.rereadTokens + LIMITS.rereadsPerToken * this.last;
    this.dialect = sema.environment.dialect as Dialect;
    this.isOpenCL = sema.environment.isOpenCL;
    this.nullptr = newType<PointerType>({ ...this.types.pointer(VOID, Qual.None), isNull: true });
  }

  kindAt(position: number): Tok {
    return position < 0 || position > this.last ? Tok.End : this.atoms.all[this.tokens[2 * position] >> Flag.Bits].kind;
  }

  textAt(position: number): string {
    return this.peek(position - this.position).text;
  }

  locationAt(position: number): Location {
    return this.tokens[2 * Math.min(position, this.last) + 1];
  }

  override get isInTemplate(): boolean {
    return this.scope.isTemplated;
  }

  get bookmark(): Bookmark {
    return { position: this.position, scope: this.scope };
  }

  /** Whether the place is in one of the dialect's own headers. */
  isShipped(at: Location): boolean {
    return at !== 0 && this.sema.diagnostics.sources.position(at).file.startsWith(SHIPPED);
  }

  error(code: ErrorCode, at: Location, message: string, ...notes: Remark[]): Expr {
    return this.sema.error(code, at, message, ...notes);
  }

  /** An error that counts even in code that is otherwise not checked. */
  insist(code: ErrorCode, at: Location, message: string, ...notes: Remark[]): Expr {
    if (!this.isTrial) this.sema.diagnostics.raise({ code, at, message, notes });
    return INVALID;
  }

  override raise(fault: Fault): void {
    if (!this.explained.has(fault)) this.sema.diagnostics.raise(fault);
    this.explained.add(fault);
  }

  /** An error that, in a function for both sides, counts only if the function is emitted. */
  defer(code: ErrorCode, at: Location, message: string, ...notes: Remark[]): void {
    const func = this.body?.func;
    if (func?.side === "both" && !this.sema.diagnostics.trap) func.faults.push({ code, at, message, notes });
    else this.error(code, at, message, ...notes);
  }

  /** Reports the use of something that host code left unknown: once for each cause, and not as a visible error's echo. */
  unknown(subject: string, at: Location, fault?: Fault): Expr {
    const { trap, errorCount } = this.sema.diagnostics;
    if (!trap && (fault ? this.explained.has(fault) : errorCount > 0)) return INVALID;
    if (!trap && fault) this.explained.add(fault);
    if (!fault) return this.error("type", at, `${subject} depends on something that device code cannot use`);
    const notes = fault.notes.slice(0, MAX_CAUSE_NOTES);
    // One of our own headers is no place to send the reader.
    if (this.isShipped(fault.at) && !this.isShipped(at))
      return this.error("type", at, fault.message, [`${subject} depends on this`, fault.at], ...notes);
    return this.error("type", fault.at, fault.message, [`so device code cannot use ${subject} here`, at], ...notes);
  }

  enter(scope: Scope = new Scope("block", this.scope)): Scope {
    return (this.scope = scope);
  }

  /** Runs `read` in a scope, and comes back to this one. */
  within<Result>(scope: Scope, read: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    try {
      return read();
    } finally {
      this.scope = outer;
    }
  }

  /** Runs `initialize` for an object in that address space. */
  placing<Result>(space: Qual, initialize: () => Result): Result {
    const outer = this.destination;
    if (space === outer || !this.isOpenCL) return initialize();
    this.destination = space;
    try {
      return initialize();
    } finally {
      this.destination = outer;
    }
  }

  /** Runs `read` with errors going into `faults`. Gives nothing if a syntax error ended it. */
  trapping<Result>(faults: Fault[] | undefined, read: () => Result): Result | undefined {
    const { diagnostics } = this.sema;
    const { trap } = diagnostics;
    const restore = this.save();
    diagnostics.trap = faults;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SyntaxFailure)) throw error;
      restore();
      return undefined;
    } finally {
      diagnostics.trap = trap;
    }
  }

  /** Nothing if `read` meets any error, which is then no error at all: this is SFINAE. */
  attempt<Result>(read: () => Result, faults: Fault[] = []): Result | undefined {
    const { diagnostics } = this.sema;
    const outer = diagnostics.strictTrap;
    diagnostics.strictTrap = faults;
    const result = this.trapping(faults, read);
    diagnostics.strictTrap = outer;
    return faults.length === 0 ? result : undefined;
  }

  /** Reads from a bookmark as part of the function at hand, and comes back. */
  replay<Result>({ position, scope }: Bookmark, read: () => Result): Result {
    const { position: resumption } = this;
    const restore = this.save();
    this.scope = scope;
    this.closer = this.peeked = undefined;
    this.seek(position);
    if (this.rereadsLeft < 0) this.giveUp("templates, default arguments and the like expand to too much code");
    try {
      return read();
    } finally {
      this.rereadsLeft -= Math.abs(this.position - position);
      restore();
      this.seek(resumption);
    }
  }

  /** Reads from a bookmark as if nothing else were being read, and comes back. */
  instantiate<Result>(from: Bookmark, reason: Remark | undefined, read: () => Result): Result {
    const { diagnostics } = this.sema;
    if (this.instantiationDepth >= LIMITS.templateDepth)
      this.giveUp(`templates instantiate each other more than ${LIMITS.templateDepth} deep`);
    return this.replay(from, () => {
      this.body = this.self = this.invocations = this.sema.function = undefined;
      this.isPattern = this.isTrial = this.isExternC = this.sema.isUnevaluated = false;
      this.depth = 0;
      this.instantiationDepth++;
      if (reason) diagnostics.context.push(reason);
      return this.placing(Qual.Private, read);
    });
  }

  /** A constant expression is read in this way too. Its temporaries are never made, so none is destroyed. */
  override unevaluated<Result>(read: () => Result): Result {
    const { body, invocations } = this;
    const temporaries = body?.temporaries.length ?? 0;
    this.invocations = undefined;
    const result = super.unevaluated(read);
    this.invocations = invocations;
    body?.temporaries.splice(temporaries);
    return result;
  }

  /** Parses up to `closer`, or inside brackets, where there is none. */
  override nested<Result>(read: (c: this) => Result, closer?: Cxx["closer"]): Result {
    const outer = this.closer;
    this.closer = closer;
    this.descend();
    const result = read(this);
    this.ascend();
    this.closer = outer;
    return result;
  }

  /** Parses one statement or declaration. After a syntax error, skips it, unless a kernel would be lost with it. */
  tolerating(read: () => void): "read" | "skipped" {
    const { position: start } = this;
    const { trap } = this.sema.diagnostics;
    const known = trap?.length ?? 0;
    const restore = this.save();
    const isRead = this.recovering(() => {
      read();
      return true;
    });
    if (isRead) return "read";
    restore();
    if (trap) this.launches.skipped(start, this.position, trap[known]);
    return "skipped";
  }

  /** Ends the compile at a limit, with the two ends of the chain of instantiations that led there. */
  giveUp(message: string): never {
    const { diagnostics } = this.sema;
    diagnostics.context.splice(2, diagnostics.context.length - 4);
    return diagnostics.fatal("limit", this.at, message);
  }

  /** Remembers all that an abandoned construct could leave half changed. */
  private save(): () => void {
    const { sema, scope, body, self, isPattern, isTrial, isExternC, closer, depth, instantiationDepth } = this;
    const { function: state, isUnevaluated, diagnostics } = sema;
    const { invocations } = this;
    const remarks = diagnostics.context.length;
    return () => {
      Object.assign(this, { scope, body, self, isPattern, isTrial, isExternC, closer, depth, instantiationDepth });
      this.peeked = undefined;
      this.invocations = invocations;
      sema.function = state;
      sema.isUnevaluated = isUnevaluated;
      diagnostics.context.length = remarks;
    };
  }
}
