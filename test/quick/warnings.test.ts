// A line of test/warnings/* that ends in a comment must get just the warnings which that names, and no other line any.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isWarningName, severityOf } from "../../core/base/warnings.ts";
import { buildAsUser as build, rendered } from "../support/compiler.ts";

import { allSuites } from "../support/suites.ts";

const samples = readdirSync("test/warnings").map((name) => {
  const source = readFileSync(`test/warnings/${name}`, "utf8");
  const marks = source
    .split("\n")
    .flatMap((line, i) => (/\S +\/\/ (.*)/.exec(line)?.[1].split(" ") ?? []).map((code) => `${i + 1} ${code}`));
  return { name, source, marks, flags: /^\/\/ flags: (.*)/.exec(source)[1] };
});

const found = ({ diagnostics }) => diagnostics.map(({ range, code }) => `${range?.line} ${code}`).sort();

test.each(samples)("$name", ({ name, source, marks, flags }) => {
  expect(found(build(source, flags, { fileName: name }))).toEqual(marks.toSorted());
});

test.each(samples)("without flags, $name gets only the warnings that are on by default", ({ name, source, marks }) => {
  const result = build(source, name.endsWith(".cl") ? "-cl-std=CL2.0" : "", { fileName: name });
  expect(found(result)).toEqual(marks.filter((mark) => severityOf(mark.split(" ")[1], [])).sort());
});

test.each(samples)("warnings leave the module of $name as it is", ({ name, source, flags }) => {
  const [loud, quiet] = ["-Weverything", "-w"].map((flag) => build(source, `${flags} ${flag}`, { fileName: name }));
  expect(quiet.diagnostics).toEqual([]);
  expect(loud.module).toEqual(quiet.module);
});

const verdicts = (source, flags = "", options = {}) =>
  build(source, flags, options).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

test.each([
  ["", ["warning unused-comparison"]],
  ["-Wall", ["warning unused-variable", "warning unused-comparison"]],
  ["-Wextra", ["warning unused-parameter", "warning unused-comparison"]],
  ["-W -Wno-unused", ["warning unused-parameter"]],
  ["-Wall -Wno-unused-value", ["warning unused-variable"]],
  ["-Wno-unused-variable -Wall -Wno-unused-comparison", ["warning unused-variable"]],
  ["-Werror=unused-variable", ["error unused-variable", "warning unused-comparison"]],
  ["-Werror=unused -Wno-error=unused-value", ["error unused-variable", "warning unused-comparison"]],
  ["-Wall -Werror -Wno-error=unused-variable", ["warning unused-variable", "error unused-comparison"]],
  ["-Wno-error=unused-variable -Werror -Wno-error", ["warning unused-comparison"]],
  ["-Wno-unused -Weverything", ["warning unused-parameter"]],
  ["-Wno-everything -Wunused-variable", ["warning unused-variable"]],
  ["-Wall -Werror -w", []],
])("flags: '%s'", (flags, expected) => {
  expect(verdicts("void f(int a, int b) { int idle; b == 1; }", flags)).toEqual(expected);
});

test("a warning that became an error still shows its name", () => {
  expect(rendered(build("int f(void) {}", "-Werror"))).toContain("at all [-Werror,-Wreturn-type]");
});

test("an unknown name is reported, and one of clang's is not", () => {
  const messages = (flags) => build("", flags).diagnostics.map(({ message }) => message);
  expect(messages("-Wunused-varible -Wno-error=retrun-type -Wzzz")).toEqual([
    "unknown warning option '-Wunused-varible'; did you mean '-Wunused-variable'?",
    "unknown warning option '-Wno-error=retrun-type'; did you mean '-Wno-error=return-type'?",
    "unknown warning option '-Wzzz'",
  ]);
  expect(messages("-Wshadow -Wno-vla -Werror=pass-failed -Wformat=2 -Wframe-larger-than=99 -Wfatal-errors")).toEqual(
    [],
  );
  expect(messages("-Wzzz -Wno-unknown-warning-option")).toEqual([]);
  expect(verdicts("", "-Werror -Wzzz -Wyyy")).toEqual(Array(2).fill("error unknown-warning-option"));
  expect(verdicts('#pragma GCC diagnostic ignored "-Wzzz"\n')).toEqual(["warning unknown-warning-option"]);
});

test.each(["clang", "GCC"])("#pragma %s diagnostic holds for the place that a warning is about", (owner) => {
  const source = `#define QUIETLY(code) _Pragma("${owner} diagnostic push") \\
      _Pragma("${owner} diagnostic ignored \\"-Wunused\\"") code _Pragma("${owner} diagnostic pop")
    kernel void k(int n) {
      int before;
      #pragma ${owner} diagnostic push
      #pragma ${owner} diagnostic warning "-Wall"
      int shown;
      QUIETLY(int hidden;)
      #pragma ${owner} diagnostic ignored "-Wdivergent-barrier"
      if (get_local_id(0)) barrier(0);
      #pragma ${owner} diagnostic pop
      int after;
      if (get_local_id(0)) barrier(0);
    }
    #pragma ${owner} diagnostic pop
    void later(void);
    #pragma ${owner} diagnostic ignored "-Weverything"`;
  expect(found(build(source))).toEqual(["13 divergent-barrier", "15 ignored-pragmas", "7 unused-variable"]);
  const strict = `#pragma ${owner} diagnostic error "-Wself-assign"\nvoid f(int n) { n = n; }`;
  expect(verdicts(strict)).toEqual(["error self-assign"]);
});

