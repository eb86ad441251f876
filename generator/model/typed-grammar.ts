// The grammar and the typings, looked up as the compiler looks them up in its tables.

import type { EnumerantRow, InstructionRow, TypingRow } from "../../common/tables.ts";
import type { TypedGrammar } from "../../common/typings.ts";
import { SpecError } from "../source.ts";
import { parseOperands, type Grammar } from "./grammar.ts";
import type { Typing } from "./typings.ts";

export class ModelGrammar implements TypedGrammar {
  private readonly typings = new Map<string, Typing[]>();
  private readonly typingRows = new Map<string, TypingRow[]>();
  private readonly names = new Map<string, string>();
  private readonly rows = new Map<string, InstructionRow>();
  private readonly enumerants = new Map<string, Map<number, EnumerantRow>>();

  constructor(private readonly grammar: Grammar) {
    for (const { name, entry } of grammar.instructions)
      this.names.set(`${entry.set?.entry.prefix}.${entry.opcode}`, name);
  }

  add(typings: readonly Typing[]): void {
    this.typingRows.clear();
    for (const typing of typings) this.typings.set(typing.key, [...(this.typings.get(typing.key) ?? []), typing]);
  }

  typingsOf(key: string): readonly TypingRow[] {
    let rows = this.typingRows.get(key);
    if (!rows) this.typingRows.set(key, (rows = this.typings.get(key)?.map(({ row }) => row) ?? []));
    return rows;
  }

  instruction(opcode: number, set?: string): InstructionRow {
    return this.instructionNamed(this.names.get(`${set}.${opcode}`) ?? "");
  }

  instructionNamed(name: string): InstructionRow {
    const declared = this.grammar.instructions.find(name);
    if (!declared) throw new RangeError(`the spec has no instruction ${name}`);
    const row = this.rows.get(name) ?? this.grammar.row(declared);
    this.rows.set(name, row);
    return row;
  }

  enumerantValue(kind: string, name: string): number {
    const enumerant = this.grammar.findEnumerant(kind, name);
    if (!enumerant) throw new SpecError(`'${name}' is not a ${kind}`, name);
    return enumerant.entry.value;
  }

  enumerantsIn(kind: string, word: number): (EnumerantRow | undefined)[] {
    const category = this.grammar.categoryOf(kind);
    if (category !== "BitEnum" && category !== "ValueEnum") return [];
    const byValue = this.enumerants.get(kind) ?? this.index(kind);
    if (category === "ValueEnum") return [byValue.get(word)];
    const enumerants = [];
    for (let rest = word; rest !== 0; rest &= rest - 1) enumerants.push(byValue.get((rest & -rest) >>> 0));
    return enumerants;
  }

  private index(kind: string): Map<number, EnumerantRow> {
    const byValue = new Map<number, EnumerantRow>();
    for (const { name, entry } of this.grammar.enumerants(kind))
      byValue.set(entry.value, { name, parameters: parseOperands(entry.parameters), ...this.grammar.needsOf(entry) });
    this.enumerants.set(kind, byValue);
    return byValue;
  }
}
