// What the spec asks of a builtin's argument besides its type: that it is a constant, and which.

import { describeRange, rangeOf } from "../../../../common/attributes.ts";
import type { ParameterRow } from "../../../../common/tables.ts";
import { integerValue } from "../../../ir/fold.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import type { Expr } from "../../../ir/tree.ts";
import { stringContents } from "./primaries.ts";
import type { Sema } from "./sema.ts";

/** What the argument must be and is not. It is `written` in the call, and `passed` once converted. */
export function brokenRule(
  s: Sema,
  { rules = [], kinds = [] }: Pick<ParameterRow, "rules" | "kinds">,
  written: Expr,
  passed: Expr,
): string | undefined {
  const value = integerValue(passed);
  if (rules.includes("power_of_two") && (value === undefined || value <= 0n || value & (value - 1n)))
    return "a constant power of two";
  const mustBeConstant = rules.includes("constant");
  for (const kind of kinds) {
    if (kind === "string" && !stringContents(passed)) return "a string literal";
    if (kind === "string" || kind === "float" || (value === undefined && !mustBeConstant)) continue;
    // A conversion must not bring a value into range.
    const misfit = [integerValue(written) ?? value, value].findIndex((one) => one === undefined || !isIn(s, kind, one));
    if (misfit >= 0)
      return (
        describeKind(kind) +
        (value === undefined ? "" : `, and is ${misfit ? value : (integerValue(written) ?? value)}`)
      );
  }
  return mustBeConstant && firstDynamicPart(passed) && !stringContents(passed) ? "a constant" : undefined;
}

function isIn({ environment }: Sema, kind: string, value: bigint): boolean {
  const [least, greatest] = rangeOf(kind) ?? [0, 2 ** 32 - 1];
  if (value < least || value > greatest) return false;
  return !environment.spec.grammar.enumerantsIn(kind, Number(value)).includes(undefined);
}

function describeKind(kind: string): string {
  const range = rangeOf(kind);
  return range ? `a constant that is ${describeRange(range)}` : `a constant of SPIR-V's ${kind}`;
}

/** Whether the target has the enumerants that a constant operand names, and they need no operands of their own. */
export function requireEnumerants(s: Sema, kinds: readonly string[], arg: Expr, subject: string): boolean {
  const { environment } = s;
  return kinds.every((kind) =>
    environment.spec.grammar.enumerantsIn(kind, Number(integerValue(arg))).every((enumerant) => {
      const name = `the ${kind} ${enumerant?.name}`;
      if (!enumerant?.parameters?.length) return environment.require(enumerant?.gate, arg.at, name);
      s.error("call", arg.at, `${subject} cannot be ${name}, which takes operands`);
      return false;
    }),
  );
}
