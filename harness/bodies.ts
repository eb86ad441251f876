// Compiles every instantiation of a spec's bodies, and the members of its structs, which the generator passes through unread.

import { dialectKey } from "../common/dialects.ts";
import type { Suite } from "../common/suite.ts";
import { compile, parseCompileFlags, Spec, type Diagnostic, type NamedForm } from "../core/index.ts";
import type { Fault } from "../generator/source.ts";
import { compileProbes, PROBE_FILE, probesOf, type Probe } from "./probes.ts";

/** Before the name of a dialect's builtin, in a probe. */
const MARK = "__dialect_";

/** Bodies are OpenCL C, so OpenCL C can call a dialect's too, which spares every check the dialect's headers. */
export class DialectInOpenCL extends Spec {
  constructor(
    { layers }: Spec,
    private readonly dialect: string,
  ) {
    super(layers);
  }

  override formsOf(name: string): readonly NamedForm[] {
    return super.formsOf(name.startsWith(MARK) ? dialectKey(this.dialect, name.slice(MARK.length)) : name);
  }
}

/** The probe of a dialect's builtin, for DialectInOpenCL. */
export const fromOpenCL = (probe: Probe): Probe => ({
  ...probe,
  signature: probe.signature.replace(/\w+\(/, `${MARK}$&`),
});

/** What the compiler says of one suite's bodies and types. `view` is the spec as that suite's probes see it. */
export const diagnosticsOf = (view: Spec, suite: Suite): Diagnostic[] => [
  ...ofBodies(view, suite),
  ...ofTypes(view, suite),
];

export const bodyFaults = (spec: Spec, suites: readonly Suite[]): Fault[] =>
  faultsAmong(
    suites.flatMap((suite) => diagnosticsOf(suite.dialect ? new DialectInOpenCL(spec, suite.dialect) : spec, suite)),
  );

/** One fault for each place, whichever instantiation shows it first. */
export function faultsAmong(diagnostics: readonly Diagnostic[]): Fault[] {
  const faults = new Map<string, Fault>();
  for (const { range, message, notes } of diagnostics) {
    if (!range || range.file === PROBE_FILE) continue;
    const { file, line, column } = range;
    const instance = /(?<= )'.*'/
      .exec(notes.find((note) => note.message.startsWith("in the spec's"))?.message ?? "")?.[0]
      .replace(MARK, "");
    const key = `${file}:${line}:${column}`;
    if (!faults.has(key))
      faults.set(key, { file, line, column, message: instance ? `${message} (in ${instance})` : message });
  }
  return [...faults.values()];
}

function ofTypes(spec: Spec, { types = [] }: Suite): Diagnostic[] {
  return types.flatMap(({ type, code, flags }) => {
    if (spec.types.get(type)?.kind !== "struct") return [];
    return compile(spec, code, { ...parseCompileFlags(flags.split(" ")), fileName: PROBE_FILE, stopAfter: "check" })
      .diagnostics;
  });
}

function ofBodies(view: Spec, { dialect, groups }: Suite): Diagnostic[] {
  const language = dialect ? { language: "cl", version: view.dialects.get(dialect)?.version } : {};
  return groups.flatMap((group) => {
    const probes = probesOf(group)
      .filter(({ emits }) => emits.includes("OpFunctionCall"))
      .map((probe) => ({ ...(dialect ? fromOpenCL(probe) : probe), onlyCalls: true }));
    if (!group.accept || probes.length === 0) return [];
    // These probes do nothing with their results.
    return compileProbes(view, probes, group.accept, { ...language, stopAfter: "check", warnings: ["no-unused-value"] })
      .diagnostics;
  });
}
