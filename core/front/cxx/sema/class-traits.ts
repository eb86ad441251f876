// The kinds of class that traits ask about (C++17 12, 13.3, 13.4, 23.15.4.3).

import { innermostElement, isInteger, TypeKind, type Type } from "../../../ir/types.ts";
import { classOf, type Class, type Member } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import { isReference } from "../model/types.ts";
import { isProvided } from "./classes.ts";
import { haveSameParameters } from "./functions.ts";
import { copyingAssignments, copyingConstructors } from "./special-members.ts";

const basesOf = ({ bases }: Class): Class[] => bases.map(({ type }) => classOf(type) as Class);
const fieldsOf = ({ members }: Class): Member[] => members.filter(({ isBase }) => !isBase);

/** The class and its bases, with one entry for each subobject. */
const lineageOf = (owner: Class): Class[] => [owner, ...basesOf(owner).flatMap(lineageOf)];

export const isPolymorphic = (owner: Class): boolean => lineageOf(owner).some(({ virtuals }) => virtuals.length > 0);

export const hasVirtualDestructor = (owner: Class): boolean =>
  lineageOf(owner).some(({ virtuals }) => virtuals.some(({ role }) => role === "destructor"));

function pureFunctions(owner: Class): Func[] {
  const isOverridden = (inherited: Func): boolean => {
    const entity = owner.scope.names.get(inherited.name)?.entity;
    const rivals = entity?.is === "functions" ? entity.functions : owner.conversions;
    return (
      inherited.role === "destructor" ||
      rivals.some(
        (one) =>
          one.is === "function" &&
          one.owner === owner &&
          one.name === inherited.name &&
          haveSameParameters(one, inherited),
      )
    );
  };
  const inherited = basesOf(owner).flatMap(pureFunctions);
  return [...owner.virtuals.filter(({ isPure }) => isPure), ...inherited.filter((one) => !isOverridden(one))];
}

export const isAbstract = (owner: Class): boolean => owner.dynamism !== undefined && pureFunctions(owner).length > 0;

/** Unlike what decides how a class is passed, this does not count a deleted function. */
export function isTriviallyCopyable(owner: Class): boolean {
  const special = [
    ...copyingConstructors(owner),
    ...copyingAssignments(owner),
    ...(owner.destructor ? [owner.destructor] : []),
  ];
  return !owner.dynamism && !special.some(isProvided) && owner.parts.every(isTriviallyCopyable);
}

export function isStandardLayout(owner: Class): boolean {
  const lineage = lineageOf(owner);
  const holders = lineage.filter((one) => fieldsOf(one).length + one.gaps.length > 0);
  const fields = holders.flatMap(fieldsOf);
  return (
    !owner.dynamism &&
    holders.length <= 1 &&
    new Set(lineage).size === lineage.length &&
    fields.every(({ access, type }) => access === fields[0].access && !isReference(type)) &&
    owner.parts.every(isStandardLayout) &&
    !classesAtStart(owner).some((first) => lineage.includes(first))
  );
}

/** Those of the members that share the object's address. */
function classesAtStart(owner: Class): Class[] {
  const fields = fieldsOf(owner).filter(({ offset }, i) => i === 0 || offset === 0);
  return fields
    .flatMap(({ type }) => classOf(innermostElement(type)) ?? [])
    .flatMap((one) => [one, ...classesAtStart(one)]);
}

/** How many bits tell its values apart; NaN if one value has two patterns. */
export function valueBits(type: Type): number {
  if (type.kind === TypeKind.Array) return type.length * valueBits(type.element);
  const owner = classOf(type);
  if (!owner) return isInteger(type) || (type.kind === TypeKind.Pointer && !type.isNull) ? 8 * type.size : NaN;
  const parts = owner.members.map((member) => member.bits?.width ?? valueBits(member.type));
  return owner.type.isUnion ? Math.min(...parts) : parts.reduce((sum, bits) => sum + bits, 0);
}
