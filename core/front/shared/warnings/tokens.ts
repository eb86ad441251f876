// The tokens of the program, for the checks that are about how something is written. Positions are their indices.

import { lastAtMost } from "../../../../common/sorted.ts";
import type { Location } from "../../../base/sources.ts";
import { bracketStep, isAssignment, isWordOrLiteral, precedenceOf, Tok } from "../../../base/tokens.ts";
import { Flag, type Atom } from "../../../preprocess/atoms.ts";
import type { TokenStream } from "../../../preprocess/preprocessor.ts";

/** A token is mostly near. Once searching has cost this many passes over all of them, an index repays its making. */
const MAX_PASSES = 64;

export class Tokens {
  readonly count: number;
  /** Each token followed by its location. */
  private readonly words: Int32Array;
  private readonly atoms: readonly Atom[];
  private steps = 0;
  private byLocation: Map<Location, number | number[]> | undefined = undefined;

  constructor({ tokens, atoms }: TokenStream) {
    this.count = tokens.length / 2;
    this.words = tokens;
    this.atoms = atoms.all;
  }

  /** Outside the source there is only Tok.End. */
  atomAt(position: number): Atom {
    return this.atoms[position >= 0 && position < this.count ? this.words[2 * position] >> Flag.Bits : Tok.End];
  }

  kindAt(position: number): Tok {
    return this.atomAt(position).kind;
  }

  locationAt(position: number): Location {
    return this.words[2 * position + 1] ?? 0;
  }

  /** The last token with that location up to `near`, or else the first after it. */
  find(at: Location, near: number): number | undefined {
    if (this.steps > MAX_PASSES * this.count) {
      const positions = (this.byLocation ??= this.indexByLocation()).get(at);
      return typeof positions === "object" ? positions[lastAtMost(positions, near)] : positions;
    }
    const { words, count } = this;
    let position = near;
    while (position >= 0 && words[2 * position + 1] !== at) position--;
    this.steps += near - position;
    if (position >= 0) return position;
    for (position = near; position < count && words[2 * position + 1] !== at;) position++;
    this.steps += position - near;
    return position < count ? position : undefined;
  }

  private indexByLocation(): Map<Location, number | number[]> {
    const index = new Map<Location, number | number[]>();
    for (let position = 0; position < this.count; position++) {
      const at = this.locationAt(position);
      const earlier = index.get(at);
      if (typeof earlier === "object") earlier.push(position);
      else index.set(at, earlier === undefined ? position : [earlier, position]);
    }
    return index;
  }

  /** The bracket that matches the one at `position`. */
  partnerOf(position: number): number {
    const direction = bracketStep(this.kindAt(position));
    for (let depth = direction; depth !== 0 && this.kindAt(position) !== Tok.End;) {
      position += direction;
      depth += bracketStep(this.kindAt(position));
    }
    return position;
  }

  /** The next token in a direction that `stops` picks outside any brackets, or else the bracket around `position`. */
  seek(position: number, direction: 1 | -1, stops: (kind: Tok) => boolean): number {
    for (position += direction; ; position += direction) {
      const kind = this.kindAt(position);
      if (kind === Tok.End || stops(kind) || bracketStep(kind) === -direction) return position;
      if (bracketStep(kind) === direction) position = this.partnerOf(position);
    }
  }

  /** Whether `test` holds of any token from `start` until `end`. */
  has(start: number, end: number, test: (kind: Tok, position: number) => boolean): boolean {
    for (let position = start; position < end; position++) if (test(this.kindAt(position), position)) return true;
    return false;
  }

  /** Whether an operator there can only be a binary one. After a `)` it might follow a cast. */
  followsOperand(position: number): boolean {
    const kind = this.kindAt(position - 1);
    return kind === Tok.RightBracket || (isWordOrLiteral(kind) && kind !== Tok.Return && kind !== Tok.Sizeof);
  }

  /** The operand that the `&&`, `||` or `?` at `position` passes over, given its condition: the tokens around it. */
  skippedAfter(position: number, isTrue: boolean): { from: number; to: number }[] {
    const operator = this.kindAt(position);
    if (operator !== Tok.Question) {
      const endsOperand = (kind: Tok): boolean =>
        precedenceOf(kind) > 0
          ? precedenceOf(kind) < precedenceOf(operator)
          : isAssignment(kind) || ENDS.includes(kind);
      return isTrue === (operator === Tok.OrOr) ? [{ from: position, to: this.seek(position, 1, endsOperand) }] : [];
    }
    let open = 0;
    const endsArm = (kind: Tok): boolean => {
      if (kind === Tok.Question || kind === Tok.Colon) open += kind === Tok.Question ? 1 : -1;
      return open < 0 || kind === Tok.Semicolon;
    };
    const colon = this.seek(position, 1, endsArm);
    if (!isTrue) return [{ from: position, to: colon }];
    open = 0;
    return [{ from: colon, to: this.seek(colon, 1, (kind) => endsArm(kind) || (kind === Tok.Comma && open === 0)) }];
  }
}

const ENDS = [Tok.Semicolon, Tok.Comma, Tok.Question, Tok.Colon];
