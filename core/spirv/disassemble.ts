// Words to the assembly that spirv-as reads, for -S.

import { Op } from "../../generated/opcodes.ts";
import { floatFromBits } from "../base/arithmetic.ts";
import { SIZED_LITERAL, type DecodedOperand, type Grammar } from "../spec/grammar.ts";
import type { Id } from "./module.ts";
import { decodeString } from "./words.ts";

const HEADER_WORDS = 5;
const RESULT_COLUMN = 14;

interface Instruction {
  readonly opcode: Op;
  readonly type: Id | undefined;
  readonly result: Id | undefined;
  readonly operands: readonly number[];
}

interface Scalar {
  readonly bits: number;
  readonly isFloat: boolean;
  /** Whether it is a float in another format than IEEE's. */
  readonly isEncoded: boolean;
}

export function disassemble(words: Uint32Array, grammar: Grammar): string {
  const instructions = split(words, grammar);
  const listing = new Listing(grammar, instructions);
  const header = ["; SPIR-V", `; Version: ${words[1] >> 16}.${(words[1] >> 8) & 0xff}`, `; Bound: ${words[3]}`];
  return `${[...header, ...instructions.map((instruction) => listing.line(instruction))].join("\n")}\n`;
}

function split(words: Uint32Array, grammar: Grammar): Instruction[] {
  const instructions: Instruction[] = [];
  for (let at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
    const opcode: Op = words[at] & 0xffff;
    const { hasType, hasResult } = grammar.instruction(opcode);
    const operands = [...words.subarray(at + 1, at + (words[at] >>> 16))];
    const type = hasType ? operands.shift() : undefined;
    instructions.push({ opcode, type, result: hasResult ? operands.shift() : undefined, operands });
  }
  return instructions;
}

class Listing {
  private readonly definitions = new Map<Id, Instruction>();
  private readonly names = new Map<Id, string>();

  constructor(
    private readonly grammar: Grammar,
    instructions: readonly Instruction[],
  ) {
    const taken = new Set<string>();
    for (const instruction of instructions) {
      if (instruction.result !== undefined) this.definitions.set(instruction.result, instruction);
      const [id, wanted] = this.suggestName(instruction);
      if (id === undefined || wanted === undefined || this.names.has(id)) continue;
      const name = wanted.replace(/\W/g, "_").replace(/^(?=\d|$)/, "_");
      this.names.set(id, taken.has(name) ? `${name}__${id}` : name);
      taken.add(name);
    }
  }

  line(instruction: Instruction): string {
    const { opcode, type, result } = instruction;
    const words = [
      this.grammar.instruction(opcode).name,
      ...(type ? [this.id(type)] : []),
      ...this.operands(instruction),
    ];
    const gap = opcode === Op.Function ? "\n" : "";
    return `${gap}${(result ? `${this.id(result)} =` : "").padStart(RESULT_COLUMN)} ${words.join(" ")}`;
  }

  private id(id: Id): string {
    return `%${this.names.get(id) ?? id}`;
  }

  private suggestName({ opcode, type = 0, result, operands }: Instruction): [Id | undefined, string | undefined] {
    const [first, second] = operands;
    const nameOf = (id: Id): string => this.id(id).slice(1);
    switch (opcode) {
      case Op.EntryPoint:
        return [second, decodeString(operands.slice(2))];
      case Op.Name:
        return [first, decodeString(operands.slice(1))];
      case Op.TypeVoid:
      case Op.TypeBool:
        return [result, opcode === Op.TypeVoid ? "void" : "bool"];
      case Op.TypeInt:
        return [result, { 8: "uchar", 16: "ushort", 32: "uint", 64: "ulong" }[first] ?? `u${first}`];
      case Op.TypeFloat:
        if (operands.length > 1) return [result, this.grammar.enumerantsIn("FPEncoding", second)[0]?.name];
        return [result, { 16: "half", 32: "float", 64: "double" }[first]];
      case Op.TypeVector:
        return [result, `v${second}${nameOf(first)}`];
      case Op.TypePointer:
        return [result, `_ptr_${this.grammar.enumerantsIn("StorageClass", first)[0]?.name}_${nameOf(second)}`];
      case Op.Constant:
        return [
          result,
          `${nameOf(type)}_${this.number(operands, this.scalar(type)).replace("-", "n").replace("!", "")}`,
        ];
      default:
        return [undefined, undefined];
    }
  }

  private scalar(type: Id | undefined): Scalar {
    const definition = this.definitions.get(type ?? 0);
    const isFloat = definition?.opcode === Op.TypeFloat;
    return { bits: definition?.operands[0] ?? 32, isFloat, isEncoded: isFloat && definition.operands.length > 1 };
  }

  private operands({ opcode, type, operands }: Instruction): string[] {
    const { grammar } = this;
    const scalar = this.scalar(opcode === Op.Switch ? this.definitions.get(operands[0])?.type : type);
    const format = (inner: number, set: string | undefined, words: readonly number[]): string[] =>
      grammar
        .decode(grammar.instruction(inner, set).operands, words, scalar.bits > 32 ? 2 : 1)
        .map((one) => this.operand(one, scalar));

    if (opcode === Op.SpecConstantOp)
      return [grammar.instruction(operands[0]).name.slice(2), ...format(operands[0], undefined, operands.slice(1))];
    if (opcode !== Op.ExtInst) return format(opcode, undefined, operands);
    const setName = decodeString(this.definitions.get(operands[0])?.operands ?? []);
    const [prefix] = [...grammar.sets].find(([, { name }]) => name === setName) ?? [];
    // An assembler knows the instructions of a non-semantic set only by number.
    const name = setName.startsWith("NonSemantic.")
      ? String(operands[1])
      : grammar.instruction(operands[1], prefix).name.split(".")[1];
    return [this.id(operands[0]), name, ...format(operands[1], prefix, operands.slice(2))];
  }

  private operand({ kind, words, enumerants }: DecodedOperand, scalar: Scalar): string {
    if (enumerants.length > 0) return enumerants.map((enumerant) => enumerant?.name ?? words[0]).join("|");
    if (kind === "LiteralString") return `"${decodeString(words).replace(/["\\]/g, "\\$&")}"`;
    if (kind === SIZED_LITERAL) return this.number(words, scalar);
    if (kind === "LiteralFloat") return this.number(words, { bits: 32, isFloat: true, isEncoded: false });
    return this.grammar.kinds.get(kind) === "Id" ? this.id(words[0]) : String(words[0]);
  }

  private number([low, high = 0]: readonly number[], { bits, isFloat, isEncoded }: Scalar): string {
    // An assembler takes a raw word for any format, whether or not it knows that format.
    if (isEncoded) return `!0x${low.toString(16)}`;
    const encoding = (BigInt(high) << 32n) | BigInt(low);
    if (!isFloat) return String(encoding);
    const value = floatFromBits(encoding, bits);
    const overflow = `p+${2 ** (bits === 16 ? 4 : bits === 32 ? 7 : 10)}`;
    if (Number.isNaN(value)) return `0x1.8${overflow}`;
    if (!Number.isFinite(value)) return `${value < 0 ? "-" : ""}0x1${overflow}`;
    if (Object.is(value, -0)) return "-0";
    // The fewest digits that give the same float back.
    for (let digits = 1; bits === 32 && digits < 9; digits++) {
      const short = Number(value.toPrecision(digits));
      if (Math.fround(short) === value) return String(short);
    }
    return String(value);
  }
}
