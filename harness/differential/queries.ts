// What a program can ask about a type, or about an expression that it does not evaluate.

import type { Context } from "./context.ts";
import { int } from "./literals.ts";
import { findPlace } from "./places.ts";
import { someType } from "./records.ts";
import { cast, primary, type Value } from "./syntax.ts";
import { declaration, INT, ULONG } from "./types.ts";

export function query(c: Context, operand: () => Value): Value {
  const { random, unit } = c;
  const size = (operator: string, subject: string): Value => primary(ULONG, `${operator}(${subject})`);
  const place = findPlace(
    c,
    () => int(0),
    () => random.oneIn(2),
  );
  const record = random.pick(unit.records);
  return random.choose<Value>([
    [2, () => size(random.pick(["sizeof", "_Alignof"]), declaration(someType(unit), ""))],
    // In C++ a comparison, a character and `?:` can be narrower than an int.
    [2, () => size("sizeof", unit.isCxxToo ? `+(${operand().text})` : operand().text)],
    [2, () => place && size("sizeof", place.text)],
    [1, () => size("__builtin_offsetof", `${record.name}, m${random.below(record.members.length)}`)],
    // OpenCL C gives it the type int, and clang size_t.
    [1, () => cast(INT, size("vec_step", operand().text))],
  ]);
}
