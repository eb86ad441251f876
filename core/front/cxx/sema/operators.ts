// Operators (C++17 8, 16.3.1.2): the program's own if one applies, and otherwise C's, with the differences of C++.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import {
  isAdditive,
  isAssignment,
  isComparison,
  isCompoundAssignment,
  isShift,
  operatorOf,
  spellingOf,
  Tok,
} from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  BOOL,
  DOUBLE,
  ERROR,
  INT,
  isArithmetic,
  isInteger,
  LONG,
  TypeKind,
  ULONG,
  VOID,
  type Type,
} from "../../../ir/types.ts";
import * as assignments from "../../shared/sema/assignments.ts";
import { promotedBits } from "../../shared/sema/conversions.ts";
import { checkModifiable, subscript as subscriptAsC } from "../../shared/sema/lvalues.ts";
import * as builtIn from "../../shared/sema/operators.ts";
import { overflows } from "../constant/scalars.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import { targetOf } from "../model/denotation.ts";
import type { Func } from "../model/function.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import { LONG_DOUBLE, LONG_LONG, referent, ULONG_LONG } from "../model/types.ts";
import { atomicAssignment, isAtomicObject } from "./atomics.ts";
import { awaitsParameter, functionAddress, isOverloadSet } from "./callees.ts";
import { invoke, opaqueCall, typesOf } from "./calls.ts";
import { instantiated, requireComplete } from "./classes.ts";
import { tryConstant } from "./constants.ts";
import { implicitConversion, isNullPointer, Rank } from "./conversions.ts";
import { hasEffects } from "./effects.ts";
import { discarded } from "./full-expressions.ts";
import { copyInitialize, truth } from "./initialization.ts";
import { associatedFunctions, findMember, findName } from "./lookup.ts";
import { compareMemberPointers } from "./member-pointers.ts";
import { bestOf, consider, resolve, type Candidate } from "./overloads.ts";
import { elementAt, isAssignedAsBytes, withImplicitMembers } from "./special-members.ts";
import { asObject, asScalar, scalarsOf } from "./user-conversions.ts";
import {
  address,
  bitsOf,
  designated,
  detached,
  held,
  indirect,
  isGlvalue,
  isList,
  isRvalue,
  sequence,
  valueOf,
  type Operand,
  withLanes,
} from "./values.ts";

export const isUsersType = (type: Type): boolean => type.kind === TypeKind.Record || enumOf(type) !== undefined;

const ASSIGNS = /^([-+*/%&|^]|<<|>>)?=$/;

/** Whether the program has a template of this operator for one of the types, which an unknown operand would hide. */
function hasOwnTemplate(c: Cxx, name: string, types: readonly Type[], at: Location): boolean {
  const methods = types.flatMap((type) => {
    const owner = classOf(type);
    const entity = owner && findMember(instantiated(c, owner), name);
    return entity?.is === "functions" ? entity.functions : [];
  });
  return [...methods, ...associatedFunctions(c, name, types, at)].some(
    ({ is, at }) => is === "template" && !c.isShipped(at),
  );
}

/** Whether both operands are numbers or become ones, and the function needs a conversion at least as far for each. */
function losesToBuiltIn(
  c: Cxx,
  symbol: string,
  { object, conversions }: Candidate,
  operands: readonly Operand[],
): boolean {
  if (object || operands.length !== 2 || ASSIGNS.test(symbol) || symbol === ",") return false;
  const isPlainNumber = (type: Type): boolean => isArithmetic(type) && !enumOf(type)?.isScoped;
  const types = typesOf(operands);
  return (
    types.some(isPlainNumber) &&
    conversions.every(
      ({ rank }, i) =>
        rank === Rank.User && (isPlainNumber(types[i]) || scalarsOf(c, operands[i] as Expr).some(isPlainNumber)),
    )
  );
}

