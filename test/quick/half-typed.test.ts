// What an editor asks of the library, at every moment of typing a program.

import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { placeOf } from "../../common/text.ts";
import { analyze } from "../../dist/library/index.js";
import { indexSpec } from "../../dist/library/spec.js";

const OPENCL = `#define AT(p, i) (p)[i] // an element
typedef struct { float4 v; int n[2]; } Item;
static float sum(const Item *it) { return dot(it->v, (float4)(1.0f)) + it->n[0]; }
kernel void k(global Item *items, global float *out) {
  Item one = { .n = {1, 'c'} };
#if 1
  for (int i = 0; i < 2; ++i) AT(out, i) = sum(&one) * items[i].v.x;
#endif
  printf("%d\\n", (int)get_global_id(0)); /* done */
}`;

const HIP = `namespace n { template <class T> struct Box { T v; __device__ T get() const { return v; } }; }
__global__ void k(int *p) { n::Box<int> b{*p}; auto f = [&](int i) { return b.get() + i; }; *p = f(1); }`;

const prefixesOf = (text, step = 1) =>
  Array.from({ length: Math.floor(text.length / step) + 1 }, (_, index) => text.slice(0, index * step));

test.each([
  ["k.cl", OPENCL, 1],
  ["k.hip", HIP, 24],
])("every question has an answer at the end of each prefix of %s", (file, source, step) => {
  let analysis = analyze("", { fileName: file, language: file.slice(2) });
  const known = new Set();
  for (const text of prefixesOf(source, step)) {
    analysis = analysis.edited(file, text);
    const position = { file, ...placeOf(text, text.length) };
    for (const { range } of analysis.diagnostics) expect(range.line, text).toBeLessThanOrEqual(position.line);
    const word = /\w*$/.exec(text)[0];
    expect(analysis.completionsAt(position)?.length ?? word.length, text).toBe(word.length);
    for (const found of [analysis.wordAt(position), analysis.callAt(position)?.callee])
      known.add(found?.meanings[0].name);
  }
  expect(analysis.edited(file, source).diagnostics).toEqual([]);
  if (step === 1)
    expect([...known]).toEqual(expect.arrayContaining(["AT", "Item", "dot", "it", "n", "sum", "one", "x"]));
});

const TEXTS = {
  "k.cl": `#include "a.h"\nint f(int a) {@ int b = a;\n@ return b.c; @}  int g(void) {\n#if 1\n@\n#endif\nreturn *1; }\nint h = *2;`,
  "a.h": "int first(int x) {\n  @return x.y;\n} int second(int y) { @return y.z; }\n",
};

const fresh = (texts) => analyze(texts["k.cl"], { fileName: "k.cl", includes: texts, flags: "-fsyntax-only -w" });

const errorsOf = ({ diagnostics }) =>
  diagnostics.map(({ range, message }) => `${range.file}:${range.line}:${range.column} ${message}`).sort();

test("after edits inside functions, the quick check has the errors of a fresh one", () => {
  const typing = (...pieces) => fc.tuple(fc.constantFrom("k.cl", "a.h"), fc.nat(), fc.constantFrom(...pieces));
  const within = typing(" ", "\n", "\r\n", "\r", ";", "(", ")", '"\n', "*3;", "1 +", "int i;", "{}");
  const holds = (edits, last) => {
    const marked = { ...TEXTS };
    const texts = () =>
      Object.fromEntries(Object.entries(marked).map(([file, text]) => [file, text.replaceAll("@", "")]));
    let analysis = fresh(texts());
    for (const [file, choice, piece] of [...edits, last]) {
      const parts = marked[file].split("@");
      parts[choice % (parts.length - 1)] += piece;
      marked[file] = parts.join("@");
      analysis = analysis.edited(file, texts()[file]);
      expect(errorsOf(analysis)).toEqual(errorsOf(fresh(texts())));
    }
  };
  const property = fc.property(fc.array(within, { maxLength: 3 }), typing("{", "}", "/*", "//", '"'), holds);
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("an edit between functions gets its own errors, and those in the bodies only move", () => {
  const source = "typedef int T;\nint f(void) { T t; return t.x; }";
  const analysis = fresh({ "k.cl": source }).edited("k.cl", source.replace("int T;", "float T;\nint v[-1];"));
  expect(errorsOf(analysis)).toEqual([expect.stringMatching(/^k.cl:2:/), "k.cl:3:29 'int' has no members"]);
});

test("a function whose body is left out of a quick check gets no warning for that", () => {
  const source = "static int f(int x) { return x; }\nkernel void k(global int *p) { *p = f(*p); }";
  const analysis = analyze(source, { fileName: "k.cl", flags: "-Wall -Wextra -Werror" });
  for (const text of [` ${source}`, source.replace("kernel", "kernel "), source.replace("f(*p)", "f(*p + 1)")])
    expect(analysis.edited("k.cl", text).diagnostics).toEqual([]);
});

test("each prefix of a spec file has suggestions for the word that it ends in", () => {
  const index = indexSpec();
  let offered = 0;
  for (const text of prefixesOf(readFileSync("examples/vendor/spec/cl_acme_gray.yaml", "utf8"), 13)) {
    const place = placeOf(text, text.length);
    const { column, length, items = [] } = index.suggestionsAt(text, place) ?? { ...place, length: 0 };
    expect(column + length, text).toBe(place.column);
    expect(index.explainAt(text, place)?.length ?? length).toBe(length);
    offered += Math.sign(items.length);
  }
  expect(offered).toBeGreaterThan(20);
});
