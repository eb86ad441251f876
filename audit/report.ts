// What an audit finds. This is also its JSON form, so the types are derived from spec/schema/audit.json.

import type { DeviceReport, GroupReport } from "../generated/schemas/audit.ts";

export type { DeviceReport, Figures, GroupKind, GroupReport, Report } from "../generated/schemas/audit.ts";

export type Status = GroupReport["status"];

export type SupportFigures = DeviceReport["total"];

/** How one device gets an overload. */
export type Support = keyof SupportFigures;
