// What `clspec requires` finds, in types that are derived from spec/schema/requires.json.

import type { Diagnostic } from "../../core/index.ts";
import type { Cause, KernelReport, Report } from "../../generated/schemas/requires.ts";

export type { Cause, KernelReport, Need, Report, VersionNeed } from "../../generated/schemas/requires.ts";

export type Place = Pick<KernelReport, "file" | "line" | "column" | "source">;

export type Needs = Pick<
  KernelReport,
  "spirv" | "features" | "extensions" | "spirv_extensions" | "capabilities" | "target_features"
>;

export type Fit = Omit<NonNullable<Report["device"]>, "names">;

export function causeOfError({ message, range, notes }: Diagnostic): Cause {
  // The last note of an error inside a spec body is the call in the program.
  const place = range?.file.endsWith(".yaml") ? notes.at(-1)?.range : range;
  if (!place) return { message };
  const { file, line, column, sourceLine } = place;
  return { file, line, column, source: sourceLine.trim(), message };
}
