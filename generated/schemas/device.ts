// Written by `npm run build` from spec/schema/device.json. Do not edit.

export type Names = readonly string[];
export interface Profile {
  readonly $schema?: string;
  readonly format: 1;
  /** What messages call the device. */
  readonly name: string;
  readonly summary?: string;
  /** The device's version of OpenCL. That of its newest OpenCL C, if absent. */
  readonly opencl?: string | number;
  /** Every version of OpenCL C that the device takes. */
  readonly opencl_c: readonly (string | number)[];
  /** The size of a pointer. Either, if absent. */
  readonly address_bits?: 32 | 64;
  /** OpenCL C features. The spec need not know them. */
  readonly features?: Names;
  /** OpenCL extensions. The spec need not know them. */
  readonly extensions?: Names;
  readonly spirv: {
    /** The newest that the device takes. */
    readonly version: "1.0" | "1.1" | "1.2" | "1.3" | "1.4" | "1.5" | "1.6" | 1 | 1.1 | 1.2 | 1.3 | 1.4 | 1.5 | 1.6;
    /** If absent, those that the features and extensions guarantee. */
    readonly extensions?: Names;
    /** Besides those that come with the SPIR-V extensions. If absent, those that the features and extensions guarantee. */
    readonly capabilities?: Names;
  };
}
