// Declaration specifiers: everything before the first declarator (C99 6.7).

import { didYouMean } from "../../../../common/nearest.ts";
import { ACCESS_QUALIFIERS } from "../../../../common/terms.ts";
import type { Location } from "../../../base/sources.ts";
import {
  isAccessQualifier,
  isIntegerKeyword,
  isStorageKeyword,
  isTypeKeyword,
  isTypeQualifier,
  isWord,
  opensDeclaration,
  opensTypeName,
  Tok,
} from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute, NamedType } from "../../../ir/tree.ts";
import {
  BOOL,
  DOUBLE,
  ERROR,
  FLOAT,
  HALF,
  haveSameSpace,
  Qual,
  spaceName,
  spaceOf,
  subSpace,
  subSpaceOf,
  TypeKind,
  VOID,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import { alignment, attributes } from "../../shared/parse/attributes.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { accessOf, qualifierOf } from "../../shared/parse/qualifiers.ts";
import {
  checkRestrict,
  checkStorageWord,
  integerFrom,
  isStorageClass,
  refuseSecondType,
  typeOf,
} from "../../shared/parse/specifiers.ts";
import { typeArguments } from "../../shared/parse/type-arguments.ts";
import { checkDeprecation } from "../../shared/sema/attributes.ts";
import type { Typedef } from "../../shared/sema/scope.ts";
import { enumSpecifier, recordSpecifier } from "./records.ts";
import { specType, startsSpecType } from "./spec-syntax.ts";

export interface Specifiers {
  type: Type;
  quals: Qual;
  storage: Tok;
  isKernel: boolean;
  isInline: boolean;
  attributes: readonly Attribute[];
  namedType: NamedType | undefined;
}

/** The type that a name stands for where the parser is. The program's own names hide the spec's. */
function typeNamed({ sema }: Parser, name: string): Qualified | undefined {
  const entity = sema.scope.find(name);
  return entity ? (entity.is === "typedef" ? entity : undefined) : sema.specTypes.declared(name);
}

export function startsTypeName(p: Parser, ahead: number): boolean {
  const { kind, text } = p.peek(ahead);
  if (kind !== Tok.Identifier) return opensTypeName(kind);
  return (
    typeNamed(p, text) !== undefined ||
    startsInstance(p, ahead) ||
    namesSubSpace(p, ahead) ||
    (text === "pipe" ? startsPipe(p, ahead) : startsSpecType(p, ahead))
  );
}

function startsInstance(p: Parser, ahead: number): boolean {
  const { text } = p.peek(ahead);
  return p.peek(ahead + 1).kind === Tok.LeftParen && !!p.sema.specTypes.parametersOf(text) && !p.sema.scope.find(text);
}

/** `pipe` is a keyword only before a type, since programs for OpenCL C 1.x may use the name. */
const startsPipe = (p: Parser, ahead: number): boolean =>
  isWord(p.peek(ahead + 1).kind) && p.peek(ahead + 1).kind !== Tok.Attribute && !p.sema.scope.find("pipe");

/** Two names in a row can only be a declaration, even if the first is not known as a type. */
export function startsDeclaration(p: Parser): boolean {
  if (p.kind !== Tok.Identifier) return opensDeclaration(p.kind);
  return startsTypeName(p, 0) || (p.peek(1).kind === Tok.Identifier && !p.sema.scope.find(p.atom.text));
}

function mergeQualifiers(p: Parser, quals: Qual, added: Qual, at: Location): Qual {
  if (!spaceOf(quals) || !spaceOf(added) || haveSameSpace(quals, added)) return quals | added;
  p.sema.error(
    "declaration",
    at,
    `a type cannot be in both the ${spaceName(quals)} and the ${spaceName(added)} address space`,
  );
  return quals;
}

/** A space that the spec declares is a keyword only before a word or a star, since programs may use its name. */
function namesSubSpace(p: Parser, ahead: number): boolean {
  const { text } = p.peek(ahead);
  if (!p.sema.environment.spec.addressSpaces.has(text) || p.sema.scope.find(text)) return false;
  const { kind } = p.peek(ahead + 1);
  return kind === Tok.Star || (isWord(kind) && kind !== Tok.Attribute);
}

export const seesQualifier = (p: Parser): boolean =>
  p.kind === Tok.Identifier ? namesSubSpace(p, 0) : isTypeQualifier(p.kind);

/** Reads attributes among qualifiers. Those that spell an address space go into `quals`. */
export function qualifyingAttributes(p: Parser, holder: { attributes: readonly Attribute[] }, quals: Qual): Qual {
  const all = attributes(p, holder.attributes);
  holder.attributes = all.filter(({ row }) => row.effect !== "address_space");
  for (const { name, row, at } of all) {
    const space = row.effect === "address_space" && p.sema.environment.spec.spaceOfAttribute(name);
    if (!space) continue;
    p.sema.notices.withdraw(at);
    quals = mergeQualifiers(p, quals, subSpace(space), at);
  }
  return quals;
}

/** Reads one qualifier and adds it to `quals`. */
export function qualifier(p: Parser, quals: Qual): Qual {
  const { kind, atom } = p;
  const at = p.advance();
  if (kind === Tok.Identifier) {
    const space = p.sema.specTypes.space(atom.text);
    p.sema.require(subSpaceOf(space)?.gate, at, `the ${atom.text} address space`);
    return mergeQualifiers(p, quals, space, at);
  }
  if (kind === Tok.Generic) p.sema.requireConstruct("generic_address_space", at, "the generic address space");
  return mergeQualifiers(p, quals, qualifierOf(kind), at);
}

const KEYWORD_TYPES = new Map<Tok, Type>([
  [Tok.Void, VOID],
  [Tok.Bool, BOOL],
  [Tok.Half, HALF],
  [Tok.Float, FLOAT],
  [Tok.Double, DOUBLE],
]);

/** `before` are attributes that have been read already. */
export function specifiers(p: Parser, allowsStorage: boolean, before = NO_ATTRIBUTES): Specifiers {
  const { sema, at: start } = p;
  const result: Specifiers = {
    type: ERROR,
    quals: Qual.None,
    storage: Tok.End,
    isKernel: false,
    isInline: false,
    attributes: before,
    namedType: undefined,
  };
  let named: Qualified | undefined;
  let integerWords: Tok[] | undefined;
  let access: string | undefined;
  let isPipe = false;
  if (before.length > 0) result.quals = qualifyingAttributes(p, result, Qual.None);

  for (;;) {
    const { kind, at } = p;
    const hasType = named !== undefined || integerWords !== undefined;
    // GNU C has __signed as a keyword, and spec code as a type function.
    if ((kind === Tok.Identifier && !namesSubSpace(p, 0)) || (kind === Tok.Signed && startsSpecType(p, 0))) {
      if (hasType) break;
      const { text } = p.atom;
      if (text === "pipe" && startsPipe(p, 0)) isPipe = p.accept(kind);
      else if ((named = namedType(p)))
        result.namedType = p.peek(-1).text === text ? { name: text, type: named.type } : undefined;
      else break;
    } else if (isTypeKeyword(kind)) {
      const isIntegerWord = isIntegerKeyword(kind);
      if (named ?? (hasType && !isIntegerWord)) refuseSecondType(p);
      if (isIntegerWord) {
        (integerWords ??= []).push(kind);
        p.advance();
      } else {
        named = keywordType(p);
      }
    } else if (seesQualifier(p)) {
      result.quals = qualifier(p, result.quals);
    } else if (isAccessQualifier(kind)) {
      if (access) sema.error("declaration", at, "a type can have only one access qualifier");
      access = accessOf(kind);
      p.advance();
    } else if (kind === Tok.Attribute) {
      result.quals = qualifyingAttributes(p, result, result.quals);
    } else if (kind === Tok.Alignas) {
      result.attributes = [...result.attributes, ...alignment(p)];
    } else if (isStorageKeyword(kind)) {
      storageSpecifier(p, result, allowsStorage);
    } else if (!p.accept(Tok.Extension)) {
      break;
    }
  }

  result.type = named?.type ?? (integerWords ? integerFrom(p, integerWords, start) : p.expected("a type"));
  if (named?.quals) result.quals = mergeQualifiers(p, named.quals, result.quals, start);
  if (isPipe) result.type = pipeOf(p, result.type, start);
  if (access) result.type = withAccess(p, result.type, access, start);
  checkRestrict(p, result.type, result.quals, start);
  return result;
}

function storageSpecifier(p: Parser, result: Specifiers, isAllowed: boolean): void {
  const { kind, sema, atom, at } = p;
  if (kind === Tok.Auto || kind === Tok.Register) {
    sema.error("declaration", at, `OpenCL C does not have '${atom.text}'`);
  } else if (checkStorageWord(p, result.storage, isAllowed)) {
    if (kind === Tok.Extern || kind === Tok.Static) sema.requireConstruct("storage_classes", at, `'${atom.text}'`);
    if (isStorageClass(kind)) result.storage = kind;
    result.isKernel ||= kind === Tok.Kernel;
    result.isInline ||= kind === Tok.Inline;
  }
  p.advance();
}

function namedType(p: Parser): Qualified | undefined {
  const { sema, at } = p;
  const { text } = p.atom;
  if (startsSpecType(p, 0)) return { type: specType(p), quals: Qual.None };
  if (startsInstance(p, 0)) return { type: typeArguments(p, text, p.advance()), quals: Qual.None };
  const found = typeNamed(p, text);
  if (found) {
    const gate = "is" in found ? undefined : sema.specTypes.gateOfName(text);
    if (gate !== undefined) sema.require(gate, at, `type '${text}'`);
    if ("is" in found) checkDeprecation(sema, text, (found as Typedef).attributes, at);
    p.advance();
    return found;
  }
  const following = p.peek(1).kind;
  return !isWord(following) && following !== Tok.Star ? undefined : unknownType(p);
}

function unknownType(p: Parser): Qualified {
  const { sema } = p;
  const { text } = p.atom;
  if (sema.specTypes.parametersOf(text)) return { type: typeArguments(p, text, p.advance()), quals: Qual.None };
  const known = [
    ...sema.scope.visibleNames(),
    ...sema.environment.spec.types.keys().flatMap((name) => [name, name + (/\d+$/.exec(text) ?? "")]),
  ];
  sema.error(
    "name",
    p.advance(),
    `unknown type name '${text}'${didYouMean(
      text,
      known.filter((name) => typeNamed(p, name)),
    )}`,
  );
  return { type: ERROR, quals: Qual.None };
}

function keywordType(p: Parser): Qualified {
  const { kind, sema } = p;
  if (kind === Tok.Typeof) return typeOf(p);
  const type = KEYWORD_TYPES.get(kind) ?? (kind === Tok.Enum ? enumSpecifier(p) : recordSpecifier(p));
  if (kind === Tok.Double) sema.require(sema.specTypes.gateOfName(DOUBLE.name), p.at, "type 'double'");
  if (KEYWORD_TYPES.has(kind)) p.advance();
  return { type, quals: Qual.None };
}

function pipeOf({ sema }: Parser, packet: Type, at: Location): Type {
  if (!sema.requireConstruct("pipes", at, "a pipe") || packet === ERROR) return ERROR;
  const isData = packet.size >= 0 && packet.kind !== TypeKind.Opaque && packet.kind !== TypeKind.Block;
  return isData
    ? sema.specTypes.pipe(packet)
    : sema.error("declaration", at, `a pipe cannot carry ${quoted(packet)}`).type;
}

function withAccess({ sema }: Parser, type: Type, access: string, at: Location): Type {
  if (type === ERROR) return type;
  if (type.kind !== TypeKind.Opaque || type.row.access?.[access] === undefined) {
    return sema.error(
      "declaration",
      at,
      `${type.kind === TypeKind.Opaque ? `'${type.name}'` : quoted(type)} cannot be ${access}`,
    ).type;
  }
  // read_only is also what a type has by default, so any access can replace it.
  if (type.access !== access && type.access !== ACCESS_QUALIFIERS[0])
    return sema.error("declaration", at, "a type can have only one access qualifier").type;
  sema.require(type.row.access[access], at, `type '${access} ${type.name}'`);
  return sema.specTypes.withAccess(type, access);
}
