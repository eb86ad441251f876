// Struct, union and enum specifiers (C99 6.7.2).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { constant } from "../../../ir/fold.ts";
import { quoted, spell } from "../../../ir/spell.ts";
import {
  enumType,
  ERROR,
  INT,
  LONG,
  Qual,
  recordType,
  spaceOf,
  TypeKind,
  UINT,
  ULONG,
  UNNAMED_ENUM,
  type RecordType,
  type Type,
} from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { staticAssertion } from "../../shared/parse/special-forms.ts";
import { applicable, checkDeprecation } from "../../shared/sema/attributes.ts";
import { integerConstant } from "../../shared/sema/conversions.ts";
import { underlyingType } from "../../shared/sema/enumerations.ts";
import { checkPlacement } from "../../shared/sema/restrictions.ts";
import type { Tag } from "../../shared/sema/scope.ts";
import { declareName } from "../sema/declarations.ts";
import { completeRecord, type MemberDeclaration } from "../sema/records.ts";
import { declarator } from "./declarators.ts";
import { conditional } from "./expressions.ts";
import { specifiers } from "./specifiers.ts";

/** The tag that a specifier refers to, or else a new one. A definition or a lone `struct s;` looks only in this scope. */
function findTag(p: Parser, keyword: string, make: (name: string | undefined) => Type): Tag {
  const { sema, at } = p;
  const name = p.sees(Tok.LeftBrace) ? undefined : p.identifier(`a name or '{' after '${keyword}'`);
  const declaresHere = p.sees(Tok.LeftBrace) || p.sees(Tok.Semicolon);
  const known = name === undefined ? undefined : declaresHere ? sema.scope.tags?.get(name) : sema.scope.findTag(name);
  if (known) {
    const isRedefinition = p.sees(Tok.LeftBrace) && known.isDefined;
    if (known.keyword === keyword && !isRedefinition) return known;
    const message = isRedefinition
      ? `redefinition of '${keyword} ${name}'`
      : `'${name}' is a ${known.keyword}, not a ${keyword}`;
    sema.error("declaration", at, message, ["previous declaration is here", known.at]);
  }
  const tag = { keyword, type: make(name), at, isDefined: false };
  if (name !== undefined && !known) sema.scope.declareTag(name, tag);
  return tag;
}

// record: ('struct' | 'union') attributes (name | [name] '{' members '}' attributes)
export function recordSpecifier(p: Parser): Type {
  const isUnion = p.kind === Tok.Union;
  const packing = p.pragmas.packing.at(p.position);
  const at = p.advance();
  const before = attributes(p);
  const tag = findTag(p, isUnion ? "union" : "struct", (name) => recordType(isUnion, name));
  if (!p.accept(Tok.LeftBrace)) {
    checkDeprecation(p.sema, spell(tag.type), (tag.type as RecordType).attributes, at);
    return tag.type;
  }
  tag.isDefined = true;
  p.descend();
  const list = members(p);
  p.ascend();
  p.expect(Tok.RightBrace);
  completeRecord(p.sema, tag.type as RecordType, list, applicable(p.sema, attributes(p, before), "record"), packing);
  return tag.type;
}

// members: {specifiers [declarator {',' declarator}] ';' | static-assertion | ';'}
export function members(p: Parser): MemberDeclaration[] {
  const { sema } = p;
  const list: MemberDeclaration[] = [];
  const places = new Map<string, Location>();
  const claim = ({ name, type, at }: Pick<MemberDeclaration, "name" | "type" | "at">): void => {
    if (name === undefined) return (type as RecordType).fields.forEach(claim);
    if (places.has(name))
      sema.error("declaration", at, `duplicate member '${name}'`, ["previous declaration is here", places.get(name)]);
    places.set(name, at);
  };
  const add = (member: MemberDeclaration): void => {
    const previous = list.at(-1);
    if (previous && previous.type.size < 0)
      sema.error("declaration", previous.at, "only the last member can be an array without a length");
    claim(member);
    list.push(checkMember(p, member));
  };

  const declaration = (): void => {
    while (p.accept(Tok.Extension));
    if (p.sees(Tok.StaticAssert)) return staticAssertion(p, (what) => p.integerConstant(what));
    const { at } = p;
    const base = specifiers(p, false);
    if (
      p.sees(Tok.Semicolon) &&
      base.type.kind === TypeKind.Record &&
      (base.type.tag ?? base.type.alias) === undefined
    ) {
      add({ ...base, name: undefined, at });
    } else if (!p.sees(Tok.Semicolon)) {
      do if (!p.sees(Tok.Colon)) add(declarator(p, base, "required"));
      while (p.accept(Tok.Comma));
    }
    if (p.sees(Tok.Colon)) p.fail("OpenCL C has no bit-fields");
    p.expect(Tok.Semicolon, "after a member");
  };
  while (p.kind !== Tok.RightBrace && p.kind !== Tok.End) if (!p.accept(Tok.Semicolon)) p.recovering(declaration);
  return list;
}

function checkMember({ sema }: Parser, member: MemberDeclaration): MemberDeclaration {
  const { name, quals, at } = member;
  let type = checkPlacement(sema, member.type, "member", at) ? member.type : ERROR;
  if (type.size < 0 && type.kind !== TypeKind.Array)
    type = sema.error("declaration", at, `member '${name}' has incomplete type ${quoted(type)}`).type;
  else if (type.size < 0) sema.tolerate(at, "OpenCL C has no flexible array members");
  if (spaceOf(quals)) sema.error("declaration", at, "a member cannot have an address space of its own");
  return { name, type, quals: quals & ~Qual.Space, at, attributes: applicable(sema, member.attributes, "member") };
}

// enum: 'enum' attributes (name | [name] '{' enumerator {',' enumerator} [','] '}' attributes)
// enumerator: name attributes ['=' constant]
export function enumSpecifier(p: Parser): Type {
  const { sema } = p;
  p.advance();
  const before = attributes(p);
  const label = p.sees(Tok.Identifier) ? `enum ${p.atom.text}` : UNNAMED_ENUM;
  const tag = findTag(p, "enum", () => enumType(label, UINT));
  if (!p.accept(Tok.LeftBrace)) return tag.type;

  const values: bigint[] = [];
  const enumerators = new Map<string, bigint>();
  do {
    if (p.sees(Tok.RightBrace) && values.length > 0) break;
    const { at } = p;
    const name = p.identifier("an enumerator");
    const own = applicable(sema, attributes(p), "enumerator");
    const given = p.accept(Tok.Assign) ? integerConstant(sema, conditional(p), "an enumerator's value") : undefined;
    const value = given ?? (values.at(-1) ?? -1n) + 1n;
    const type = [INT, UINT, LONG].find((one) => constant(one, value, at).value === value) ?? ULONG;
    values.push(value);
    enumerators.set(name, value);
    declareName(sema, name, { is: "enumerator", constant: constant(type, value, at), at, attributes: own });
  } while (p.accept(Tok.Comma));
  p.expect(Tok.RightBrace);

  const isPacked = withEffect(applicable(sema, attributes(p, before), "enumeration"), "pack") !== undefined;
  tag.isDefined = true;
  return (tag.type = Object.assign(enumType(label, underlyingType(values, isPacked)), { enumerators }));
}
