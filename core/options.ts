import type { FeatureRequest } from "../common/features.ts";
import type { Device } from "./device.ts";
import type { WarningOptions } from "./diagnostics/diagnostics.ts";
import type { Observer } from "./observer.ts";

export interface CompileOptions extends WarningOptions {
  /** The name of the main source in messages, and the folder of its quoted includes. */
  readonly fileName?: string;
  /** As -x takes it: "cl", or a dialect such as "hip" or "sycl". Without it, the suffix of `fileName` decides. */
  readonly language?: string;
  /** Which unmarked lambdas run on both sides. Any other takes the side of its function. The default is "all". */
  readonly hostDeviceLambdas?: "all" | "by_copy" | "none";
  /** The text of an included file, or nothing if there is no such file. */
  readonly readFile?: (path: string) => string | undefined;
  readonly includePaths?: readonly string[];
  /** As -isystem gives them. They are searched after `includePaths`. */
  readonly systemIncludePaths?: readonly string[];
  /** As -D and -U give them, in order. A null value undefines. */
  readonly macros?: readonly (readonly [name: string, value: string | null])[];
  readonly forcedIncludes?: readonly string[];

  /** The OpenCL C version, in hundreds: 120 is 1.2. */
  readonly version?: number;
  /** The -cl-ext list. */
  readonly extensions?: readonly FeatureRequest[];
  /** The --spirv-ext list. */
  readonly spirvExtensions?: readonly FeatureRequest[];
  /** The newest SPIR-V that the module may need, in hundreds. */
  readonly spirvVersion?: number;
  readonly target?: string;
  readonly processor?: string;
  /** Those that must take the module. `deviceOptions` sets this together with the options above. */
  readonly devices?: readonly Device[];
  /** Options of clBuildProgram, without the dash. */
  readonly buildOptions?: readonly string[];

  /** Exports the external functions and variables even if there are kernels. */
  readonly library?: boolean;
  /** Adds source lines and variable names to the module. */
  readonly debug?: boolean;
  /** Stops early: after preprocessing, or after all checks of the source. */
  readonly stopAfter?: "preprocess" | "check";
  /** Leaves `# 1 "FILE"` out of the preprocessed text. */
  readonly omitsLineMarkers?: boolean;
  readonly observer?: Observer;
}

/** An option's value that means nothing to this spec, as opposed to a fault in the source. */
export class OptionError extends Error {
  override readonly name = "OptionError";
}

/** By name, since the error may come from another copy of the compiler. */
export const isOptionError = (error: unknown): error is OptionError =>
  error instanceof Error && error.name === "OptionError";
