// Whatever a spec file or a device profile holds, it loads or gets a located fault, and none of it runs as code.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { ProfileError, readProfile } from "../../core/driver/device-profile.ts";
import { SpecError } from "../../generator/source.ts";
import { parseCondition } from "../../generator/syntax/condition.ts";
import { parseOpStep } from "../../generator/syntax/op.ts";
import { parseSignature } from "../../generator/syntax/signature.ts";
import { ESCAPES } from "../support/escapes.ts";
import { edits, fuzz, mutate, oneOf, soup } from "../support/fuzz.ts";
import { checkSpecText, damagedText, damagedValues, placesIn, SEED, SPEC_WORDS } from "../support/fuzz-specs.ts";

const accepts = (read, Refusal) => (text) => {
  try {
    return read(text) !== undefined;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
};

const context = { isSpace: (word) => word === "global", opcodeOf: () => 21, parameterIndex: () => 0 };

test.each([
  ["gates", parseCondition, "cl >= 2.0 && !(a || target(mix-unit)) && lanes(T) * 2 == 4"],
  ["signatures", (text) => parseSignature(text, context), "T f_{n}(const global T *p, void (^b)(void), int ...rest)"],
  ["op rules", (text) => parseOpStep(text, context), 'v = OpA<array(int, 2)>(m[a] | B, -1.5, "s", ...rest)'],
])("the syntax of %s", (_, read, sample) => {
  const texts = fc.oneof(
    soup(SPEC_WORDS, 8),
    fc.string(),
    edits(SPEC_WORDS).map((changes) => mutate(sample, changes)),
  );
  fuzz(1000, texts, accepts(read, SpecError));
});

test("a gate reads back as the tree that it was printed from", () => {
  const { gate } = fc.letrec((self) => ({
    gate: fc.oneof(
      { maxDepth: 5 },
      oneOf("a b cl_x"),
      fc.tuple(fc.constant("!"), self("gate")),
      fc.tuple(oneOf("&& ||"), self("gate"), self("gate")),
    ),
  }));
  const RANKS = ["||", "&&", "!"];
  // With only the parentheses that precedence and grouping to the left call for.
  const print = (term, least = 0) => {
    if (typeof term === "string") return term;
    const [operator, left, right] = term;
    const rank = RANKS.indexOf(operator);
    const text =
      operator === "!" ? `!${print(left, rank)}` : `${print(left, rank)} ${operator} ${print(right, rank + 1)}`;
    return rank < least ? `(${text})` : text;
  };
  fc.assert(
    fc.property(gate, (term) => {
      expect(parseCondition(print(term))).toEqual(term);
    }),
    { seed: 1 },
  );
});

test("a spec file's text", () => fuzz(25, damagedText, checkSpecText));
test("a spec file's values", () => fuzz(40, damagedValues, checkSpecText));

test.each([
  ["MIX_HEAVY: Workgroup", ""],
  ["type: mix_level", "type: mix_weights"],
  ["default: 1", "default: 1.5"],
])("%j as %j is refused", (right, wrong) => expect(checkSpecText(SEED.replace(right, wrong))).toBe(false));

test("free text, and the file's name, stay text", () => {
  const hostile = ESCAPES.join(" ");
  const document = parse(SEED);
  for (const [holder, key] of placesIn(document)) {
    if (["summary", "unsupported", "no_examples"].includes(key)) holder[key] = hostile;
    else if (["body", "struct", "MIX_TWICE(x)"].includes(key)) holder[key] += ` // ${hostile.replaceAll("\n", "")}`;
  }
  expect(checkSpecText(stringify(document), `${hostile}.yaml`)).toBe(true);
});

test("a device profile", () => {
  const text = readFileSync("devices/opencl-2.0.json", "utf8");
  const profiles = edits(oneOf('null true 1 2.0 "" "x" "__proto__" [] {} , : [ {')).map((changes) =>
    mutate(text, changes),
  );
  fuzz(
    500,
    profiles,
    accepts((one) => readProfile("d.json", one), ProfileError),
  );
});
