export interface Outcome {
  readonly status: "passed" | "failed" | "not run";
  readonly subject: string;
  readonly reason: string;
}

export type Progress = (text: string) => unknown;

export const verdict = (subject: string, fault: string | undefined): Outcome => ({
  status: fault === undefined ? "passed" : "failed",
  subject,
  reason: fault ?? "",
});

export const notRun = (subject: string, reason: string): Outcome => ({ status: "not run", subject, reason });
