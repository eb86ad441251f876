// What the typings see of a mark: its operands, and the thing that it is put on.

import type { AttributeSubject, MarkKind } from "./attributes.ts";
import { shapeOf, UINT_SHAPE, type Shape } from "./shapes.ts";
import type { Operand } from "./typing-terms.ts";

/** Where a decoration can be put, each with the words of an `on` list that cover it. */
export const PLACES = {
  kernel: ["kernel", "function"],
  function: ["function"],
  variable: ["variable"],
  static_variable: ["static_variable", "variable"],
  parameter: ["parameter"],
  member: ["member"],
  type: ["type"],
  /** Each floating-point operator in it. */
  region: ["instruction"],
} as const;

export type MarkPlace = keyof typeof PLACES;

/** The places that an attribute's subject may turn out to be. A mode always ends on a kernel. */
export function placesOf(kind: MarkKind, subject: AttributeSubject): readonly string[] {
  if (kind === "ExecutionMode") return PLACES.kernel;
  if (kind !== "Decoration" || subject === "loop" || subject === "statement") return [];
  if (subject === "variable") return ["variable", "static_variable", "parameter"];
  return PLACES[subject === "block" ? "function" : subject];
}

/** `kind` is the operand's in the grammar. An id is a type's, a string's, or that of a 32-bit constant. */
export function markOperand(kind: string, given: Shape | string | number): Operand {
  const values = typeof given === "number" && kind !== "LiteralFloat" ? [given >>> 0] : undefined;
  if (!kind.startsWith("Id")) return { values };
  if (typeof given === "number") return { shape: UINT_SHAPE, isConstant: true, values };
  return { shape: typeof given === "string" ? shapeOf("OpString", []) : shapeOf("type", [given]) };
}
