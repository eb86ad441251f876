// What integrations/layer/ asks of `clspec exec`, and the answers. Each is a line of JSON, and a source is in Base64.

/** The driver's answers to clGetDeviceInfo, by the name of the query. */
export type Description = Readonly<Record<string, unknown>>;

/** The loader has taken the layer, a program was made from a binary, or the driver has refused a module. */
export type Event = "loaded" | "binary" | "refused";

/** The answer to "loaded": what else to ask of each device that has the extension. */
export interface LoadedReply {
  readonly queries: readonly { readonly extension: string; readonly name: string; readonly code: number }[];
}

export interface BuildRequest {
  readonly device: Description;
  readonly source: string;
  readonly options: string;
  /** The application's working folder, unless that is gone. */
  readonly folder?: string;
  /** For clCompileProgram, which may come with headers. */
  readonly onlyCompiles?: boolean;
  readonly headers: readonly { readonly name: string; readonly source: string }[];
}

export type Message = { readonly event: Event } | { readonly device: Description } | BuildRequest;

/** What the layer adds to a device's lists. */
export interface DeviceReply {
  readonly extensions: readonly string[];
  readonly features: readonly string[];
  /** For CL_DRIVER_VERSION, by which applications tell whether the binaries that they have cached are current. */
  readonly versionWords: readonly string[];
  /** The major and minor version of C++ for OpenCL, if the device is said to read that. */
  readonly cxxVersion?: readonly number[];
}

export interface KernelInfo {
  readonly name: string;
  readonly attributes: string;
  readonly parameters: readonly {
    readonly name: string;
    readonly type: string;
    readonly qualifiers: readonly string[];
    readonly addressSpace?: string;
    readonly access?: string;
  }[];
}

export type BuildReply = { readonly log: string } & (
  | { readonly fault: "source" | "options" | "device" }
  | { readonly module: string; readonly driverOptions: string; readonly kernels: readonly KernelInfo[] }
);
