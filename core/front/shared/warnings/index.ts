// Warnings about code that is valid, and probably not what was meant. docs/warnings.md lists them.
//
// The typed tree has no parentheses, no layout and no constant expressions, so each parser tells the `Linter` of a
// construct as it reads it, with the operands as they were written. These hooks run for every operator of every compile:
// each leaves after a comparison or two, and only a suspect is looked at closely, through its tokens. What needs a whole
// function is found in its tree, in `defined`.
//
// A warning waits with its function until then, since some count only in code that can be reached, and since C++ learns
// only at the end which functions are the device's.

import type { Location } from "../../../base/sources.ts";
import { operatorOf, Tok } from "../../../base/tokens.ts";
import { ExprKind, type Expr, type Switch, type Variable } from "../../../ir/tree.ts";
import { TypeKind, type RecordType, type Type } from "../../../ir/types.ts";
import { checkConstantResult, checkDivisor, checkShift, checkStringSum, checkXor } from "./arithmetic.ts";
import { checkComparison, checkOverlap, checkSelfAssignment } from "./comparisons.ts";
import { checkCondition, checkLogicalOperands, checkTruth } from "./conditions.ts";
import { checkConversion, checkOperandConversions, checkPointerCast } from "./conversions.ts";
import { checkDoubleLiterals } from "./double-literals.ts";
import { isBoolean } from "./expressions.ts";
import { FlowGraph } from "./flow.ts";
import { checkMissingFields, warnOfOverride } from "./initializers.ts";
import { checkLayout } from "./layout.ts";
import { Lint, type Definition, type Infix } from "./lint.ts";
import { checkLoopConditions } from "./loops.ts";
import { checkCharSubscript, checkIndex, checkNullDereference, checkReturnedAddresses } from "./memory.ts";
import { checkBeforeQuestion, checkNegatedOperand, checkPrecedence } from "./precedence.ts";
import { checkEndlessRecursion, checkFallingOff } from "./returns.ts";
import { checkSequencing, noteModification } from "./sequencing.ts";
import { checkSizeOfParameter, checkSizeQuotient, type SizeQuery } from "./sizes.ts";
import { checkSwitch } from "./switches.ts";
import { checkUninitialized } from "./uninitialized.ts";
import { checkUnusedLocals, checkUnusedStatics } from "./unused-names.ts";
import { checkCommaOperand, checkUnevaluatedEffect, checkUnusedValue } from "./unused-values.ts";

export class Linter extends Lint {
  /** The last two uses of sizeof. */
  private sizes: [SizeQuery | undefined, SizeQuery | undefined] = [undefined, undefined];
  /** The functions that have been defined, kept only for the warnings that are off by default. */
  private readonly definitions: Definition[] = [];

  /** After the right operand. The left one starts at the token `start`, and the operator is at `position`. */
  binary(
    operator: Tok,
    left: Expr,
    right: Expr,
    result: Expr,
    leftOperator: Tok,
    start: number,
    position: number,
  ): void {
    // Most operators are plain arithmetic on variables, which goes wrong only where an integer is converted or divides.
    const isPlain = operator === Tok.Star || operator === Tok.Plus || operator === Tok.Minus;
    if ((isPlain || operator === Tok.Slash) && result.kind === ExprKind.Binary) {
      const { type: a } = left;
      const { type: b } = right;
      if ((isPlain && a === b) || (!this.isKeen && a.kind !== TypeKind.Int && b.kind !== TypeKind.Int)) return;
    }
    const { lastOperator: rightOperator } = this.cursor;
    const at = this.tokens.locationAt(position);
    if (result.kind !== ExprKind.Error)
      this.infix({ operator, left, right, result, leftOperator, rightOperator, start, position, at });
  }

  private infix(infix: Infix): void {
    const { operator, left, right, result, at } = infix;
    // A class's own operator can mean anything.
    if (left.type.kind === TypeKind.Record || right.type.kind === TypeKind.Record) return;
    if (infix.leftOperator !== Tok.End || infix.rightOperator !== Tok.End) checkPrecedence(this, infix);
    switch (operator) {
      case Tok.AndAnd:
      case Tok.OrOr:
        checkLogicalOperands(this, infix);
        return this.isKeen ? checkOverlap(this, infix) : undefined;
      case Tok.ShiftLeft:
      case Tok.ShiftRight:
        return checkShift(this, operator, left, right, at);
      case Tok.Slash:
      case Tok.Percent:
        checkDivisor(this, left, right, at);
        if (result.kind === ExprKind.Constant) checkSizeQuotient(this, infix, this.sizes[0], this.sizes[1]);
        break;
      case Tok.Caret:
        if (result.kind === ExprKind.Constant) checkXor(this, infix);
        break;
      case Tok.Plus:
      case Tok.Minus:
      case Tok.Star:
        if (result.kind === ExprKind.Constant) checkConstantResult(this, infix);
        else if (left.type.kind === TypeKind.Array) checkStringSum(this, infix);
        break;
      case Tok.Ampersand:
        checkNegatedOperand(this, infix);
        break;
      case Tok.Bar:
        break;
      default:
        checkNegatedOperand(this, infix);
        checkComparison(this, infix);
    }
    if (left.type !== right.type) checkOperandConversions(this, infix);
  }

