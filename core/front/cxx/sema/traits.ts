// What <type_traits> cannot work out in the language itself, and what the compiler asks of a library's traits.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, innermostElement, Qual, TypeKind, VOID, type Qualified, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, type Class } from "../model/class.ts";
import type { Invocation } from "../model/function.ts";
import type { Entity } from "../model/scope.ts";
import { typeArgument, type Argument } from "../model/template.ts";
import { CV_AND_SPACE, isReference, plain, referenceTo } from "../model/types.ts";
import { checkCallAccess } from "./access.ts";
import { callFunction } from "./calls.ts";
import { specialization } from "./class-templates.ts";
import {
  hasVirtualDestructor,
  isAbstract,
  isPolymorphic,
  isStandardLayout,
  isTriviallyCopyable,
  valueBits,
} from "./class-traits.ts";
import { instantiated } from "./classes.ts";
import { integerConstant } from "./constants.ts";
import { basePath } from "./conversions.ts";
import { cannotThrow, watched } from "./exceptions.ts";
import { copyInitialize, directInitialize } from "./initialization.ts";
import { isEmpty } from "./layout.ts";
import { isAggregateType } from "./lists.ts";
import { findIn, findMember } from "./lookup.ts";
import { binaryOperator } from "./operators.ts";
import { reference } from "./references.ts";
import { areTrivial, destructorOf } from "./special-members.ts";
import { hostValue, indirect, nothing } from "./values.ts";

/** Nothing, after an error, if the answer depends on what is not known. */
type Trait = (c: Cxx, types: readonly Qualified[], at: Location) => boolean | undefined;

/** Whether all of the type's members are known. It is an error if not. */
function isKnown(c: Cxx, type: Type, at: Location): boolean {
  const owner = classOf(innermostElement(type));
  const doubt = owner && instantiated(c, owner).doubt;
  if (doubt) c.unknown(quoted(type), at, doubt);
  return !doubt;
}

/** For what a class's heading and its own declarations settle. */
const ofDeclarations =
  (test: (owner: Class) => boolean): Trait =>
  (c, [{ type }]) => {
    const owner = classOf(type);
    return !!owner && test(instantiated(c, owner));
  };

/** For what holds for scalars, and for an array as for its elements. */
const ofObjects =
  (test: (owner: Class) => boolean): Trait =>
  (c, [{ type }], at) => {
    const owner = classOf(innermostElement(type));
    if (!isKnown(c, type, at)) return undefined;
    return owner ? test(owner) : type !== VOID && type.kind !== TypeKind.Function && !isReference(type);
  };

const isTrivial = (owner: Class): boolean => isTriviallyCopyable(owner) && owner.hasTrivialDefault;

/** As `std::declval` gives one. */
const valueOfType = (c: Cxx, type: Qualified, at: Location): Expr =>
  indirect(hostValue(referenceTo(c.types, type, type.type.kind !== TypeKind.Function), at));

/** The expression that a trait asks about. It is INVALID where there is none. */
type Operation = (c: Cxx, types: readonly Qualified[], at: Location) => Expr;

const destroying: Operation = (c, [{ type }], at) => {
  const owner = classOf(innermostElement(type));
  if (type.size < 0) return INVALID;
  if (!owner) return nothing(at);
  const destructor = destructorOf(c, owner);
  checkCallAccess(c, destructor, at);
  return callFunction(c, destructor, hostValue(c.types.pointer(owner.type, Qual.None), at), [], at);
};

const constructing: Operation = (c, [made, ...from], at) => {
  const owner = classOf(innermostElement(made.type));
  const isImpossible = (owner && isAbstract(owner)) || (made.type.kind === TypeKind.Array && from.length > 0);
  if (isImpossible || from.some(({ type }) => type === VOID) || destroying(c, [made], at) === INVALID) return INVALID;
  return directInitialize(
    c,
    from.map((one) => valueOfType(c, one, at)),
    made.type,
    at,
  );
};

const converting: Operation = (c, [from, to = from], at) => {
  if (from.type === VOID || to.type === VOID) return from.type === to.type ? nothing(at) : INVALID;
  const owner = classOf(to.type);
  if (to.type.kind === TypeKind.Array || (owner && isAbstract(owner)) || destroying(c, [to], at) === INVALID)
    return INVALID;
  return copyInitialize(c, valueOfType(c, from, at), to.type);
};

const assigning: Operation = (c, [to, from = to], at) =>
  to.type === VOID || from.type === VOID
    ? INVALID
    : binaryOperator(c, Tok.Assign, valueOfType(c, to, at), valueOfType(c, from, at), at);

