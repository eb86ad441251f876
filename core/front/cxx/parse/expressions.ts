// Expressions (C++17 8), by precedence climbing.

import type { Location } from "../../../base/sources.ts";
import { isAssignment, precedenceOf, Tok } from "../../../base/tokens.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { ERROR, TypeKind, VOID, type VectorType } from "../../../ir/types.ts";
import { isVectorCast, middleOperand } from "../../shared/parse/special-forms.ts";
import { vectorLiteral } from "../../shared/sema/vectors.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { ROLE_NAMES } from "../model/function.ts";
import { patternOf } from "../model/template.ts";
import { overloadSet, selectFunction, type OverloadSet } from "../sema/callees.ts";
import { call } from "../sema/calls.ts";
import { cast } from "../sema/casts.ts";
import { instantiated } from "../sema/classes.ts";
import { conditional, orElse } from "../sema/conditional.ts";
import { travelsByAddress } from "../sema/functions.ts";
import { listInitialize } from "../sema/lists.ts";
import { dataMemberPointer, methodPointer, selectedMember } from "../sema/member-pointers.ts";
import { binaryOperator, increment, isUsersType, overloaded, subscript, unaryOperator } from "../sema/operators.ts";
import { arrowTarget, memberAccess, partNamed } from "../sema/references.ts";
import { destruction } from "../sema/special-members.ts";
import { TRAITS } from "../sema/traits.ts";
import { asScalar } from "../sema/user-conversions.ts";
import {
  address,
  designated,
  detached,
  expiring,
  held,
  hostValue,
  indirect,
  isGlvalue,
  isList,
  isRvalue,
  qualifiedValue,
  sequence,
  valueOf,
  type Operand,
} from "../sema/values.ts";
import { allocation } from "./allocation.ts";
import { startsTypeId } from "./ambiguity.ts";
import { bracedList } from "./braced-lists.ts";
import { typeId } from "./declarators.ts";
import { seesFold, seesRealFold } from "./folds.ts";
import { argumentList, initializerClause } from "./initializers.ts";
import { isCloser, scan } from "./lookahead.ts";
import { peekName, startsName, takeName } from "./names.ts";
import { primary } from "./primaries.ts";
import { typeQuery } from "./special-forms.ts";

// expression: assignment {',' assignment}
export function expression(c: Cxx): Expr {
  let result = assignmentExpression(c);
  while (c.sees(Tok.Comma)) {
    const at = c.advance();
    c.sema.lint?.beforeComma(result);
    result = binaryOperator(c, Tok.Comma, result, assignmentExpression(c), at);
  }
  return result;
}

// assignment: conditional [assignment-operator clause] | 'throw' [assignment]
export function assignmentExpression(c: Cxx): Expr {
  if (c.sees(Tok.Throw)) return thrown(c);
  let value = conditionalExpression(c);
  if (!isAssignment(c.kind)) return value;
  // The links of a chain wait in a list, since generated code makes it long.
  const links: { target: Expr; kind: Tok; at: Location }[] = [];
  while (isAssignment(c.kind)) {
    const link = { target: value, kind: c.kind, at: c.advance() };
    if (c.sees(Tok.LeftBrace) || c.sees(Tok.Throw)) {
      value = binaryOperator(c, link.kind, link.target, c.nested(initializerClause, c.closer), link.at);
      break;
    }
    links.push(link);
    value = conditionalExpression(c);
  }
  return links.reduceRight((right, { target, kind, at }) => {
    c.sema.lint?.assignment(kind, target, right, at);
    return binaryOperator(c, kind, target, right, at);
  }, value);
}

function thrown(c: Cxx): Expr {
  const at = c.advance();
  if (c.invocations) c.invocations.push("throwing");
  else c.defer("syntax", at, "device code has no exceptions, so it cannot throw");
  if (!isCloser(c.kind) && !c.sees(Tok.Semicolon) && !c.sees(Tok.Colon)) c.nested(assignmentExpression);
  return hostValue(VOID, at);
}

// conditional: binary {'?' [expression] ':' binary} [assignment-operator clause]
export function conditionalExpression(c: Cxx): Expr {
  const arms: { test: Expr; yes: Expr | undefined; at: Location }[] = [];
  let last = binary(c, 1);
  while (c.sees(Tok.Question)) {
    c.sema.lint?.question(last, c.lastOperator);
    const at = c.advance();
    arms.push({ test: last, yes: middleOperand(c), at });
    last = c.sees(Tok.Throw) ? thrown(c) : binary(c, 1);
  }
  const { kind } = c;
  if (arms.length > 0 && isAssignment(kind)) {
    const at = c.advance();
    last = binaryOperator(c, kind, last, c.nested(initializerClause, c.closer), at);
  }
  return arms.reduceRight(
    (no, { test, yes, at }) => (yes ? conditional(c, test, yes, no, at) : orElse(c, test, no, at)),
    last,
  );
}

