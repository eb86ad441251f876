// For every overload: it compiles where its gate holds, to a valid module with its rule's instructions, and is refused
// with the reason where the gate does not.

import type { ConstantCase, Refusal, Setup, Suite } from "../common/suite.ts";
import { disassemble, type CompileResult, type Diagnostic, type Spec } from "../core/index.ts";
import { EffectChecker } from "./effects.ts";
import { verdict, type Outcome, type Progress } from "./outcome.ts";
import { compileProbes, PROBE_FILE, probesOf, type Probe } from "./probes.ts";
import { validation, type Toolchain } from "./toolchain.ts";

export function testOverloads(
  spec: Spec,
  suite: Suite,
  toolchain: Toolchain,
  progress: Progress = () => undefined,
): Outcome[] {
  const overloads = suite.groups.flatMap((group, index) => {
    progress(`overloads, group ${index + 1} of ${suite.groups.length}`);
    const probes = probesOf(group);
    const accepted = group.accept ? testAccepted(spec, probes, group.accept, toolchain) : [];
    return [...accepted, ...group.refuse.flatMap((refusal) => testRefused(spec, probes, refusal))];
  });
  return [...overloads, ...(suite.constants ?? []).flatMap((one) => testConstant(spec, one, toolchain))];
}

function testConstant(spec: Spec, { call, refusal, ...setup }: ConstantCase, toolchain: Toolchain): Outcome[] {
  const probes = [{ signature: call, emits: [] }];
  if (refusal === undefined) return testAccepted(spec, probes, setup, toolchain);
  const { diagnostics } = compileProbes(spec, probes, setup, { stopAfter: "check" });
  const isRefused = diagnostics.some(({ message }) => message.includes(refusal));
  return [verdict(`${call} is refused with ${setup.flags}`, isRefused ? undefined : `no error says "${refusal}"`)];
}

/** All in one module; if that is at fault, in halves until the culprits stand alone. */
export function testAccepted(spec: Spec, probes: readonly Probe[], setup: Setup, toolchain: Toolchain): Outcome[] {
  const subject = ({ signature }: Probe): string => `${signature} with ${setup.flags}`;
  const result = compileProbes(spec, probes, setup, { warnings: ["error"] });
  const { module } = result;
  const { status, reason } = module ? validation(toolchain, "", module) : verdict("", result.diagnostics[0].message);
  if (!module || status === "failed") {
    if (probes.length === 1) return [verdict(subject(probes[0]), reason)];
    const half = probes.length >> 1;
    return [probes.slice(0, half), probes.slice(half)].flatMap((part) => testAccepted(spec, part, setup, toolchain));
  }

  const assembly = disassemble(module, spec.grammar);
  const effects = new EffectChecker(spec, assembly);
  // Definitions are emitted in the order of the source, and before whatever they call.
  const functions = assembly.split(" OpFunction ").filter((text) => text.includes("OpLabel"));
  return probes.map((probe, index) => {
    const missing = probe.emits.find((name) => !new RegExp(`\\s${listedAs(spec, name)}\\s`).test(functions[index]));
    const failure = missing ? `the call does not become ${missing}` : effects.fault(index, probe.effects);
    return failure === undefined ? { status, subject: subject(probe), reason } : verdict(subject(probe), failure);
  });
}

/** A pattern for an instruction in a listing, which has those of a non-semantic set by number. */
function listedAs({ grammar }: Spec, name: string): string {
  const [prefix, member = prefix] = name.split(".");
  return grammar.sets.get(prefix)?.name.startsWith("NonSemantic.")
    ? `OpExtInst \\S+ \\S+ ${grammar.opcodes.get(name)}`
    : member;
}

export function testRefused(spec: Spec, probes: readonly Probe[], refusal: Refusal): Outcome[] {
  const result = compileProbes(spec, probes, refusal, { stopAfter: "check" });
  const errors = new Map<number | undefined, Diagnostic>();
  for (const diagnostic of result.diagnostics.toReversed()) {
    if (diagnostic.severity === "error" && diagnostic.range?.file === PROBE_FILE)
      errors.set(diagnostic.range.line, diagnostic);
  }
  const resolved = resolvedByLine(result);
  return probes.map(({ signature }, index) => {
    const subject = `${signature} is refused with ${refusal.flags}`;
    const [error, chosen] = [errors.get(index + 1), resolved.get(index + 1)];
    // With this overload gone, the arguments may still convert to those of another.
    if (chosen !== undefined && !sameParameters(spec, chosen, signature)) return verdict(subject, undefined);
    if (!error) return verdict(subject, "it compiles");
    const givesReason = error.code === "gate" && refusal.reasons.some((reason) => error.message.includes(reason));
    return verdict(
      subject,
      givesReason ? undefined : `the error does not mention ${refusal.reasons.join(" or ")}: ${error.message}`,
    );
  });
}

const resolvedByLine = (result: CompileResult): Map<number, string> =>
  new Map(result.builtinCalls().map(({ line, signature }) => [line, signature]));

/** The compiler spells aliases as what they stand for, so only the types that both would spell alike are compared. */
function sameParameters(spec: Spec, resolved: string, probe: string): boolean {
  const parametersOf = (signature: string): string[] => signature.slice(signature.indexOf("(") + 1, -1).split(", ");
  const actual = parametersOf(resolved);
  const isPlain =
    /^((const|volatile) )*((global|local|private|constant|generic) \w+ \*|(u?(char|short|int|long)|half|float|double)\d*)$/;
  const isComparable = (type: string): boolean =>
    spec.types.get(type)?.kind === "scalar" || (isPlain.test(type) && !/(size|ptr|ptrdiff)_t/.test(type));
  return parametersOf(probe).every((type, i) => !isComparable(type) || type === actual[i]);
}
