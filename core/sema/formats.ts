// Format strings.

import { rvalue } from "./conversions.ts";
import * as fold from "./fold.ts";
import { stringContents, stringLiteral } from "./primaries.ts";
import type { Sema } from "./sema.ts";
import type { Expr } from "./tree.ts";

/** A literal with C's length modifiers `ll`, `j`, `z` and `t`, which OpenCL lacks, spelled as the types that they are. */
export function withOpenCLLengths(s: Sema, format: Expr): Expr {
  const characters = stringContents(format)?.map((byte) =>
    String.fromCharCode(Number(byte && fold.integerValue(byte)) & 0xff),
  );
  if (!characters) return format;
  const pointerSized = s.environment.target.addressBits === 64 ? "l" : "";
  const text = characters
    .join("")
    .replace(/%%|(%[-+ #\d.*]*)(ll|[jzt])(?=[diouxX])/g, (whole, head?: string, length?: string) =>
      head === undefined ? whole : head + (length === "z" || length === "t" ? pointerSized : "l"),
    );
  return rvalue(
    s,
    stringLiteral(
      s,
      Array.from(text, (character) => character.charCodeAt(0)),
      format.at,
    ),
  );
}
