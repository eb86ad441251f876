// Complete programs: those that `explain --example` chooses from, and a file's own example.

import type { ProgramCase, Sample, Suite } from "../common/suite.ts";
import { compile, disassemble, parseCompileFlags, type Spec } from "../core/index.ts";
import { lastWord, notRun, verdict, type Outcome } from "./outcome.ts";
import type { Runtime } from "./runtime/runtime.ts";
import { validation, type Toolchain } from "./toolchain.ts";

const declaredExtensions = (spec: Spec, module: Uint32Array): string[] =>
  [...disassemble(module, spec.grammar).matchAll(/OpExtension "(\w+)"/g)].map((match) => match[1]);

/** Its module, or why it has none that will do. A warning counts as a fault. */
export function buildSample(spec: Spec, { code, flags, declares }: Sample, firstLine = 1): Uint32Array | string {
  const { module, diagnostics } = compile(spec, code, parseCompileFlags(flags.split(" ")));
  if (!module || diagnostics.length > 0) {
    const [{ range, message }] = diagnostics;
    return range ? `line ${firstLine + range.line - 1}: ${message}` : message;
  }
  const lacks = declares !== undefined && !declaredExtensions(spec, module).includes(declares);
  return lacks ? `the module does not declare ${declares}` : module;
}

export function testTypes(spec: Spec, { types = [] }: Suite, toolchain: Toolchain): Outcome[] {
  return types.map((sample) => {
    const subject = `the type ${sample.type} can be used with ${sample.flags}`;
    const module = buildSample(spec, sample);
    return typeof module === "string" ? verdict(subject, module) : validation(toolchain, subject, module);
  });
}

/** The file's example compiles to a valid module, and prints what it says. */
export function testProgram(spec: Spec, { spec: path, program }: Suite, toolchain: Toolchain): Outcome[] {
  if (!program) return [];
  const subject = (claim: string): string => `${path}:${program.line ?? 1}: the example ${claim} with ${program.flags}`;
  const module = buildSample(spec, program, program.line);
  if (typeof module === "string") return [verdict(subject("compiles"), module)];
  return [
    verdict(subject("compiles"), undefined),
    validation(toolchain, subject("is valid"), module),
    ...(program.prints === undefined ? [] : [anyExecution(spec, program, module, toolchain, subject("runs"))]),
  ];
}

/** On the first runtime that gives a verdict. */
function anyExecution(
  spec: Spec,
  program: ProgramCase,
  module: Uint32Array,
  { runtimes }: Toolchain,
  subject: string,
): Outcome {
  const tries: Outcome[] = [];
  for (const runtime of runtimes) {
    const outcome = execution(spec, program, module, runtime, subject);
    tries.push({ ...outcome, runtime: runtime.platform() });
    if (outcome.status !== "not run") break;
  }
  return lastWord(tries);
}

function execution(
  spec: Spec,
  { prints, skip_on: faults = {} }: ProgramCase,
  module: Uint32Array,
  runtime: Runtime,
  subject: string,
): Outcome {
  const device = runtime.device();
  if (typeof device === "string") return notRun(subject, device);
  const fault = Object.entries(faults).find(([word]) => device.platform.includes(word));
  if (fault) return notRun(subject, fault[1]);

  const launches = [{ kernel: "test", args: [], global: [1] }];
  const [[result]] = runtime.run([{ module, runs: [{ resources: [], launches }] }]);
  if ("printed" in result) {
    const wrong = `it prints ${JSON.stringify(result.printed)}, not ${JSON.stringify(prints)}`;
    return verdict(subject, result.printed === prints ? undefined : wrong);
  }
  const extensions = declaredExtensions(spec, module);
  return result.stage === "build" && extensions.length > 0
    ? notRun(subject, `the runtime refuses a module that uses ${extensions.join(", ")}`)
    : verdict(subject, result.failure);
}
