// Holds a rule to the typings once more at a call, where its constant arguments have values that `check` could not know.

import type { MarkKind } from "../../common/attributes.ts";
import type { Operand as Given } from "../../common/primitives.ts";
import type { Operand } from "../../common/typing-terms.ts";
import type { Misfit } from "../../common/typings.ts";
import type { Location } from "../base/sources.ts";
import type { Program } from "../ir/program.ts";
import { operandKey, operandOf } from "../ir/shapes.ts";
import type { Expr } from "../ir/tree.ts";
import { VOID, type Type } from "../ir/types.ts";
import { misfitOfUse, typingsFor } from "../ir/typings.ts";
import { SIZED_LITERAL } from "../spec/grammar.ts";

type Operands = readonly Given<{ readonly type: Type; readonly expr?: Expr }>[];

export class Inspector {
  constructor(
    private readonly program: Program,
    private readonly at: Location,
  ) {}

  instruction(opcode: number, set: string | undefined, type: Type, operands: Operands): void {
    const { grammar } = this.program.environment.spec;
    const row = grammar.instruction(opcode, set);
    // Such a literal may come as two words, and any value will do.
    if (row.operands.some(({ kind }) => kind === SIZED_LITERAL)) return;
    const keys = operands.map((one) =>
      typeof one === "object" ? operandKey(one.type, one.expr) : `=${JSON.stringify(one)}`,
    );
    const misfit = misfitOfUse(this.program, `rule ${row.name} ${type.id} ${keys.join()}`, (typings) =>
      typings.instruction(row, this.described(operands), operandOf(grammar, type)),
    );
    this.report(misfit);
  }

  mark(kind: MarkKind, operands: Operands): void {
    this.report(typingsFor(this.program).mark(kind, this.described(operands), { places: [] }));
  }

  /** `check` has seen to it that whatever must be a constant is one. */
  private described(operands: Operands): Operand[] {
    const { grammar } = this.program.environment.spec;
    return operands.map((operand) => {
      if (typeof operand !== "object") return typeof operand === "number" ? { values: [operand >>> 0] } : {};
      return { ...(operand.type !== VOID && operandOf(grammar, operand.type, operand.expr)), isConstant: true };
    });
  }

  private report(misfit: Misfit | undefined): void {
    if (misfit) this.program.diagnostics.error("call", this.at, `${misfit.name} ${misfit.problem}`);
  }
}
