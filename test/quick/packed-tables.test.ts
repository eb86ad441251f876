// The commands read dist/tables.bin, with its lowerings and its prepared passages. The library reads generated/.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { runPipeline } from "../../core/driver/pipeline.ts";
import { cxxFrontEnd } from "../../core/front/cxx/index.ts";
import { compile, LayeredTable, parseCompileFlags, Spec } from "../../core/index.ts";
import { Lexer } from "../../core/preprocess/lexer.ts";
import { tables } from "../../generated/tables.ts";
import { rendered, spec } from "../support/compiler.ts";
import { everyHeader } from "../support/headers.ts";
import { PRELUDE } from "../support/prelude.ts";

vi.stubGlobal("BUILD", { digest: readFileSync("dist/tables.bin", "latin1").slice(0, 16) });
const { unpackTables } = await import("../../cli/startup/packed-tables.ts");
vi.unstubAllGlobals();

const packedTables = unpackTables("dist/tables.bin");
const packed = new Spec([packedTables]);

test("the macros and the features are those of the generated tables", () => {
  expect(packed.macroNames().map((name) => [name, packed.macro(name)])).toEqual(Object.entries(tables.macros));
  expect([...packed.features]).toEqual([...spec.features]);
  for (const name of ["", "A", "constructor", "__proto__", "zzz"]) expect(packed.macro(name)).toBeUndefined();
});

test("each paged table has the keys and the rows of the generated one, and no others", () => {
  const parts = (from) => ({ ...from, ...from.grammar });
  const paged = Object.entries(parts(packedTables)).filter(([name, part]) => part.rowOf && name in parts(tables));
  expect(paged.length).toBeGreaterThan(20);
  for (const [name, part] of paged) {
    const [ours, theirs] = [part, parts(tables)[name]].map((table) => new LayeredTable([table]));
    const keys = [...theirs.keys().flatMap((key) => [key, `${key}_`, key.slice(1)]), "", "\u00e9"];
    expect(ours.keys(), name).toEqual(theirs.keys());
    expect(
      keys.filter((key) => JSON.stringify(ours.get(key)) !== JSON.stringify(theirs.get(key))),
      name,
    ).toEqual([]);
  }
});

test("every test program gives the same module and messages", () => {
  const paths = ["test/programs", "test/golden", "test/diagnostics", "bench/kernels"].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".cl") ? `${folder}/${name}` : [])),
  );
  let modules = 0;
  for (const path of paths) {
    const source = readFileSync(path, "utf8");
    const flags = /^\/\/ flags: (.*)/m.exec(source)?.[1].split(" ") ?? [];
    const options = { ...parseCompileFlags(flags), forcedIncludes: ["prelude.h"], readFile: () => PRELUDE };
    const [ours, theirs] = [packed, spec].map((from) => compile(from, source, options));
    expect([rendered(ours), ours.module?.join()], path).toEqual([rendered(theirs), theirs.module?.join()]);
    if (ours.module) modules++;
  }
  expect(modules).toBeGreaterThan(20);
});

test("an opcode is passed over only if it asks nothing of a module, and no layer could make it", () => {
  const { unconditional } = packed.grammar;
  expect(unconditional).toContain(spec.grammar.opcodes.get("Branch"));
  for (const opcode of unconditional) {
    const { row, rules } = spec.grammar.factsOf(opcode);
    expect([rules.length, row.gate, row.version, row.extensions, row.capabilities].filter(Boolean)).toEqual([]);
  }
  expect(new Spec([packedTables, tables]).grammar.unconditional).toEqual([]);
});

test.each([
  ["M_SQRT2_FF", "M_SQRT2_F"],
  ["CLK_LOCAL_MEM_FENC", "CLK_LOCAL_MEM_FENCE"],
  ["get_globl_id(0)", "get_global_id"],
  ["keyss", undefined],
])("for %s, both suggest %s", (written, meant) => {
  for (const from of [packed, spec]) {
    const [{ message }] = compile(from, `kernel void k(global int *p) { *p = ${written}; }`).diagnostics;
    expect(/did you mean '(.*)'/.exec(message)?.[1]).toBe(meant);
  }
});

