// A name as it was written, with what lookup found for it.

import type { Location } from "../../../base/sources.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Qualified, Type } from "../../../ir/types.ts";
import type { Entity, Scope } from "./scope.ts";
import type { Argument } from "./template.ts";

export interface Name {
  /** Its last part. */
  readonly text: string;
  readonly at: Location;
  readonly entity: Entity | undefined;
  /** Those of a function or variable template. A class's or an alias's are in its type already. */
  readonly args?: readonly Argument[];
  readonly qualifier?: Scope;
  /** In a pattern: a qualifier that depends on a template parameter. */
  readonly dependent?: Type;
  /** The type after `operator`. */
  readonly conversion?: Qualified;
  /** Reports a qualifier that means nothing. */
  readonly unknown?: () => Expr;
}
