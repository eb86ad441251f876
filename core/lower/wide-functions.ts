// A SPIR-V function has at most 255 parameters. One that needs more takes its last ones in a struct.

import { LIMITS } from "../limits.ts";
import { variableExpr } from "../sema/lvalues.ts";
import { linkName } from "../sema/mangle.ts";
import { completeRecord } from "../sema/records.ts";
import type { Sema } from "../sema/sema.ts";
import { quoted } from "../sema/spell.ts";
import { ExprKind, FunctionDecl, StmtKind, Variable, type Expr, type Stmt } from "../sema/tree.ts";
import { Qual, recordType, TypeKind, VOID, type RecordType } from "../sema/types.ts";
import { isIndirect } from "./types.ts";

const roomIn = (declaration: FunctionDecl): number =>
  LIMITS.spirvParameters - (isIndirect(declaration, declaration.type.result) ? 1 : 0);

export const isWide = (declaration: FunctionDecl): boolean => declaration.type.parameters.length > roomIn(declaration);

/** The function that the module has in place of a wide one. */
export function narrowed(s: Sema, wide: FunctionDecl, isEntryPoint: boolean): FunctionDecl {
  const { name, type, at, body, parameters } = wide;
  if (isEntryPoint) s.diagnostics.fatal("limit", at, `a kernel can have at most ${roomIn(wide)} parameters`);
  const kept = roomIn(wide) - 1;
  const members = type.parameters
    .slice(kept)
    .map((type, i) => ({ name: `_${i}`, type, quals: Qual.None, at, attributes: [] }));
  const opaque = members.find(({ type }) => type.kind === TypeKind.Opaque);
  if (opaque) s.diagnostics.fatal("limit", at, `${quoted(opaque.type)} must be among the first ${kept} parameters`);
  const record = recordType(false, undefined);
  completeRecord(s, record, members, [], Infinity);

  const signature = s.types.function(type.result, [...type.parameters.slice(0, kept), record]);
  const narrow = Object.assign(new FunctionDecl(name, signature, at, wide.targetFeatures), wide, { type: signature });
  const rest = new Variable("", record, Qual.Private, at, narrow);
  const unpacking = parameters.slice(kept).map((parameter, i): Stmt => {
    const field = record.fields[i];
    const value: Expr = {
      kind: ExprKind.Member,
      type: field.type,
      at,
      quals: Qual.Private,
      base: variableExpr(rest, at),
      field,
    };
    const target = variableExpr(parameter, at);
    return { kind: StmtKind.Expression, expr: { kind: ExprKind.Initialize, type: VOID, at, target, value } };
  });
  narrow.parameters = body ? [...parameters.slice(0, kept), rest] : [];
  narrow.body = body && { kind: StmtKind.Compound, body: [...unpacking, body] };
  narrow.symbol = () => linkName(wide);
  narrow.ambient = undefined;
  return narrow;
}

/** The arguments of a call to `wide`, as `narrow` takes them. */
export function narrowedArguments(wide: FunctionDecl, narrow: FunctionDecl, args: readonly Expr[]): Expr[] {
  const { type, at } = narrow;
  const all = wide.ambient ? [...args, variableExpr(wide.ambient, at)] : args;
  const kept = type.parameters.length - 1;
  const record = type.parameters[kept] as RecordType;
  return [...all.slice(0, kept), { kind: ExprKind.Composite, type: record, at, elements: all.slice(kept) }];
}
