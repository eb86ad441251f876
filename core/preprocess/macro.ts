// Macro definitions (C99 6.10.3).

import type { Diagnostics } from "../base/diagnostics.ts";
import type { Location } from "../base/sources.ts";
import { isWord, Tok } from "../base/tokens.ts";
import { Flag, type Atom, type Atoms, type TokenList } from "./atoms.ts";

/** What a token of a macro's body is, unless it is a parameter. */
export const enum Slot {
  Token = -1,
  Paste = -2,
  Stringify = -3,
}

export class Macro {
  /** Whether its expansion is being read. */
  active = false;
  /** For each token of the body, the number of the parameter that it names, or else a Slot. */
  readonly slots: number[] = [];
  /** Whether the body is used as it stands: no parameters in it, and no operators. */
  isPlain = true;
  /** Whether the program brought in the name, rather than the spec or one of its headers. */
  isProgramsOwn = false;
  /** For macros such as __LINE__: gives the replacement text, and may read operands. */
  compute: ((at: Location) => string) | undefined = undefined;

  constructor(
    readonly name: string,
    /** Zero for a predefined macro. */
    readonly at: Location,
    readonly parameters: readonly Atom[] | undefined,
    readonly isVariadic: boolean,
    readonly body: TokenList,
  ) {}

  /** Whether defining one after the other is harmless (C99 6.10.3p2). */
  equals(other: Macro): boolean {
    const names = ({ parameters }: Macro): string | undefined => parameters?.map(({ text }) => text).join();
    const same = (token: number, i: number): boolean => i % 2 === 1 || token === other.body[i];
    return names(this) === names(other) && this.body.length === other.body.length && this.body.every(same);
  }
}

/** `tokens` are what follows the name in a #define. */
export function parseMacro(
  name: string,
  at: Location,
  tokens: TokenList,
  atoms: Atoms,
  diagnostics: Diagnostics,
): Macro | undefined {
  const kindAt = (index: number): Tok => (index < tokens.length ? atoms.of(tokens[index]).kind : Tok.End);
  const fail = (index: number, message: string): undefined => {
    diagnostics.error("preprocess", tokens[index + 1] ?? at, message);
    return undefined;
  };

  let start = 0;
  let parameters: Atom[] | undefined;
  let isVariadic = false;
  if (kindAt(0) === Tok.LeftParen && !(tokens[0] & Flag.SpaceBefore)) {
    parameters = [];
    for (start = 2; kindAt(start) !== Tok.RightParen;) {
      if (parameters.length > 0) {
        if (isVariadic || kindAt(start) !== Tok.Comma) return fail(start, "expected ')' in macro parameter list");
        start += 2;
      }
      const isNamed = isWord(kindAt(start));
      if (!isNamed && kindAt(start) !== Tok.Ellipsis) return fail(start, "expected a macro parameter name");
      const parameter = isNamed ? atoms.of(tokens[start]) : atoms.intern("__VA_ARGS__", Tok.Identifier);
      if (parameters.includes(parameter)) return fail(start, `duplicate macro parameter name '${parameter.text}'`);
      parameters.push(parameter);
      if (isNamed) start += 2;
      isVariadic = kindAt(start) === Tok.Ellipsis;
      if (isVariadic) start += 2;
    }
    start += 2;
  }

  const macro = new Macro(name, at, parameters, isVariadic, tokens.slice(start));
  if (macro.body.length > 0) macro.body[0] &= ~(Flag.SpaceBefore | Flag.StartsLine);
  for (let index = start; index < tokens.length; index += 2) {
    const kind = kindAt(index);
    const operator = kind === Tok.HashHash ? Slot.Paste : kind === Tok.Hash && parameters ? Slot.Stringify : undefined;
    const slot = operator ?? parameters?.indexOf(atoms.of(tokens[index])) ?? Slot.Token;
    macro.slots.push(slot);
    if (slot >= 0 || operator !== undefined) macro.isPlain = false;
    if (kind === Tok.HashHash && (index === start || index + 2 === tokens.length)) {
      return fail(index, "'##' cannot appear at either end of a macro expansion");
    }
    if (kind === Tok.Hash && parameters && !parameters.includes(atoms.of(tokens[index + 2] ?? 0))) {
      return fail(index, "'#' is not followed by a macro parameter");
    }
  }
  return macro;
}
