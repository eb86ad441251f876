// Reading a declaration that may be host code: its errors are held back, and it is skipped if it cannot be parsed.

import type { Fault } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { attributeName } from "../../../preprocess/predefined.ts";
import type { Cxx } from "../context.ts";

/** Reads one declaration with a trap of its own, and gives its faults. */
export function tolerantly(c: Cxx, read: () => void): { faults: readonly Fault[]; isSkipped: boolean } {
  if (c.isOpenCL && !c.sema.diagnostics.trap) return { faults: [], isSkipped: c.tolerating(read) !== "read" };
  const { position: start } = c;
  const faults: Fault[] = [];
  const isSkipped = c.trapping(faults, () => c.tolerating(read)) !== "read";
  for (let position = start; isSkipped && position < c.position && c.kindAt(position) !== Tok.LeftBrace; position++)
    if (c.kindAt(position) === Tok.Identifier) c.skippedNames.set(c.textAt(position), faults[0]);
  if (isSkipped) c.sema.notices.withdrawBetween(start, c.position);
  if (isSkipped && faults.length > 0 && (c.isOpenCL || isForDevice(c, start))) {
    // A template's specialisation may be one that only the host uses.
    if (c.scope.class && c.scope.isTemplated) c.scope.class.fault ??= faults[0];
    else c.raise(faults[0]);
  }
  return { faults, isSkipped };
}

/** Whether a skipped declaration has the device's attribute. An allocation or literal operator is never called there. */
function isForDevice(c: Cxx, start: number): boolean {
  let isMarked = false;
  for (let position = start; position < c.position && c.kindAt(position) !== Tok.LeftBrace; position++) {
    const [kind, next] = [c.kindAt(position), c.kindAt(position + 1)];
    if (kind === Tok.Operator && (next === Tok.New || next === Tok.Delete || next === Tok.String)) return false;
    isMarked ||=
      kind === Tok.Attribute &&
      c.sema.environment.attribute(attributeName(c.textAt(position + 3)))?.effect === "device";
  }
  return isMarked;
}

/** The first error since a count of them, if errors are being held back. */
export const faultSince = (c: Cxx, count = 0): Fault | undefined => c.sema.diagnostics.trap?.[count];

export const faultCount = (c: Cxx): number => c.sema.diagnostics.trap?.length ?? 0;
