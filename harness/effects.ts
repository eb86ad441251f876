// Holds a claim that a builtin is const or pure against the code that a call becomes, bodies included.

import { sharedEffectOf, type Effects } from "../common/effects.ts";
import type { Spec } from "../core/index.ts";

/** The storage classes of memory that a function does not have to itself. */
const SHARED_POINTER = /(%\w+) = OpTypePointer (?:CrossWorkgroup|Workgroup) /g;

export class EffectChecker {
  /** By id: the words of each instruction, from its name on. */
  private readonly functions = new Map<string, string[][]>();
  private definitions: string[][][] | undefined;
  private readonly sharedPointers = new Set<string>();

  constructor(
    private readonly spec: Spec,
    assembly: string,
  ) {
    const sharedTypes = new Set([...assembly.matchAll(SHARED_POINTER)].map(([, id]) => id));
    let current: string[][] = [];
    for (const [, id, text] of assembly.matchAll(/^ *(?:(%\w+) = )?(Op.*)/gm)) {
      const words = text.split(" ");
      if (words[0] === "OpFunction") this.functions.set(id, (current = []));
      if (sharedTypes.has(words[1])) this.sharedPointers.add(id);
      current.push(words);
    }
  }

  /** What the function that is defined `index`th does against the claim. */
  fault(index: number, claim: Effects | undefined): string | undefined {
    if (claim !== "const" && claim !== "pure") return undefined;
    this.definitions ??= [...this.functions.values()].filter((code) => code.some(([name]) => name === "OpLabel"));
    const reached = new Set([this.definitions[index]]);
    for (const code of reached) {
      for (const [name, ...operands] of code) {
        if (name === "OpFunctionCall") reached.add(this.functions.get(operands[1]) ?? []);
        const deed = this.deedOf(name, operands, claim);
        if (deed !== undefined) return `it is said to be ${claim}, but its ${name} ${deed}`;
      }
    }
    return undefined;
  }

  private deedOf(name: string, operands: readonly string[], claim: Effects): string | undefined {
    if (name === "OpStore" && this.sharedPointers.has(operands[0])) return "writes memory";
    if (name === "OpLoad" && claim === "const" && this.sharedPointers.has(operands[1])) return "reads memory";
    const opcode = this.spec.grammar.opcodes.get(name.slice("Op".length));
    return opcode === undefined ? undefined : sharedEffectOf(this.spec.grammar.instruction(opcode));
  }
}
