// What <type_traits> cannot work out in the language itself, and what the compiler asks of a library's traits.

import type { Location } from "../../../base/sources.ts";
import type { Expr } from "../../../ir/tree.ts";
import { ERROR, innermostElement, TypeKind, VOID, type Qualified, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, type Class } from "../model/class.ts";
import type { Entity } from "../model/scope.ts";
import { typeArgument } from "../model/template.ts";
import { CV, isReference, plain, referenceTo } from "../model/types.ts";
import { specialization } from "./class-templates.ts";
import { instantiated } from "./classes.ts";
import { integerConstant } from "./constants.ts";
import { basePath } from "./conversions.ts";
import { copyInitialize, directInitialize } from "./initialization.ts";
import { isEmpty } from "./layout.ts";
import { findIn, findMember } from "./lookup.ts";
import { reference } from "./references.ts";
import { hostValue, indirect } from "./values.ts";

type Trait = (c: Cxx, types: readonly Qualified[], at: Location) => boolean;

const ofClass =
  (test: (owner: Class) => boolean, holdsForScalars = false): Trait =>
  (c, [{ type }]) => {
    const owner = classOf(holdsForScalars ? innermostElement(type) : type);
    return owner ? test(instantiated(c, owner)) : holdsForScalars && type !== VOID && !isReference(type);
  };

/** As `std::declval` gives one. */
const valueOfType = (c: Cxx, type: Qualified, at: Location): Expr =>
  indirect(hostValue(referenceTo(c.types, type, true), at));

const succeeds = (c: Cxx, make: () => Expr): boolean => (c.attempt(() => c.unevaluated(make))?.type ?? ERROR) !== ERROR;

export const TRAITS = new Map<string, Trait>([
  ["__is_same", (_, [a, b]) => a.type === b?.type && !((a.quals ^ b.quals) & CV)],
  ["__is_enum", (_, [{ type }]) => enumOf(type) !== undefined],
  ["__is_class", (_, [{ type }]) => type.kind === TypeKind.Record && !type.isUnion],
  ["__is_union", (_, [{ type }]) => type.kind === TypeKind.Record && type.isUnion],
  ["__is_empty", ofClass(({ type }) => isEmpty(type))],
  ["__is_trivially_copyable", ofClass((one) => one.isTriviallyCopyable, true)],
  ["__is_trivial", ofClass((one) => one.isTriviallyCopyable && one.hasTrivialDefault, true)],
  ["__is_base_of", (c, [base, derived]) => !!derived && basePath(c, derived.type, base.type) !== undefined],
  [
    "__is_convertible",
    (c, [from, to], at) =>
      !!to &&
      (from.type === VOID || to.type === VOID
        ? from.type === to.type
        : succeeds(c, () => copyInitialize(c, valueOfType(c, from, at), to.type))),
  ],
  [
    "__is_constructible",
    (c, [made, ...from], at) =>
      succeeds(c, () =>
        directInitialize(
          c,
          from.map((one) => valueOfType(c, one, at)),
          made.type,
          at,
        ),
      ),
  ],
]);

/** `NAME<type>::value`, where the program or a header has such a template. `name` is fully qualified. */
export function traitValue(c: Cxx, name: string, type: Type): bigint | undefined {
  let trait: Entity | undefined = { is: "namespace", scope: c.global };
  for (const text of name.split("::")) trait = trait?.is === "namespace" ? findIn(c, trait.scope, text) : undefined;
  const template = trait?.is === "template" ? trait : undefined;
  return c.attempt(() => {
    const owner = template && classOf(specialization(c, template, [typeArgument(plain(type))], c.at).type);
    const entity = owner && findMember(instantiated(c, owner), "value");
    if (!entity) return undefined;
    return c.unevaluated(() => integerConstant(c, reference(c, { text: "value", at: c.at, entity }), "a trait"));
  });
}
