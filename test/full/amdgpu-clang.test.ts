// The functions that AMDGPU's builtins import, beside the intrinsics that clang 22 calls. No AMD GPU runs them here.

import { expect } from "vitest";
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

/** clang takes the name of a scope only as a literal. */
const withLiteral = (signature) => signature.replace(/const constant char \*.*\)/, '["agent"])');

/** For each function that the module defines, in order, the link names of the imports that it reaches. */
function ourImports(probes, setup) {
  const result = compileProbes(spec, probes, setup);
  expect(rendered(result)).toBe("");
  const assembly = disassemble(result.module, spec.grammar);
  const imports = new Map([...assembly.matchAll(/(%\S+) LinkageAttributes "(.*)" Import/g)].map(([, ...pair]) => pair));
  const bodies = new Map(
    [...assembly.matchAll(/(%\S+) = OpFunction ([^]*?)OpFunctionEnd/g)].map(([, ...pair]) => pair),
  );
  const reached = (id) =>
    imports.get(id) ??
    [...bodies.get(id).matchAll(/OpFunctionCall \S+ (\S+)/g)].flatMap(([, callee]) => reached(callee));
  return [...bodies.keys()].filter((id) => !imports.has(id)).map(reached);
}

/** The same for clang, with the names that its SPIR-V back end gives to intrinsics. */
function theirImports(lines) {
  const input = PRELUDE + lines.join("\n");
  const { status, stdout, stderr } = clang([...WORDS.split(" "), "-emit-llvm", "-o", "-", "-"], { input });
  // Where a builtin's pointer has a fixed address space, clang takes that only by AMD's number for it.
  const renumbered = [...lines];
  for (const [, line, space] of stderr.matchAll(
    /^<stdin>:(\d+):\d+: error: passing '[\w ]*?__(\w+) .*changes address space/gm,
  ))
    renumbered[line - 1] = lines[line - 1].replace(
      `${space} `,
      `__attribute__((address_space(${AMD_SPACES[space]}))) `,
    );
  if (renumbered.some((line, i) => line !== lines[i])) return theirImports(renumbered);
  expect(status, stderr).toBe(0);
  return [...stdout.matchAll(/^define [^]*?^}/gm)].map(([body]) =>
    [...body.matchAll(/@(llvm\.[\w.]+)\(/g)].map(([, name]) => `spirv.${name.replaceAll(".", "_")}`),
  );
}

for (const suite of suites.filter(({ spec }) => spec.startsWith("spec/targets/amdgpu-builtins/"))) {
  withClang(`each overload of ${suite.spec} imports what clang's calls`, () => {
    const groups = suite.groups
      .filter(({ accept }) => accept)
      .map((group) => ({
        setup: group.accept,
        probes: probesOf(group).map((one) => ({ ...one, signature: withLiteral(one.signature), onlyCalls: true })),
      }));
    const signatures = groups.flatMap(({ probes }) => probes.map(({ signature }) => signature));
    const bySignature = (lists) =>
      signatures.map((signature, i) => `${signature}: ${[...new Set(lists[i])].join(" ")}`);

    const ours = groups.flatMap(({ probes, setup }) => ourImports(probes, setup).slice(0, probes.length));
    const sources = groups.map(({ probes, setup }, i) =>
      probeSource(probes, setup).replaceAll("probe_", `probe_${i}_`),
    );
    // A result is left unused, since its address space may differ too.
    const theirs = theirImports(sources.join("").replaceAll(" return ", " ").split("\n"));
    expect(theirs).toHaveLength(signatures.length);
    expect(ours.flat().length).toBeGreaterThan(0);
    expect(bySignature(ours)).toEqual(bySignature(theirs));
  });
}
