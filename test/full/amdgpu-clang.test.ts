// AMDGPU's builtins and the functions that they import, beside clang 22's and its intrinsics. No AMD GPU runs them here.

import { describe, expect } from "vitest";
import { disassemble } from "../../core/index.ts";
import { compileProbes, probeSource, probesOf } from "../../harness/probes.ts";
import { clang, withClang } from "../support/clang.ts";
import { rendered, spec } from "../support/compiler.ts";
import { suites } from "../support/suites.ts";

// LLVM's verifier would refuse some of the probes' constants.
const WORDS =
  "-triple spirv64-amd-amdhsa -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins -O0 -disable-llvm-verifier -w -ferror-limit 0";
const PRELUDE = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#line 1\n";
const AMD_SPACES = { generic: 0, global: 1, local: 3, constant: 4 };
const LLVM_SPACES = { Function: 0, CrossWorkgroup: 1, UniformConstant: 2, Workgroup: 3, Generic: 4 };

/** clang declares these for one type, and checks a call with any other by itself. */
const TAKE_OTHER_TYPES = /_(mov|update)_dpp8?$/;

/** clang takes the name of a scope only as a literal. */
const withLiteral = (signature) => signature.replace(/const constant char \*.*\)/, '["agent"])');

/** Spells a module's types as LLVM does. */
function llvmSpeller(assembly) {
  const types = new Map([...assembly.matchAll(/(%\S+) = OpType(.*)/g)].map(([, id, rest]) => [id, rest.split(" ")]));
  const spell = (id) => {
    const [kind, first, ...rest] = types.get(id);
    return {
      Void: () => "void",
      Bool: () => "i1",
      Int: () => `i${first}`,
      Float: () => ({ 16: "half", 32: "float", 64: "double" })[first],
      Vector: () => `<${rest[0]} x ${spell(first)}>`,
      Pointer: () => `ptr addrspace(${LLVM_SPACES[first]})`,
      Struct: () => `{ ${[first, ...rest].map(spell).join(", ")} }`,
      Function: () => `${spell(first)} (${rest.map(spell).join(", ")})`,
    }[kind]();
  };
  return spell;
}

/** For each function that the module defines, in order, the link name and type of each import that it reaches. */
function ourImports(probes, setup) {
  const result = compileProbes(spec, probes, setup);
  expect(rendered(result)).toBe("");
  const assembly = disassemble(result.module, spec.grammar);
  const spell = llvmSpeller(assembly);
  const names = new Map([...assembly.matchAll(/(%\S+) LinkageAttributes "(.*)" Import/g)].map(([, ...pair]) => pair));
  const functions = new Map(
    [...assembly.matchAll(/(%\S+) = OpFunction .* (%\S+)\n([^]*?)OpFunctionEnd/g)].map(([, id, type, body]) => [
      id,
      { type, body },
    ]),
  );
  const reached = (id) => {
    const { type, body } = functions.get(id);
    if (names.has(id)) return [`${names.get(id)}: ${spell(type)}`];
    return [...body.matchAll(/OpFunctionCall \S+ (\S+)/g)].flatMap(([, callee]) => reached(callee));
  };
  return [...functions.keys()].filter((id) => !names.has(id)).map(reached);
}

/** Where a builtin's pointer has a fixed address space, clang takes that only by AMD's number for it. */
function throughClang(lines, words) {
  const { status, stdout, stderr } = clang([...WORDS.split(" "), ...words, "-"], { input: PRELUDE + lines.join("\n") });
  const renumbered = [...lines];
  for (const [, line, space] of stderr.matchAll(
    /^<stdin>:(\d+):\d+: error: passing '[\w ]*?__(\w+) .*changes address space/gm,
  ))
    renumbered[line - 1] = lines[line - 1].replace(
      `${space} `,
      `__attribute__((address_space(${AMD_SPACES[space]}))) `,
    );
  if (renumbered.some((line, i) => line !== lines[i])) return throughClang(renumbered, words);
  expect(status, stderr).toBe(0);
  return stdout;
}

const LLVM_TYPE = /\{.*?\}|<.*?>|\bptr( addrspace\(\d\))?|\b(void|half|bfloat|float|double|i\d+|metadata)\b/g;

/** The same as ourImports for clang, with the names that its SPIR-V back end gives to intrinsics. */
function theirImports(lines) {
  const listing = throughClang(lines, ["-emit-llvm", "-o", "-"]);
  // An intrinsic with a fixed flat pointer has LLVM's space 0, which on this triple is private. clspec passes a generic one.
  const typesIn = (text) =>
    (text.replace(/range\(.*?\)/g, "").match(LLVM_TYPE) ?? []).map((type) => type.replace(/^ptr$/, "ptr addrspace(4)"));
  const intrinsics = new Map(
    [...listing.matchAll(/^declare (.*) @(llvm\.[\w.]+)\((.*)\) addrspace/gm)].map(([, result, name, list]) => [
      name,
      `spirv.${name.replaceAll(".", "_")}: ${typesIn(result)} (${typesIn(list).join(", ")})`,
    ]),
  );
  return [...listing.matchAll(/^define [^]*?^}/gm)].map(([body]) =>
    [...body.matchAll(/@(llvm\.[\w.]+)\(/g)].map(([, name]) => intrinsics.get(name)),
  );
}

