// Written by `npm run build` from spec/schema/audit.json. Do not edit.

export type Count = number;
export type Names = readonly string[];
export type GroupKind = "core" | "feature" | "extension" | "spirv" | "target" | "dialect";
export type Level = "declared" | "lowered" | "validated" | "executed";
/** A rule extends a builtin or an operator. A behaviour is a file that has only an example to show. */
export type SubjectKind = "overload" | "type" | "attribute" | "pragma" | "construct" | "rule" | "behaviour";
export type Programs = readonly {
  readonly name: string;
  readonly version: string;
}[];
export interface Report {
  /** The version of this format. */
  readonly format: 1;
  /** What the audit was made with. */
  readonly provenance?: {
    /** Of clspec. */
    readonly version: string;
    /** Of what the spec files say. */
    readonly digest: string;
    readonly tools: Programs;
    readonly runtimes: Programs;
  };
  /** The highest level that the audit looked for. The first release's reports lack this, and all that tells of levels. */
  readonly depth?: Level;
  /** One for each place in the spec whose test fails. */
  readonly failures?: readonly {
    /** The level that it was a test for. */
    readonly goal: Level;
    readonly file: string;
    readonly line: Count;
    /** The example, or what was compiled. */
    readonly code: string;
    readonly flags?: string;
    readonly runtime?: string;
    readonly message: string;
    /** How many instances fail. The other keys are about the first. */
    readonly count: Count;
  }[];
  /** The level of each overload, and of all else that a program can use. */
  readonly evidence?: readonly EvidenceEntry[];
  /** The names that the audit was limited to. */
  readonly filter: Names;
  /** Each overload once, though it may belong to several groups. */
  readonly total: Figures;
  readonly groups: readonly GroupReport[];
  readonly devices: readonly DeviceReport[];
  readonly comparisons: readonly Comparison[];
}
/** The overloads of one builtin that stand alike, or one subject of another kind. */
export interface EvidenceEntry {
  readonly kind: SubjectKind;
  readonly name: string;
  readonly file: string;
  readonly level: Level;
  readonly hasExample: boolean;
  /** How it was executed. */
  readonly runs: readonly {
    /** The name of its platform. */
    readonly runtime: string;
    /** The position under `lower`, from 1. */
    readonly rule?: Count;
    /** The rule's instructions, or its kind. */
    readonly through?: string;
  }[];
  /** Why it went no further. */
  readonly shortfalls: readonly {
    /** The level that it does not reach. */
    readonly goal: Level;
    readonly reason: string;
    /** What would close the gap. */
    readonly remedy: string;
    /** Whether nothing explains it: neither the spec nor a tool. */
    readonly isOpen?: true;
  }[];
  readonly signatures: Names;
}
/** A shortfall that some of a row's subjects share. */
export interface Gap {
  /** The level that it does not reach. */
  readonly goal: Level;
  readonly reason: string;
  /** What would close the gap. */
  readonly remedy: string;
  /** Whether nothing explains it: neither the spec nor a tool. */
  readonly isOpen?: true;
  readonly count: Count;
  readonly names: Names;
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
  /** Types, attributes, pragmas, constructs, extending rules and behaviours. */
  readonly others?: Count;
  /** Overloads and others, by the level that each reached. One that was not looked for is absent. */
  readonly levels?: {
    readonly declared: Count;
    readonly lowered: Count;
    readonly validated?: Count;
    readonly executed?: Count;
  };
  /** Overloads with neither. */
  readonly declaredOnly: Count;
}
export interface GroupReport {
  readonly kind: GroupKind;
  readonly name: string;
  readonly summary: string;
  /** Whether rules exist, which says nothing of whether they work. The last three are for SPIR-V extensions alone. */
  readonly status:
    "complete" | "partial" | "declared only" | "no builtins" | "missing" | "unused" | "graphics only" | "alias";
  readonly figures: Figures;
  readonly builtins: Names;
  readonly evidence?: {
    /** The lowest among its subjects, or why it has none. */
    readonly level:
      | "declared"
      | "lowered"
      | "validated"
      | "executed"
      | "name only"
      | "missing"
      | "unused"
      | "alias"
      | "graphics only";
    /** The current name of a SPIR-V extension. */
    readonly aliasOf?: string;
    readonly gaps: readonly Gap[];
  };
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
