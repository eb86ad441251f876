import { expect, test } from "vitest";
import { build, moduleOf } from "../support/compiler.ts";
import { refusals } from "../support/refusals.ts";

test.each(refusals)("$text", ({ flags, wrong, right, remark }) => {
  moduleOf(right, `${flags} -pedantic-errors`);

  const [plain, pedantic] = [flags, `${flags} -pedantic-errors`].map((words) => build(wrong, words));
  const verdict = pedantic.ok ? "unchecked" : plain.ok ? "tolerated" : "refused";
  expect(verdict).toBe(/tolerated|unchecked/.exec(remark)?.[0] ?? "refused");
  expect(pedantic.diagnostics.filter(({ range }) => !range)).toEqual([]);
});

test.each(refusals.filter(({ hip }) => hip))("in HIP: $text", ({ hip: [wrong, right] }) => {
  const errorsIn = (source) => build(source, "-x hip").diagnostics.filter(({ severity }) => severity === "error");
  expect(errorsIn(right)).toEqual([]);
  expect(errorsIn(wrong)).not.toEqual([]);
  expect(errorsIn(wrong).filter(({ range }) => !range)).toEqual([]);
});
