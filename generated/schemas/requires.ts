// Written by `npm run build` from spec/schema/requires.json. Do not edit.

export interface Report {
  readonly format: 1;
  readonly file: string;
  readonly kernels: readonly KernelReport[];
  /** Absent for OpenCL C. */
  readonly language?: {
    /** As -x takes it. */
    readonly name: string;
    /** For each version of OpenCL C in this report, the value of -cl-std that takes its gates. */
    readonly standards: {
      [k: string]: string;
    };
    /** What a driver needs to build the source itself. */
    readonly driver_extension?: string;
    /** The devices that lack that extension. They can still take the module. */
    readonly devices_without?: readonly string[];
  };
  /** Whether the whole file compiles for the devices. */
  readonly device?: {
    readonly names: readonly string[];
    readonly fits: boolean;
    readonly reasons: readonly Cause[];
  };
}
export interface KernelReport {
  readonly name: string;
  readonly kind: "kernel" | "function";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of the line. */
  readonly source: string;
  readonly opencl_c: VersionNeed;
  /** The version of OpenCL C in which it has the other needs. */
  readonly compiled_as: string;
  readonly spirv: VersionNeed;
  readonly features: readonly Need[];
  readonly extensions: readonly Need[];
  readonly spirv_extensions: readonly Need[];
  readonly capabilities: readonly Need[];
  readonly target_features: readonly Need[];
  readonly device?: {
    readonly fits: boolean;
    readonly reasons: readonly Cause[];
    /** Needs that go away when it is compiled for the devices. */
    readonly without: readonly string[];
  };
}
export interface VersionNeed {
  readonly version: string;
  readonly causes: readonly Cause[];
}
export interface Need {
  readonly name: string;
  /** Extensions or features that would do instead. */
  readonly alternatives?: readonly string[];
  readonly causes: readonly Cause[];
}
export interface Cause {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** The text of the line. */
  readonly source?: string;
  readonly message?: string;
  /** The functions, types and variables that lead from the kernel to the place. */
  readonly through?: readonly string[];
}