/** The call to an operator function; nothing if none is viable, unless that `isRequired`. */
export function overloaded(
  c: Cxx,
  symbol: string,
  operands: readonly [Expr, ...Operand[]],
  at: Location,
  isRequired = false,
): Expr | undefined {
  const types = typesOf(operands);
  const isOverloadable = types.some(isUsersType);
  if (isOverloadable && types.includes(ERROR) && hasOwnTemplate(c, `operator${symbol}`, types, at))
    c.launches.missed(`operator${symbol}`, at);
  if (types.includes(ERROR)) return opaqueCall(c, operands);
  if (!isOverloadable) return undefined;
  const name = `operator${symbol}`;
  const [object, ...args] = operands;
  const classes = types.flatMap((type) => classOf(type) ?? []).map((one) => instantiated(c, one));
  const owner = classOf(object.type);
  const methods = owner && findMember(symbol === "=" ? withImplicitMembers(c, owner) : owner, name);
  const visible = /^(=|\[\]|->)$/.test(symbol) ? undefined : findName(c, name, "non-member");
  const others = new Set([
    ...(visible?.is === "functions" ? visible.functions : []),
    ...associatedFunctions(c, name, types, at),
  ]);
  // Without a class among the operands, only a function that is for one of their enumerations applies.
  const applies = ({ callee }: Candidate): boolean =>
    classes.length > 0 ||
    (callee as Func).signature.parameters.some(
      (parameter, i) => enumOf(types[i]) && referent(parameter).type === types[i],
    );
  const gather = (reasons?: Remark[]): Candidate[] => [
    ...(methods?.is === "functions" ? methods.functions : []).flatMap(
      (one) => consider(c, one, { object, args }, reasons) ?? [],
    ),
    ...[...others].flatMap((one) => consider(c, one, { args: operands }, reasons) ?? []).filter(applies),
  ];
  const best = bestOf(c, gather());
  if (best.length === 1 && !isRequired && losesToBuiltIn(c, symbol, best[0], operands)) return undefined;
  if (best.length === 1) return invoke(c, best[0], at, ASSIGNS.test(symbol) ? "assignment" : "call");
  if (best.length === 0 && !isRequired) return undefined;
  const faulty = classes.find(({ fault }) => fault);
  if (faulty) return c.unknown(quoted(faulty.type), at, faulty.fault);
  resolve(c, () => `'${name}'`, operands, at, gather);
  return INVALID;
}

/** An operand of a built-in operator. Arithmetic on a pointer needs to know what it points to. */
function scalar(c: Cxx, operand: Expr, other?: Type, stepsPointers = false): Expr {
  const value = valueOf(c, asScalar(c, operand, other));
  const bits = bitsOf(operand);
  if (bits && isInteger(value.type) && !enumOf(value.type))
    return fold.convert(value, promotedBits(value.type, bits) ?? value.type);
  if (!stepsPointers || value.type.kind !== TypeKind.Pointer) return value;
  if (value.type.pointee === VOID) return c.error("type", value.at, `there is no arithmetic on ${quoted(value.type)}`);
  return requireComplete(c, value.type.pointee, value.at) ? value : INVALID;
}

/** The result of one of C's operators, which take `long long` for `long` and `long double` for `double`. */
export function arithmeticResult(result: Expr, ...operands: Expr[]): Expr {
  const { type } = result;
  const has = (...types: Type[]): boolean =>
    operands.some((one) => types.includes(enumOf(one.type)?.underlying ?? one.type)) &&
    operands.every((one) => isArithmetic(one.type));
  if (type === DOUBLE && has(LONG_DOUBLE)) return fold.convert(result, LONG_DOUBLE);
  if ((type !== LONG && type !== ULONG) || !has(LONG_LONG, ULONG_LONG)) return detached(result);
  return fold.convert(result, type === LONG ? LONG_LONG : ULONG_LONG);
}

/** In a substitution, an operation that overflows is left as it is, and so is no constant. */
function arithmetic(c: Cxx, operator: Tok, a: Expr, b: Expr, at: Location): Expr {
  const result = builtIn.binary(c.sema, operator, a, b, at);
  const { kind, type } = result;
  if (kind !== ExprKind.Constant || !c.sema.diagnostics.isStrict) return result;
  const [left, right] = [fold.convert(a, type), fold.convert(b, type)];
  return overflows(operator, left, right) ? { kind: ExprKind.Binary, type, at, operator, left, right } : result;
}

/** A scoped enumeration and a pointer to a member are integers only to the machine. */
const isSealed = ({ type }: Expr): boolean => enumOf(type)?.isScoped ?? memberPointerOf(type) !== undefined;

