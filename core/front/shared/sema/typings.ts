// Holds the types of a call to an instruction against those that the spec says it takes and gives.

import type { TypingRow } from "../../../../common/tables.ts";
import { evaluate, numericNamed, TermError, type Term } from "../../../../common/terms.ts";
import { spell } from "../../../ir/spell.ts";
import { BOOL, elementOf, isNumeric, lanesOf, spaceName, TypeKind, vectorOf, type Type } from "../../../ir/types.ts";

/** A term, and the name of the type or address space that it must stand for. */
type Demand = readonly [term: Term, name: string];

const same = (name: string): string => name;

/** SPIR-V's integers have no sign. */
const signless = (name: string): string => (numericNamed(name)?.kind === "signed" ? `u${name}` : name);

function nameOf(type: Type): string {
  if (type.kind === TypeKind.Atomic) return nameOf(type.value);
  if (!isNumeric(type)) return spell(type);
  return signless(vectorOf(elementOf(type).underlying ?? elementOf(type), lanesOf(type)).name);
}

function demandsOf(term: Term, type: Type): Demand[] | undefined {
  if (typeof term !== "object" || term[0] !== "pointer") return [[term, nameOf(type)]];
  if (type.kind !== TypeKind.Pointer) return undefined;
  // A bool in memory is a byte.
  return [
    [term[1], type.pointee === BOOL ? "uchar" : nameOf(type.pointee)],
    [term[2], spaceName(type.quals)],
  ];
}

/** `actual` are the types of the ordinary operands, and then that of the result. */
export function fitsTyping({ types, variables, where }: TypingRow, actual: readonly Type[]): boolean {
  const groups = types.map((term, index) => actual[index] && demandsOf(term, actual[index]));
  if (actual.length !== types.length || !groups.every((group) => group !== undefined)) return false;
  const demands = groups.flat();
  const bindings = Object.fromEntries(
    variables.map((variable) => [variable, demands.find(([term]) => term === variable)?.[1] ?? ""]),
  );
  try {
    return (
      demands.every(([term, name]) => signless(String(evaluate(term, bindings, same))) === name) &&
      (where === undefined || evaluate(where, bindings, same) === true)
    );
  } catch (error) {
    if (error instanceof TermError) return false;
    throw error;
  }
}
