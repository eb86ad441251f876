// Whatever passes `check` gives valid modules. CLSPEC_MUTANTS=FIRST..LAST tries other seeds.

import { expect } from "vitest";
import { withValidator } from "../support/compiler.ts";
import { mutantOf, outcomesOf } from "../support/spec-mutants.ts";

const [first, last] = (process.env.CLSPEC_MUTANTS ?? "1..30").split("..").map(Number);

withValidator(`mutants ${first} to ${last} are refused, or give valid modules`, { timeout: 0 }, () => {
  const mutants = Array.from({ length: last - first + 1 }, (_, index) => mutantOf(first + index));
  const accepted = mutants
    .map((mutant) => ({ ...mutant, outcomes: outcomesOf(mutant) }))
    .filter(({ outcomes }) => outcomes);
  const invalid = accepted.flatMap(({ text, outcomes }) =>
    outcomes.filter(({ status }) => status === "failed").map((outcome) => ({ text, ...outcome })),
  );
  expect(invalid).toEqual([]);
  expect(accepted.length).toBeGreaterThan(0);
  expect(accepted.length).toBeLessThan(mutants.length);
});
