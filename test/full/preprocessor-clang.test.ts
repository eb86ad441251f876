// -E gives the same tokens as clang's, on seeded tangles of macros and on #if expressions.

import { expect } from "vitest";
import { Random, times } from "../../harness/differential/random.ts";
import { clang, tokensOf, withClang } from "../support/clang.ts";
import { build } from "../support/compiler.ts";

const COUNT = Number(process.env.CLSPEC_SNIPPETS ?? 1000);
const NAMES = ["A", "B", "C", "AB"];

/** When both operands are empty clang drops the comma, which C99 and GCC keep. */
const DROPS_COMMA = /, ?(x|__VA_ARGS__) ## __VA_ARGS__/;

/** Macros that call, paste and stringize each other. Many such snippets are wrong, and are dropped. */
function tangle(random) {
  const phrase = (words, depth) =>
    random
      .several(0, 3, () =>
        random.choose([
          [5, () => random.pick(words)],
          [3, () => depth > 0 && `${random.pick(NAMES)}(${random.several(1, 2, () => phrase(words, depth - 1))})`],
          [1, () => depth > 0 && `(${phrase(words, depth - 1)})`],
          [1, () => random.pick(["1", "+", "-", ".", "1e", "<", ",", "(", ")", '"s\\n"', "'\"'", "/**/", "__LINE__"])],
        ]),
      )
      .join(random.pick([" ", " ", ""]));
  const definitions = NAMES.map((name) => {
    const parameters = random.pick([undefined, [], ["x"], ["x"], ["x", "y"], ["..."], ["x", "..."]]);
    const own = (parameters ?? []).map((one) => (one === "..." ? "__VA_ARGS__" : one));
    const plain = [...NAMES, ...own, ...own];
    const pastes = times(3, () => `${random.pick(plain)} ## ${random.pick(plain)}`);
    const words = [...plain, ...pastes, ...own.map((one) => `#${one}`)];
    return `#define ${name}${parameters ? `(${parameters})` : ""} ${phrase(words, 2)}`;
  });
  return [...definitions, `${phrase(NAMES, 3)} ${phrase(NAMES, 3)} ;`, ...NAMES.map((name) => `#undef ${name}`)];
}

/** Operands stay small, since C leaves overflow undefined. */
function condition(random) {
  const operand = (depth) =>
    random.choose([
      [2, () => random.pick(["0", "1", "2", "7", "3u", "0x10", "010", "5L", "'a'", "'\\n'", "none", "defined none"])],
      [1, () => depth > 0 && `${random.pick(["-", "~", "!", "+"])} ${operand(depth - 1)}`],
      [1, () => depth > 0 && `(${operand(depth - 1)} ? ${operand(depth - 1)} : ${operand(depth - 1)})`],
      [1, () => depth > 0 && `(${operand(depth - 1)} ${random.pick(["<<", ">>"])} ${random.below(4)})`],
      [
        5,
        () =>
          depth > 0 &&
          `${operand(depth - 1)} ${random.pick("+ - * / % & | ^ < >= == != && ||".split(" "))} ${operand(depth - 1)}`,
      ],
    ]);
  const text = operand(3);
  return [`#if (${text}) < 0`, "negative", `#elif (${text}) & 2`, "second", `#elif ${text}`, "other", "#endif"];
}

withClang.each([tangle, condition].map((make) => [make.name, make]))("%s", (_, make) => {
  const snippets = times(COUNT, (seed) => make(new Random(seed * 7919)).join("\n")).filter(
    (text) => !DROPS_COMMA.test(text) && build(text, "-E").ok,
  );
  expect(snippets.length).toBeGreaterThan(COUNT / 4);
  const source = snippets.map((text) => `#line 1\n${text}\n@\n`).join("");
  // As C, since for OpenCL C clang computes #if in 128 bits.
  const theirs = clang(["-x", "c", "-E", "-w", "-"], { input: source });
  expect(theirs.stderr).toBe("");
  const [actual, expected] = [build(source, "-E").preprocessed, theirs.stdout].map((text) =>
    tokensOf(text).join(" ").split("@"),
  );
  const differing = snippets.flatMap((text, i) =>
    actual[i] === expected[i] ? [] : [{ text, actual: actual[i], expected: expected[i] }],
  );
  expect(differing.slice(0, 3)).toEqual([]);
});
