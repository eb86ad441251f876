// What an audit finds. This is also its JSON form, so the types are derived from spec/schema/audit.json.

import type { DeviceReport, EvidenceEntry, GroupReport, Level, Report } from "../generated/schemas/audit.ts";

export type { DeviceReport, Figures, GroupKind, GroupReport, Report } from "../generated/schemas/audit.ts";

export type { EvidenceEntry, Gap, Level, SubjectKind } from "../generated/schemas/audit.ts";

export type Provenance = NonNullable<Report["provenance"]>;

export type TestFailure = NonNullable<Report["failures"]>[number];

export type RowEvidence = NonNullable<GroupReport["evidence"]>;

/** The lowest level in a row, or why it has none. */
export type RowLevel = RowEvidence["level"];

/** A report of this version. The schema leaves these keys optional, since the first release's reports lack them. */
export interface FullReport extends Report {
  readonly depth: Level;
  readonly evidence: readonly EvidenceEntry[];
  readonly failures: readonly TestFailure[];
  readonly groups: readonly FullGroupReport[];
}

export type FullGroupReport = GroupReport & { readonly evidence: RowEvidence };

export type Status = GroupReport["status"];

export type SupportFigures = DeviceReport["total"];

/** How one device gets an overload. */
export type Support = keyof SupportFigures;