/** Whether an operation is valid for code that is nobody's friend, whether it is also trivial, and whether it cannot throw. */
function aboutOperation(adjective: string, operation: Operation): [string, Trait][] {
  const asking =
    (test: (c: Cxx, invocations: readonly Invocation[]) => boolean): Trait =>
    (c, types, at) => {
      for (const owner of types.map(({ type }) => classOf(innermostElement(type)))) if (owner) instantiated(c, owner);
      const result = c.within(c.global, () => c.attempt(() => watched(c, () => operation(c, types, at))));
      if (result && result.expr.type !== ERROR) return test(c, result.invocations);
      const subject = types[operation === converting ? types.length - 1 : 0];
      return isKnown(c, subject.type, at) ? false : undefined;
    };
  return [
    [`__is_${adjective}`, asking(() => true)],
    [`__is_trivially_${adjective}`, asking(areTrivial)],
    [`__is_nothrow_${adjective}`, asking(cannotThrow)],
  ];
}

const isSame: Trait = (_, [a, b]) => a.type === b?.type && !((a.quals ^ b.quals) & (CV_AND_SPACE | Qual.Restrict));

export const TRAITS = new Map<string, Trait>([
  ["__is_same", isSame],
  ["__is_same_as", isSame],
  ["__is_enum", (_, [{ type }]) => enumOf(type) !== undefined],
  ["__is_class", (_, [{ type }]) => type.kind === TypeKind.Record && !type.isUnion],
  ["__is_union", (_, [{ type }]) => type.kind === TypeKind.Record && type.isUnion],
  ["__is_function", (_, [{ type }]) => type.kind === TypeKind.Function],
  [
    "__is_base_of",
    (c, [base, derived]) =>
      !!derived && !classOf(base.type)?.type.isUnion && basePath(c, derived.type, base.type) !== undefined,
  ],
  ["__is_final", ofDeclarations(({ isFinal }) => isFinal)],
  ["__is_polymorphic", ofDeclarations(isPolymorphic)],
  ["__is_abstract", ofDeclarations(isAbstract)],
  ["__has_virtual_destructor", ofDeclarations(hasVirtualDestructor)],
  ["__is_empty", ofDeclarations(({ type, dynamism }) => isEmpty(type) && !type.isUnion && !dynamism)],
  ["__is_aggregate", (c, [{ type }]) => isAggregateType(c, type) || type.kind === TypeKind.Vector],
  ["__is_trivially_copyable", ofObjects(isTriviallyCopyable)],
  ["__is_trivial", ofObjects(isTrivial)],
  ["__is_standard_layout", ofObjects(isStandardLayout)],
  ["__is_pod", ofObjects((owner) => isTrivial(owner) && isStandardLayout(owner))],
  ["__has_trivial_constructor", ofObjects(({ hasTrivialDefault }) => hasTrivialDefault)],
  ["__has_trivial_copy", ofObjects(({ hasTrivialCopy }) => hasTrivialCopy)],
  ["__has_trivial_assign", ofObjects(({ hasTrivialAssignment }) => hasTrivialAssignment)],
  ["__has_trivial_destructor", ofObjects(({ hasTrivialDestructor }) => hasTrivialDestructor)],
  [
    "__has_unique_object_representations",
    (c, types, at) => {
      const element = innermostElement(types[0].type);
      return ofObjects(isTriviallyCopyable)(c, types, at) && valueBits(element) === 8 * element.size;
    },
  ],
  ...aboutOperation("constructible", constructing),
  ...aboutOperation("convertible", converting),
  ...aboutOperation("assignable", assigning),
  ...aboutOperation("destructible", destroying),
]);

/** `NAME<args>::member`, where the program or a header has such a template. `name` is fully qualified. */
export function traitMember(c: Cxx, name: string, args: readonly Argument[], member: string): Entity | undefined {
  let trait: Entity | undefined = { is: "namespace", scope: c.global };
  for (const text of name.split("::")) trait = trait?.is === "namespace" ? findIn(c, trait.scope, text) : undefined;
  const template = trait?.is === "template" ? trait : undefined;
  return c.attempt(() => {
    const owner = template && classOf(specialization(c, template, args, c.at).type);
    return owner && findMember(instantiated(c, owner), member);
  });
}

export function traitValue(c: Cxx, name: string, type: Type): bigint | undefined {
  const entity = traitMember(c, name, [typeArgument(plain(type))], "value");
  const read = (): bigint | undefined =>
    integerConstant(c, reference(c, { text: "value", at: c.at, entity }), "a trait");
  return entity && c.attempt(() => c.unevaluated(read));
}
