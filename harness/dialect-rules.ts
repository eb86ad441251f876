// Holds the compiler to a dialect's call matrix and attributes, with a small program for each.

import type { Side } from "../common/dialects.ts";
import type { AttributeCase, CallCase, Suite } from "../common/suite.ts";
import type { AttributeSubject } from "../common/tables.ts";
import { compile, parseCompileFlags, type Diagnostic, type Spec } from "../core/index.ts";
import { DialectSource } from "./dialect-source.ts";
import { verdict, type Outcome } from "./outcome.ts";

const SAMPLE_ARGUMENTS: Readonly<Record<string, string | undefined>> = {
  integer: "16",
  type: "Named",
  string: '"text"',
};

export function testDialectRules(spec: Spec, { dialect, calls = [], attributes = [] }: Suite): Outcome[] {
  if (dialect === undefined) return [];
  const source = new DialectSource(spec, dialect);
  const complaint = (text: string, flags = `-x ${dialect}`): Diagnostic | undefined =>
    compile(spec, source.hooks + text, { ...parseCompileFlags(flags.split(" ")), fileName: "rule" }).diagnostics.at(0);

  const testCall = (call: CallCase, isReached: boolean): Outcome => {
    const subject = `${call.caller} code calls ${call.callee}, ${isReached ? "in" : "out of"} a kernel's reach`;
    const found = complaint(callProgram(source, call, isReached));
    if (call.verdict === "ok" || (call.verdict === "deferred" && !isReached)) return verdict(subject, found?.message);
    const isAtCall = found?.severity === "error" && found.range?.line === CALL_LINE;
    return verdict(subject, isAtCall ? undefined : `the call is not refused: ${found?.message ?? "it compiles"}`);
  };

  const testAttribute = (attribute: AttributeCase): Outcome[] => {
    const { name, subjects, arguments: kinds, flags } = attribute;
    const args = kinds?.map((kind) => SAMPLE_ARGUMENTS[kind] ?? "1") ?? [];
    const attempt = (subject: AttributeSubject, given: readonly string[]): Diagnostic | undefined =>
      complaint(attributeProgram(source, attribute, subject, given), flags);
    const accepted = subjects.map((one) => verdict(`${name} applies to a ${one}`, attempt(one, args)?.message));
    if (!kinds) return accepted;
    const found = attempt(subjects[0], [...args, "1"]);
    const isRefused = found && [found, ...found.notes].some(({ message }) => message.includes(`'${name}'`));
    return [...accepted, verdict(`${name} refuses a further argument`, isRefused ? undefined : "no error names it")];
  };

  return [
    ...calls.flatMap((call) => [false, true].map((one) => testCall(call, one))),
    ...attributes.flatMap(testAttribute),
  ];
}

const CALL_LINE = 100;

function callProgram(source: DialectSource, { caller, callee }: CallCase, isReached: boolean): string {
  const head = (side: Side, name: string): string => `${source.marks(side)} inline void ${name}`;
  const [target, call] =
    callee === "launch"
      ? [source.kernelHead("callee", ""), "callee<<<1, 1>>>()"]
      : [head(callee, "callee"), "callee()"];
  return `${target}() {}
#line ${CALL_LINE}
${head(caller, "caller")}() { ${call}; }
${source.kernelHead("root", "")}() { ${isReached ? "caller();" : ""} }`;
}

/** Device code uses what is marked, since the faults of host code go unreported. */
function attributeProgram(
  source: DialectSource,
  { name, effect }: AttributeCase,
  subject: AttributeSubject,
  args: readonly string[],
): string {
  const mark = `__attribute__((${name}${args.length > 0 ? `(${args.join(", ")})` : ""})) `;
  const inKernel = (text: string): string => `${source.kernelHead("root", "")}(${source.memory}int *p) { ${text} }`;
  const isKernel = effect === "kernel" || effect === "entry_point";
  const isGlobal = effect === "device" || effect === "shared";
  const programs: Record<AttributeSubject, string> = {
    kernel: `${source.kernelHead("marked", mark)}() {}`,
    function: isKernel
      ? `${mark}void marked() {}`
      : `${source.marks("device")} ${mark}void marked() { for (;;) {} } ${inKernel("marked();")}`,
    block: inKernel(`[]() ${mark}{}();`),
    variable: isGlobal ? `${mark}int marked; ${inKernel("*p = marked;")}` : inKernel(`${mark}int marked;`),
    static_variable: `${source.marks("device")} ${mark}int marked; ${inKernel("*p = marked;")}`,
    parameter: `${source.kernelHead("marked", "")}(${mark}int parameter) {}`,
    region: "",
    member: inKernel(`struct Marked { ${mark}int member; };`),
    type: inKernel(effect?.endsWith("_space") ? `using Marked = int ${mark}*;` : `struct ${mark}Marked {};`),
    loop: inKernel(`${mark}while (*p) ++p;`),
    statement: inKernel(`if (*p) ${mark}{ *p = 1; }`),
  };
  return `struct Named;\n${programs[subject]}`;
}
