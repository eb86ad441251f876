// Scopes, and what a name in one can stand for.

import type { Side } from "../../../../common/dialects.ts";
import type { Gate } from "../../../../common/gate.ts";
import type { Fault } from "../../../base/diagnostics.ts";
import { Variable, type Attribute, type Expr } from "../../../ir/tree.ts";
import type { Qualified } from "../../../ir/types.ts";
import type { Class, Member } from "./class.ts";
import type { Func } from "./function.ts";
import type { Argument, Template } from "./template.ts";

/** Where to go on reading later: a token's index, and the names that are visible there. */
export interface Bookmark {
  readonly position: number;
  readonly scope: Scope;
}

export class Var extends Variable {
  /** For one with static storage: who can use it. A constant that is known when compiling serves both. */
  side: Side = "both";
  /** Why its type or value is not known. */
  fault: Fault | undefined = undefined;
  /** Whether it is an array of shared memory whose size each launch gives. */
  isSizedAtLaunch = false;
  /** For a parameter: whether the source has an object where this is a reference to it. */
  isPassedByAddress = false;
  /** For one with static storage: the scope that its mangled name has it in. */
  home: Scope | undefined = undefined;
  /** For a function's static: how many of its name came before it there. */
  ordinal = 0;
  /** For a specialisation of a variable template. */
  template: Template | undefined = undefined;
  args: readonly Argument[] = [];
}

/** A class, an enumeration, a typedef, or a type given to a template. */
export interface TypeName extends Qualified {
  readonly is: "type";
  /** For the name that a specialisation has inside itself: its template, which arguments turn it back into. */
  readonly injects?: Template;
  readonly attributes?: readonly Attribute[];
  /** For one of the spec's: the gate on writing its name. */
  readonly gate?: Gate;
  /** Why the type is not known. */
  readonly fault?: Fault;
}

/** An enumerator, or a value given to a template. */
export interface Value {
  readonly is: "value";
  readonly attributes?: readonly Attribute[];
  readonly value: Expr;
  /** Until it has its parameter's type: the expression as it stands, which a reference binds to. */
  readonly written?: Expr;
}

export type Callable = Func | Template;

export interface Overloads {
  readonly is: "functions";
  readonly functions: readonly Callable[];
  /** The key of the spec's builtins that go by the same name. */
  readonly builtin?: string;
}

export interface DataMember {
  readonly is: "member";
  readonly owner: Class;
  /** Any anonymous structs and unions that hold it, then itself. */
  readonly path: readonly Member[];
}

export type Entity =
  | Var
  | Argument
  | Overloads
  | DataMember
  | { readonly is: "namespace"; readonly scope: Scope }
  | { readonly is: "pack"; readonly items: readonly Entity[] }
  /** A name that two bases give different meanings. */
  | { readonly is: "ambiguous" }
  /** A name for part of a nameless variable, as a structured binding is. */
  | { readonly is: "part"; readonly whole: Var; readonly select: (whole: Expr) => Expr; readonly declared?: Qualified }
  /** A static member, which is read only if it is used. */
  | { readonly is: "lazy"; readonly force: () => Entity | undefined };

export interface Binding {
  readonly entity: Entity;
  /** Code is read out of order, so each name remembers the token from which it is visible. */
  readonly position: number;
}

/** An expansion's scope gives each pack's name to one of its elements. */
export type ScopeKind = "namespace" | "class" | "enum" | "block" | "template" | "expansion";

export class Scope {
  names = new Map<string, Binding>();
  /** Classes and enumerations, which a variable or function of the same name hides. */
  tags: Map<string, Binding> | undefined = undefined;
  /** The namespaces of its using-directives, and its inline and unnamed ones, each from the token that says so. */
  readonly usings: Bookmark[] = [];
  /** The token from which each function is visible here that a using-declaration brings in. */
  adopted: Map<Callable, number> | undefined = undefined;
  isInline = false;
  /** Whether it holds only the parameters of a declarator. */
  isPrototype = false;
  /** Whether a pack is visible, so that lists have to look out for expansions. */
  hasPacks: boolean;
  class: Class | undefined = undefined;
  /** For the outermost block of a function. */
  function: Func | undefined = undefined;
  /** For the parameters of a template whose heading is being read: its name, by which it may be a friend. */
  subject: string | undefined = undefined;
  /** Whether it has a class template's parameters for a member outside it. The class's members hide those. */
  yieldsToMembers = false;

  constructor(
    readonly kind: ScopeKind,
    /** That of a class changes when it is defined, to take in the template's parameters. */
    public parent: Scope | undefined,
    readonly name = "",
  ) {
    this.hasPacks = parent?.hasPacks ?? false;
  }

  declare(name: string, entity: Entity, position = 0): void {
    this.names.set(name, { entity, position });
    if (entity.is === "pack") this.hasPacks = true;
    this.class?.noteAccess(name);
  }

  declareTag(name: string, entity: Entity, position = 0): void {
    (this.tags ??= new Map()).set(name, { entity, position });
    this.class?.noteAccess(name);
  }

  encloses(inner: Scope): boolean {
    return inner === this || (!!inner.parent && this.encloses(inner.parent));
  }

  /** Where a declaration that stands here belongs: template parameters have a scope, but own nothing. */
  get home(): Scope {
    return this.parent && (this.kind === "template" || this.kind === "expansion") ? this.parent.home : this;
  }

  get namespace(): Scope {
    return this.kind === "namespace" || !this.parent ? this : this.parent.namespace;
  }

  get enclosingClass(): Class | undefined {
    return this.class ?? this.parent?.enclosingClass;
  }

  get enclosingFunction(): Func | undefined {
    return this.function ?? this.parent?.enclosingFunction;
  }

  /** Whether it is, or is inside, an unnamed namespace. */
  get isUnnamed(): boolean {
    return !!this.parent && ((this.kind === "namespace" && !this.name) || this.parent.isUnnamed);
  }

  /** Whether what stands here is read once for each specialisation of some template. */
  get isTemplated(): boolean {
    return this.kind === "template" || (this.parent?.isTemplated ?? false);
  }

  /** The template parameters that are in force here, seen from inside `target`, as `void A::f(T)` needs them. */
  rebasedOn(target: Scope): Scope {
    if (this.kind !== "template" || !this.parent) return target;
    const scope = new Scope("template", this.parent.rebasedOn(target));
    scope.names = this.names;
    scope.yieldsToMembers = this.yieldsToMembers;
    scope.hasPacks ||= this.hasPacks;
    return scope;
  }
}
