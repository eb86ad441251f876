// The spec is the only source of truth, and it is complete.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isKeyword } from "../../core/base/tokens.ts";

import { loadShippedSpec } from "../../generator/files.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { Faults } from "../../generator/source.ts";
import { spec } from "../support/compiler.ts";
import { allSuites } from "../support/suites.ts";

const files = loadShippedSpec(".");
const model = resolveModel(files, new Faults());

/** The words of string literals and regular expressions that stand for a whole name: how code would single one out. */
function quotedNames(text) {
  const code = text.replace(/^\s*(\/\/|\/?\*).*/gm, "");
  return [...code.matchAll(/(["'`])([\w.-]+)\1/g)].map((match) => match[2]);
}

test("the core names no builtin, extension, capability or processor", () => {
  const { builtins, features, processors, targetFeatures, grammar } = spec;
  const forbidden = new Set(
    [builtins, features, processors, targetFeatures, grammar.extensions, grammar.capabilities].flatMap((table) => [
      ...table.keys(),
    ]),
  );
  // `all` is the word of -cl-ext=+all, which happens to be a builtin too.
  forbidden.delete("all");
  const sources = readdirSync("core", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const offences = sources.flatMap((name) => {
    const text = readFileSync(`core/${name}`, "utf8");
    const quoted = quotedNames(text).filter((word) => forbidden.has(word) && !isKeyword(word));
    const anywhere = (text.match(/\w+_\w+/g) ?? []).filter((word) => forbidden.has(word));
    return [...quoted, ...anywhere, ...(text.match(/\bCapability\.\w+/g) ?? [])].map((word) => `${name}: ${word}`);
  });
  expect(sources.length).toBeGreaterThan(50);
  expect(offences).toEqual([]);
});

test("every builtin that computes a value is called by an example, or says why not", () => {
  const called = new Set(
    allSuites.flatMap(({ examples }) =>
      examples.flatMap(({ code, before, after }) => `${code} ${before} ${after}`.match(/\w+/g)),
    ),
  );
  const untested = model.builtins
    .filter(({ entry }) => !entry.no_examples && !entry.internal)
    .flatMap(({ forms }) => forms.flatMap(({ overloads }) => overloads))
    .filter(({ name, result, rules }) => result !== "void" && rules.length > 0 && !called.has(name));
  expect([...new Set(untested.map(({ name }) => name))]).toEqual([]);
});

test("the whole Khronos grammar is there", () => {
  const imported = (name) => files.find(({ path }) => path === `spec/spirv/${name}.yaml`).document.spirv;
  expect(Object.keys(imported("instructions").instructions)).toHaveLength(876);
  expect(Object.keys(imported("capabilities").capabilities)).toHaveLength(303);
  expect(imported("extensions").extensions).toHaveLength(195);
});

test("the spec reference covers every key of the schema", () => {
  const reference = readFileSync("docs/spec-reference.md", "utf8");
  const keys = new Set();
  JSON.parse(readFileSync("spec/schema/spec.json", "utf8"), (key, value) => {
    if (key === "properties") for (const name of Object.keys(value)) keys.add(name);
    return value;
  });
  expect([...keys].filter((key) => !new RegExp(`[\`{ ]${key}[\`:,}]`).test(reference))).toEqual([]);
});