test("system headers get no warnings", () => {
  const files = {
    "lib/outer.h": '#include "inner.h"\nint f(void) {}\n#warning meant for users',
    "lib/inner.h": "int g(void) {}",
    "own.h": "#pragma GCC system_header\nint h(void) {}",
  };
  const check = (flags) =>
    verdicts('#include <outer.h>\n#include "own.h"', flags, { readFile: (path) => files[path] }).length;
  expect(["-isystem lib", "-I lib", "-isystem lib -Wsystem-headers"].map(check)).toEqual([1, 3, 4]);
});

test("a header may offer inline functions and constants that a file does not use", () => {
  const header = "static inline void offered(void) {}\nstatic constant int limit = 1;\nstatic void plain(void) {}";
  expect(found(build('#include "h.h"', "-Wall", { readFile: () => header }))).toEqual(["3 unused-function"]);
});

test("a SYCL kernel gets warnings, and its host code and the shipped header do not", () => {
  const source = `#include <sycl/sycl.hpp>
    void run(sycl::queue &queue, float *data) {
      int on_host;
      queue.parallel_for(sycl::nd_range<1>(64, 8), [=](sycl::nd_item<1> item) {
        int in_kernel;
        if (item.get_local_id(0) < 4) sycl::group_barrier(item.get_group());
        data[item.get_global_id(0)] *= 0.1;
      });
    }`;
  const expected = ["5 unused-variable", "6 divergent-barrier", "7 double-literal"];
  expect(found(build(source, "-x sycl -Wall -Wextra"))).toEqual(expected);
});

test("a function with an error gets no warnings that the error could cause", () => {
  expect(verdicts("int f(void) { int a, b; a = missing(b); return a +; }", "-Wall")).toEqual([
    "error name",
    "error syntax",
  ]);
});

test("the spec's examples and the project's own are free of mistakes", () => {
  const samples = allSuites.flatMap(({ program, types = [] }) => [...types, ...(program ? [program] : [])]);
  const files = readdirSync("examples").filter((name) => name.endsWith(".cl"));
  expect(samples.length).toBeGreaterThan(50);
  expect(samples.map(({ code, flags }) => rendered(build(code, flags))).join("")).toBe("");
  expect(files.map((name) => rendered(build(readFileSync(`examples/${name}`, "utf8"), "-Wall"))).join("")).toBe("");
});

test("long chains do not use up the stack", () => {
  const chain = (link) => link.repeat(5000);
  const source = `int f(int x, int y) { int z; y = x ${chain("+ y ")}; y = ${chain("x == y ? y : ")} z; return y; }`;
  expect(build(source, "-Weverything", { stopAfter: "check" }).ok).toBe(true);
});

const manual = readFileSync("docs/warnings.md", "utf8");
const documented = [...manual.matchAll(/^\| (`.*?) +\| (default|-W\w+|) +\|/gm)].flatMap(([, names, level]) =>
  names.match(/(?<=`)[^`, ]+(?=`)/g).map((name) => ({ name, level })),
);

test("the manual has every warning, with the flag that turns it on", () => {
  const files = readdirSync("core", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const code = files.map((name) => readFileSync(`core/${name}`, "utf8")).join("\n");
  const given = [...code.matchAll(/\b(?:warn\w*|notice)\(\s*"([^" ]+)",/g)].map((match) => match[1]);
  const tested = samples.flatMap(({ marks }) => marks.map((mark) => mark.split(" ")[1]));
  const names = documented.map(({ name }) => name);
  expect(given.length).toBeGreaterThan(60);
  expect([...given, ...tested].filter((name) => !names.includes(name))).toEqual([]);
  expect(names.filter((name) => !isWarningName(name))).toEqual([]);
  const levelOf = (name) =>
    severityOf(name, []) ? "default" : (["-Wall", "-Wextra"].find((flag) => severityOf(name, [flag.slice(2)])) ?? "");
  expect(documented).toEqual(names.map((name) => ({ name, level: levelOf(name) })));
});

const tree = spawnSync("diagtool-22", ["tree"], { encoding: "utf8" }).stdout;

test.runIf(tree)("each of clang's groups has the warnings that it has in clang", () => {
  const members = new Map();
  const path = [];
  for (const [, indent, name] of tree.matchAll(/^( *)-W(.*)$/gm)) {
    path.splice(indent.length / 2, Infinity, name);
    for (const group of path) members.set(group, (members.get(group) ?? new Set()).add(name));
  }
  // Ours is one warning, and clang's a group of hundreds.
  members.delete("pedantic");
  const shared = documented.map(({ name }) => name).filter((name) => members.has(name));
  const relevant = [...members].filter(([, inside]) => shared.some((name) => inside.has(name)));
  const ours = relevant.map(([group]) => [group, shared.filter((name) => severityOf(name, ["no-everything", group]))]);
  expect(ours).toEqual(relevant.map(([group, inside]) => [group, shared.filter((name) => inside.has(name))]));
  expect([...members.keys()].filter((name) => name && !isWarningName(name))).toEqual([]);
});
