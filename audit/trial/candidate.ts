// A compiler on trial, whether a command line starts it or a driver holds it.

import { formatVersion } from "../../common/gate.ts";
import type { Run, RunResult } from "../../harness/runtime/protocol.ts";
import type { Device } from "../../harness/runtime/runtime.ts";

export interface Unit {
  readonly source: string;
  readonly version: number;
  /** Options of clBuildProgram, without the dash. OpenCL itself defines them, so any compiler has them. */
  readonly buildOptions?: readonly string[];
}

export const optionsOf = ({ version, buildOptions = [] }: Unit): string[] => [
  `-cl-std=CL${formatVersion(version)}`,
  ...buildOptions.map((name) => `-${name}`),
];

export interface Fault {
  readonly kind: "refused" | "crash" | "time limit" | "build failure" | "invalid module" | "unresolved import";
  /** One line. */
  readonly detail: string;
  /** All that was said. */
  readonly message?: string;
  /** For a refusal, the first error on each line. */
  readonly errors?: ReadonlyMap<number, string>;
}

/** A run has a result, a fault of the candidate, or a reason why it says nothing of the candidate. */
export type Execution = Exclude<RunResult, { failure: string }> | Fault | string;

/** What the compiler predefines in one language version. */
export interface Predefined {
  readonly macros: readonly string[];
  readonly addressBits: number;
}

export interface Candidate {
  /** How many units to hand over at once. */
  readonly wave: number;
  /** The extensions and features that it says it has, other than by its macros. */
  readonly advertised: readonly string[];
  /** For each version, which of the macros it defines there, or why it cannot compile an empty kernel. */
  predefined(versions: readonly number[], macros: readonly string[]): (Predefined | Fault)[];
  check(units: readonly Unit[]): (Fault | undefined)[];
  /** What its output runs on, or why it cannot run. */
  device(): Device | string;
  execute(programs: readonly { unit: Unit; runs: readonly Run[] }[]): (Fault | Execution[])[];
  /** Whether a device that gets an example wrong is thereby the candidate's fault. */
  readonly ownsDevice: boolean;
  /** How a person would compile the unit, and the text that they would give it. */
  reproduction(unit: Unit): { command: string; source: string };
}
