// The list of problems, and the line of status above it.

import type { Problem, Remark } from "../protocol.ts";
import { byId, element, plural } from "./dom.ts";
import type { Sources } from "./sources.ts";

const MAX_LISTED = 100;

export function showStatus(tone: "fine" | "warning" | "error" | "waiting", text: string): void {
  const status = byId("status");
  status.dataset.tone = tone;
  // A screen reader would say it again.
  if (status.textContent !== text) status.textContent = text;
}

export function showProblems(problems: readonly Problem[], sources: Sources): void {
  const listed = problems.slice(0, MAX_LISTED);
  const lineOf = ({ message, at }: Remark, label: string): HTMLElement =>
    element(
      "p",
      { className: label },
      element("b", {}, label),
      at ? sources.linkTo(at) : "",
      element("span", {}, message),
    );
  const items = listed.map((problem) =>
    element("li", {}, lineOf(problem, problem.severity), ...problem.notes.map((note) => lineOf(note, "note"))),
  );
  byId("problems").replaceChildren(...items);
  sources.mark(listed);

  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [errors > 0 && plural(errors, "error"), warnings > 0 && plural(warnings, "warning")].filter(Boolean);
  if (problems.length > listed.length) counts.push(`the first ${MAX_LISTED} shown`);
  showStatus(errors > 0 ? "error" : warnings > 0 ? "warning" : "fine", counts.join(", ") || "No problems");
}
