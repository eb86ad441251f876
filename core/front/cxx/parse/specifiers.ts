// Declaration specifiers: everything before the first declarator (C++17 10.1).

import type { Location } from "../../../base/sources.ts";
import {
  isAccessQualifier,
  isBasicTypeKeyword,
  isCvrQualifier,
  isCxxSpecifier,
  isIntegerKeyword,
  isStorageKeyword,
  Tok,
} from "../../../base/tokens.ts";
import { NO_ATTRIBUTES, withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute, Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  CHAR,
  DOUBLE,
  ERROR,
  FLOAT,
  HALF,
  INT128,
  LONG,
  Qual,
  TypeKind,
  UINT128,
  ULONG,
  VOID,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import {
  accessQualifier,
  mergeQualifiers,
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
  refuseTypeWords,
  typeOf,
} from "../../shared/parse/specifiers.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import type { Template } from "../model/template.ts";
import {
  AUTO,
  DECLTYPE_AUTO,
  isDependent,
  isReference,
  LONG_DOUBLE,
  LONG_LONG,
  plain,
  referent,
  SIGNED_CHAR,
  ULONG_LONG,
  UNKNOWN,
  WIDE_CHARS,
} from "../model/types.ts";
import { isOverloadSet, selectFunction, typeOfFunction } from "../sema/callees.ts";
import { requireComplete } from "../sema/classes.ts";
import { findName } from "../sema/lookup.ts";
import { isGlvalue, qualifiedType, typeWithCategory } from "../sema/values.ts";
import { classSpecifier } from "./classes.ts";
import { typeId } from "./declarators.ts";
import { enumSpecifier } from "./enums.ts";
import { expression } from "./expressions.ts";
import { closerOf, startsPointer } from "./lookahead.ts";
import { peekName, startsName, takeName, typeNamed } from "./names.ts";
import { inventedName } from "./packs.ts";
import { dependentValue } from "./template-arguments.ts";

export interface Specifiers {
  /** Nothing before a constructor, a destructor or a conversion function. */
  type: Type | undefined;
  quals: Qual;
  /** Those such as `static` and `constexpr`, which are about what is declared and not its type. */
  readonly words: Tok[];
  attributes: readonly Attribute[];
  /** Of their first token. */
  readonly position: number;
  /** A class template without arguments, which the initialiser is to give. */
  deduces?: Template;
}

const KEYWORD_TYPES = new Map<Tok, Type>([
  [Tok.Void, VOID],
  [Tok.Bool, BOOL],
  [Tok.Half, HALF],
  [Tok.Float, FLOAT],
]);

const SPACES = [
  ["global_space", Qual.Global],
  ["local_space", Qual.Local],
  ["constant_space", Qual.Constant],
] as const;

const isSpecifierWord = (kind: Tok): boolean => (isStorageKeyword(kind) && kind !== Tok.Auto) || isCxxSpecifier(kind);

/** Only OpenCL has the address spaces that are plain names. */
export const seesCxxQualifier = (c: Cxx): boolean => (c.isOpenCL ? seesQualifier(c) : isCvrQualifier(c.kind));

export const seesPipe = (c: Cxx): boolean => c.isOpenCL && c.atom.text === "pipe" && startsPipe(c, 0);

/** What the specifiers are the start of. */
type Where = "declaration" | "parameter" | "type";

export function specifiers(c: Cxx, where: Where): Specifiers {
  const { at, position } = c;
  const result: Specifiers = { type: undefined, quals: Qual.None, words: [], attributes: NO_ATTRIBUTES, position };
  const numberWords: Tok[] = [];
  let isWide = false;
  let named: Qualified | undefined;
  let access: string | undefined;
  let isPipe = false;
  for (;;) {
    const { kind } = c;
    if (seesCxxQualifier(c)) {
      result.quals = qualifier(c, result.quals);
    } else if (isAccessQualifier(kind)) {
      access = accessQualifier(c, access);
    } else if (!named && numberWords.length === 0 && seesPipe(c)) {
      isPipe = c.accept(kind);
    } else if (isSpecifierWord(kind)) {
      if (kind === Tok.ThreadLocal && c.isOpenCL) c.error("declaration", c.at, "OpenCL has no 'thread_local'");
      const isAllowed = where === "declaration" || (where === "parameter" && kind === Tok.Register);
      if (checkStorageWord(c, result.words.find(isStorageClass) ?? Tok.End, isAllowed)) result.words.push(kind);
      c.advance();
    } else if (kind === Tok.Extension) {
      c.advance();
    } else if (c.seesAttribute()) {
      result.quals = qualifyingAttributes(c, result, result.quals);
    } else if (!named && (isIntegerKeyword(kind) || kind === Tok.Double)) {
      numberWords.push(kind);
      isWide ||= c.atom.text === "__int128";
      c.advance();
    } else if (named ?? numberWords.length > 0) {
      if (isBasicTypeKeyword(kind)) refuseSecondType(c);
      break;
    } else if (!(named = typeSpecifier(c, result, where))) {
      break;
    }
  }
  result.type = named?.type ?? (numberWords.length > 0 ? numberType(c, numberWords, at) : undefined);
  // That keyword goes with the same others as `long` does.
  if (isWide) result.type = result.type === LONG ? INT128 : result.type === ULONG ? UINT128 : refuseTypeWords(c, at);
  if (result.type && isPipe) result.type = pipeOf(c, requireComplete(c, result.type, at) ? result.type : ERROR, at);
  if (result.type && access) result.type = withAccess(c, result.type, access, at);
  if (result.type) checkRestrict(c, result.type, result.quals, at);
  result.quals =
    result.type && (isReference(result.type) || result.type.kind === TypeKind.Function)
      ? Qual.None
      : mergeQualifiers(c, named?.quals ?? Qual.None, result.quals, at);
  for (const [effect, space] of SPACES) {
    const attribute = withEffect(result.attributes, effect);
    if (!attribute) continue;
    result.quals = mergeQualifiers(c, result.quals, space, attribute.at);
    c.sema.notices.withdraw(attribute.at);
  }
  return result;
}

function typeSpecifier(c: Cxx, result: Specifiers, where: Where): Qualified | undefined {
  const { kind, atom, position } = c;
  const simple = KEYWORD_TYPES.get(kind) ?? (kind === Tok.WideChar ? WIDE_CHARS.get(atom.text) : undefined);
  if (simple) {
    c.advance();
    return plain(simple);
  }
  switch (kind) {
    case Tok.Auto: {
      const invented = c.scope.isTemplated ? findName(c, inventedName(position)) : undefined;
      c.advance();
      return invented?.is === "type" ? invented : plain(AUTO);
    }
    case Tok.Struct:
    case Tok.Class:
    case Tok.Union:
      return c.nested(() => classSpecifier(c, result.words.includes(Tok.Friend)));
    case Tok.Enum:
      return enumSpecifier(c);
    case Tok.Typeof:
      return referent(typeOf(c));
    case Tok.Typename:
      c.advance();
      return typeNamed(c, takeName(c));
    default:
      if (atom.text === "__underlying_type") return underlyingType(c);
      return startsName(c) && kind !== Tok.Operator ? namedType(c, result, where) : undefined;
  }
}

function namedType(c: Cxx, result: Specifiers, where: Where): Qualified | undefined {
  const { name, end } = peekName(c);
  const { entity, qualifier, dependent, text, conversion } = name;
  if (where === "declaration") {
    const owner =
      entity?.is === "type" && c.kindAt(end) === Tok.LeftParen && !startsPointer(c, end + 1)
        ? classOf(entity.type)
        : undefined;
    const isConstructor =
      owner?.name === text && (qualifier ?? c.scope.home).class === owner && !result.words.includes(Tok.Friend);
    const isGuide = entity?.is === "template" && c.kindAt(end) === Tok.LeftParen;
    if (isConstructor || isGuide || dependent || conversion || c.kindAt(end - 2) === Tok.Tilde) return undefined;
  }
  takeName(c);
  if (entity?.is !== "template" || entity.of !== "class") return typeNamed(c, name);
  result.deduces = entity;
  return plain(AUTO);
}

/** `long double` and three of the integers are types of their own here, unlike in OpenCL C. */
function numberType(c: Cxx, words: readonly Tok[], at: Location): Type {
  const longs = words.filter((word) => word === Tok.Long).length;
  if (words.includes(Tok.Double) && c.isOpenCL)
    c.sema.require(c.sema.specTypes.gateOfName(DOUBLE.name), at, "type 'double'");
  if (words.includes(Tok.Double))
    return words.length > 1 + Math.min(longs, 1) ? refuseTypeWords(c, at) : longs ? LONG_DOUBLE : DOUBLE;
  const type = integerFrom(c, words, at);
  if (type !== ERROR && longs === 2) return words.includes(Tok.Unsigned) ? ULONG_LONG : LONG_LONG;
  return type === CHAR && words.includes(Tok.Signed) ? SIGNED_CHAR : type;
}

// decltype: 'decltype' '(' ('auto' | expression) ')'
export function decltypeSpecifier(c: Cxx): Qualified {
  c.advance();
  return c.inParentheses(() => {
    if (c.accept(Tok.Auto)) return plain(DECLTYPE_AUTO);
    const operand = c.isPattern && dependentValue(c, closerOf(c, c.position - 1));
    return operand
      ? plain(c.dependentTypes.of({ is: "decltype", operand }))
      : c.unevaluated(() => declaredType(c)).type;
  });
}

/** Reads an expression, and gives its type as decltype has it. */
export function declaredType(c: Cxx, read = expression): { expr: Expr; type: Qualified } {
  c.lastNamed = undefined;
  const expr = read(c);
  const named = c.lastNamed as Cxx["lastNamed"];
  if (named?.expr === expr) return { expr, type: named.declared };
  const func = isOverloadSet(expr) && selectFunction(c, expr);
  return {
    expr,
    type: isGlvalue(expr)
      ? plain(typeWithCategory(c, expr))
      : func
        ? plain(typeOfFunction(c, func))
        : qualifiedType(expr),
  };
}

function underlyingType(c: Cxx): Qualified {
  const at = c.advance();
  const { type } = c.inParentheses(typeId);
  if (isDependent(type)) return plain(c.dependentTypes.of({ is: "member", of: type, name: "type" }));
  const underlying = enumOf(type)?.underlying;
  if (!underlying && type !== ERROR) c.error("type", at, `${quoted(type)} is not an enumeration`);
  return underlying ? plain(underlying) : UNKNOWN;
}
