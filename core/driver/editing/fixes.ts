// The flags that would open a closed gate.

import { describeGate, operandsOf, type Gate } from "../../../common/gate.ts";
import type { Diagnostic } from "../../base/diagnostics.ts";
import { isOptionError } from "../../base/option-error.ts";
import type { Environment } from "../../spec/environment.ts";
import { Arguments, readCompileFlag } from "../flags.ts";
import { read, type Unit } from "./reading.ts";

/** Each costs a compile. */
const MAX_TRIED = 6;

/** Sets of flags, any one of which takes the error away. A compile has shown that it does. */
export function flagsThatFix(unit: Unit, diagnostic: Diagnostic): string[][] {
  if (diagnostic.code !== "gate" || !diagnostic.range) return [];
  const { refusals, sema } = read(unit);
  const [missing] = refusals
    .filter((gate) => diagnostic.message.includes(` requires ${describeGate(gate)}`))
    .sort((a, b) => describeGate(b).length - describeGate(a).length);
  if (missing === undefined || !sema) return [];
  const ways = new Map(waysToOpen(missing, sema.environment).map((flags) => [flags.join(" "), flags]));
  return [...ways.values()].slice(0, MAX_TRIED).filter((flags) => mends(unit, flags, diagnostic));
}

function waysToOpen(gate: Gate, environment: Environment): string[][] {
  const operator = typeof gate === "object" ? gate[0] : undefined;
  if (operator === "||") return operandsOf(gate).flatMap((part) => waysToOpen(part, environment));
  if (operator === "&&") {
    const join = (ways: string[][], part: Gate): string[][] =>
      ways
        .flatMap((way) => waysToOpen(part, environment).map((more) => [...new Set([...way, ...more])]))
        .slice(0, MAX_TRIED);
    return operandsOf(gate).reduce(join, [[]]);
  }
  if (typeof gate === "object" && gate[0] === "target") {
    const { processors } = environment.spec;
    const name = processors.keys().find((one) => processors.get(one)?.includes(gate[1]));
    return name === undefined ? [] : [[`-mcpu=${name}`]];
  }
  const flag = environment.flagsFor(gate, false);
  return flag.startsWith("-") ? [[flag]] : [];
}

function mends(unit: Unit, flags: readonly string[], { range }: Diagnostic): boolean {
  const options = { ...unit.options };
  for (const args = new Arguments(flags); args.current !== undefined;)
    if (!readCompileFlag(args, options)) return false;
  const isLeft = ({ code, range: other }: Diagnostic): boolean =>
    code === "option" ||
    (code === "gate" &&
      (!other || (other.file === range?.file && other.line === range.line && other.column === range.column)));
  try {
    return !read({ ...unit, options }).result.diagnostics.some(isLeft);
  } catch (error) {
    if (isOptionError(error)) return false;
    throw error;
  }
}
