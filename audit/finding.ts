import type { Comparison } from "../generated/schemas/audit.ts";

export type { Comparison };

/** One way in which the spec and something outside it disagree. */
export type Finding = Comparison["findings"][number];