/** The object that a built-in operator changes. C's rules refuse a prvalue, and know no xvalue. */
function modified(c: Cxx, operand: Expr): Expr {
  if (!isGlvalue(operand)) return operand;
  return isRvalue(operand)
    ? c.error("type", operand.at, "an object that is about to expire cannot be modified")
    : designated(c, operand);
}

export function binaryOperator(c: Cxx, operator: Tok, left: Expr, right: Operand, at: Location): Expr {
  const symbol = spellingOf(operator);
  if (isAssignment(operator) && isAtomicObject(c, left)) return atomicAssignment(c, operator, left, right, at);
  const owner = operator === Tok.Assign ? classOf(left.type) : undefined;
  const isAsC = owner && c.isOpenCL && !isRvalue(left) && isAssignedAsBytes(owner);
  const own = isAsC ? undefined : overloaded(c, symbol, [left, right], at, owner !== undefined);
  if (own) return own;
  if (operator === Tok.Assign) {
    const target = modified(c, left);
    return checkModifiable(c.sema, target, at)
      ? assignments.assign(c.sema, target, copyInitialize(c, right, left.type, "assign"), at)
      : INVALID;
  }
  if (isList(right)) return c.error("type", right.at, `a list in braces cannot be an operand of '${symbol}'`);
  if (operator === Tok.Comma)
    return sequence(
      [
        ...(left.kind === ExprKind.Sequence ? left.operands.slice(0, -1) : []),
        discarded(c, left.kind === ExprKind.Sequence ? left.operands[left.operands.length - 1] : left),
        isOverloadSet(right) ? valueOf(c, right) : right,
      ],
      at,
    );
  const isVector = left.type.kind === TypeKind.Vector || right.type.kind === TypeKind.Vector;
  if ((operator === Tok.AndAnd || operator === Tok.OrOr) && !isVector) {
    const [a, b] = [truth(c, left), truth(c, right)];
    return a.type === ERROR || b.type === ERROR ? INVALID : detached(fold.logical(operator, a, b, at));
  }

  const isUpdate = isCompoundAssignment(operator);
  const basic = isUpdate ? operatorOf(operator) : operator;
  const steps = isAdditive(basic);
  if (isUpdate) left = asObject(c, left);
  let [a, b] = [scalar(c, left, right.type, steps), scalar(c, right, left.type, steps)];
  if (memberPointerOf(a.type) ?? memberPointerOf(b.type)) return compareMemberPointers(c, operator, a, b, at);
  const hasSealed = (isSealed(a) || isSealed(b)) && !(isComparison(operator) && a.type === b.type);
  if (hasSealed || classOf(a.type) || classOf(b.type) || (isUpdate && isUsersType(left.type)))
    return overloaded(c, symbol, [left, right], at, true) ?? INVALID;
  if (isUpdate) return a.type === ERROR ? INVALID : assignments.update(c.sema, basic, modified(c, left), b, at);
  if (!isComparison(operator))
    return arithmeticResult(arithmetic(c, operator, a, b, at), a, ...(isShift(operator) ? [] : [b]));
  if (operator !== Tok.Equal && operator !== Tok.NotEqual && (a.type === c.nullptr || b.type === c.nullptr))
    return c.error("type", at, `'${symbol}' does not apply to nullptr`);
  [a, b] = withCommonPointer(c, a, b);
  const result = builtIn.binary(c.sema, operator, a, b, at);
  const answer = result.type === INT ? fold.convert(result, BOOL) : result;
  // A function has an address only while compiling.
  return (targetOf(a) ?? targetOf(b)) ? (tryConstant(c, answer) ?? answer) : answer;
}

/** Two pointers as the one type that both convert to, if there is one. */
export function withCommonPointer(c: Cxx, a: Expr, b: Expr): [Expr, Expr] {
  const points = (type: Type): boolean => type.kind === TypeKind.Pointer || memberPointerOf(type) !== undefined;
  if (a.type === b.type || (!points(a.type) && !points(b.type))) return [a, b];
  const as = (from: Expr, { type }: Expr): Expr | undefined =>
    points(type) && (points(from.type) || isNullPointer(c, from))
      ? implicitConversion(c, from, type)?.apply()
      : undefined;
  const second = as(b, a);
  return second ? [a, second] : [as(a, b) ?? a, b];
}

