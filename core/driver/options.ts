// Each stage declares the options that it reads.

import type { WarningOptions } from "../base/diagnostics.ts";
import type { FrontEndOptions } from "../front/shared/front-end.ts";
import type { LoweringOptions } from "../lower/module.ts";
import type { IncludeOptions } from "../preprocess/includes.ts";
import type { TargetOptions } from "../spec/options.ts";
import type { Observer } from "./observer.ts";

export interface CompileOptions
  extends TargetOptions, WarningOptions, IncludeOptions, FrontEndOptions, LoweringOptions {
  /** As -D and -U give them, in order. A null value undefines. */
  readonly macros?: readonly (readonly [name: string, value: string | null])[];
  readonly forcedIncludes?: readonly string[];
  /** Leaves `# 1 "FILE"` out of the preprocessed text. */
  readonly omitsLineMarkers?: boolean;
  readonly observer?: Observer;
  /** Learns how much work lies ahead, before the parsing starts. */
  readonly onSizeKnown?: (tokenCount: number) => void;
}
