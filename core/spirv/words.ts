import { utf8 } from "../../common/text.ts";

/** What SPIR-V cannot encode, or no consumer has to take. The pipeline adds the place. */
export class BeyondSpirv extends Error {
  constructor(limit: number, things: string) {
    super(`this needs more than the ${limit} ${things} that SPIR-V allows`);
  }
}

/** `length` counts this word too. */
export function firstWord(opcode: number, length: number): number {
  if (length > 0xffff) throw new BeyondSpirv(0xffff, "words in an instruction");
  return length * 0x10000 + opcode;
}

export const NO_WORDS: readonly number[] = [];

/** A growing list of SPIR-V words. */
export class Words {
  private buffer = new Uint32Array(16);
  length = 0;

  push(word: number): void {
    this.reserve(1)[this.length++] = word;
  }

  /** The operands may come in two lists, which is quicker than joining them. */
  instruction(opcode: number, operands: readonly number[], more = NO_WORDS): void {
    const count = 1 + operands.length + more.length;
    const buffer = this.reserve(count);
    let at = this.length;
    buffer[at++] = firstWord(opcode, count);
    for (let i = 0; i < operands.length; i++) buffer[at++] = operands[i];
    for (let i = 0; i < more.length; i++) buffer[at++] = more[i];
    this.length = at;
  }

  append(other: Words): void {
    if (other.length === 0) return;
    this.reserve(other.length).set(other.buffer.subarray(0, other.length), this.length);
    this.length += other.length;
  }

  toArray(): Uint32Array {
    return this.buffer.slice(0, this.length);
  }

  /** Makes room for `count` more words, and gives the array to write them in. */
  reserve(count: number): Uint32Array {
    if (this.length + count <= this.buffer.length) return this.buffer;
    const larger = new Uint32Array(Math.max(this.length + count, 4 * this.buffer.length));
    larger.set(this.buffer);
    return (this.buffer = larger);
  }
}

/** UTF-8, with a terminator, padded to whole words. */
export function encodeString(text: string): number[] {
  const bytes = utf8(text);
  const words: number[] = [];
  for (let at = 0; at <= bytes.length; at += 4) {
    let word = 0;
    for (let i = Math.min(at + 4, bytes.length) - 1; i >= at; i--) word = word * 256 + bytes[i];
    words.push(word);
  }
  return words;
}

export function decodeString(words: readonly number[]): string {
  const bytes = new Uint8Array(Uint32Array.from(words).buffer);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}