function seesCloser(c: Cxx): boolean {
  if (c.closer === ">") return c.sees(Tok.Greater) || c.sees(Tok.ShiftRight);
  return c.closer === ">>>" && c.sees(Tok.ShiftRight) && c.peek(2).kind === Tok.Greater;
}

/** A chain of overloaded operators is calls inside calls, so its value so far is put aside after this many. */
const MAX_NESTED_CALLS = 32;

function binary(c: Cxx, loosest: number): Expr {
  const { position: start } = c;
  let leftOperator = Tok.End;
  let left = castExpression(c);
  while (seesSelection(c)) left = selection(c, left);
  let earlier: Expr[] | undefined;
  for (let { kind } = c, calls = 0; precedenceOf(kind) >= loosest && !seesCloser(c); { kind } = c) {
    const { position } = c;
    const at = c.advance();
    if (kind === Tok.ShiftRight) c.advance();
    const right = binary(c, precedenceOf(kind) + 1);
    if ((isUsersType(left.type) || isUsersType(right.type)) && ++calls % MAX_NESTED_CALLS === 0)
      left = putAside(c, left, (earlier ??= []));
    const { lastOperator } = c;
    const result = binaryOperator(c, kind, left, right, at);
    // Choosing an overload may have read other code.
    c.lastOperator = lastOperator;
    c.sema.lint?.binary(kind, left, right, result, leftOperator, start, position);
    left = result;
    leftOperator = kind;
  }
  c.lastOperator = leftOperator;
  return earlier && left.type !== ERROR ? sequence([...earlier, left], left.at) : left;
}

/** Adds what evaluates an operand to `steps`, and gives what stands for it afterwards. */
function putAside(c: Cxx, operand: Expr, steps: Expr[]): Expr {
  const isObject = isGlvalue(operand);
  if (operand.kind === ExprKind.Error || operand.type === VOID || (!isObject && travelsByAddress(operand.type)))
    return operand;
  const [keep, read] = held(c, isObject ? address(c, operand) : operand);
  steps.push(keep);
  if (!isObject) return detached(read);
  return isRvalue(operand) ? expiring(c, indirect(read)) : indirect(read);
}

const seesSelection = (c: Cxx): boolean => (c.sees(Tok.Dot) || c.sees(Tok.Arrow)) && c.peek(1).kind === Tok.Star;

// selection: cast {('.*' | '->*') cast}
function selection(c: Cxx, left: Expr): Expr {
  const isDirect = c.sees(Tok.Dot);
  const at = c.advance();
  const right = prefixed(c);
  if (isDirect) return selectedMember(c, left, right, at);
  return overloaded(c, "->*", [left, right], at) ?? selectedMember(c, unaryOperator(c, Tok.Star, left, at), right, at);
}

const POSTFIXES = [Tok.LeftBracket, Tok.LeftParen, Tok.Dot, Tok.Arrow, Tok.PlusPlus, Tok.MinusMinus];

/** After `&`: a pointer to a member, if a qualified name of one is the whole operand. */
function memberAddress(c: Cxx): Expr | undefined {
  if (!startsName(c) || TRAITS.has(c.atom.text)) return undefined;
  const { name, end } = peekName(c);
  const { entity, qualifier, text, at, args: templateArgs } = name;
  if (!qualifier?.class || POSTFIXES.includes(c.kindAt(end))) return undefined;
  if (entity?.is === "member") return dataMemberPointer(c, entity, takeName(c));
  if (entity?.is !== "functions" || !entity.functions.some((one) => patternOf(one).isMethod)) return undefined;
  takeName(c);
  const parts = { name: text, at, overloads: entity, templateArgs, naming: qualifier.class, isAddressed: true };
  const set = overloadSet(parts) as OverloadSet;
  const only = selectFunction(c, set);
  return only?.isMethod ? methodPointer(c, set, only) : set;
}

// cast: '(' type-id ')' cast | unary-operator cast | type-query | allocation | postfix
export function castExpression(c: Cxx): Expr {
  const { kind, at } = c;
  switch (kind) {
    case Tok.LeftParen:
      c.advance();
      if (!seesFold(c) && startsTypeId(c, "cast")) return c.nested(() => afterTypeId(c, at), c.closer);
      return postfix(c, primary(c, true));
    case Tok.PlusPlus:
    case Tok.MinusMinus:
      return increment(c, kind, prefixed(c), at, false);
    case Tok.Ampersand:
      c.advance();
      return memberAddress(c) ?? unaryOperator(c, kind, c.nested(castExpression, c.closer), at);
    case Tok.Star:
    case Tok.Plus:
    case Tok.Minus:
    case Tok.Tilde:
    case Tok.Bang:
      return unaryOperator(c, kind, prefixed(c), at);
    case Tok.Extension:
      return prefixed(c);
    case Tok.Sizeof:
    case Tok.Alignof:
    case Tok.VecStep:
    case Tok.Noexcept:
      return typeQuery(c);
    default: {
      const next = kind === Tok.ColonColon ? c.peek(1).kind : kind;
      return next === Tok.New || next === Tok.Delete ? c.nested(allocation, c.closer) : postfix(c, primary(c, false));
    }
  }
}

