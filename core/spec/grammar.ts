// The SPIR-V grammar as the compiler consults it.

import type {
  CapabilityRow,
  EnumerantRow,
  GrammarTables,
  InstructionRow,
  OperandRow,
  RequirementRow,
  TypingRow,
} from "../../common/tables.ts";
import { LayeredTable } from "./text-table.ts";

/** One operand of an encoded instruction. */
export interface DecodedOperand {
  readonly kind: string;
  readonly words: readonly number[];
  /** Those that an enumeration's word stands for. */
  readonly enumerants: readonly (EnumerantRow | undefined)[];
}

/** All that emitting an instruction needs to know. */
export interface InstructionFacts {
  readonly row: InstructionRow;
  readonly rules: readonly RequirementRow[];
  /** The position of the first operand that may be an enumerant. Most, and often all, need no decoding. */
  readonly firstEnumerant: number;
}

export class Grammar {
  readonly baseline: readonly string[];
  readonly sets: ReadonlyMap<string, GrammarTables["sets"][string]>;
  /** Opcodes that are known to ask nothing of a module, so that their rows need not be read. */
  readonly unconditional: readonly number[];
  readonly extensions: LayeredTable<true>;
  readonly opcodes: LayeredTable<number>;
  readonly kinds: LayeredTable<string | readonly string[]>;
  readonly enumerants: LayeredTable<EnumerantRow>;
  readonly capabilities: LayeredTable<CapabilityRow>;
  private readonly instructions: LayeredTable<InstructionRow>;
  private readonly requirements: LayeredTable<readonly RequirementRow[]>;
  private readonly typings: LayeredTable<readonly TypingRow[]>;

  /** By the prefix of an extended set, and then by opcode. */
  private readonly facts = new Map<string | undefined, Map<number, InstructionFacts>>();
  private readonly enumerantNames = new Map<string, ReadonlyMap<string | undefined, number>>();

  constructor(layers: readonly GrammarTables[]) {
    this.baseline = layers.flatMap((layer) => layer.baseline);
    this.sets = new Map(layers.flatMap((layer) => Object.entries(layer.sets)));
    // A further layer may add a requirement to any.
    this.unconditional = (layers.length === 1 && layers[0].unconditional) || [];
    this.extensions = new LayeredTable(layers.map((layer) => layer.extensions));
    this.opcodes = new LayeredTable(layers.map((layer) => layer.opcodes));
    this.kinds = new LayeredTable(layers.map((layer) => layer.kinds));
    this.enumerants = new LayeredTable(layers.map((layer) => layer.enumerants));
    this.capabilities = new LayeredTable(layers.map((layer) => layer.capabilities));
    this.instructions = new LayeredTable(layers.map((layer) => layer.instructions));
    this.requirements = new LayeredTable(layers.map((layer) => layer.requirements));
    this.typings = new LayeredTable(layers.map((layer) => layer.typings ?? ""));
  }

  /** `set` is the prefix of an extended instruction set. */
  instruction(opcode: number, set?: string): InstructionRow {
    const row = this.instructions.get(set === undefined ? opcode : `${set}.${opcode}`);
    if (!row) throw new RangeError(`the spec has no instruction ${opcode}`);
    return row;
  }

  factsOf(opcode: number, set?: string): InstructionFacts {
    let known = this.facts.get(set);
    if (!known) this.facts.set(set, (known = new Map<number, InstructionFacts>()));
    let facts = known.get(opcode);
    if (!facts) {
      const row = this.instruction(opcode, set);
      const first = row.operands.findIndex(({ kind }) => !kind.startsWith("Id") && kind !== "LiteralInteger");
      const rules = this.rulesFor(set === undefined ? opcode : `${set}.${opcode}`);
      known.set(opcode, (facts = { row, rules, firstEnumerant: first < 0 ? Infinity : first }));
    }
    return facts;
  }

  /** The hand-written rules for an opcode, or for values made of a scalar type. */
  rulesFor(key: number | string): readonly RequirementRow[] {
    const layers = this.requirements.perLayer(key);
    return layers.length === 1 ? (layers[0] ?? []) : layers.flatMap((rows) => rows ?? []);
  }

  /** By an instruction's name, or by "Kind.Enumerant". Those of the layers add up. */
  typingsOf(key: string): readonly TypingRow[] {
    const layers = this.typings.perLayer(key);
    return layers.length === 1 ? (layers[0] ?? []) : layers.flatMap((rows) => rows ?? []);
  }

  enumerantNamed(kind: string, name: string): number | undefined {
    const { enumerants, enumerantNames } = this;
    if (!enumerantNames.has(kind)) {
      const keys =
        this.kinds.get(kind) === undefined ? [] : enumerants.keys().filter((key) => key.startsWith(`${kind}.`));
      enumerantNames.set(
        kind,
        new Map(keys.map((key) => [enumerants.get(key)?.name, Number(key.slice(kind.length + 1))])),
      );
    }
    return enumerantNames.get(kind)?.get(name);
  }

  /** The word for one enumerant, or for several of a mask. Nothing if the names give none. */
  enumerantsNamed(kind: string, names: readonly string[]): number | undefined {
    const values = names.flatMap((name) => this.enumerantNamed(kind, name.trim()) ?? []);
    const isWhole = values.length === names.length && (names.length === 1 || this.kinds.get(kind) === "BitEnum");
    return isWhole ? values.reduce((mask, bit) => mask | bit) >>> 0 : undefined;
  }

  /** The operands that follow an enumerant. */
  parametersOf(kind: string, value: number): readonly OperandRow[] {
    return this.enumerants.get(`${kind}.${value}`)?.parameters ?? [];
  }

  /** One enumerant for a value, one for each bit of a mask, and none if the kind is no enumeration. */
  enumerantsIn(kind: string, word: number): (EnumerantRow | undefined)[] {
    const category = this.kinds.get(kind);
    if (category === "ValueEnum" || (category === "BitEnum" && word === 0))
      return [this.enumerants.get(`${kind}.${word}`)];
    const enumerants = [];
    for (let rest = category === "BitEnum" ? word : 0; rest !== 0; rest &= rest - 1)
      enumerants.push(this.enumerants.get(`${kind}.${(rest & -rest) >>> 0}`));
    return enumerants;
  }

  /** Splits words into operands. `literalWords` is the width of a literal that is as wide as some type. */
  decode(operands: readonly OperandRow[], words: readonly number[], literalWords = 1): DecodedOperand[] {
    const decoded: DecodedOperand[] = [];
    const expected = operands.toReversed();
    for (let at = 0; at < words.length;) {
      const kind = (expected.at(-1)?.quantifier === "*" ? expected.at(-1) : expected.pop())?.kind ?? "IdRef";
      const parts = this.kinds.get(kind);
      if (typeof parts === "object") {
        for (let i = parts.length - 1; i >= 0; i--)
          expected.push({ kind: i === 0 && parts[i] === "LiteralInteger" ? SIZED_LITERAL : parts[i] });
        continue;
      }
      let count = kind === SIZED_LITERAL ? literalWords : 1;
      while (kind === "LiteralString" && words[at + count - 1] >>> 24 !== 0) count++;
      const enumerants = this.enumerantsIn(kind, words[at]);
      for (let i = enumerants.length - 1; i >= 0; i--)
        expected.push(...(enumerants[i]?.parameters?.toReversed() ?? []));
      decoded.push({ kind, words: words.slice(at, (at += count)), enumerants });
    }
    return decoded;
  }
}

export const SIZED_LITERAL = "LiteralContextDependentNumber";
