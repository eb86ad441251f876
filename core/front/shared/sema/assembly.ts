// Checks an asm statement, and turns GNU's notation into LLVM's, as clang does before the Khronos translator copies it.

import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { BOOL, ERROR, isInteger, isNumeric, TypeKind, VOID } from "../../../ir/types.ts";
import { checkModifiable } from "./lvalues.ts";
import type { Sema } from "./sema.ts";

export interface AssemblyText {
  readonly value: string;
  readonly at: Location;
}

export interface AssemblyOperand {
  readonly name: string | undefined;
  readonly constraint: AssemblyText;
  readonly expr: Expr;
}

interface WrittenAssembly {
  readonly at: Location;
  readonly template: AssemblyText;
  readonly isVolatile: boolean;
  /** Without any colon, a `%` is only text. */
  readonly isBasic: boolean;
  readonly outputs: readonly AssemblyOperand[];
  readonly inputs: readonly AssemblyOperand[];
  readonly clobbers: readonly AssemblyText[];
}

const MAX_OPERANDS = 100;

export function assemblyStatement(s: Sema, written: WrittenAssembly): Expr {
  const { at, template, isVolatile, isBasic, outputs, inputs, clobbers } = written;
  const operands = [...outputs, ...inputs];
  if (operands.length > MAX_OPERANDS) return s.error("limit", at, `assembly can have at most ${MAX_OPERANDS} operands`);
  if (!operands.every((operand) => checkOperand(s, operand, operands))) return INVALID;

  const isRead = ({ constraint }: AssemblyOperand): boolean => constraint.value.startsWith("+");
  const tied = outputs.flatMap((output, index) => (isRead(output) ? String(index) : []));
  const taken = new Set(tied);
  const constraints = [
    ...outputs.map((output) => outputConstraint(s, output)),
    ...inputs.map((input) => inputConstraint(s, input, outputs, taken)),
    ...tied,
    ...clobbers.map((clobber) => clobberConstraint(s, clobber)),
  ];
  const text = isBasic ? template.value.replaceAll("$", "$$$$") : translated(s, template, operands, tied.length);
  if (text === undefined || constraints.includes(undefined)) return INVALID;
  return {
    kind: ExprKind.Assembly,
    type: VOID,
    at,
    text,
    constraints: constraints.join(),
    hasSideEffects: isVolatile || outputs.length === 0,
    outputs: outputs.map((output) => ({ target: output.expr, isRead: isRead(output) })),
    inputs: inputs.map(({ expr }) => expr),
  };
}

function refuse(s: Sema, at: Location, message: string): undefined {
  s.error("type", at, message);
  return undefined;
}

function checkOperand(s: Sema, operand: AssemblyOperand, all: readonly AssemblyOperand[]): boolean {
  const { name, expr, constraint } = operand;
  const { type, at } = expr;
  if (name !== undefined && all.find((other) => other.name === name) !== operand)
    refuse(s, constraint.at, `two operands are named '${name}'`);
  else if (type.kind === TypeKind.Pointer || (isNumeric(type) && type !== BOOL)) return true;
  else if (type !== ERROR)
    refuse(s, at, `an operand of assembly must be an integer, a float, a vector or a pointer, not ${quoted(type)}`);
  return false;
}

/** What says where an operand may be. A consumer gives the letters their meaning, as in `rw` or `rw.u`. */
function letters(s: Sema, text: string, { value, at }: AssemblyText): string | undefined {
  if (!/^[a-z][a-z.]*$/i.test(text)) return refuse(s, at, `the constraint "${value}" cannot be encoded in SPIR-V`);
  if (/[moV]/.test(text) && !/[rgX]/.test(text))
    return refuse(s, at, `SPIR-V cannot pass an operand in memory, as "${value}" asks; pass its address with "r"`);
  return text.replaceAll("g", "imr");
}

function outputConstraint(s: Sema, { constraint, expr }: AssemblyOperand): string | undefined {
  const match = /^[=+](&?)(.*)/s.exec(constraint.value);
  if (!match) return refuse(s, constraint.at, "the constraint of an output must start with '=' or '+'");
  const place = letters(s, match[2], constraint);
  return place && checkModifiable(s, expr, expr.at) ? `=${match[1]}${place}` : undefined;
}

/** `taken` has the numbers of the outputs that already share their place with an input. */
function inputConstraint(
  s: Sema,
  { constraint, expr }: AssemblyOperand,
  outputs: readonly AssemblyOperand[],
  taken: Set<string>,
): string | undefined {
  const { value, at } = constraint;
  if (!/^(\d+|\[\w+\])$/.test(value)) {
    if (/^[in]+$/.test(value) && !fold.isConstant(expr))
      return refuse(s, expr.at, `the constraint "${value}" needs a constant`);
    return letters(s, value, constraint);
  }
  const index = indexOf(value, outputs);
  const output = index < 0 ? undefined : outputs.at(index)?.expr.type;
  if (!output) return refuse(s, at, `the constraint "${value}" names no output`);
  if (taken.has(String(index))) return refuse(s, at, `output ${index} already has an input`);
  const { type } = expr;
  if (type !== output && !(isInteger(type) && isInteger(output) && type.bits === output.bits))
    return refuse(s, expr.at, `this input must have the type of its output, ${quoted(output)}, not ${quoted(type)}`);
  taken.add(String(index));
  return String(index);
}

/** SPIR-V has no registers to name. */
const clobberConstraint = (s: Sema, { value, at }: AssemblyText): string | undefined =>
  value === "memory" || value === "cc"
    ? `~{${value}}`
    : refuse(s, at, `assembly can clobber only "memory" and "cc", not "${value}"`);

/** Of `2` or `[name]`. Negative for a name that no operand has. */
const indexOf = (reference: string, operands: readonly AssemblyOperand[]): number =>
  reference.startsWith("[") ? operands.findIndex(({ name }) => name === reference.slice(1, -1)) : Number(reference);

const ESCAPES: Readonly<Record<string, string>> = { $: "$$", "%%": "%", "%=": "${:uid}" };

/** The outputs that are read too have numbers after all the operands. */
function translated(
  s: Sema,
  { value, at }: AssemblyText,
  operands: readonly AssemblyOperand[],
  tied: number,
): string | undefined {
  let fault: string | undefined;
  const text = value.replace(/\$|%([a-zA-Z]?)(\d+|\[\w+\])|%.?/gsu, (whole, modifier: string, reference?: string) => {
    if (reference === undefined) {
      if (!(whole in ESCAPES)) fault ??= `'${whole}' means nothing in assembly; write '%%' for a percent sign`;
      return ESCAPES[whole];
    }
    const index = indexOf(reference, operands);
    if (index < 0 || index >= operands.length + tied) fault ??= `'${whole}' names no operand`;
    return modifier ? `\${${index}:${modifier}}` : `$${index}`;
  });
  return fault === undefined ? text : refuse(s, at, fault);
}