export function unaryOperator(c: Cxx, operator: Tok, operand: Expr, at: Location): Expr {
  if (operator === Tok.Ampersand && isOverloadSet(operand))
    return awaitsParameter(c, operand) ? operand : functionAddress(c, operand);
  const symbol = spellingOf(operator);
  const own = overloaded(c, symbol, [operand], at);
  if (own) return own;
  if (operator === Tok.Ampersand) {
    const hasAddress = !isRvalue(operand) || operand.kind === ExprKind.Error;
    return hasAddress
      ? address(c, operand)
      : c.error("type", at, `cannot take the address of an rvalue of type ${quoted(operand.type)}`);
  }
  if (operator === Tok.Bang && operand.type.kind !== TypeKind.Vector) {
    const value = truth(c, operand);
    return value.type === ERROR ? INVALID : fold.unary(operator, value, at);
  }
  const value = scalar(c, operand);
  if (memberPointerOf(value.type)) return c.error("type", at, `'${symbol}' does not apply to ${quoted(value.type)}`);
  if (classOf(value.type) || isSealed(value)) return overloaded(c, symbol, [operand], at, true) ?? INVALID;
  if (value.type.kind === TypeKind.Pointer && operator !== Tok.Minus && operator !== Tok.Tilde)
    return operator === Tok.Star ? indirect(value, at) : detached(value);
  if (operator !== Tok.Star) return arithmeticResult(builtIn.unary(c.sema, operator, value, at), value);
  return value.type === ERROR
    ? INVALID
    : c.error("type", at, `indirection requires a pointer, not ${quoted(value.type)}`);
}

export function increment(c: Cxx, operator: Tok, operand: Expr, at: Location, isPostfix: boolean): Expr {
  const operands: [Expr, ...Expr[]] = isPostfix ? [operand, fold.zero(INT, at)] : [operand];
  const own = overloaded(c, spellingOf(operator), operands, at);
  if (own) return own;
  if (isAtomicObject(c, operand)) {
    const assignment = operator === Tok.PlusPlus ? Tok.PlusAssign : Tok.MinusAssign;
    return atomicAssignment(c, assignment, operand, fold.constant(INT, 1n, at), at, isPostfix);
  }
  operand = asObject(c, operand);
  if (isUsersType(operand.type)) return overloaded(c, spellingOf(operator), operands, at, true) ?? INVALID;
  if (operand.type === BOOL || memberPointerOf(operand.type))
    return c.error("type", at, `'${spellingOf(operator)}' does not apply to ${quoted(operand.type)}`);
  if (scalar(c, operand, undefined, true).type === ERROR) return INVALID;
  return assignments.increment(c.sema, operator, modified(c, operand), at, isPostfix);
}

export function subscript(c: Cxx, base: Expr, written: Operand, at: Location): Expr {
  const own = classOf(base.type) ? overloaded(c, "[]", [base, written], at) : base.type === ERROR ? INVALID : undefined;
  if (own) return own;
  if (isList(written)) return c.error("type", written.at, "a subscript cannot be a list in braces");
  // The type of an element does not depend on an index that host code left unknown.
  const index = written.type === ERROR ? { ...INVALID, type: INT } : scalar(c, written);
  if (isSealed(index)) return c.error("type", index.at, `a subscript must be an integer, not ${quoted(index.type)}`);
  if (base.type.kind === TypeKind.Array)
    return requireComplete(c, base.type.element, at) ? elementAt(c, base, index) : INVALID;
  const pointer = base.type.kind === TypeKind.Vector ? withLanes(c, base) : scalar(c, base, undefined, true);
  // In `i[p]` too, the left operand goes first.
  if (isInteger(pointer.type) && hasEffects(index)) {
    const [keep, count] = held(c, pointer);
    return subscript(c, sequence([keep, index], at), count, at);
  }
  return classOf(pointer.type)
    ? (overloaded(c, "[]", [base, written], at, true) ?? INVALID)
    : subscriptAsC(c.sema, pointer, index, at);
}
