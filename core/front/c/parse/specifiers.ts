// Declaration specifiers: everything before the first declarator (C99 6.7).

import { didYouMean } from "../../../../common/nearest.ts";
import {
  isAccessQualifier,
  isIntegerKeyword,
  isStorageKeyword,
  isTypeKeyword,
  isWord,
  opensDeclaration,
  opensTypeName,
  Tok,
} from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import type { Attribute, NamedType } from "../../../ir/tree.ts";
import { BOOL, DOUBLE, ERROR, FLOAT, HALF, Qual, VOID, type Qualified, type Type } from "../../../ir/types.ts";
import { alignment } from "../../shared/parse/attributes.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import {
  accessQualifier,
  mergeQualifiers,
  namesSubSpace,
  pipeOf,
  qualifier,
  qualifyingAttributes,
  seesQualifier,
  startsPipe,
  withAccess,
} from "../../shared/parse/qualifiers.ts";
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
  const entity = p.sema.scope.find(text);
  if (entity && p.sema.specDepth === 0 && text !== "pipe") return entity.is === "typedef";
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

/** Two names in a row can only be a declaration, even if the first is not known as a type. */
export function startsDeclaration(p: Parser): boolean {
  if (p.kind !== Tok.Identifier) return opensDeclaration(p.kind);
  return startsTypeName(p, 0) || (p.peek(1).kind === Tok.Identifier && !p.sema.scope.find(p.atom.text));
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
  const { at: start } = p;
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
    const { kind } = p;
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
      access = accessQualifier(p, access);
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
