/** A growing list of SPIR-V words. */
export class Words {
  private buffer = new Uint32Array(16);
  length = 0;

  push(word: number): void {
    if (this.length === this.buffer.length) this.reserve(1);
    this.buffer[this.length++] = word;
  }

  instruction(opcode: number, operands: readonly number[]): void {
    this.push(((operands.length + 1) << 16) | opcode);
    for (let i = 0; i < operands.length; i++) this.push(operands[i]);
  }

  append(other: Words): void {
    this.reserve(other.length);
    this.buffer.set(other.buffer.subarray(0, other.length), this.length);
    this.length += other.length;
  }

  toArray(): Uint32Array {
    return this.buffer.slice(0, this.length);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint32Array(Math.max(this.length + count, 4 * this.buffer.length));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** UTF-8, with a terminator, padded to whole words. */
export function encodeString(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  const words = Array<number>((bytes.length >> 2) + 1).fill(0);
  bytes.forEach((byte, i) => (words[i >> 2] += byte * 2 ** (8 * (i & 3))));
  return words;
}

export function decodeString(words: readonly number[]): string {
  const bytes = new Uint8Array(Uint32Array.from(words).buffer);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}
