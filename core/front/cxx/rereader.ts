// Templates, default arguments, members' initialisers and bodies are kept as tokens, and are read when they are needed.
// This is all that the rules of the language ask of its grammar.

import type { Location } from "../../base/sources.ts";
import type { Expr } from "../../ir/tree.ts";
import type { Qualified, Type } from "../../ir/types.ts";
import type { Cxx } from "./context.ts";
import type { Class } from "./model/class.ts";
import type { Func, Signature } from "./model/function.ts";
import type { Entity } from "./model/scope.ts";
import type { Argument, Header } from "./model/template.ts";

/**
 * But for `body`, each method reads what is at the cursor. The caller puts the cursor at a bookmark first, in a scope
 * that gives the template's parameters their arguments: see `Cxx.replay` and `Cxx.instantiate`.
 */
export interface Rereader {
  /** Gives a function its body, if it has a definition that has not been read. */
  body(c: Cxx, func: Func): void;
  /** A function's default argument, converted to its parameter's type. */
  defaultArgument(c: Cxx, type: Type): Expr;
  /** `= x` or `{x}`, as a value of the type. */
  initializer(c: Cxx, type: Type): Expr;
  /** The condition of a `noexcept`. */
  condition(c: Cxx): Expr;
  /** The type that an alias template stands for. */
  aliasedType(c: Cxx): Qualified;
  templateArgument(c: Cxx): Argument;
  /** The type of a template's value parameter. */
  valueParameter(c: Cxx): Qualified;
  /** The arguments in the name of a partial specialisation. */
  specializedArguments(c: Cxx): readonly Argument[];
  classDefinition(c: Cxx, instance: Class): void;
  /** A member that is defined outside its class template. */
  memberDefinition(c: Cxx): void;
  variable(c: Cxx): Entity;
  /** A function's declaration, up to its body. */
  functionHeading(c: Cxx): Func;
  parameters(c: Cxx): Signature;
  /** For the call or operator at `at`, which has just been read: whether an operand's type depends on a template's parameter. */
  isDependentCall(c: Cxx, at: Location): boolean;
  /** From a class template's head. */
  constructorPositions(c: Cxx, position: number, className: string): ConstructorPosition[];
  /** A member's, whose parameters are numbered after those of its class. */
  templateHeader(c: Cxx, firstIndex: number): Header;
}

/** Where a constructor's own template header starts, if it has one, and where its parameters do. */
export interface ConstructorPosition {
  readonly header: number | undefined;
  readonly parameters: number;
}
