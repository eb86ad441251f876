// The shape of a spec file once the schema has accepted it.
// To add a key, edit spec/schema/spec.json alone: `npm run build` derives these types from it.

import type { InstructionEntry, SpecDocument } from "../generated/schemas/spec.ts";

export * from "../generated/schemas/spec.ts";

/** Without `version`, an item is in no version of SPIR-V and comes only with an extension or capability. */
export type Availability = Pick<
  InstructionEntry,
  "aliases" | "capabilities" | "extensions" | "version" | "last_version"
>;

export type FileExampleEntry = Exclude<SpecDocument["example"], string | undefined>;
