import type { Diagnostics } from "../base/diagnostics.ts";
import { LIMITS } from "../base/limits.ts";
import type { Location } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import type { Token } from "./atoms.ts";

/** The preprocessor's output: each token followed by its location. */
export class TokenBuffer {
  length = 0;
  private words = new Int32Array(256);

  constructor(private readonly diagnostics: Diagnostics) {}

  add(token: Token, at: Location): void {
    const { length } = this;
    const words = length < this.words.length ? this.words : this.grow(at);
    words[length] = token;
    words[length + 1] = at;
    this.length = length + 2;
  }

  /** Gives the copy. */
  addAll(tokens: ArrayLike<number>, at: Location): Int32Array {
    const start = this.length;
    while (start + tokens.length > this.words.length) this.grow(at);
    this.words.set(tokens, start);
    return this.words.subarray(start, (this.length += tokens.length));
  }

  at(position: number): Token {
    return 2 * position < this.length ? this.words[2 * position] : Tok.End;
  }

  /** Ends with Tok.End, which stands where the last token does, or else at `start`. */
  finish(start: Location): Int32Array {
    this.add(Tok.End, this.length > 0 ? this.words[this.length - 1] : start);
    return this.words.subarray(0, this.length);
  }

  private grow(at: Location): Int32Array {
    if (this.words.length >= 2 * LIMITS.tokens)
      this.diagnostics.fatal("limit", at, `the source has more than ${LIMITS.tokens} tokens`);
    const larger = new Int32Array(Math.min(4 * this.words.length, 2 * LIMITS.tokens));
    larger.set(this.words);
    return (this.words = larger);
  }
}
