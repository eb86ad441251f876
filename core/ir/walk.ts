// Visiting every expression that some code holds.

import { ExprKind, StmtKind, type Expr, type Stmt, type Variable } from "./tree.ts";

/** Goes into the initialisers of the variables that are named, but not into the functions. It keeps its own stack. */
export class Walk {
  private readonly statements: Stmt[] = [];
  private readonly expressions: Expr[] = [];
  private readonly variables = new Set<Variable>();

  constructor(private readonly visit: (expr: Expr) => void) {}

  /** A variable that an earlier call has been through is passed over. */
  through(root: Stmt | Variable): void {
    if ("kind" in root) this.statements.push(root);
    else this.variable(root);
    while (this.statements.length + this.expressions.length > 0) {
      const expr = this.expressions.pop();
      if (expr) this.expression(expr);
      else this.statement(this.statements.pop() as Stmt);
    }
  }

  private add(exprs: readonly (Expr | number | string | undefined)[]): void {
    for (const expr of exprs) if (typeof expr === "object") this.expressions.push(expr);
  }

  private variable(variable: Variable): void {
    if (!this.variables.has(variable)) this.add([variable.initializer]);
    this.variables.add(variable);
  }

  private statement(statement: Stmt): void {
    if ("body" in statement) for (const inner of [statement.body].flat()) this.statements.push(inner);
    switch (statement.kind) {
      case StmtKind.Expression:
        return this.add([statement.expr]);
      case StmtKind.Declaration:
        return this.variable(statement.variable);
      case StmtKind.If:
        for (const { body } of statement.arms) this.statements.push(body);
        if (statement.otherwise) this.statements.push(statement.otherwise);
        return this.add(statement.arms.map(({ condition }) => condition));
      case StmtKind.Loop:
        return this.add([statement.condition, statement.step]);
      case StmtKind.Switch:
        return this.add([statement.selector]);
      case StmtKind.Cleanup:
        return this.add([statement.cleanup]);
      case StmtKind.Return:
        return this.add([statement.value]);
    }
  }

  private expression(expr: Expr): void {
    this.visit(expr);
    if (expr.kind === ExprKind.Variable || expr.kind === ExprKind.Temporary) this.variable(expr.variable);
    if (expr.kind === ExprKind.Statements) this.statements.push(expr.body);
    this.add(operandsOf(expr));
  }
}

/** The expressions directly inside one, among other things that are not objects. */
export function operandsOf(expr: Expr): readonly (Expr | number | string | undefined)[] {
  switch (expr.kind) {
    case ExprKind.Variable:
    case ExprKind.Temporary:
    case ExprKind.Error:
    case ExprKind.Constant:
    case ExprKind.Zero:
    case ExprKind.Slot:
    case ExprKind.Function:
    case ExprKind.Overloads:
    case ExprKind.Block:
      return [];
    case ExprKind.Dereference:
      return [expr.pointer];
    case ExprKind.Member:
    case ExprKind.Swizzle:
      return [expr.base];
    case ExprKind.Element:
    case ExprKind.Lane:
      return [expr.base, expr.index];
    case ExprKind.Composite:
      return [...expr.elements, expr.base];
    case ExprKind.Address:
    case ExprKind.Convert:
    case ExprKind.Reinterpret:
    case ExprKind.Unary:
      return [expr.operand];
    case ExprKind.Binary:
    case ExprKind.Compare:
    case ExprKind.Difference:
    case ExprKind.Shuffle:
      return [expr.left, expr.right];
    case ExprKind.Logical:
    case ExprKind.Sequence:
    case ExprKind.Instruction:
      return expr.operands;
    case ExprKind.Conditional:
    case ExprKind.Select:
      return [expr.condition, expr.yes, expr.no];
    case ExprKind.Offset:
      return [expr.pointer, expr.index];
    case ExprKind.Assign:
    case ExprKind.Initialize:
      return [expr.target, expr.value];
    case ExprKind.Update:
      return [expr.target, expr.operand, expr.value];
    case ExprKind.Construct:
      return expr.parts;
    case ExprKind.Statements:
      return [expr.result];
    case ExprKind.Call:
    case ExprKind.Builtin:
      return expr.args;
    case ExprKind.IndirectCall:
      return [expr.pointer, ...expr.args];
    case ExprKind.Assembly:
      return [...expr.outputs.map(({ target }) => target), ...expr.inputs];
    case ExprKind.Build:
      return [expr.effect];
  }
}
