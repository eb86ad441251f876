// The entries of SPIRVInstrInfo.td.

import type { InstructionModel, OperandModel } from "../../../generated/schemas/model.ts";
import type { Grammar } from "../../model/grammar.ts";
import { kindIn, type Vocabulary } from "./vocabulary.ts";

export interface InstructionEntry {
  readonly name: string;
  readonly opcode: number;
  readonly result: string;
  readonly operands: string;
  readonly assembly: string;
}

/** The back end lists the operands that are always there, up to the first of no fixed size. */
export function instructionEntry(grammar: Grammar, vocabulary: Vocabulary, one: InstructionModel): InstructionEntry {
  const isOpen = ({ kind, quantifier }: OperandModel): boolean =>
    quantifier !== undefined || grammar.categoryOf(kind) === "Composite" || kind === "LiteralContextDependentNumber";
  const hasTail = ({ kind }: OperandModel): boolean =>
    kind === "LiteralString" || [...grammar.enumerants(kind)].some(({ entry }) => entry.parameters);
  const classOf = ({ kind }: OperandModel): string => {
    if (grammar.categoryOf(kind) === "Id") return "ID";
    return kind === "LiteralString" ? "StringImm" : (kindIn(vocabulary, kind)?.def ?? "i32imm");
  };

  const end = one.operands.findIndex((operand) => isOpen(operand) || hasTail(operand));
  const fixed = end < 0 ? one.operands : one.operands.slice(0, isOpen(one.operands[end]) ? end : end + 1);
  const names = namesOf(fixed);
  const operands = [
    ...(one.hasType ? [["TYPE", "$type"]] : []),
    ...fixed.map((operand, index) => [classOf(operand), `$${names[index]}`]),
  ];
  return {
    name: one.name,
    opcode: one.opcode,
    result: one.hasResult ? `${one.name.startsWith("OpType") && !one.hasType ? "TYPE" : "ID"}:$res` : "",
    operands: [...operands.map((pair) => pair.join(":")), ...(end < 0 ? [] : ["variable_ops"])].join(", "),
    assembly: [...(one.hasResult ? ["$res ="] : []), one.name, ...operands.map(([, name]) => name)].join(" "),
  };
}

/** The grammar's names are free text, and may repeat. */
function namesOf(operands: readonly OperandModel[]): string[] {
  const taken = new Set(["res", "type"]);
  return operands.map(({ name, kind }) => {
    const words = (name ?? kind).toLowerCase().match(/[a-z]\w*|\d+/g) ?? [];
    let unique = words.join("_").replace(/^(?![a-z])/, "operand");
    while (taken.has(unique)) unique += "_";
    taken.add(unique);
    return unique;
  });
}
