export interface Outcome {
  /** "not validated": spirv-val stopped at a known fault of its own, or at what it does not know. */
  readonly status: "passed" | "failed" | "not run" | "not validated";
  readonly subject: string;
  readonly reason: string;
  /** The platform name of the runtime that gave a verdict. */
  readonly runtime?: string;
}

export type Progress = (text: string) => unknown;

export const verdict = (subject: string, fault: string | undefined): Outcome => ({
  status: fault === undefined ? "passed" : "failed",
  subject,
  reason: fault ?? "",
});

export const notRun = (subject: string, reason: string): Outcome => ({ status: "not run", subject, reason });

/** The last of several runtimes' tries at one thing. If that gave no verdict either, it has all their reasons. */
export function lastWord(tries: readonly Outcome[]): Outcome {
  const last = tries[tries.length - 1];
  if (last.status !== "not run") return last;
  const agree = tries.every(({ reason }) => reason === last.reason);
  return notRun(
    last.subject,
    agree
      ? last.reason
      : tries.map(({ runtime, reason }) => (runtime ? `on ${runtime}, ${reason}` : reason)).join("; "),
  );
}
