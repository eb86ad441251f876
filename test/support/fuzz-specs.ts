// Damaged spec files, and what must hold of each.

import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import fc from "fast-check";
import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { bundleLayer } from "../../generator/bundle.ts";
import { checkSpec, SpecFaults } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { emitCode } from "../../generator/emit/code.ts";
import { generate } from "../../generator/generate.ts";
import { compileProbes, probesOf } from "../../harness/probes.ts";
import { ESCAPES } from "./escapes.ts";
import { anyIndex, checkCompile, edits, mutate, oneOf, pick } from "./fuzz.ts";

export const SEED = readFileSync("test/support/everything.yaml", "utf8");

export const SPEC_WORDS =
  oneOf(`T AS a b p int bool void float4 half image2d_t mixer_t mixable any global const cl spirv true
  lanes element vector gentype target array typeof pipe read_only OpNop OpIAdd OpTypeInt __proto__ constructor 0 1 2.0 -1
  99999999999 ( ) [ ] { } < > , * ! && || == >= | = ... ^ "s" {T}`);

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 32,
  "",
  " ",
  [],
  {},
  [[]],
  [null],
  "__proto__",
  "constructor",
  "toString",
];

/** Every place in a document, as its holder and its key there. */
export function placesIn(node) {
  return node instanceof Object ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])]) : [];
}

export const damagedText = edits(fc.oneof(SPEC_WORDS, oneOf(": - &x *x <<: ? | # !!set --- \" '"))).map((changes) =>
  mutate(SEED, changes),
);

export const damagedValues = fc
  .tuple(fc.noBias(fc.nat(7)), anyIndex, anyIndex, edits(fc.oneof(SPEC_WORDS, fc.constantFrom(...ESCAPES))))
  .map(([kind, at, from, changes]) => {
    const document = parse(SEED);
    const places = placesIn(document);
    const texts = places.filter(([holder, key]) => typeof holder[key] === "string");
    const [holder, key] = pick(kind < 4 ? places : texts, at);
    const [other, otherKey] = pick(places, from);
    const value = holder[key];
    if (kind === 0) holder[key] = pick(ODD_VALUES, from);
    else if (kind === 1) holder[key] = structuredClone(other[otherKey]);
    else if (kind > 3) holder[key] = mutate(value, changes);
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else Reflect.deleteProperty(holder, key);
    if (kind === 3 && !Array.isArray(holder))
      Object.defineProperty(holder, mutate(key, changes).trim(), { value, enumerable: true, configurable: true });
    return stringify(document);
  });

const shipped = loadShippedSpec(".");
const USE = `__attribute__((mix_hot)) int f(mix_count n) { return MIX_TWICE(MIX_MOST) + MIX_HEAVY + n; }`;

/** Faults that say where, or tables that load, run nothing of the file's, and compile. Gives whether it was tables. */
export function checkSpecText(text, path = "fuzz.yaml") {
  let checked;
  try {
    checked = checkSpec([{ path, text }], shipped);
  } catch (error) {
    if (!(error instanceof SpecFaults)) throw error;
    expect(error.faults.some(({ file, line, column }) => file === path && line > 0 && column > 0)).toBe(true);
    return false;
  }
  const layer = { exports: {} };
  const code = emitCode(checked);
  generate(checked, ".", code);
  compileFunction(bundleLayer(code, ""), ["module"])(layer);
  const spec = new Spec([tables, layer.exports.tables]);
  for (const group of checked.suites.flatMap(({ groups }) => groups))
    if (group.accept) compileProbes(spec, probesOf(group), group.accept);
  checkCompile(USE, "-cl-ext=+all", {}, spec);
  expect(globalThis.escaped).toBeUndefined();
  return true;
}
