// Matching a pattern against types and values, to find a template's arguments (C++17 17.8.2.5).

import * as fold from "../../../ir/fold.ts";
import { INVALID } from "../../../ir/tree.ts";
import {
  ERROR,
  haveSameSpace,
  isArithmetic,
  Qual,
  spaceOf,
  TypeKind,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import { flattened, keyOf, typeArgument, type Argument, type TemplateParameter } from "../model/template.ts";
import { CV, formOf, isDependent, plain, pointee, REFERENCE_KIND, UNKNOWN } from "../model/types.ts";
import { instantiated } from "./classes.ts";
import { basePath } from "./conversions.ts";

/** The parameters that a pattern would deduce, by their indices. */
export function deducible(pattern: Argument): number[] {
  const inType = (type: Type): number[] => {
    const form = formOf(type);
    if (type.kind === TypeKind.Pointer) return inType(type.pointee);
    if (type.kind === TypeKind.Array) return inType(type.element);
    if (type.kind === TypeKind.Function) return [type.result, ...type.parameters].flatMap(inType);
    const target = memberPointerOf(type);
    if (target) return [target.owner, target.member.type].flatMap(inType);
    if (form?.is === "array") return [...inType(form.element), ...deducible(form.length)];
    if (form?.is === "specialization") return [form.template, ...form.args].flatMap(deducible);
    return form?.is === "parameter" ? [form.index] : [];
  };
  if (pattern.is === "type") return inType(pattern.type);
  if (pattern.is === "pack") return pattern.items.flatMap(deducible);
  if (pattern.is === "expansion") return deducible(pattern.pattern);
  return pattern.is !== "value" && pattern.index !== undefined ? [pattern.index] : [];
}

/**
 * Integers are compared as numbers, since an array's length and an explicit argument have types of their own. What any
 * other explicit argument stands for depends on its parameter, so substitution has the last word on that.
 */
function agree(a: Argument, b: Argument): boolean {
  if (a.is === "pack" && b.is === "pack")
    return a.items.length === b.items.length && a.items.every((item, i) => agree(item, b.items[i]));
  if (a.is === "value" && b.is === "value") {
    const [first, second] = [fold.integerValue(a.value), fold.integerValue(b.value)];
    if (first !== undefined && second !== undefined) return first === second;
    if (a.written ?? b.written) return true;
  }
  return keyOf(a) === keyOf(b);
}

interface TemplateId {
  readonly template: Argument;
  readonly args: readonly Argument[];
}

export class Deduction {
  /** Whether something that host code left unknown stood where an argument would have been deduced. */
  metUnknown = false;

  constructor(
    private readonly c: Cxx,
    private readonly parameters: readonly Pick<TemplateParameter, "isPack" | "kind" | "type">[],
    /** Whether qualifiers must be the same. In a call they may be added, and a conversion checks that later. */
    private readonly isExact: boolean,
    public args: (Argument | undefined)[] = [],
  ) {}

  /** With `allowsBase`, a class may match through one of its bases. */
  type(pattern: Qualified, actual: Qualified, allowsBase = false): boolean {
    const [p, a] = [pattern.type, actual.type];
    if (p === ERROR || a === ERROR) return (this.metUnknown = true);
    const form = formOf(p);
    if (form?.is === "member" || form?.is === "decltype") return true;
    // An address space goes into what is deduced, unless the pattern has one of its own.
    const hasSpace = spaceOf(pattern.quals) !== Qual.None;
    if (this.isExact && hasSpace && !haveSameSpace(pattern.quals, actual.quals)) return false;
    if (form?.is === "parameter" || form?.is === "auto") {
      const quals = (actual.quals & ~pattern.quals & CV) | (hasSpace ? Qual.None : actual.quals & Qual.Space);
      const deduced = typeArgument({ type: a, quals });
      return (
        !(this.isExact && pattern.quals & ~actual.quals & CV) &&
        this.assign(form.is === "auto" ? 0 : form.index, deduced)
      );
    }
    const wantedArray = this.asArray(p);
    if (wantedArray) {
      // An array's qualifiers are its elements'.
      const array = this.asArray(a);
      return (
        !!array &&
        this.argument(wantedArray.length, array.length) &&
        this.type({ ...pattern, type: wantedArray.element }, { ...actual, type: array.element })
      );
    }
    if (this.isExact && (pattern.quals ^ actual.quals) & CV) return false;
    if (!isDependent(p)) return p === a;
    if (form?.is === "specialization") return this.specialization(form, a) || (allowsBase && this.throughBase(form, a));
    const [sought, found] = [memberPointerOf(p), memberPointerOf(a)];
    if (sought && found)
      return this.type(plain(sought.owner), plain(found.owner)) && this.type(sought.member, found.member);
    if (p.kind === TypeKind.Pointer && a.kind === TypeKind.Pointer)
      return !((p.quals ^ a.quals) & REFERENCE_KIND) && !a.isNull && this.type(pointee(p), pointee(a), allowsBase);
    if (p.kind !== TypeKind.Function || a.kind !== TypeKind.Function || p.isVariadic !== a.isVariadic) return false;
    if (p.objectQuals !== a.objectQuals || (p.isNoexcept !== a.isNoexcept && (this.isExact || p.isNoexcept)))
      return false;
    const [wanted, given] = [p, a].map(({ result, parameters }) =>
      [result, ...parameters].map((part) => typeArgument(plain(part))),
    );
    const last = wanted[wanted.length - 1];
    const isVariadic = wanted.length > 1 && deducible(last).some((index) => this.parameters[index]?.isPack);
    return this.list(isVariadic ? [...wanted.slice(0, -1), { is: "expansion", pattern: last }] : wanted, given);
  }

  argument(pattern: Argument, actual: Argument): boolean {
    if (actual.is === "value" && actual.value === INVALID) return (this.metUnknown = true);
    if (pattern.is === "type") return actual.is === "type" && this.type(pattern, actual);
    if (pattern.is === "dependent" || pattern.is === "template")
      return pattern.index === undefined
        ? pattern.is === "dependent" || pattern === actual
        : this.assign(pattern.index, actual);
    return agree(pattern, actual);
  }

  list(patterns: readonly Argument[], actuals: readonly Argument[]): boolean {
    const [wanted, given] = [flattened(patterns), flattened(actuals)];
    for (const [i, pattern] of wanted.entries()) {
      if (pattern.is === "expansion") {
        const rest = given.slice(i).map((actual) => (actual.is === "expansion" ? actual.pattern : actual));
        return this.expansion(pattern.pattern, rest.length, (k) => this.listed(pattern.pattern, rest[k]));
      }
      if (i >= given.length || given[i].is === "expansion" || !this.listed(pattern, given[i])) return false;
    }
    return wanted.length === given.length;
  }

  /** Unlike an array's length, a template's argument gives a value only to a parameter of its own type. */
  private listed(pattern: Argument, actual: Argument): boolean {
    const index = pattern.is === "dependent" ? pattern.index : undefined;
    const declared = index === undefined || this.args[index] ? undefined : this.parameters[index]?.type?.type;
    const isMistyped = declared && isArithmetic(declared) && actual.is === "value" && actual.value.type !== declared;
    return (!isMistyped || actual.value.type === ERROR) && this.argument(pattern, actual);
  }

  /** Matches a pattern `count` times, and gathers what its packs were each time. */
  expansion(pattern: Argument, count: number, match: (k: number) => boolean): boolean {
    const packs = [...new Set(deducible(pattern))].filter((index) => this.parameters[index]?.isPack);
    const earlier = packs.map((index) => this.args[index]);
    const gathered = packs.map((): Argument[] => []);
    for (let k = 0; k < count; k++) {
      for (const index of packs) this.args[index] = undefined;
      if (!match(k)) return false;
      packs.forEach((index, i) => gathered[i].push(this.args[index] ?? this.unknown(index)));
    }
    return packs.every((index, i) => {
      this.args[index] = earlier[i];
      return this.assign(index, { is: "pack", items: gathered[i] });
    });
  }

  unknown(index: number): Argument {
    return this.parameters[index].kind === "value" ? { is: "value", value: INVALID } : typeArgument(UNKNOWN);
  }

  private assign(index: number, argument: Argument): boolean {
    const known = this.args[index];
    this.args[index] ??= argument;
    return !known || agree(known, argument);
  }

  private asArray(type: Type): { element: Type; length: Argument } | undefined {
    const form = formOf(type);
    if (type.kind !== TypeKind.Array) return form?.is === "array" ? form : undefined;
    return {
      element: type.element,
      length: { is: "value", value: fold.constant(this.c.types.size, BigInt(type.length), 0) },
    };
  }

  private specialization(pattern: TemplateId, actual: Type): boolean {
    const form = formOf(actual);
    const { template, args = [] } = (form?.is === "specialization" ? form : classOf(actual)) ?? {};
    const before = [...this.args];
    const matches = !!template && this.argument(pattern.template, template) && this.list(pattern.args, args);
    if (!matches) this.args = before;
    return matches;
  }

  /** Only one base may match, leaving aside the bases of one that does. */
  private throughBase(pattern: TemplateId, actual: Type): boolean {
    const matching = [...new Set(this.matchingBases(pattern, actual))];
    const isBehind = (base: Type): boolean => matching.some((other) => basePath(this.c, other, base)?.length);
    const nearest = matching.filter((base) => !isBehind(base));
    return nearest.length === 1 && this.specialization(pattern, nearest[0]);
  }

  private matchingBases(pattern: TemplateId, actual: Type): Type[] {
    const owner = classOf(actual);
    return (owner ? instantiated(this.c, owner).bases : []).flatMap(({ type }) => {
      const before = [...this.args];
      const matches = this.specialization(pattern, type);
      this.args = before;
      return matches ? [type] : this.matchingBases(pattern, type);
    });
  }
}
