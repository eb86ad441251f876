import type { Declarations } from "./declarations.ts";
import type { Grammar } from "./grammar.ts";
import type { Lowerings } from "./lowerings.ts";
import type { Requirement } from "./requirements.ts";
import type { ModelGrammar } from "./typed-grammar.ts";

/** What the resolution of one entry can consult and add to. */
export interface Scope extends Declarations {
  readonly grammar: Grammar;
  readonly typed: ModelGrammar;
  readonly lowerings: Lowerings;
  readonly requirements: Requirement[];
}
