// Lists in braces that give a part two values, or none.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { RecordType } from "../../../ir/types.ts";
import type { Lint } from "./lint.ts";

export function warnOfOverride(lint: Lint, earlier: Expr, later: Expr): void {
  const message = "this replaces a value that the list has already given";
  lint.warn("initializer-overrides", later.at, message, ["the earlier one is here", earlier.at]);
}

/** `{}`, `{0}` and a list with designators leave members out on purpose. */
export function checkMissingFields(
  lint: Lint,
  type: RecordType,
  elements: readonly (Expr | undefined)[],
  at: Location,
): void {
  const { tokens, cursor } = lint;
  const [first] = elements;
  const field = type.fields.at(elements.length);
  if (type.isUnion || !field?.name || field.type.size < 0 || !first || !lint.wants("missing-field-initializers"))
    return;
  const open = lint.positionOf(at);
  const isZero = elements.length === 1 && (fold.isZero(first) || tokens.atomAt(open + 1).text === "0");
  const isDesignator = (kind: Tok, position: number): boolean =>
    (kind === Tok.Dot || tokens.kindAt(position + 1) === Tok.Colon) &&
    [Tok.LeftBrace, Tok.Comma].includes(tokens.kindAt(position - 1));
  if (!isZero && !tokens.has(open, cursor.position, isDesignator))
    lint.warn("missing-field-initializers", at, `this list has no value for '${field.name}' of ${quoted(type)}`);
}