function prefixed(c: Cxx): Expr {
  const { kind } = c;
  const at = c.advance();
  const operand = c.nested(castExpression, c.closer);
  c.sema.lint?.unary(kind, operand, at);
  return operand;
}

/** A cast, GNU's compound literal, or OpenCL's vector literal. */
function afterTypeId(c: Cxx, at: Location): Expr {
  const { type, quals } = c.nested(typeId);
  c.expect(Tok.RightParen);
  if (c.isOpenCL && type.kind === TypeKind.Vector && seesLanes(c)) return afterVectorType(c, type, at);
  return c.sees(Tok.LeftBrace)
    ? postfix(c, listInitialize(c, bracedList(c), type, true))
    : qualifiedValue(cast(c, undefined, castExpression(c), type, at), quals);
}

const seesLanes = (c: Cxx): boolean =>
  c.sees(Tok.LeftParen) &&
  c.peek(1).kind !== Tok.LeftBrace &&
  !c.replay({ position: c.position + 1, scope: c.scope }, () =>
    seesFold(c) ? seesRealFold(c) : startsTypeId(c, "cast"),
  );

function afterVectorType(c: Cxx, type: VectorType, at: Location): Expr {
  const parts = argumentList(c).map((part) => (isList(part) ? c.fail("expected an expression", part.at) : part));
  if (isVectorCast(c, type, parts)) return cast(c, undefined, postfix(c, parts[0]), type, at);
  const values = parts.map((part) => valueOf(c, asScalar(c, part, parts.length === 1 ? type : type.element)));
  return postfix(c, detached(vectorLiteral(c.sema, type, values, at)));
}

// postfix: primary {'[' clause ']' | [launch] arguments | ('.' | '->') name | '++' | '--'}
function postfix(c: Cxx, start: Expr): Expr {
  for (let expr = start, levels = 0; ; levels++) {
    const { kind, at } = c;
    if (kind === Tok.LeftBracket) {
      c.advance();
      const index = c.nested((): Operand => (c.sees(Tok.LeftBrace) ? bracedList(c) : expression(c)));
      if (!isList(index)) c.sema.lint?.subscript(expr, index, at);
      expr = subscript(c, expr, index, at);
      c.expect(Tok.RightBracket);
    } else if (kind === Tok.LeftParen) {
      expr = call(c, expr, argumentList(c), at);
    } else if (kind === Tok.ShiftLeft && c.peek(1).kind === Tok.Less) {
      expr = launch(c, expr);
    } else if ((kind === Tok.Dot || kind === Tok.Arrow) && !seesSelection(c)) {
      c.advance();
      expr = member(c, kind === Tok.Arrow ? arrowTarget(c, expr, at) : expr);
    } else if (kind === Tok.PlusPlus || kind === Tok.MinusMinus) {
      c.sema.lint?.unary(kind, expr, at);
      expr = increment(c, kind, expr, c.advance(), true);
    } else {
      c.ascend(levels);
      return expr;
    }
    c.descend();
  }
}

function member(c: Cxx, object: Expr): Expr {
  const owner = classOf(object.type);
  c.observer?.selects(object.type);
  const name = takeName(c, {
    member: owner ? instantiated(c, owner) : null,
    isLanes: object.type.kind === TypeKind.Vector,
  });
  if (name.text === ROLE_NAMES.destructor) {
    argumentList(c);
    const target = designated(c, partNamed(c, name.qualifier, object));
    return destruction(c, target) ?? cast(c, undefined, target, VOID, name.at);
  }
  if (!name.conversion) return memberAccess(c, object, name);
  argumentList(c);
  return cast(c, undefined, object, name.conversion.type, name.at);
}

/** launch: '<<<' configuration '>>>' arguments. The configuration is the host's business, and is only looked through. */
function launch(c: Cxx, kernel: Expr): Expr {
  const { at, position: start } = c;
  const closes = (kind: Tok, position: number): boolean =>
    kind === Tok.ShiftRight && c.kindAt(position + 2) === Tok.Greater && c.kindAt(position + 3) === Tok.LeftParen;
  const end = scan(c, start + 2, (kind, position) => kind === Tok.Semicolon || closes(kind, position));
  if (c.kindAt(end) !== Tok.ShiftRight) c.fail("expected '>>>' and the kernel's arguments after this", at);
  // Which kernel this is was never worked out.
  if (kernel.type === ERROR && c.sema.diagnostics.trap)
    c.launches.skipped(start, start + 1, c.sema.diagnostics.trap.at(-1));
  c.seek(start + 2);
  c.trapping(c.sema.diagnostics.trap, () => c.nested(() => expression(c), ">>>"));
  c.seek(end + 3);

  return call(c, kernel, argumentList(c), at, true);
}
