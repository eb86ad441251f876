// A literal such as `0.5` that makes a kernel compute in double precision, when nothing else in it is a double. That is
// many times slower on most devices, and those without it refuse the module.

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, isDesignator, StmtKind, type Expr, type FunctionDecl } from "../../../ir/tree.ts";
import { DOUBLE, elementOf, isNumeric, type Type } from "../../../ir/types.ts";
import { allPartsIn, expressionsIn, statementsIn } from "./expressions.ts";
import type { Lint } from "./lint.ts";

const CODE = "double-literal";

/** A number with a point or an exponent, and no suffix. */
const DOUBLE_LITERAL = /^(0x.*p[-+]?\d+|\d*\.\d*(e[-+]?\d+)?|\d+e[-+]?\d+)$/i;

const isDouble = ({ type }: { readonly type: Type }): boolean => isNumeric(type) && elementOf(type) === DOUBLE;

interface Survey {
  /** Whether it has a double that its author asked for. */
  readonly meansDouble: boolean;
  /** The double constants that it computes with. */
  readonly constants: readonly Expr[];
}

export function checkDoubleLiterals(lint: Lint): void {
  if (!lint.wants(CODE)) return;
  const kernels = lint.reading.unit.functions.filter(({ isKernel }) => isKernel);
  const surveys = new Map([...reachedFrom(kernels, new Set())].map((one) => [one, survey(lint, one)]));
  const callers = new Map([...surveys.keys()].map((one): [FunctionDecl, FunctionDecl[]] => [one, []]));
  for (const caller of surveys.keys()) for (const callee of calleesOf(caller)) callers.get(callee)?.push(caller);
  const meanDouble = new Set([...surveys].flatMap(([one, { meansDouble }]) => (meansDouble ? one : [])));
  for (const callee of meanDouble) for (const caller of callers.get(callee) ?? []) meanDouble.add(caller);

  // A constant is blamed for the first kernel that reaches it.
  const blamed = new Set<FunctionDecl>();
  for (const kernel of kernels.filter((one) => !meanDouble.has(one))) {
    const name = kernel.kernelInfo?.sourceName ?? kernel.name;
    for (const { at } of [...reachedFrom([kernel], blamed)].flatMap((one) => surveys.get(one)?.constants ?? [])) {
      const { kind, text } = lint.tokens.atomAt(lint.positionOf(at));
      const remedy = kind === Tok.Number && at > 0 ? `write '${text}f'` : "make it a float";
      lint.warn(CODE, at, `this constant is a double, and brings double precision into '${name}'; ${remedy}`);
    }
  }
}

const calleesOf = ({ calls }: FunctionDecl): FunctionDecl[] => [...calls.keys()].filter((one) => !one.isFromSpec);

/** Passes over those in `seen`, and adds the others to it. */
function reachedFrom(roots: readonly FunctionDecl[], seen: Set<FunctionDecl>): Set<FunctionDecl> {
  const reached = new Set(roots.filter((root) => !seen.has(root)));
  for (const caller of reached) {
    seen.add(caller);
    for (const callee of calleesOf(caller)) if (!seen.has(callee)) reached.add(callee);
  }
  return reached;
}

function survey(lint: Lint, declaration: FunctionDecl): Survey {
  const { body, parameters, at } = declaration;
  const parts = allPartsIn(body);
  const declared = statementsIn(body).flatMap((one) => (one.kind === StmtKind.Declaration ? one.variable : []));
  const isAskedFor = (part: Expr): boolean =>
    isDouble(part) &&
    (isDesignator(part) ||
      part.kind === ExprKind.Reinterpret ||
      (part.kind === ExprKind.Convert && part.at !== part.operand.at) ||
      (isCall(part) && !expressionsIn(part).some(isDouble)));
  const isOwn = !lint.reading.diagnostics.isMuted(at);
  const operations = parts.filter((part) => part.kind === ExprKind.Compare || isDouble(part));
  const constants = operations.flatMap((part) => (fold.isConstant(part) ? [] : expressionsIn(part)));
  return {
    meansDouble: isOwn && ([...parameters, ...declared].some(isDouble) || parts.some(isAskedFor)),
    constants: constants
      .filter(
        (operand) => operand.kind === ExprKind.Constant && operand.type === DOUBLE && isWrittenAsDouble(lint, operand),
      )
      .sort((a, b) => lint.positionOf(a.at) - lint.positionOf(b.at)),
  };
}

const isCall = ({ kind }: Expr): boolean => kind === ExprKind.Call || kind === ExprKind.Builtin;

/** In `x * 0.5 + 1`, the 1 is a double as well by now, but is not to blame. */
function isWrittenAsDouble(lint: Lint, { at }: Expr): boolean {
  const { tokens } = lint;
  const position = lint.positionOf(at);
  const isDoubleLiteral = (kind: Tok, where: number): boolean =>
    kind === Tok.Number && DOUBLE_LITERAL.test(tokens.atomAt(where).text);
  if (tokens.kindAt(position) === Tok.Number) return isDoubleLiteral(Tok.Number, position);
  // A folded constant has the place of its last operator.
  const ends = (kind: Tok): boolean => kind === Tok.Semicolon || kind === Tok.Comma;
  const isOperator = [Tok.Plus, Tok.Minus, Tok.Star, Tok.Slash].includes(tokens.kindAt(position));
  const next = tokens.kindAt(position + 1) === Tok.LeftParen ? tokens.partnerOf(position + 1) : position + 1;
  const start =
    tokens.followsOperand(position) || tokens.kindAt(position - 1) === Tok.RightParen
      ? tokens.seek(position, -1, ends)
      : position;
  return isOperator && tokens.has(start, next + 1, isDoubleLiteral);
}
