// The temporaries that live as long as the variable whose references bind them (C++17 15.2).

import { ExprKind, type Expr, type Variable } from "../../../ir/tree.ts";
import { TypeKind } from "../../../ir/types.ts";
import { listElementOf } from "../model/class.ts";
import type { Temporary } from "../model/function.ts";
import { isReference } from "../model/types.ts";

/** A call's result leads nowhere, so a temporary that is only passed to one is not among these. */
export function extendedBy(variable: Variable, temporaries: readonly Temporary[]): Temporary[] {
  const bound = new Set<Variable>();
  const outcomes = (expr: Expr, visit: (outcome: Expr) => void): void => {
    if (expr.kind === ExprKind.Sequence) visit(expr.operands[expr.operands.length - 1]);
    else if (expr.kind === ExprKind.Conditional) [expr.yes, expr.no].forEach(visit);
  };
  const inValue = (value: Expr | undefined): void => {
    if (value && isReference(value.type)) behind(value);
    else if (value?.kind === ExprKind.Composite && listElementOf(value.type) && value.elements[0])
      behind(value.elements[0]);
    else if (value?.kind === ExprKind.Composite) value.elements.forEach(inValue);
    // An aggregate whose default initialisers use `this` is built in place.
    else if (value?.kind === ExprKind.Build) inValue(value.effect);
    else if (value?.kind === ExprKind.Initialize) inValue(value.value);
    else if (value) outcomes(value, inValue);
  };
  const behind = (pointer: Expr): void => {
    if (pointer.kind === ExprKind.Address) holding(pointer.operand);
    else if (pointer.kind === ExprKind.Offset) behind(pointer.pointer);
    else if (pointer.kind === ExprKind.Convert && pointer.operand.type.kind === TypeKind.Pointer)
      behind(pointer.operand);
    else outcomes(pointer, behind);
  };
  const holding = (part: Expr): void => {
    if (part.kind === ExprKind.Member || part.kind === ExprKind.Element) holding(part.base);
    else if (part.kind === ExprKind.Dereference) behind(part.pointer);
    else if (part.kind !== ExprKind.Variable && part.kind !== ExprKind.Temporary) outcomes(part, holding);
    else if (!bound.has(part.variable)) {
      bound.add(part.variable);
      inValue(part.variable.initializer);
    }
  };
  if (temporaries.length > 0) inValue(variable.initializer);
  return temporaries.filter(({ object }) => bound.has(object));
}
