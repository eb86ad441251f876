// Block literals, their captures, and calls to them.

import type { Location } from "../../../base/sources.ts";
import { contextPointer, literalOf } from "../../../ir/blocks.ts";
import { quoted } from "../../../ir/spell.ts";
import {
  ExprKind,
  FunctionDecl,
  INVALID,
  Variable,
  variableExpr,
  type Attribute,
  type BlockInfo,
  type Expr,
} from "../../../ir/tree.ts";
import { ERROR, fillStruct, Qual, recordType, TypeKind, UINT, VOID, type Type } from "../../../ir/types.ts";
import { targetFeaturesWith } from "../../shared/sema/attributes.ts";
import { callTo, passArguments } from "../../shared/sema/calls.ts";
import { rvalue } from "../../shared/sema/conversions.ts";
import type { Sema } from "../../shared/sema/sema.ts";
import { callPointer } from "./function-values.ts";
import { refuseCapture } from "./variable-arrays.ts";

/** The function that holds a block's body. Its type is settled by `finishBlock`. */
export function startBlock(
  s: Sema,
  attributes: readonly Attribute[],
  at: Location,
): FunctionDecl & { block: BlockInfo } {
  const parent = s.function?.declaration;
  const features = targetFeaturesWith(s, s.environment.configuration.targetFeatures, attributes);
  const invoke = new FunctionDecl(parent?.name ?? "global", s.types.function(VOID, []), at, features);
  const block: BlockInfo = { parent, captures: new Map(), context: recordType(false, undefined) };
  return Object.assign(invoke, { isStatic: true, attributes, block });
}

export function finishBlock(s: Sema, invoke: FunctionDecl & { block: BlockInfo }, result: Type, at: Location): Expr {
  const { block: info, parameters } = invoke;
  const own = parameters.map(({ type }) => type);
  const pointer = contextPointer(s.types);
  invoke.parameters = [new Variable("", pointer, Qual.Private, at, invoke), ...parameters];
  invoke.type = s.types.function(result, [pointer, ...own]);

  s.unit.functions.push(invoke);

  // Size, alignment and an unused function pointer come first, since runtimes read a literal that way.
  const header = [UINT, UINT, pointer];
  const types = [...header, ...[...info.captures.values()].map(({ copy }) => copy.type)];
  fillStruct(info.context, types, at);
  return { kind: ExprKind.Block, type: s.types.block(s.types.function(result, own)), at, invoke, info };
}

/** A use, inside a block, of a variable of a function around it. */
export function capture(s: Sema, variable: Variable, at: Location, user = s.function?.declaration): Expr {
  if (!user?.block || user === variable.owner) return variableExpr(variable, at);
  let captured = user.block.captures.get(variable);
  if (!captured) {
    const { name, type } = variable;
    if (type.kind === TypeKind.Block) return s.error("type", at, `a block cannot capture the block variable '${name}'`);
    if (variable.allocation) return refuseCapture(s, variable, at);
    // An array is captured as the pointer that it decays to.
    const value = rvalue(s, capture(s, variable, at, user.block.parent));
    if (value.kind === ExprKind.Constant || value.kind === ExprKind.Builtin || value.type === ERROR) return value;
    captured = { copy: new Variable(name, value.type, Qual.Private | Qual.Const, at, user), value };
    user.block.captures.set(variable, captured);
  }
  return variableExpr(captured.copy, at);
}

export function callValue(s: Sema, callee: Expr, written: readonly Expr[], at: Location): Expr {
  const { type } = callee;
  const signature = type.kind === TypeKind.Pointer ? type.pointee : type;
  if (signature.kind === TypeKind.Function) return callPointer(s, callee, signature, written, at);
  if (type.kind !== TypeKind.Block)
    return type === ERROR
      ? INVALID
      : s.error("call", at, `called object of type ${quoted(type)} is not a function or block`);
  const literal = literalOf(callee);
  if (!literal) return s.error("call", at, "a block cannot be called before its variable is initialized");
  const args = passArguments(s, type.signature, written, at, ["the block is here", literal.at]);
  return args ? callTo(s, literal.invoke, [callee, ...args], at) : INVALID;
}
