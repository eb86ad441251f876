// Names (C++17 8.1.4). What each part means decides how the next is read, so they are looked up on the way.

import type { Location } from "../../../base/sources.ts";
import { isPunctuator, isWord, spellingOf, Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, type Qualified } from "../../../ir/types.ts";
import { typeArguments } from "../../shared/parse/type-arguments.ts";
import { checkDeprecation } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, type Class } from "../model/class.ts";
import { ALLOCATION, ASSIGNMENT, DEALLOCATION, LITERAL_OPERATOR, ROLE_NAMES } from "../model/function.ts";
import type { Name } from "../model/name.ts";
import type { Entity } from "../model/scope.ts";
import { typeArgument, type Argument } from "../model/template.ts";
import { isDependent, plain, UNKNOWN } from "../model/types.ts";
import { checkNameAccess } from "../sema/access.ts";
import { undeclared } from "../sema/calls.ts";
import { specialization } from "../sema/class-templates.ts";
import { instantiated } from "../sema/classes.ts";
import { findIn, findMember, findName, type Wanted } from "../sema/lookup.ts";
import { ambiguousName } from "../sema/references.ts";
import { withImplicitMembers } from "../sema/special-members.ts";
import { conversionTypeId } from "./declarators.ts";
import { angleCloser, takesArguments } from "./lookahead.ts";
import { decltypeSpecifier } from "./specifiers.ts";
import { templateArguments } from "./template-arguments.ts";

export interface Manner {
  /** After `.` or `->`: the object's class, or null if it has none that is known. */
  readonly member?: Class | null;
  /** After a vector and a dot, where a `<` can only be a comparison. */
  readonly isLanes?: boolean;
  readonly wanted?: Wanted;
  /** Whether a last part that names a template stays one, with its arguments beside it. */
  readonly leavesTemplate?: boolean;
}

export function startsName(c: Cxx): boolean {
  const { kind } = c;
  if (kind === Tok.ColonColon) return c.peek(1).kind !== Tok.New && c.peek(1).kind !== Tok.Delete;
  return kind === Tok.Identifier || kind === Tok.Operator || kind === Tok.Decltype;
}

/** Reads the name at the cursor without passing it. It is remembered, so template arguments are never read twice. */
export function peekName(c: Cxx): { readonly name: Name; readonly end: number } {
  const { position, scope } = c;
  if (c.peeked?.position !== position || c.peeked.scope !== scope) {
    const name = readName(c, {});
    c.peeked = { position, scope, name, end: c.position };
    c.seek(position);
  }
  return c.peeked;
}

export function takeName(c: Cxx, manner?: Manner): Name {
  if (manner) return readName(c, manner);
  const { name, end } = peekName(c);
  c.peeked = undefined;
  c.seek(end);
  return name;
}

type Prefix = Pick<Name, "qualifier" | "dependent" | "unknown">;

/** Every identifier comes through here, and a spread would cost more than its lookup. */
const nameOf = (
  { qualifier, dependent, unknown }: Prefix,
  text: string,
  at: Location,
  entity: Entity | undefined,
  args?: readonly Argument[],
): Name => ({ text, at, entity, args, qualifier, dependent, unknown });

// name: ['::'] {part '::'} part
function readName(c: Cxx, manner: Manner): Name {
  let prefix: Prefix = c.accept(Tok.ColonColon) ? { qualifier: c.global } : {};
  for (let isFirst = !prefix.qualifier; ; isFirst = false) {
    const name = part(c, prefix, manner, isFirst);
    const following = c.peek(1).kind;
    if (!c.sees(Tok.ColonColon) || (!isWord(following) && following !== Tok.Tilde) || !mayQualify(name)) return name;
    c.advance();
    prefix = asPrefix(c, name);
  }
}

/** In `int ::x` or `A ::B::f()`, what comes before the `::` is no part of the name. */
const mayQualify = ({ entity }: Name): boolean => entity?.is !== "variable" && entity?.is !== "functions";

function asPrefix(c: Cxx, name: Name): Prefix {
  const { entity, text, at, qualifier, dependent, unknown } = name;
  if (entity?.is === "namespace") return { qualifier: entity.scope };
  if (dependent || (entity?.is === "type" && isDependent(entity.type))) return { dependent: typeNamed(c, name).type };
  if (entity?.is !== "type")
    return {
      unknown:
        unknown ??
        (() => (entity ? c.error("name", at, `'${text}' has no members`) : undeclared(c, "name", text, at, qualifier))),
    };
  const owner = classOf(entity.type);
  const scope = owner ? instantiated(c, owner).scope : enumOf(entity.type)?.scope;
  if (scope && owner?.state !== "declared") return { qualifier: scope };
  return {
    unknown: () =>
      entity.type === ERROR
        ? c.unknown(`'${text}'`, at, entity.fault)
        : c.error("name", at, `${quoted(entity.type)} ${owner ? "is incomplete" : "has no members"}`),
  };
}

