// What a source's kernels need of a device.

import { findRequirements } from "../audit/requires/requires.ts";
import { dialectOf, type Diagnostic } from "../core/index.ts";
import type { Cause, KernelReport, Report } from "../generated/schemas/requires.ts";
import { checkSource, settingsOf, type Options } from "./compile.ts";

export type { Cause, KernelReport, Report };

export type Requirements =
  /** What `clspec requires --format json` writes. */
  | { readonly report: Report }
  /** No options make the source compile. */
  | { readonly errors: readonly Diagnostic[] }
  /** The source is in that C++ dialect, and only OpenCL's languages are traced. */
  | { readonly dialect: string };

/** With `devices`, the report also says whether each kernel fits them. */
export function requirements(source: string, options: Options = {}): Requirements {
  checkSource(source);
  const { spec, given, forDevices } = settingsOf(options);
  const dialect = dialectOf(spec, given);
  return dialect && !dialect.opencl ? { dialect: dialect.name } : findRequirements(spec, source, given, forDevices);
}
