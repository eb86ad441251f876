// What the fuzz tests share. CLSPEC_FUZZ=SEED,FACTOR runs them from another seed, that many times as long.

import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { expect } from "vitest";
import { compile, parseCompileFlags, renderDiagnostic } from "../../core/index.ts";
import { validate } from "../../harness/toolchain.ts";
import { spec, validator } from "./compiler.ts";

const [seed = 1, factor = 1] = process.env.CLSPEC_FUZZ?.split(",").map(Number) ?? [];

/** Checks `check` on `runs` inputs. It says whether the input was accepted, and some must be, and some not. */
export function fuzz(runs, inputs, check) {
  const verdicts = new Set();
  // A timeout of the test runner cannot stop a loop that never yields.
  const [call, context] = [new Script("check(input)"), createContext({ check })];
  const watched = (input) => call.runInContext(Object.assign(context, { input }), { timeout: 60_000 });
  const property = fc.property(inputs, (input) => [watched(input)].flat().forEach((one) => verdicts.add(one)));
  fc.assert(property, { seed, numRuns: runs * factor, includeErrorInReport: true });
  expect(verdicts).toEqual(new Set([true, false]));
}

/** Small numbers would come up most if fast-check had its way, and here they are only positions. */
export const anyIndex = fc.noBias(fc.nat());
export const pick = (items, index) => items[index % items.length];
export const oneOf = (words) => fc.noBias(fc.constantFrom(...words.trim().split(/\s+/)));
export const soup = (words, maxLength) => fc.array(words, { maxLength, size: "max" }).map((some) => some.join(" "));

export const edits = (words) =>
  fc.array(fc.record({ kind: fc.noBias(fc.nat(6)), at: anyIndex, from: anyIndex, word: words }), {
    minLength: 1,
    maxLength: 2,
  });

/** Deletes, replaces, inserts and copies tokens. Swapping like for like gets furthest into a compiler. */
export function mutate(text, changes) {
  const tokens = text.match(/\d[\w.]*|\w+|"[^"\n]*"|\s+|\+\+|--|->|::|[-+*<>=!&|]=|&&|\|\||##|./gs) ?? [];
  const solid = [...tokens.keys()].filter((index) => tokens[index].trim());
  const kindOf = (token) => (/^\d/.test(token) ? "number" : /^\w/.test(token) ? "word" : "mark");
  for (const { kind, at, from, word } of solid.length > 0 ? changes : []) {
    const index = pick(solid, at);
    const old = tokens[index];
    const like = () =>
      pick(
        solid.filter((other) => kindOf(tokens[other]) === kindOf(old)),
        from,
      );
    const run = () => tokens.slice(pick(solid, from)).slice(0, 9).join("");
    tokens[index] = ["", ` ${word} `, ` ${word} ${old}`, `${run()} ${old}`][kind] ?? tokens[like()];
  }
  return tokens.join("");
}

const validated = new Set();

export const checkCompile = (...args) => errorsOf(...args).length === 0;

/** Many cases share a compile, a line each. Those without errors are compiled again, for the sake of their module. */
export function checkLines({ before, lines, after, flags }) {
  const attempt = (some) =>
    errorsOf(`${before}\n#line 1 "lines"\n${some.join("\n")}\n${after}`, `${flags} -w -ferror-limit=0`);
  const places = attempt(lines).flatMap((error) => [error, ...error.notes].map(({ range }) => range));
  const sound = lines.filter((_, index) => !places.some((at) => at?.file === "lines" && at.line === index + 1));
  return [sound.length === lines.length, attempt(sound).length === 0];
}

/** Expects a valid module, or errors that say where. */
function errorsOf(source, flags, options = {}, against = spec) {
  const { ok, module, diagnostics, reflection } = compile(against, source, {
    ...parseCompileFlags(flags.split(" ").filter(Boolean)),
    fileName: "fuzz",
    ...options,
  });
  for (const diagnostic of diagnostics) renderDiagnostic(diagnostic);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  expect(ok).toBe(errors.length === 0);
  expect(errors.filter(({ range, message }) => !range && !message.startsWith("too many errors"))).toEqual([]);
  // Nothing here is deep, so running out of stack means a recursion without end.
  expect(errors.filter(({ message }) => message.includes("too deep"))).toEqual([]);
  // Lowering's last resort: the front end should have said what was not understood.
  expect(errors.filter(({ message }) => message.startsWith("this function uses host code"))).toEqual([]);
  JSON.stringify(reflection());
  if (module && validator && !validated.has(module.join())) {
    expect(validate(validator, module)).toBeUndefined();
    validated.add(module.join());
  }
  return errors;
}
