// The data members of classes (C++17 12.2, 12.3.1).

import type { Fault } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Stmt } from "../../../ir/tree.ts";
import { ERROR, isInteger, isWideInteger, Qual, TypeKind, type Type } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { Access, classOf, type Class, type Member } from "../model/class.ts";
import { Var } from "../model/scope.ts";
import { CV, UNKNOWN } from "../model/types.ts";
import { requireComplete } from "../sema/classes.ts";
import { integerConstant } from "../sema/constants.ts";
import { defaultInitialize } from "../sema/initialization.ts";
import { checkMember } from "../sema/restrictions.ts";
import { subobject } from "../sema/values.ts";
import { declare } from "./declarations.ts";
import type { Declared } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";
import { endOfItem } from "./lookahead.ts";
import { declareLocal } from "./storage.ts";
import { faultCount, faultSince } from "./tolerance.ts";

/** `fault` is any in its type. */
export function dataMember(c: Cxx, declared: Declared, fault: Fault | undefined): void {
  const owner = c.scope.class as Class;
  const { at, specifiers } = declared;
  const faultsBefore = faultCount(c);
  const isFlexible = declared.type.kind === TypeKind.Array && declared.type.length < 0;
  const { type, quals } =
    declared.type === ERROR || isFlexible || requireComplete(c, declared.type, at) ? declared : UNKNOWN;
  const previous = owner.members.at(-1);
  if (previous?.type.kind === TypeKind.Array && previous.type.length < 0 && !owner.type.isUnion)
    c.error("declaration", previous.at, "only the last member can be an array without a length");
  const width = c.sees(Tok.Colon) ? bitWidth(c, type, 1) : undefined;
  checkMember(c, { type, quals }, width !== undefined, at);
  const own = attributes(c, declared.attributes);
  const initializer = c.sees(Tok.Assign) || c.sees(Tok.LeftBrace) ? c.bookmark : undefined;
  c.seek(endOfItem(c, c.position));
  owner.fault ??= fault ?? faultSince(c, faultsBefore);
  const name = declared.name?.text ?? "";
  const member: Member = {
    name,
    type,
    quals: quals & (CV | Qual.Alignment | Qual.PointerSized),
    at,
    offset: 0,
    access: owner.access,
    isMutable: specifiers.words.includes(Tok.Mutable),
    attributes: applicable(c.sema, own, "member"),
    initializer,
    bits: width === undefined ? undefined : { shift: 0, width },
  };
  if (!withEffect(member.attributes, "overlay")) owner.members.push(member);
  declare(c, name, { is: "member", owner, path: [member] }, at);
}

/** From the `:` of a bit-field. */
export function bitWidth(c: Cxx, type: Type, least: number): number {
  const at = c.advance();
  const width = Number(
    c.unevaluated(() => integerConstant(c, conditionalExpression(c), "a bit-field's width")) ?? least,
  );
  if (isWideInteger(type)) c.fail("a bit-field's type can have at most 64 bits", at);
  if (!isInteger(type))
    return type === ERROR ? least : c.fail(`a bit-field must be an integer, not ${quoted(type)}`, at);
  return width >= least && width <= type.bits
    ? width
    : c.fail(`the width of this bit-field must be from ${least} to ${type.bits}`, at);
}

/** After `union { … };`, whose members belong to the scope around it. */
export function anonymousMember(c: Cxx, type: Type, out: Stmt[]): void {
  const inner = classOf(type);
  const { class: owner, kind } = c.scope;
  if (!inner || inner.name || (!owner && kind !== "block")) return;
  const { at } = inner;
  const member: Member = {
    name: undefined,
    type,
    quals: Qual.None,
    at,
    offset: 0,
    access: owner?.access ?? Access.Public,
    attributes: [],
  };
  const whole = new Var("", type, Qual.Private, at, c.body?.declaration);
  if (owner) owner.members.push(member);
  else declareLocal(c, Object.assign(whole, { initializer: defaultInitialize(c, type, at) }), out);
  if (owner) owner.fault ??= inner.fault;
  for (const [name, { entity }] of inner.scope.names) {
    if (entity.is !== "member") continue;
    const { path } = entity;
    if (owner) declare(c, name, { is: "member", owner, path: [member, ...path] }, at);
    else
      declare(
        c,
        name,
        { is: "part", whole, select: (object) => path.reduce((outer, part) => subobject(c, outer, part), object) },
        at,
      );
  }
}
