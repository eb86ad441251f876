// The spec is the only source of truth, and it is complete.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { numericNamed } from "../../common/terms.ts";
import { isKeyword } from "../../core/base/tokens.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { isOperator } from "../../generator/model/extensions.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { instancesOf } from "../../generator/model/test-cases.ts";
import { Faults } from "../../generator/source.ts";
import { pagesWithKeyTables } from "../../scripts/key-tables.ts";
import { spec } from "../support/compiler.ts";

const files = loadShippedSpec(".");
const model = resolveModel(files, new Faults());

const withoutComments = (text) => text.replace(/^\s*(\/\/|\/?\*).*/gm, "");

/** The string literals that stand for a whole name: how code would single one out. */
const quotedNames = (code) => [...code.matchAll(/(["'`])([\w.-]+)\1/g)].map((match) => match[2]);

/** Help shows examples, and the random programs are written from the language, so that they can judge the spec. */
const USERS_OF_THE_LANGUAGE = /^(cli\/help|harness\/differential)\//;

const sources = ["audit", "cli", "core", "harness", "integrations", "library"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith(".ts") && !USERS_OF_THE_LANGUAGE.test(path))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** Where code has one of the names in quotes, or anywhere if its underscore marks it as no plain word. */
function mentionsOf(names, view = (text) => text) {
  const forbidden = new Set(names);
  const mentions = sources.flatMap(({ path, text }) =>
    [...quotedNames(withoutComments(text)), ...(view(text).match(/\w+_\w+/g) ?? [])]
      .filter((word) => forbidden.has(word) && !isKeyword(word))
      .map((word) => `${path}: ${word}`),
  );
  return [...new Set(mentions)];
}

test("hand-written code names no builtin, extension, capability or processor", () => {
  const { builtins, features, processors, targetFeatures, grammar } = spec;
  const tables = [builtins, features, processors, targetFeatures, grammar.extensions, grammar.capabilities];
  // `all` is the word of -cl-ext=+all, which happens to be a builtin too.
  const names = tables.flatMap((table) => [...table.keys()]).filter((name) => name !== "all");
  expect(sources.length).toBeGreaterThan(200);
  const spellings = [...spec.callPrefixes.map(([written]) => written), ...Object.keys(model.scope.grammar.classes)];
  expect(mentionsOf([...names, ...spellings])).toEqual([]);
  expect(sources.filter(({ text }) => /\bCapability\.\w/.test(text)).map(({ path }) => path)).toEqual([]);
});

test("hand-written code names no type, attribute, pragma or language feature", () => {
  // The words that a schema offers, such as effects, are the code's own, though an attribute may be called after one.
  const ownWords = new Set();
  for (const name of readdirSync("spec/schema")) {
    JSON.parse(readFileSync(`spec/schema/${name}`, "utf8"), (key, value) => {
      if (key === "enum" && Array.isArray(value)) for (const word of value) ownWords.add(word);
      return value;
    });
  }
  const names = [
    ...spec.types.keys().filter((name) => !numericNamed(name)),
    ...spec.attributes.keys().map((key) => key.replace(/.*\W/, "")),
    ...spec.pragmas.keys(),
    ...spec.languageFeatures.keys(),
  ].filter((name) => !ownWords.has(name));
  expect(names.length).toBeGreaterThan(100);
  expect(mentionsOf(names, withoutComments)).toEqual([
    // The language's own type, a region of code, and the warning -Wformat.
    "audit/trial/predefined.ts: size_t",
    "core/lower/arithmetic.ts: region",
    "core/front/shared/sema/formats.ts: format",
    "harness/dialect-source.ts: size_t",
  ]);
});

test("every builtin that computes a value is called by an example, or says why not", () => {
  const called = new Set(
    model.builtins.flatMap((builtin) =>
      (builtin.entry.examples ?? [])
        .flatMap((one) => [...instancesOf(model, builtin, typeof one === "string" ? { code: one } : one).keys()])
        .flatMap((text) => text.replaceAll("\\n", " ").match(/\w+/g)),
    ),
  );
  const untested = model.builtins
    .filter(({ entry }) => !entry.no_examples && !entry.internal)
    .flatMap(({ forms }) => forms.flatMap(({ overloads }) => overloads))
    .filter(
      ({ name, result, rules }) => result !== "void" && rules.length > 0 && !called.has(name) && !isOperator(name),
    );
  expect([...new Set(untested.map(({ name }) => name))]).toEqual([]);
});

test("the whole Khronos grammar is there", () => {
  const imported = (name) => files.find(({ path }) => path === `spec/spirv/${name}.yaml`).document.spirv;
  expect(Object.keys(imported("instructions").instructions)).toHaveLength(876);
  expect(Object.keys(imported("capabilities").capabilities)).toHaveLength(303);
  expect(imported("extensions").extensions).toHaveLength(195);
});

test("every key of the spec language has hover text, and the manual has it too", () => {
  const keys = [];
  JSON.parse(readFileSync("spec/schema/spec.json", "utf8"), (key, value) => {
    if (key === "properties") keys.push(...Object.entries(value));
    return value;
  });
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter(([, { description }]) => !description?.endsWith(".")).map(([name]) => name)).toEqual([]);

  const pages = pagesWithKeyTables();
  for (const [path, text] of pages) expect(readFileSync(path, "utf8"), "run 'npm run build'").toBe(text);
  const manual = [...pages.values()].join().replaceAll("\\|", "|");
  const missing = keys.filter(([, key]) => !manual.includes(key.deprecationMessage ?? key.description));
  expect(missing.map(([name]) => name)).toEqual([]);
});