// part: ['template'] (identifier | operator) ['<' arguments '>'] | '~' identifier | decltype
function part(c: Cxx, prefix: Prefix, manner: Manner, isFirst: boolean): Name {
  const isTemplate = (!isFirst || manner.member !== undefined) && c.accept(Tok.Template);
  const { at } = c;
  if (c.position === c.watched) c.watchedQualifier ??= prefix.qualifier;
  if (c.sees(Tok.Decltype)) return nameOf({}, "decltype", at, typeArgument(decltypeSpecifier(c)));
  if (c.accept(Tok.Tilde)) {
    c.identifier("a class's name");
    if (c.sees(Tok.Less)) c.seek((angleCloser(c, c.position) ?? c.position) + 1);
    return nameOf(prefix, ROLE_NAMES.destructor, at, undefined);
  }
  const text = c.accept(Tok.Operator) ? operatorName(c) : c.identifier("a name");
  if (text === ROLE_NAMES.conversion)
    return { ...nameOf(prefix, text, at, undefined), conversion: conversionTypeId(c) };

  const entity = find(c, text, prefix, manner, isFirst);
  c.referenceLog?.mention(entity);
  const name = nameOf(prefix, text, at, entity);
  if (!c.sees(Tok.Less) || manner.isLanes) return name;
  if (entity ? takesArguments(entity) || isTemplate : prefix.dependent && isTemplate)
    return withArguments(c, name, manner);
  const closer = entity || prefix.dependent ? undefined : angleCloser(c, c.position, !isTemplate);
  if (closer !== undefined && (manner.member === undefined || c.kindAt(closer + 1) === Tok.LeftParen)) {
    if (c.sema.diagnostics.trap) c.launches.skipped(c.position, closer);
    c.seek(closer + 1);
  }
  return name;
}

function find(
  c: Cxx,
  text: string,
  { qualifier, dependent, unknown }: Prefix,
  { member, wanted }: Manner,
  isFirst: boolean,
): Entity | undefined {
  const kind = c.sees(Tok.ColonColon) && isWord(c.peek(1).kind) ? "type" : (wanted ?? "anything");
  if (dependent ?? unknown) return undefined;
  const naming = text === ASSIGNMENT ? (qualifier?.class ?? member ?? c.body?.func.owner) : undefined;
  // Outside a body, the name may be that of a definition, and those are not implicit.
  if (naming && (c.body ?? c.sema.isUnevaluated)) withImplicitMembers(c, naming);
  if (qualifier) return findIn(c, qualifier, text, kind);
  const own = member && isFirst ? findMember(member, text, kind) : undefined;
  if (own || (member !== undefined && kind !== "type")) return own;
  if (c.isOpenCL) return findName(c, text, kind) ?? instanceOfSpecType(c, text);
  const { openclPrefix } = c.dialect;
  return (text.startsWith(openclPrefix) && borrowedType(c, text.slice(openclPrefix.length))) || findName(c, text, kind);
}

/** A type of OpenCL C, which the dialect reaches through a prefix. */
function borrowedType(c: Cxx, name: string): Entity | undefined {
  const declared = c.sema.specTypes.declared(name);
  return declared ? typeArgument(plain(declared.type)) : instanceOfSpecType(c, name);
}

/** A type of the spec that takes arguments, with those that follow its name. */
const instanceOfSpecType = (c: Cxx, name: string): Entity | undefined =>
  c.sema.specTypes.parametersOf(name) && typeArgument(plain(typeArguments(c, name, c.locationAt(c.position - 1))));

function withArguments(c: Cxx, name: Name, { leavesTemplate }: Manner): Name {
  const args = templateArguments(c);
  const entity = name.entity?.is === "type" ? name.entity.injects : name.entity;
  const isType = entity?.is === "template" && entity.of !== "variable" && !(leavesTemplate && !c.sees(Tok.ColonColon));
  const { text, at } = name;
  return isType ? nameOf(name, text, at, specialization(c, entity, args, at)) : nameOf(name, text, at, entity, args);
}

/** What follows `operator`, unless that is a type. */
function operatorName(c: Cxx): string {
  const { kind } = c;
  if (c.accept(Tok.New) || c.accept(Tok.Delete)) {
    const isArray = c.sees(Tok.LeftBracket) && !c.seesAttribute();
    if (isArray) c.skipBalanced();
    return (kind === Tok.New ? ALLOCATION : DEALLOCATION) + (isArray ? "[]" : "");
  }
  if (c.accept(Tok.String)) return LITERAL_OPERATOR + c.identifier("a literal's suffix");
  if (isWord(kind) || kind === Tok.ColonColon) return ROLE_NAMES.conversion;
  if (!isPunctuator(kind)) c.expected("an operator");
  c.advance();
  if (kind === Tok.ShiftRight) c.advance();
  if (kind === Tok.Arrow && c.accept(Tok.Star)) return "operator->*";
  if (kind !== Tok.LeftParen && kind !== Tok.LeftBracket) return `operator${spellingOf(kind)}`;
  const closer = kind === Tok.LeftParen ? Tok.RightParen : Tok.RightBracket;
  c.expect(closer);
  return `operator${spellingOf(kind)}${spellingOf(closer)}`;
}

/** The type that a name has to be. */
export function typeNamed(c: Cxx, name: Name): Qualified {
  const { text, at, entity, args, qualifier, dependent, unknown } = name;
  if (dependent) return plain(c.dependentTypes.of({ is: "member", of: dependent, name: text, args }));
  if (entity?.is === "type") {
    if (entity.type === ERROR) c.unknown(`'${text}'`, at, entity.fault);
    c.sema.require(entity.gate, at, `type '${text}'`);
    checkNameAccess(c, qualifier?.class, name);
    checkDeprecation(c.sema, text, entity.attributes ?? classOf(entity.type)?.type.attributes, at);
    return { type: entity.type, quals: entity.quals };
  }
  if (unknown) unknown();
  else if (!entity) undeclared(c, "type", text, at, qualifier);
  else if (entity.is === "ambiguous") ambiguousName(c, name);
  else
    c.error(
      "type",
      at,
      entity.is === "template"
        ? `the template '${text}' needs arguments here`
        : entity.is === "pack"
          ? `the pack '${text}' must be expanded with '...'`
          : `'${text}' is not a type`,
    );
  return UNKNOWN;
}
