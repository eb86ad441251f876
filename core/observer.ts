// Lets a tool watch a compile ask for things. A plain compile has no observer, and pays one test at each hook.

import type { Gate } from "../common/gate.ts";
import type { Location } from "./diagnostics/sources.ts";
import type { Sema } from "./sema/sema.ts";
import type { Expr, FunctionDecl } from "./sema/tree.ts";

export type ModuleNeed = readonly ["capability" | "extension", name: string] | readonly ["version", number];

export interface Observer {
  /** Before the first declaration. */
  begin(sema: Sema): void;
  /** After each declaration at program scope. */
  endDeclaration(): void;

  passed(gate: Gate, at: Location, subject: string): void;
  /** `missing` is the part of a gate that an error asks for. */
  refused(missing: Gate): void;
  /** A builtin's rule was chosen because this holds. */
  choseRule(when: Gate, at: Location, subject: string): void;

  lowerFunction(declaration: FunctionDecl): void;
  lowerValue(expr: Expr): void;
  /** The module gains something that it did not need before. */
  moduleNeeds(need: ModuleNeed, at: Location): void;
}