/** A type as OpenCL C names it, without qualifiers or address spaces. */
function plainType(text) {
  const lanes = /(?:ext_vector_type|__vector_size__)\((\d+)/.exec(text)?.[1] ?? "";
  const words = text
    .replace(/__attribute__\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)/g, "")
    .replace(/\b(const|volatile|restrict|signed|(__)?(global|local|constant|generic|private))\b/g, "")
    .replace(/_Float16|__fp16/, "half")
    .replace("unsigned ", "u")
    .replaceAll(" ", "");
  return words.replace(/^\w+/, (scalar) => scalar + lanes);
}

const prototype = (result, name, parameters) => `${plainType(result)} ${name}(${parameters.map(plainType).join(", ")})`;

/** By name, the prototypes that clang declares its builtins with. */
function theirPrototypes(lines) {
  const dump = throughClang(lines, ["-ast-dump", "-ast-dump-filter", "__builtin_amdgcn"]);
  return new Map(
    [...dump.matchAll(/^FunctionDecl .* (\w+) '(.*)' extern\n((?:.+\n)*)/gm)].map(([, name, type, children]) => {
      const parameters = [...children.matchAll(/ParmVarDecl .*?'(.*?)'/g)].map(([, one]) => one);
      const isVariadic = type.includes("...)");
      const result = type.replace(`(${[...parameters, ...(isVariadic ? ["..."] : [])].join(", ") || "void"})`, "");
      return [name, { text: prototype(result, name, parameters), limit: isVariadic ? parameters.length : Infinity }];
    }),
  );
}

/** Ours and clang's. Where that ends in `...`, the parameters before it are compared. */
function bothPrototypes(signature, theirs) {
  const [, result, name, list] = /^(.*) (\w+)\((.*)\)$/.exec(signature);
  const typeOf = (item) => (item.startsWith('["') ? "char *" : item.replace(/^\[\((.*?)\).*/, "$1"));
  const { text, limit } = theirs.get(name);
  return { name, ours: prototype(result, name, list.split(", ").slice(0, limit).map(typeOf)), theirs: text };
}

for (const suite of suites.filter(({ spec }) => spec.startsWith("spec/targets/amdgpu-builtins/"))) {
  describe(`each overload of ${suite.spec}`, () => {
    const callsOf = (group) =>
      probesOf(group).map((one) => ({ ...one, signature: withLiteral(one.signature), onlyCalls: true }));
    const groups = suite.groups
      .filter(({ accept }) => accept)
      .map((group) => ({ setup: group.accept, probes: callsOf(group) }));
    const signaturesIn = (some) => some.flatMap(({ probes }) => probes.map(({ signature }) => signature));
    // A result is left unused, since its address space may differ too.
    const linesOf = (some) =>
      some
        .map(({ probes, setup }, i) => probeSource(probes, setup).replaceAll("probe_", `probe_${i}_`))
        .join("")
        .replaceAll(" return ", " ")
        .split("\n");

    withClang("imports what clang's calls, by name and by type", () => {
      const signatures = signaturesIn(groups);
      const bySignature = (lists) =>
        signatures.map((signature, i) => `${signature}: ${[...new Set(lists[i])].join("; ")}`);
      const ours = groups.flatMap(({ probes, setup }) => ourImports(probes, setup).slice(0, probes.length));
      const theirs = theirImports(linesOf(groups));
      expect(theirs).toHaveLength(signatures.length);
      expect(ours.flat().length).toBeGreaterThan(0);
      expect(bySignature(ours)).toEqual(bySignature(theirs));
    });

    withClang("has clang's prototype", () => {
      const all = suite.groups.map((group) => ({ setup: { targetFeatures: [] }, probes: callsOf(group) }));
      const theirs = theirPrototypes(linesOf(all));
      const pairs = signaturesIn(all).map((signature) => bothPrototypes(signature, theirs));
      const agreeing = pairs.filter(({ ours, theirs }) => ours === theirs).map(({ name }) => name);
      const isExcused = ({ name }) => TAKE_OTHER_TYPES.test(name) && agreeing.includes(name);
      expect(pairs.filter((pair) => pair.ours !== pair.theirs && !isExcused(pair))).toEqual([]);
    });
  });
}
