// The declarations of shipped headers are read when they are named. That must give what reading them in turn gives,
// which is what happens to the same text once it has been preprocessed.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runPipeline } from "../../core/driver/pipeline.ts";
import { cxxFrontEnd } from "../../core/front/cxx/index.ts";
import { spellSignature } from "../../core/front/cxx/model/spell.ts";
import { Spec } from "../../core/index.ts";
import { build, rendered, spec } from "../support/compiler.ts";
import { everyHeader } from "../support/headers.ts";

const inTurn = (source, language) => build(source, "", { language, stopAfter: "preprocess" }).preprocessed;

/** A dialect's prelude is in the preprocessed text already. */
const withoutPrelude = new Spec(spec.layers);
for (const name of withoutPrelude.dialects.keys()) withoutPrelude.dialects.get(name).prelude = [];

/** `inspect` is given the parser, once that has read everything. */
function read(tables, source, language, inspect = () => undefined) {
  let seen;
  const frontEnd = (dialect) => ({
    ...cxxFrontEnd(dialect),
    reader(...args) {
      const { parser, read } = cxxFrontEnd(dialect).reader(...args);
      return { parser, read: () => [read(), (seen = inspect(parser))] };
    },
  });
  const { result } = runPipeline(tables, source, { language, suppressWarnings: true }, frontEnd);
  expect(rendered(result)).toBe("");
  return { module: result.module, seen };
}

/** Each name in each namespace. The names are listed before any is looked up. */
const namesIn = (scope) =>
  [...new Set([...scope.names.keys(), ...(scope.tags?.keys() ?? [])])]
    .sort()
    .map((name) => [name, meaningOf(scope, name)]);

function meaningOf(scope, name) {
  const { entity } = scope.names.get(name) ?? scope.tags.get(name);
  if (entity.is === "namespace") return entity.scope.parent === scope && namesIn(entity.scope);
  if (entity.is === "template") return [entity.of, entity.partials.length, entity.guides.length, !!entity.definition];
  return entity.is === "functions"
    ? [entity.builtin, ...entity.functions.map((one) => spellSignature(one.pattern ?? one))]
    : entity.is;
}

function everything(c) {
  const names = namesIn(c.global);
  for (const [scope, queues] of c.unread.queues) for (const name of queues.keys()) c.unread.ask(scope, name);
  const functions = c.declarations.map(({ start, written }) => `${start} ${spellSignature(written)} ${written.access}`);
  return {
    names,
    functions: functions.sort(),
    templates: [...c.templateNames].sort(),
    skipped: [...c.skippedNames.keys()],
  };
}

test.each([
  ["hip", "float4 a; __half2 b; std::array<int, 2> c; std::tuple<int, float> d; std::complex<float> e;"],
  ["sycl", "sycl::float4 a; sycl::nd_item<2> b; sycl::local_accessor<int, 2> c; sycl::global_ptr<int> d;"],
])("all the headers of %s declare the same either way", (language, uses) => {
  const headers = everyHeader(language);
  const body = readFileSync(`cli/startup/warm-up.${language}`, "utf8").replace(/^#include.*/gm, "");
  const program = `#line 1 "k"\n${body}${uses}`;
  const postponed = read(spec, headers + program, language, everything);
  expect(postponed.seen.functions.length).toBeGreaterThan(500);
  expect(postponed).toEqual(read(withoutPrelude, inTurn(headers, language) + program, language, everything));
});

test.each([
  ["hip", "__global__ void k(int *p) { p[threadIdx.x] = 1; }", 20],
  [
    "sycl",
    "#include <sycl/sycl.hpp>\nvoid f(sycl::queue q, int *p) { q.parallel_for(64, [=](auto i) { p[i] = 1; }); }",
    200,
  ],
])("a small kernel in %s has few of the headers' functions read", (language, source, most) => {
  expect(read(spec, source, language, (c) => c.declarations.length).seen).toBeLessThan(most);
});
