// Calls to SPIR-V instructions by name, after one of the spec's `call_prefixes`.
//
// The result type is the program's own prototype's, a type given as the first argument, a suffix such as _Rint4, or
// failing those the type of the first ordinary operand.

import { allOf } from "../../../../common/gate.ts";
import { callsOf, instructionCalledBy } from "../../../../common/instruction-calls.ts";
import { didYouMean } from "../../../../common/nearest.ts";
import type { InstructionRow, OperandRow } from "../../../../common/tables.ts";
import type { Operand } from "../../../../common/typing-terms.ts";
import { isDeclaration, refusalIn, type Misfit } from "../../../../common/typings.ts";
import type { Location } from "../../../base/sources.ts";
import { integerValue } from "../../../ir/fold.ts";
import { operandKey, operandOf } from "../../../ir/shapes.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { boolsLike, ERROR, TypeKind, UINT, VOID, type Type } from "../../../ir/types.ts";
import { misfitOfUse, reportMisfit } from "../../../ir/typings.ts";
import { assignable, integerConstant } from "./conversions.ts";
import { stringText } from "./primaries.ts";
import type { Sema } from "./sema.ts";

export const namesInstruction = (s: Sema, name: string): boolean =>
  instructionCalledBy(s.environment.spec.callPrefixes, name) !== undefined;

export function callInstruction(
  s: Sema,
  name: string,
  given: Type | undefined,
  args: readonly Expr[],
  at: Location,
): Expr {
  const { grammar, callPrefixes } = s.environment.spec;
  const [, key, suffix] =
    /^(?:Op(?!\w*\.))?(.*?)(?:_R([a-z]\w*))?$/.exec(instructionCalledBy(callPrefixes, name) ?? "") ?? [];
  const opcode = grammar.opcodes.get(key);
  if (opcode === undefined) {
    const known = grammar.opcodes.keys().flatMap((one) => callsOf(callPrefixes, one.includes(".") ? one : `Op${one}`));
    return s.error("name", at, `'${name}' names no SPIR-V instruction${didYouMean(name, known)}`);
  }
  const set = key.includes(".") ? key.split(".")[0] : undefined;
  const row = grammar.instruction(opcode, set);
  const refusal = refusalIn(grammar.typingsOf(row.name));
  if (refusal !== undefined || isDeclaration(row, s.environment.spec.meaningOf(row)))
    return s.error("call", at, `${row.name} cannot be called as a function${refusal ? `: ${refusal}` : ""}`);
  if (!s.environment.require(allOf(row.gate, set && grammar.sets.get(set)?.gate), at, `'${name}'`)) return INVALID;
  if (args.some(({ type }) => type === ERROR)) return INVALID;

  const operands = matchOperands(s, name, row, args, at);
  if (!operands) return INVALID;
  const hasResult = set !== undefined || row.hasType;
  const type = !hasResult
    ? VOID
    : (given ?? (suffix === undefined ? impliedType(s, row, args, operands) : s.specTypes.declared(suffix)?.type));
  if (!type) return s.error("call", at, `'${name}' needs a result type: pass one as the first argument`);
  if (!checkTypes(s, name, row, operands, type, at)) return INVALID;
  const call: Expr = { kind: ExprKind.Instruction, type, at, set, opcode, operands };
  s.builtins.noteOperation(call, call);
  return call;
}

type Given = Expr | number | string;

function misfitOf(s: Sema, row: InstructionRow, given: Given[], result: Type): Misfit | undefined {
  const { grammar } = s.environment.spec;
  const keys = given.map((one) => (typeof one === "object" ? operandKey(one.type, one) : JSON.stringify(one)));
  return misfitOfUse(s, `call ${row.name} ${result.id} ${keys.join()}`, (typings) => {
    const operands = given.map((one): Operand => {
      if (typeof one === "object") return operandOf(grammar, one.type, one);
      return typeof one === "number" ? { values: [one] } : {};
    });
    return typings.instruction(row, operands, operandOf(grammar, result));
  });
}

function checkTypes(s: Sema, name: string, row: InstructionRow, given: Given[], result: Type, at: Location): boolean {
  const { grammar } = s.environment.spec;
  const misfit = misfitOf(s, row, given, result);
  if (misfit) {
    reportMisfit(s.diagnostics, at, misfit, misfit.name === row.name ? `'${name}'` : misfit.name);
  } else if (
    grammar.typingsOf(row.name).length === 0 &&
    (result !== VOID || given.some((one) => typeof one === "object"))
  ) {
    const message = `the spec has no types for ${row.name}, so this call is not checked and the module may be invalid`;
    s.diagnostics.warn("unchecked-instruction", at, message);
  }
  return !misfit;
}

function impliedType(s: Sema, row: InstructionRow, args: readonly Expr[], given: Given[]): Type | undefined {
  const type = args[row.operands.findIndex(({ kind }) => kind === "IdRef")]?.type as Type | undefined;
  if (type && s.environment.spec.meaningOf(row) === "truth") {
    // The class also has the instruction that selects, which gives what its last operand is.
    const choices = [boolsLike(type), args[args.length - 1].type];
    return choices.find((choice) => !misfitOf(s, row, given, choice)) ?? choices[0];
  }
  const value = type?.kind === TypeKind.Pointer ? type.pointee : type;
  return value?.kind === TypeKind.Atomic ? value.value : value;
}

function matchOperands(
  s: Sema,
  name: string,
  row: InstructionRow,
  args: readonly Expr[],
  at: Location,
): Given[] | undefined {
  const { grammar } = s.environment.spec;
  const errorsBefore = s.diagnostics.errorCount;
  const expected: OperandRow[] = [...row.operands];
  const operands: Given[] = [];
  for (const arg of args) {
    const operand = expected[0]?.quantifier === "*" ? expected[0] : expected.shift();
    if (!operand) {
      s.error("call", arg.at, `too many operands for '${name}'`);
      return undefined;
    }
    const { kind } = operand;
    const what = `operand '${operand.name ?? kind}' of '${name}'`;
    if (arg.type === VOID) {
      s.error("call", arg.at, `${what} cannot be void`);
    } else if (kind === "IdRef") {
      operands.push(arg);
    } else if (grammar.kinds.get(kind) === "Id") {
      // IdScope holds a Scope, and so on.
      const [word, enumeration] = [assignable(s, arg, UINT, "pass"), kind.slice("Id".length)];
      const value = integerValue(word);
      if (value !== undefined && grammar.enumerantsIn(enumeration, Number(value)).includes(undefined))
        s.error("call", arg.at, `${value} is not a ${enumeration}`);
      operands.push(word);
    } else if (kind === "LiteralString") {
      operands.push(stringText(arg) ?? s.error("call", arg.at, `${what} must be a string literal`));
    } else {
      const word = Number(BigInt.asUintN(32, integerConstant(s, arg, what) ?? 0n));
      operands.push(word);
      for (const enumerant of grammar.enumerantsIn(kind, word).reverse()) {
        if (!enumerant) {
          s.error("call", arg.at, `${word} is not a ${kind}`);
          return undefined;
        }
        s.environment.require(enumerant.gate, arg.at, `${kind} ${enumerant.name}`);
        expected.unshift(...(enumerant.parameters ?? []));
      }
    }
  }
  const missing = expected.find(({ quantifier }) => !quantifier);
  if (missing) s.error("call", at, `'${name}' lacks its operand '${missing.name ?? missing.kind}'`);
  return s.diagnostics.errorCount === errorsBefore ? operands : undefined;
}
