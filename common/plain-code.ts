// How the generator has the compiler's front end turn a portable body into plain OpenCL C.

import type { FormRow } from "./tables.ts";
import type { Bindings } from "./terms.ts";

/** One overload of a form. */
export interface Instance {
  readonly row: FormRow;
  readonly bindings: Bindings;
}

export interface PlainCall {
  readonly name: string;
  /** Those of the overload that it resolves to, as `parametersOf` spells them. */
  readonly parameters: readonly string[];
}

export interface PlainBody {
  readonly text: string;
  readonly calls: readonly PlainCall[];
}

export interface PlainWriter {
  /** With aliases resolved, so that equal types have one spelling. */
  parametersOf(instance: Instance): string[];
  /** `text` has no variables and no comments. A string says why it has no plain form. */
  rewrite(instance: Instance, text: string): PlainBody | string;
  isKeyword(word: string): boolean;
}
