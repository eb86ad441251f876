// The options that choose a language and a target.

import type { FeatureRequest } from "../../common/features.ts";
import type { Gate } from "../../common/gate.ts";
import type { Location } from "../base/sources.ts";
import type { Device } from "./devices.ts";

export type ModuleNeed = readonly ["capability" | "extension", name: string] | readonly ["version", number];

/** Lets a tool watch a compile ask for things. */
export interface GateObserver {
  passed(gate: Gate, at: Location, subject: string): void;
  /** `missing` is the part of a gate that an error asks for. */
  refused(missing: Gate): void;
  /** A builtin's rule was chosen because this holds. */
  choseRule(when: Gate, at: Location, subject: string): void;
  /** The module gains something that it did not need before. */
  moduleNeeds(need: ModuleNeed, at: Location): void;
}

export interface TargetOptions {
  /** The name of the main source in messages, and the folder of its quoted includes. */
  readonly fileName?: string;
  /** As -x takes it: "cl", or a dialect such as "hip" or "sycl". Without it, the suffix of `fileName` decides. */
  readonly language?: string;
  /** The OpenCL C version, in hundreds: 120 is 1.2. */
  readonly version?: number;
  /** A -cl-std value that chooses a dialect and its version, such as "CLC++2021". It takes the place of `version`. */
  readonly standard?: string;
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
  readonly observer?: GateObserver;
}
