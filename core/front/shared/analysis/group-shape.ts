// What a kernel shows of the shape of its work-groups, and so of which ids are the same throughout one.

import { ExecutionMode } from "../../../../generated/opcodes.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import type { ExprKind, FunctionDecl, Operation } from "../../../ir/tree.ts";
import { UNIFORM, type Coordinate, type Variance } from "./variance.ts";

const SIZE: Variance = { varies: false, coordinate: { of: "size" } };

const DIMENSIONS = [0, 1, 2];

/** A constant divisor from this on is taken for the size of a group. */
const LEAST_GROUP_SIZE = 32n;

/**
 * The dimensions in which a group is one work-item wide. Either an attribute says so, or the kernel finds its place in
 * the group by other dimensions alone, which would not tell two work-items apart otherwise.
 */
export function flatDimensions({ attributes }: FunctionDecl, asked: readonly Coordinate[]): number[] {
  for (const { row, args } of attributes) {
    const mark = row.marks?.find(
      ({ kind, value }) => kind === "ExecutionMode" && value === (ExecutionMode.LocalSize as number),
    );
    const sizes = mark?.operands.map((one) =>
      typeof one === "object" && "argument" in one ? args[one.argument] : one,
    );
    if (sizes) return DIMENSIONS.filter((dimension) => sizes[dimension] === 1);
  }
  const own = asked.filter(({ of }) => of !== "range");
  if (!own.some(({ of }) => of === "group")) return [];
  return DIMENSIONS.filter((one) => own.every(({ dimension = one }) => dimension !== one));
}

/** What an operation on coordinates gives, if that is the same for the whole group. */
export function ofWholeGroup(operation: Operation<ExprKind.Binary>, a: Variance, b: Variance): Variance | undefined {
  const { operator } = operation;
  const { coordinate: left } = a;
  const { coordinate: right } = b;
  if (operator === Tok.Star) return left?.of === "size" && right?.of === "size" ? SIZE : undefined;
  // `global - local` is where the group starts, and `global / size` is its number.
  const isGlobal = left?.of === "range";
  if (operator === Tok.Minus)
    return isGlobal && right?.of === "group" && right.dimension === left.dimension ? UNIFORM : undefined;
  if (operator !== Tok.Slash) return undefined;
  const isByConstant = isGlobal && (fold.integerValue(operation.right) ?? 0n) >= LEAST_GROUP_SIZE;
  return isByConstant || (right?.of === "size" && left?.of !== "group") ? UNIFORM : undefined;
}
