// What an audit finds. This is also its JSON form, which spec/schema/audit.json describes.

import type { Comparison } from "./finding.ts";

export interface Report {
  readonly format: 1;
  /** The names that the audit was limited to. */
  readonly filter: readonly string[];
  /** Each overload of OpenCL C once, though it may belong to several groups. */
  readonly total: Figures;
  readonly groups: readonly GroupReport[];
  readonly devices: readonly DeviceReport[];
  readonly comparisons: readonly Comparison[];
}

export interface Figures {
  /** Distinct names. */
  readonly builtins: number;
  /** Builtins that an example calls. */
  readonly withExamples: number;
  /** Builtins whose examples ran and passed, if they were run. */
  readonly executed?: number;
  readonly overloads: number;
  /** Overloads with an instruction or an intrinsic. They may be portable as well. */
  readonly native: number;
  /** Overloads with a body in OpenCL C. */
  readonly portable: number;
  /** Overloads with neither. */
  readonly declaredOnly: number;
}

export type GroupKind = "core" | "feature" | "extension" | "spirv" | "target" | "dialect";

/** The last two are for SPIR-V extensions alone. */
export type Status = "complete" | "partial" | "declared only" | "no builtins" | "missing" | "unused" | "graphics only";

export interface GroupReport {
  readonly kind: GroupKind;
  readonly name: string;
  readonly summary: string;
  readonly status: Status;
  readonly figures: Figures;
  readonly builtins: readonly string[];
  /** A dialect's attributes, and the cells of its call matrix. */
  readonly rules?: readonly string[];
  readonly gaps: Gaps;
}

export interface Gaps {
  /** Builtins with an overload that has no lowering. */
  readonly declaredOnly: readonly string[];
  readonly withoutExamples: readonly string[];
  /** Those of a SPIR-V extension that no rule emits. */
  readonly instructions: readonly string[];
}

/** How one device gets an overload. */
export type Support = "native" | "portable" | "absent";
export type SupportFigures = Readonly<Record<Support, number>>;

export interface DeviceReport {
  readonly name: string;
  readonly total: SupportFigures;
  /** Those that have overloads. */
  readonly groups: readonly (SupportFigures & { readonly kind: GroupKind; readonly name: string })[];
}
