// What a front end hands to lowering, and all that the two share. docs/architecture.md has the whole pipeline.
//
// - `types.ts` has the types, and `derived-types.ts` interns those that a program makes.
// - `tree.ts` has the declarations, statements and expressions. Every conversion is explicit, every call has its callee
//   or its lowering rule, and nothing of either language's syntax is left: a C++ reference is a pointer, and a
//   destructor a cleanup statement.
// - `fold.ts` builds nodes, so whatever is constant is already a constant. `static-values.ts` does that for addresses.
//
// A program that reaches lowering has no errors. Lowering can still refuse what the target cannot express.

import type { TypePattern } from "../../common/tables.ts";
import type { Bindings, Term, TermValue } from "../../common/terms.ts";
import type { Diagnostics } from "../base/diagnostics.ts";
import type { Environment } from "../spec/environment.ts";
import type { Types } from "./derived-types.ts";
import type { TranslationUnit } from "./tree.ts";
import type { Type } from "./types.ts";

export interface Program {
  readonly unit: TranslationUnit;
  readonly types: Types;
  readonly specTypes: SpecTypeResolver;
  readonly environment: Environment;
  readonly diagnostics: Diagnostics;
}

/** Gives meaning to the types that the spec's rules and attributes mention. */
export interface SpecTypeResolver {
  named(name: string): Type;
  /** `args` are the call's arguments, for `typeof`. */
  fromPattern(pattern: TypePattern, bindings: Bindings, args?: readonly { readonly type: Type }[]): Type;
  evaluate(term: Term, bindings: Bindings): TermValue;
}
