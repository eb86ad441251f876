// A dialect is a C++ language for kernels: HIP, SYCL or C++ for OpenCL. The core reads C++, and these rows say what each
// adds to it.

import type { MacroRow } from "./tables.ts";

/** Where a function runs. */
export type Side = "host" | "device" | "both";

/** A deferred error is reported only if the function that has it is emitted. */
export type Verdict = "ok" | "error" | "deferred";

export interface DialectRow {
  /** Of the files that are in this language unless -x says otherwise. With the dot. */
  readonly suffixes: readonly string[];
  /** The OpenCL C version, in hundreds, whose gates and spec bodies serve the dialect. */
  readonly version: number;
  /** Folders in the `headers` table, searched after the user's. */
  readonly includePaths: readonly string[];
  /** Headers that declare only host code, and so are read as empty. */
  readonly emptyHeaders: readonly string[];
  /** Headers that every source includes first. */
  readonly prelude: readonly string[];
  /** Without `opencl`, the only macros that are predefined. */
  readonly macros: Readonly<Record<string, MacroRow>>;
  /** Put before the name of an OpenCL C builtin, type or constant, it makes that usable in the dialect. */
  readonly openclPrefix: string;
  /** OpenCL C builtins whose names start with one of these need no prefix. */
  readonly sharedPrefixes: readonly string[];
  /** What may stand before `::` in an attribute's name. Absent if anything may. */
  readonly attributeScopes?: readonly string[];
  /** The side of a function that has no attribute and is not constexpr. */
  readonly unmarked: Side;
  /** By the caller's side, then by the callee's. A kernel calls as a device function does. */
  readonly calls: Readonly<Record<Side, Readonly<Record<Side | "launch", Verdict>>>>;
  /** Whether device code may call a function that the source does not define, which the module then imports. */
  readonly imports: boolean;
  /** The names that the compiler looks up to pass special objects to an entry point. */
  readonly hooks?: { readonly launch: string; readonly specials: string; readonly copyable: string };
  readonly opencl?: OpenCLDialect;
}

/** What a dialect says that has all of OpenCL C, with its keywords, names and restrictions, and no host code. */
export interface OpenCLDialect {
  /** Each value of -cl-std that chooses it, with the OpenCL C version whose gates that takes. */
  readonly standards: Readonly<Record<string, number>>;
  /** That of a driver whose own compiler reads the language. */
  readonly driverExtension?: string;
  readonly hiddenMacros: readonly string[];
  /** Builtins, by the assignment operator that each stands for. That under `read` gives an object's value. */
  readonly atomicOperators: Readonly<Record<string, string>>;
}

/** The value of -cl-std that gives the gates of that version. */
export const standardFor = ({ standards }: OpenCLDialect, version: number): string | undefined =>
  Object.keys(standards).find((name) => standards[name] === version);

/** What a dialect's attributes can mean, beyond the effects that OpenCL C's have. */
export type DialectEffect =
  | "host"
  | "device"
  | "kernel"
  | "shared"
  | "launch_bounds"
  | "entry_point"
  | "export"
  | "special_parameter"
  | "overlay"
  | "global_space"
  | "local_space"
  | "constant_space";

/** A dialect's builtins and attributes share the tables of OpenCL C's, under keys that no identifier can have. */
export const dialectKey = (dialect: string, name: string): string => `${dialect}::${name}`;

/** What a program writes for a key. */
export const writtenName = (key: string): string => (key.includes(":") ? key.slice(key.lastIndexOf(":") + 1) : key);

/** The keys of a table that are names in OpenCL C. */
export const openclNames = (keys: readonly string[]): string[] => keys.filter((key) => !key.includes("::"));