test("each lowering does what its case of the generated switch does", () => {
  const rules = spec.builtins.keys().flatMap((name) => spec.formsOf(name).flatMap(({ row }) => row.rules));
  const references = [...new Set(rules.flatMap(({ op }) => (op ? [op] : [])))];
  expect(references.length).toBeGreaterThan(500);
  const recorder = new Proxy({}, { get: (_, name) => (name === "result" ? name : (...args) => [name, ...args]) });
  const callsOf = ({ lowering }) => references.map((one) => lowering(one)(recorder, [..."abcdefghijklmnop"]));
  expect(callsOf(packedTables)).toEqual(callsOf(tables));
});

/** All that a later stage can learn of the tokens. */
function preprocessed(from, source, flags) {
  const options = { ...parseCompileFlags(flags.split(" ")), stopAfter: "preprocess" };
  const { stream, sources, result } = runPipeline(from, source, options, cxxFrontEnd);
  const { tokens, atoms } = stream;
  const lines = [];
  for (let i = 0; i < tokens.length; i += 2) {
    const at = tokens[i + 1];
    const { kind, text } = atoms.of(tokens[i]);
    lines.push(`${kind} ${text} ${at} ${at > 0 ? sources.isInMacro(at) : JSON.stringify(sources.trace(at))}`);
  }
  return { tokens: lines.join("\n"), text: result.preprocessed, messages: rendered(result) };
}

function expectAlike(source, flags, specs = [packed, spec]) {
  const [ours, theirs] = specs.map((from) => preprocessed(from, source, flags));
  // A difference between megabytes takes minutes to show.
  for (const part in theirs) expect(ours[part] === theirs[part], `${part} of ${flags}`).toBe(true);
}

describe("a prepared passage gives the tokens and the places that preprocessing it gives", () => {
  test.each(spec.dialects.keys())("in every header of %s", (language) => {
    expectAlike(`#define N 1\nint first = N;\n${everyHeader(language)}int last = N;`, `-x ${language}`);
  });

  const SYCL = "#include <sycl/sycl.hpp>\n";
  test.each([
    ["in another order", `#include <limits>\n#include <utility>\n${SYCL}`],
    ["where the program has macros of its names", `#define T 1\n#define sin(x) x\n#define result\n${SYCL}`],
    ["where the program has changed a predefined macro", `#undef __SIZE_TYPE__\n#define __SIZE_TYPE__ int\n${SYCL}`],
    ["where the program has changed a header's macro", `#include <cfloat>\n#define FLT_MAX 1\n${SYCL}`],
    ["where the program has removed one", `#include <cfloat>\n#undef FLT_MAX\n${SYCL}`],
    ["inside the arguments of a macro", `#define F(...) a __VA_ARGS__ b\nF(\n#include <utility>\n)`],
    ["after the name of a macro that takes arguments", `#define F(x) x\nF\n#include <utility>\n`],
    ["after a macro that gives nothing", `#define E\nE\n#include <utility>\nE`],
  ])("%s", (_, source) => expectAlike(source, "-x sycl"));

  test("where a layer has made a macro of one of its words", () => {
    const specs = [packedTables, tables].map((layer) => new Spec([layer]));
    for (const { dialects } of specs) dialects.get("sycl").macros.result = { values: [["renamed"]] };
    expectAlike(SYCL, "-x sycl", specs);
  });

  test.each(["-x hip --target=spirv32", "-x hip --target=spirv64-amd-amdhsa", "-x hip -DNDEBUG -ffast-math"])(
    "with %s",
    (flags) => expectAlike("#include <hip/hip_runtime.h>\n#include <limits>\n#include <cstdint>\n", flags),
  );
});

test.each([
  ["sycl", "#include <sycl/sycl.hpp>"],
  ["hip", "#include <hip/hip_runtime.h>"],
])("the prepared passages spare a %s compile most of its lexing", (language, source) => {
  const next = vi.spyOn(Lexer.prototype, "next");
  const [ours, theirs] = [packed, spec].map((from) => {
    next.mockClear();
    runPipeline(from, source, { language, stopAfter: "preprocess" }, cxxFrontEnd);
    return next.mock.calls.length;
  });
  next.mockRestore();
  expect(ours).toBeLessThan(theirs / 2);
});
