// The operators on atomic objects (C++ for OpenCL, "Atomic operations"). The dialect says which builtin each one is.

import type { OpenCLDialect } from "../../../../common/dialects.ts";
import type { Location } from "../../../base/sources.ts";
import { operatorOf, spellingOf, Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind, type AtomicType } from "../../../ir/types.ts";
import { callNamed } from "../../shared/sema/calls.ts";
import { binary } from "../../shared/sema/operators.ts";
import type { Cxx } from "../context.ts";
import { copyInitialize } from "./initialization.ts";
import {
  address,
  designated,
  detached,
  held,
  isGlvalue,
  qualifiedType,
  sequence,
  withQuals,
  type Operand,
} from "./values.ts";

export const isAtomicObject = (c: Cxx, expr: Expr): boolean =>
  expr.type.kind === TypeKind.Atomic && c.isOpenCL && isGlvalue(expr);

function callFor(c: Cxx, operator: string, object: Expr, operands: readonly Expr[], at: Location): Expr {
  const { atomicOperators } = c.dialect.opencl as OpenCLDialect;
  if (!Object.hasOwn(atomicOperators, operator))
    return c.error("type", at, `'${operator}' does not apply to ${quoted(object.type)}`);
  // A builtin takes a pointer without const, even if it only reads.
  const target = operator === "read" ? withQuals(designated(c, object), (quals) => quals & ~Qual.Const) : object;
  if (qualifiedType(target).quals & Qual.Const) return c.error("type", at, "cannot assign to this object: it is const");
  return callNamed(c.sema, atomicOperators[operator], undefined, [address(c, target), ...operands], at);
}

export const atomicValue = (c: Cxx, object: Expr): Expr => callFor(c, "read", object, [], object.at);

/** `=` or a compound assignment. It gives a value, and never the object. */
export function atomicAssignment(
  c: Cxx,
  operator: Tok,
  object: Expr,
  source: Operand,
  at: Location,
  givesOld = false,
): Expr {
  const { value: type } = object.type as AtomicType;
  const operand = copyInitialize(c, source, type, "assign");
  if (operand.type === ERROR) return INVALID;
  const [keep, read] = held(c, operand);
  const call = callFor(c, spellingOf(operator), object, [read], at);
  if (call.type === ERROR) return INVALID;
  if (operator === Tok.Assign) return sequence([keep, call, detached(read)], at);
  return sequence([keep, givesOld ? call : binary(c.sema, operatorOf(operator), call, read, at)], at);
}
