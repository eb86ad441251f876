import type { Location } from "../../../base/sources.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Type, VectorType } from "../../../ir/types.ts";
import type { BuiltinOverload } from "./builtins.ts";

/** Is told what the spec's code calls, and where it says more than OpenCL C can. `next` is the token after a construct. */
export interface SpecCodeWatcher {
  called(overload: BuiltinOverload, at: Location): void;
  /** A type function, with the name of its type or its number. */
  evaluated(value: string, at: Location, next: Location): void;
  /** `__as` or `__convert`. */
  converted(isBitwise: boolean, type: Type, at: Location, operandAt: Location): void;
  /** The subscript's bracket is at `at`. */
  indexed(vector: Expr, type: VectorType, index: Expr, at: Location): void;
  /** The extent of anything that may become an operand. */
  read(operand: Expr, at: Location, next: Location): void;
  /** A scalar operand goes with a vector whose elements have a lower rank. */
  narrowed(scalar: Expr, element: Type): void;
}
