// Compiles every instantiation of a spec's bodies, which the generator passes through unread.

import type { Suite } from "../common/suite.ts";
import type { Spec } from "../core/index.ts";
import type { Fault } from "../generator/source.ts";
import { compileProbes, PROBE_FILE, probesOf } from "./probes.ts";

/** One fault for each place, whichever instantiation shows it first. */
export function bodyFaults(spec: Spec, suites: readonly Suite[]): Fault[] {
  const faults = new Map<string, Fault>();
  for (const group of suites.flatMap(({ groups }) => groups)) {
    const probes = probesOf(group).filter(({ emits }) => emits.includes("OpFunctionCall"));
    if (!group.accept || probes.length === 0) continue;
    for (const { range, message, notes } of compileProbes(spec, probes, group.accept, { stopAfter: "check" })
      .diagnostics) {
      if (!range || range.file === PROBE_FILE) continue;
      const { file, line, column } = range;
      const instance = /(?<= )'.*'/.exec(
        notes.find((note) => note.message.startsWith("in the spec's"))?.message ?? "",
      )?.[0];
      const key = `${file}:${line}:${column}`;
      if (!faults.has(key))
        faults.set(key, { file, line, column, message: instance ? `${message} (in ${instance})` : message });
    }
  }
  return [...faults.values()];
}
