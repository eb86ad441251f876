// A SPIR-V function has at most 255 parameters. One that needs more takes its last ones in a struct.

import { LIMITS } from "../base/limits.ts";
import { linkName } from "../ir/linkage.ts";
import type { Program } from "../ir/program.ts";
import { quoted } from "../ir/spell.ts";
import { ExprKind, FunctionDecl, StmtKind, Variable, variableExpr, type Expr, type Stmt } from "../ir/tree.ts";
import { fillStruct, Qual, recordType, TypeKind, VOID, type RecordType } from "../ir/types.ts";
import { isIndirect } from "./types.ts";

const roomIn = (declaration: FunctionDecl): number =>
  LIMITS.spirvParameters - (isIndirect(declaration, declaration.type.result) ? 1 : 0);

export const isWide = (declaration: FunctionDecl): boolean => declaration.type.parameters.length > roomIn(declaration);

/** The function that the module has in place of a wide one. */
export function narrowed(program: Program, wide: FunctionDecl, isEntryPoint: boolean): FunctionDecl {
  const { name, type, at, body, parameters } = wide;
  if (isEntryPoint) program.diagnostics.fatal("limit", at, `a kernel can have at most ${roomIn(wide)} parameters`);
  const kept = roomIn(wide) - 1;
  const members = type.parameters.slice(kept);
  const opaque = members.find(({ kind }) => kind === TypeKind.Opaque);
  if (opaque) program.diagnostics.fatal("limit", at, `${quoted(opaque)} must be among the first ${kept} parameters`);
  const record = fillStruct(recordType(false, undefined), members, at);

  const signature = program.types.function(type.result, [...type.parameters.slice(0, kept), record]);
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
