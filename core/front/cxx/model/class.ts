// Classes, closures and enumerations.

import type { Fault } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import type { Attribute } from "../../../ir/tree.ts";
import {
  innermostElement,
  recordType,
  TypeKind,
  type BitRange,
  type Field,
  type RecordType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import type { Body, Func } from "./function.ts";
import { Scope, type Bookmark, type Callable, type Var } from "./scope.ts";
import type { Argument, Partial, Template } from "./template.ts";

/** From the most open. `None` is what a base's private member is in the derived class. */
// prettier-ignore
export const enum Access { Public, Protected, Private, None }

/** A base or a non-static data member. Its offset is settled when the class is complete. */
export interface Member extends Field {
  offset: number;
  bits?: BitRange;
  readonly isBase?: boolean;
  /** For a base that a template's parameters name, whose members an unqualified name does not find. */
  readonly isDependent?: boolean;
  readonly access: Access;
  readonly attributes: readonly Attribute[];
  /** Its default initialiser, from the `=` or `{`. */
  readonly initializer?: Bookmark;
}

export interface Capture {
  readonly member: Member;
  readonly isByReference: boolean;
  /** For `this`: whether only a default captures it. */
  isImplicit?: boolean;
}

/** What a class knows a friend by. */
export const friendName = (name: string): string => name.replace(/^operator\W.*/, "operator");

/** `this` is captured under this key. */
export const THIS = "this";

export interface Lambda {
  readonly closure: Class;
  readonly outer: Body | undefined;
  readonly byDefault: "copy" | "reference" | undefined;
  readonly captures: Map<Var | typeof THIS, Capture>;
  /** Its tokens. */
  readonly start: number;
  end: number;
}

export class Class {
  readonly type: RecordType & { class: Class };
  readonly scope: Scope;
  state: "declared" | "open" | "complete" = "declared";
  /** Bases first. */
  readonly members: Member[] = [];
  /** Its unnamed bit-fields, each with the number of members before it. */
  readonly gaps: { readonly after: number; readonly type: Type; readonly width: number }[] = [];
  readonly constructors: Callable[] = [];
  readonly conversions: Callable[] = [];
  destructor: Func | undefined = undefined;
  /** The bases whose constructors it takes over. */
  readonly inherited: Member[] = [];
  /** The functions that it defines as friends, which only argument-dependent lookup finds. */
  readonly friends: Callable[] = [];
  /** That of the members that are being declared. */
  access = Access.Public;
  /** That of each name. Functions have their own, since overloads may differ. */
  readonly accessOfName = new Map<string, Access>();
  /** That of each name that a using-declaration brings in from a base. */
  readonly accessOfUsing = new Map<string, Access>();
  /** The names of its friends, whether classes or functions. All operators go by `operator`. */
  readonly friendNames = new Set<string>();
  /** Those of the classes derived from it. */
  readonly friendNamesOfHeirs = new Set<string>();
  /** The names of its virtual functions, and its bases'. Only host code can have any. */
  readonly virtualNames = new Set<string>();
  attributes: readonly Attribute[] = [];
  /** Why its layout is not known. */
  fault: Fault | undefined = undefined;
  /** The fault of having a virtual function or base. Such a class has no layout here, but is otherwise understood. */
  dynamism: Fault | undefined = undefined;
  hasVirtualBase = false;
  /** The functions that it declares with the word `virtual` or with `= 0`. */
  readonly virtuals: Func[] = [];
  isFinal = false;

  template: Template | undefined = undefined;
  args: readonly Argument[] = [];
  /** Kept, since asking the arguments again would visit 2ⁿ classes for a pair of pairs n deep. */
  hasOpaqueArguments = false;
  /** Whether it is written out for these arguments, and so takes nothing from its template. */
  isSpecialized = false;
  /** The partial specialisation that it is made from, if any. */
  partial: Partial | undefined = undefined;
  /** How many of its template's out-of-line definitions it has taken in. */
  definitionsApplied = 0;
  lambda: Lambda | undefined = undefined;
  /** How many before it in the same function would be mangled alike. */
  ordinal = 0;

  isAggregate = true;
  /** As C++03 has it, which is what the ABI asks. */
  isPod = true;
  hasTrivialDefault = true;
  hasTrivialCopy = true;
  hasTrivialAssignment = true;
  hasTrivialDestructor = true;
  /** Whether it has a copy or move operation or a destructor of its own, as opposed to a member that has. */
  copiesItself = false;
  /** Whether neither it nor any part has a say in how it is copied and moved, so that each way is open and alike. */
  hasPlainCopying = true;
  hasImplicitMembers = false;

  /** An unnamed class takes the name of its first typedef. */
  constructor(
    public name: string,
    readonly home: Scope,
    readonly at: Location,
    isUnion = false,
  ) {
    this.type = Object.assign(recordType(isUnion, name || undefined), { class: this });
    this.scope = new Scope("class", home, name);
    this.scope.class = this;
  }

  get isTriviallyCopyable(): boolean {
    return this.hasTrivialCopy && this.hasTrivialAssignment && this.hasTrivialDestructor;
  }

  /** Why not all of its members are known. */
  get doubt(): Fault | undefined {
    return this.fault === this.dynamism ? undefined : this.fault;
  }

  /** The classes of its bases and members, and of their elements. */
  get parts(): Class[] {
    return this.members.flatMap(({ type }) => classOf(innermostElement(type)) ?? []);
  }

  noteAccess(name: string): void {
    if (!this.accessOfName.has(name)) this.accessOfName.set(name, this.access);
  }

  get bases(): Member[] {
    return this.members.filter(({ isBase }) => isBase);
  }
}

export interface Enum {
  name: string;
  readonly home: Scope;
  readonly scope: Scope;
  readonly isScoped: boolean;
  /** Whether its declaration says what it is based on. */
  readonly isFixed: boolean;
  underlying: ScalarType;
  /** Whether its enumerators have been given. */
  isDefined?: boolean;
  /** As a class's. */
  ordinal: number;
}

export const classOf = (type: Type): Class | undefined =>
  type.kind === TypeKind.Record ? (type as Class["type"]).class : undefined;

export const enumOf = (type: Type): Enum | undefined => (type as ScalarType & { enum?: Enum }).enum;

/** The base subobjects that lead from `derived` to `base`: none if they are the same, and nothing if unrelated. */
export function pathToBase(derived: Class, base: Class): Member[] | undefined {
  if (derived === base) return [];
  for (const member of derived.members) {
    const rest = member.isBase && pathToBase(classOf(member.type) as Class, base);
    if (rest) return [member, ...rest];
  }
  return undefined;
}

/** The `E` of `std::initializer_list<E>`. */
export function listElement({ template, args }: { template?: Template; args: readonly Argument[] }): Type | undefined {
  const isList = template?.name === "initializer_list" && template.home.name === "std" && !template.home.parent?.parent;
  return isList && args[0].is === "type" ? args[0].type : undefined;
}

export function listElementOf(type: Type): Type | undefined {
  const owner = classOf(type);
  return owner && listElement(owner);
}
