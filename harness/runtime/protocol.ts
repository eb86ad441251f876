// What the harness asks of the process that talks to the OpenCL runtime, and what comes back.

export interface ImageResource {
  /** Values of cl_mem_object_type, cl_channel_order and cl_channel_type. */
  readonly type: number;
  readonly order: number;
  readonly dataType: number;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly layers: number;
  readonly pixels: Uint8Array;
}

export type Resource =
  /** A shared buffer is in shared virtual memory, so it has an address that an argument's bytes can hold. */
  | { readonly buffer: Uint8Array; readonly shared?: boolean }
  | { readonly image: ImageResource }
  /** `packet` names a scalar or vector type. */
  | { readonly pipe: { readonly packet: string; readonly capacity: number } };

/** Where in an argument's bytes the address of a shared buffer goes. */
export interface Address {
  readonly offset: number;
  readonly resource: number;
}

export type Argument =
  | { readonly resource: number }
  | { readonly bytes: Uint8Array; readonly addresses?: readonly Address[] }
  | { readonly localBytes: number };

export interface Launch {
  readonly kernel: string;
  readonly args: readonly Argument[];
  readonly global: readonly number[];
  readonly local?: readonly number[];
  readonly offset?: readonly number[];
}

/** Launches that run in order on the same resources. */
export interface Run {
  readonly resources: readonly Resource[];
  readonly launches: readonly Launch[];
  /** Whether only its time is wanted, by the device's own clock. Its buffers do not come back. */
  readonly isTimed?: boolean;
}

export interface Program {
  /** SPIR-V, or OpenCL C for the runtime's own compiler. */
  readonly module: Uint32Array | string;
  /** For the runtime's build, which is of OpenCL C 3.0 unless they say otherwise. */
  readonly options?: string;
  /** The limit on the build, and on each run. */
  readonly seconds?: number;
  readonly runs: readonly Run[];
}

export type Stage = "build" | "resources" | "launch";

/**
 * `buffers` holds the final contents of each resource that is a buffer, and nothing for the others. `seconds` is how
 * long the launches took. `ending` is there if the runtime did not live to report the failure.
 */
export type RunResult =
  | { readonly buffers: readonly Uint8Array[]; readonly printed: string; readonly seconds: number }
  | { readonly failure: string; readonly stage: Stage; readonly ending?: Ending };

export type Ending = "crashes" | "hangs";

/** Which devices count: those that take SPIR-V, or all. */
export type Input = "spirv" | "source";

export interface DeviceInfo {
  readonly platform: string;
  readonly name: string;
  /** The driver's. */
  readonly version: string;
  /** How many devices there are to choose from, this one included. */
  readonly count: number;
  readonly extensions: readonly string[];
  /** Of OpenCL C 3.0. */
  readonly features: readonly string[];
}

/** The worker announces each stage before it starts, so that a crash can be put down to it. */
export type Message =
  { readonly device: DeviceInfo | string } | { readonly starting: Stage } | { readonly result: RunResult };

/** Kernels print to the worker's standard output, where this follows what each run printed. */
export const END_OF_RUN = "\u0001end of run\u0001";
