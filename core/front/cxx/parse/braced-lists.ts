// Lists in braces (C++17 11.6), with the designators of C99 and GNU C.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { checkRangeValue, countSkipped, indexDesignator, seesMemberLabel } from "../../shared/parse/designators.ts";
import type { Cxx } from "../context.ts";
import { tryConstant } from "../sema/constants.ts";
import { PARTLY_CHANGED } from "../sema/lists.ts";
import { isList, valueOf, type BracedList, type Operand } from "../sema/values.ts";
import { initializerClause } from "./initializers.ts";
import { closerOf } from "./lookahead.ts";
import { expanding } from "./packs.ts";

/** A member's name, or an element's index. */
type Designator = string | number;

/** The way to a part. Each step has one designator, or those of a range. */
type Path = readonly (readonly Designator[])[];

// braced-list: '{' [item {',' item} [',']] '}'
// item: [designation] clause ['...']
export function bracedList(c: Cxx): BracedList {
  const at = c.advance();
  const builder = new ListBuilder(at);
  let followsLongPath = false;
  while (!c.sees(Tok.RightBrace)) {
    const { at: start } = c;
    const path = designation(c);
    if (path.length === 0) {
      if (followsLongPath) c.fail("in C++, an item that follows a nested designator must have a designator too", start);
      builder.forgetParts();
      for (const item of expanding(c, () => c.nested(initializerClause))) builder.items.push(item);
    } else {
      const item = c.nested(initializerClause);
      if (path.some((step) => step.length > 1)) checkRepeatable(c, item);
      if (!builder.add(path, item)) c.fail(PARTLY_CHANGED, start);
    }
    followsLongPath = path.length > 1;
    if (!c.accept(Tok.Comma)) break;
  }
  c.expect(Tok.RightBrace);
  const { items, designators } = builder;
  return { kind: "list", at, items, designators: designators.length > 0 ? designators : undefined };
}

// designation: {'.' name | index-designator} '=' | name ':'
function designation(c: Cxx): Path {
  if (seesMemberLabel(c)) {
    const name = c.identifier("a member's name");
    c.advance();
    return [[name]];
  }
  const path: Designator[][] = [];
  let parts = 1;
  while (c.sees(Tok.Dot) || (c.sees(Tok.LeftBracket) && (path.length > 0 || opensDesignator(c)))) {
    c.descend();
    if (c.accept(Tok.Dot)) {
      path.push([c.identifier("a member's name")]);
      continue;
    }
    const { at } = c;
    const { first, last } = indexDesignator(c);
    const length = last - first + 1;
    countSkipped(c, parts * (length - 1), at);
    parts *= length;
    path.push(Array.from({ length }, (_, i) => first + i));
  }
  c.ascend(path.length);
  if (path.length > 0 && !c.sees(Tok.LeftBrace)) c.expect(Tok.Assign, "after a designator");
  return path;
}

/** As opposed to a lambda's captures. */
function opensDesignator(c: Cxx): boolean {
  const after = closerOf(c, c.position) + 1;
  const kind = c.kindAt(after);
  return (
    kind === Tok.Assign || kind === Tok.Dot || (kind === Tok.LeftBracket && c.kindAt(after + 1) !== Tok.LeftBracket)
  );
}

function checkRepeatable(c: Cxx, item: Operand): void {
  if (isList(item)) for (const inner of item.items) checkRepeatable(c, inner);
  else checkRangeValue(c, tryConstant(c, valueOf(c, item)) ?? item);
}

/** A list that is being read. A long path makes lists within it: `{.a.b = 1}` becomes `{.a = {.b = 1}}`. */
class ListBuilder {
  readonly items: Operand[] = [];
  readonly designators: (Designator | undefined)[] = [];
  /** The parts that have been designated, each with its list or else given whole. */
  private parts: Map<Designator, ListBuilder | "whole"> | undefined = undefined;

  constructor(private readonly at: Location) {}

  /** False if the path leads into a part that was given whole. */
  add([step, ...rest]: Path, item: Operand): boolean {
    for (const designator of step) {
      if (rest.length === 0) {
        this.push(designator, item, "whole");
        continue;
      }
      const part = this.parts?.get(designator) ?? this.newPart(designator);
      if (part === "whole" || !part.add(rest, item)) return false;
    }
    return true;
  }

  /** An item without a designator may be for any of them. */
  forgetParts(): void {
    this.parts = undefined;
  }

  private newPart(designator: Designator): ListBuilder {
    const part = new ListBuilder(this.at);
    this.push(
      designator,
      { kind: "list", at: this.at, items: part.items, designators: part.designators, isImplied: true },
      part,
    );
    return part;
  }

  private push(designator: Designator, item: Operand, part: ListBuilder | "whole"): void {
    (this.parts ??= new Map()).set(designator, part);
    this.designators[this.items.length] = designator;
    this.items.push(item);
  }
}
