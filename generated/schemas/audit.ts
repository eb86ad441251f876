// Written by `npm run build` from spec/schema/audit.json. Do not edit.

export type Count = number;
export type Names = readonly string[];
export type GroupKind = "core" | "feature" | "extension" | "spirv" | "target" | "dialect";
export interface Report {
  /** The version of this format. */
  readonly format: 1;
  /** The names that the audit was limited to. */
  readonly filter: Names;
  /** Each overload once, though it may belong to several groups. */
  readonly total: Figures;
  readonly groups: readonly GroupReport[];
  readonly devices: readonly DeviceReport[];
  readonly comparisons: readonly Comparison[];
}
export interface Figures {
  /** Distinct names. */
  readonly builtins: Count;
  /** Builtins that an example calls. */
  readonly withExamples: Count;
  /** With --run: builtins whose examples ran and passed. */
  readonly executed?: Count;
  readonly overloads: Count;
  /** Overloads with an instruction or an intrinsic. They may be portable as well. */
  readonly native: Count;
  /** Overloads with a body in OpenCL C. */
  readonly portable: Count;
  /** Overloads with neither. */
  readonly declaredOnly: Count;
}
export interface GroupReport {
  readonly kind: GroupKind;
  readonly name: string;
  readonly summary: string;
  /** The last two are for SPIR-V extensions alone. */
  readonly status: "complete" | "partial" | "declared only" | "no builtins" | "missing" | "unused" | "graphics only";
  readonly figures: Figures;
  readonly builtins: Names;
  /** A dialect's attributes, and the cells of its call matrix. */
  readonly rules?: Names;
  readonly gaps: {
    /** Builtins with an overload that has no lowering. */
    readonly declaredOnly: Names;
    readonly withoutExamples: Names;
    /** Those of a SPIR-V extension that no rule emits. */
    readonly instructions: Names;
  };
}
/** Overloads, by how the device gets them. */
export interface DeviceReport {
  readonly name: string;
  readonly total: {
    readonly native: Count;
    readonly portable: Count;
    readonly absent: Count;
  };
  readonly groups: readonly {
    readonly kind: GroupKind;
    readonly name: string;
    readonly native: Count;
    readonly portable: Count;
    readonly absent: Count;
  }[];
}
/** How far another compiler got with a builtin, or with those behind an extension. */
export interface Tally {
  readonly name: string;
  /** How many it was given a call to. */
  readonly overloads: Count;
  /** How many of those calls were seen to compile. */
  readonly accepted: Count;
  /** How many examples it was given. */
  readonly examples: Count;
  /** How many of those ran and held. */
  readonly passed: Count;
  /** The subjects of the findings about it. */
  readonly faulty: Names;
}
/** The spec held against one registry, grammar, header, compiler or runtime. */
export interface Comparison {
  readonly against: "registry" | "grammar" | "header" | "compiler" | "runtime";
  /** The file, the command, or the runtime's name. */
  readonly source: string;
  /** The platform, device and driver that the examples ran on. */
  readonly device?: string;
  /** For a compiler or runtime, each builtin that was tried. */
  readonly builtins?: readonly Tally[];
  /** Each extension or feature that the runtime advertises, or the compiler defines. */
  readonly extensions?: readonly Tally[];
  /** How many things were compared. */
  readonly compared: Count;
  readonly findings: readonly {
    readonly kind: string;
    /** The builtin, extension, opcode or capability. */
    readonly subject: string;
    readonly detail: string;
    /** A small program that shows it. */
    readonly reproducer?: string;
    /** The command that compiles the reproducer as test.cl, or the options of clBuildProgram. */
    readonly command?: string;
    /** What the compiler, the validator or the runtime said. */
    readonly message?: string;
  }[];
}