  /** A prefix operator after its operand, or a postfix one. */
  unary(operator: Tok, operand: Expr, at: Location): void {
    if (operator === Tok.PlusPlus || operator === Tok.MinusMinus) {
      noteModification(this, operand, at);
    } else if (operator === Tok.Bang) {
      checkTruth(this, operand);
    } else if (operator === Tok.Star && operand.kind === ExprKind.Zero) {
      checkNullDereference(this, operand, at);
    } else if (operator === Tok.Tilde && this.isKeen && isBoolean(operand) && !this.isInMacro(at)) {
      this.warn("bool-operation", at, "'~' of a truth value is never zero; did you mean '!'?");
    }
  }

  /** After the value. `operator` may be that of a compound assignment. */
  assignment(operator: Tok, target: Expr, value: Expr, at: Location): void {
    if (this.cursor.kind !== Tok.Semicolon) noteModification(this, target, at);
    if (operator === Tok.Assign) return this.isKeen ? checkSelfAssignment(this, target, value, at) : undefined;
    const basic = operatorOf(operator);
    if (basic === Tok.Slash || basic === Tok.Percent) checkDivisor(this, target, value, at);
    else if (basic === Tok.ShiftLeft || basic === Tok.ShiftRight) checkShift(this, basic, target, value, at);
  }

  /** At a `?`. `outermost` is the operator of the condition, as `Parser.lastOperator` has it. */
  question(condition: Expr, outermost: Tok): void {
    checkTruth(this, condition);
    if (outermost !== Tok.End) checkBeforeQuestion(this, condition, outermost);
    this.noteChoice(condition);
  }

  beforeComma(operand: Expr): void {
    checkCommaOperand(this, operand);
  }

  /** At the `]`. The `[` is at `at`. */
  subscript(base: Expr, index: Expr, at: Location): void {
    const { type } = base;
    if (type.kind === TypeKind.Array || type.kind === TypeKind.Vector) checkIndex(this, base, type, index, at);
    if (this.isKeen) checkCharSubscript(this, index, at);
  }

  /** After the operand, which is erroneous if a type was given instead. */
  sizeOf(operand: Expr, type: Type, at: Location): void {
    this.sizes = [this.sizes[1], { operand, type, at }];
    checkSizeOfParameter(this, operand, at);
    checkUnevaluatedEffect(this, operand);
  }

  cast(operand: Expr, to: Type, at: Location): void {
    if (operand.type.kind === TypeKind.Pointer && to.kind === TypeKind.Int) checkPointerCast(this, operand, to, at);
  }

  /** As if by assignment. */
  conversion(from: Expr, to: Type): void {
    checkConversion(this, from, to);
  }

  /** The controlling expression of an if or a loop. */
  condition(expr: Expr): void {
    checkCondition(this, expr);
  }

  /** After an expression that starts at the token `start`, and whose value nothing takes. */
  discarded(expr: Expr, start: number): void {
    if (expr.kind !== ExprKind.Assign && expr.kind !== ExprKind.Update) checkUnusedValue(this, expr, start);
    else if (this.isKeen && expr.target.kind === ExprKind.Variable) this.findings()?.noteWrite(expr.target.variable);
  }

  /** After the body of an if, an else, a loop or a switch, which starts at the token `start`. */
  controlled(start: number): void {
    if (this.tokens.kindAt(start) !== Tok.LeftBrace) checkLayout(this, start);
  }

  /** After its body. */
  switched(statement: Switch): void {
    checkSwitch(this, statement);
  }

  /** A part of an object gets a second value from one list. */
  overridden(earlier: Expr, later: Expr): void {
    warnOfOverride(this, earlier, later);
  }

  /** After the list for a struct or a union, whose `{` is at `at`. */
  listed(type: RecordType, elements: readonly (Expr | undefined)[], at: Location): void {
    if (this.isKeen) checkMissingFields(this, type, elements, at);
  }

  declared(variable: Variable): void {
    if (this.isKeen && variable.owner) this.findings()?.variables.push(variable);
  }

  /** Looks at a whole function, and reports all that was found in it. */
  defined(definition: Definition): void {
    let graph: FlowGraph | undefined;
    const flow = (): FlowGraph => (graph ??= new FlowGraph(definition.declaration));
    this.conclude(definition, flow, (findings) => {
      if (definition.hasResult) checkFallingOff(this, definition, flow);
      if (definition.declaration.type.result.kind === TypeKind.Pointer) checkReturnedAddresses(this, definition);
      if (findings?.modified) checkSequencing(this, definition, findings.modified);
      if (!this.isKeen) return;
      checkEndlessRecursion(this, definition, flow);
      checkUninitialized(this, findings?.variables ?? [], flow);
      checkLoopConditions(this, definition);
      checkUnusedLocals(this, definition, findings);
      this.definitions.push(definition);
    });
  }

  /** After the whole translation unit. */
  finish(): void {
    if (!this.isKeen) return;
    checkUnusedStatics(this, this.definitions);
    checkDoubleLiterals(this);
  }
}
