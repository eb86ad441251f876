// What `clspec requires` finds, in the shape of spec/schema/requires.json.

import type { Diagnostic } from "../../core/index.ts";

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of the line. */
  readonly source: string;
}

export interface Cause extends Partial<Place> {
  readonly message?: string;
  /** The functions, types and variables that lead from the kernel to the place. */
  readonly through?: readonly string[];
}

export interface Need {
  readonly name: string;
  /** Extensions or features that would do instead. */
  readonly alternatives?: readonly string[];
  readonly causes: readonly Cause[];
}

export interface VersionNeed {
  readonly version: string;
  readonly causes: readonly Cause[];
}

export interface Needs {
  readonly spirv: VersionNeed;
  readonly features: readonly Need[];
  readonly extensions: readonly Need[];
  readonly spirv_extensions: readonly Need[];
  readonly capabilities: readonly Need[];
  readonly target_features: readonly Need[];
}

export interface Fit {
  readonly fits: boolean;
  readonly reasons: readonly Cause[];
}

export interface KernelReport extends Needs, Place {
  readonly name: string;
  readonly kind: "kernel" | "function";
  readonly opencl_c: VersionNeed;
  /** The version of OpenCL C in which it has the other needs. */
  readonly compiled_as: string;
  /** `without` are needs that go away when it is compiled for the devices. */
  readonly device?: Fit & { readonly without: readonly string[] };
}

export interface Report {
  readonly format: 1;
  readonly file: string;
  readonly kernels: readonly KernelReport[];
  /** For the file as a whole. */
  readonly device?: Fit & { readonly names: readonly string[] };
}

export function causeOfError({ message, range, notes }: Diagnostic): Cause {
  // The last note of an error inside a spec body is the call in the program.
  const place = range?.file.endsWith(".yaml") ? notes.at(-1)?.range : range;
  if (!place) return { message };
  const { file, line, column, sourceLine } = place;
  return { file, line, column, source: sourceLine.trim(), message };
}
