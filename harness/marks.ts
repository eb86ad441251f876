// For every attribute and pragma of OpenCL C, on each of its subjects: it compiles where its gate holds, to a valid
// module with its enumerants, and is refused with the reason where the gate does not.

import { HOLDERS, type AttributeSubject, type MarkKind } from "../common/attributes.ts";
import { markedProgram } from "../common/marked-programs.ts";
import type { MarkCase, MarkRefusal, Setup, Suite } from "../common/suite.ts";
import { compile, disassemble, parseCompileFlags, type CompileResult, type Spec } from "../core/index.ts";
import { verdict, type Outcome } from "./outcome.ts";
import { validation, type Toolchain } from "./toolchain.ts";

export function testMarks(spec: Spec, { marks = [] }: Suite, toolchain: Pick<Toolchain, "spirvTool">): Outcome[] {
  return marks.flatMap((mark) =>
    mark.subjects.flatMap((subject) => [
      ...(mark.accept ? [testAccepted(spec, mark, subject, mark.accept, toolchain)] : []),
      ...mark.refuse.map((refusal) => testRefused(spec, mark, subject, refusal)),
    ]),
  );
}

function compileMarked(spec: Spec, { written }: MarkCase, subject: AttributeSubject, setup: Setup): CompileResult {
  const { flags, targetFeatures } = setup;
  const program = markedProgram(subject, written);
  const target = targetFeatures.length > 0 ? `__attribute__((target("${targetFeatures.join()}"))) ` : "";
  // Each program uses its subject, which is what `deprecated` warns of.
  const options = parseCompileFlags([...flags.split(" "), "-Wno-deprecated-declarations"]);
  return compile(spec, program.replace("kernel void", `${target}$&`), options);
}

function testAccepted(
  spec: Spec,
  mark: MarkCase,
  subject: AttributeSubject,
  setup: Setup,
  toolchain: Pick<Toolchain, "spirvTool">,
): Outcome {
  const claim = `${mark.written} applies to a ${subject} with ${setup.flags}`;
  const { module, diagnostics } = compileMarked(spec, mark, subject, setup);
  if (!module || diagnostics.length > 0) return verdict(claim, diagnostics[0].message);
  const listing = disassemble(module, spec.grammar);
  const missing = mark.emits.find((text) => {
    const [kind, name] = text.split(".");
    return !new RegExp(`${HOLDERS[kind as MarkKind]}.*[ |]${name}\\b`).test(listing);
  });
  return missing ? verdict(claim, `the module has no ${missing}`) : validation(toolchain, claim, module);
}

function testRefused(spec: Spec, mark: MarkCase, subject: AttributeSubject, refusal: MarkRefusal): Outcome {
  const { flags, reasons, warns = false } = refusal;
  const claim = `${mark.written} on a ${subject} is ${warns ? "ignored with a warning" : "refused"} with ${flags}`;
  const { module, diagnostics } = compileMarked(spec, mark, subject, refusal);
  const message = diagnostics.at(0)?.message;
  if (warns !== (module !== undefined)) return verdict(claim, warns ? message : "it compiles");
  const givesReason = reasons.some((reason) => message?.includes(reason));
  return verdict(
    claim,
    givesReason ? undefined : `nothing mentions ${reasons.join(" or ")}: ${message ?? "it compiles"}`,
  );
}
