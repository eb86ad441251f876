// The expression of an #if (C99 6.10.1), in which every value is a long or a ulong.

import { compareValues, integerOperation } from "../base/arithmetic.ts";
import type { Diagnostics } from "../base/diagnostics.ts";
import { LIMITS } from "../base/limits.ts";
import { characterValue, parseInteger } from "../base/literals.ts";
import type { Location } from "../base/sources.ts";
import { isComparison, isWord, precedenceOf, Tok } from "../base/tokens.ts";
import type { Atom, Atoms, TokenList } from "./atoms.ts";
import type { Expander } from "./expander.ts";

interface Value {
  readonly value: bigint;
  readonly unsigned: boolean;
}

class Malformed extends Error {}

const of = (value: bigint, unsigned: boolean): Value => ({
  value: unsigned ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value),
  unsigned,
});
const truth = (condition: boolean): Value => ({ value: condition ? 1n : 0n, unsigned: false });

/** A malformed expression is reported, and counts as 0. */
export function evaluateCondition(
  tokens: TokenList,
  at: Location,
  expander: Expander,
  atoms: Atoms,
  diagnostics: Diagnostics,
): bigint {
  let atom: Atom;
  let location = at;
  let depth = 0;

  const advance = (): void => {
    atom = atoms.of(expander.next());
    if (atom.kind !== Tok.End) location = expander.location;
  };
  const accept = (kind: Tok): boolean => {
    if (atom.kind !== kind) return false;
    advance();
    return true;
  };
  const fail = (message: string): never => {
    throw new Malformed(message);
  };

  // `live` is false in an operand that is not evaluated, where dividing by zero is harmless.
  function conditional(live: boolean): Value {
    let chosen: Value | undefined;
    let unsigned = false;
    for (;;) {
      const operand = binary(1, live && !chosen);
      if (!accept(Tok.Question)) return of((chosen ?? operand).value, unsigned || operand.unsigned);
      const taken: boolean = !chosen && operand.value !== 0n;
      const yes = nested(() => conditional(live && taken));
      if (!accept(Tok.Colon)) fail("expected ':' in preprocessor expression");
      if (taken) chosen = yes;
      unsigned ||= yes.unsigned;
    }
  }

  function binary(loosest: number, live: boolean): Value {
    let left = unary(live);
    for (let operator = atom.kind; precedenceOf(operator) >= loosest; operator = atom.kind) {
      advance();
      const isLogical = operator === Tok.AndAnd || operator === Tok.OrOr;
      const decided = isLogical && (left.value !== 0n) === (operator === Tok.OrOr);
      const right = binary(precedenceOf(operator) + 1, live && !decided);
      left = isLogical ? truth((decided ? left : right).value !== 0n) : apply(operator, left, right, live);
    }
    return left;
  }

  function apply(operator: Tok, left: Value, right: Value, live: boolean): Value {
    const isShift = operator === Tok.ShiftLeft || operator === Tok.ShiftRight;
    const unsigned = left.unsigned || (right.unsigned && !isShift);
    const [a, b] = [of(left.value, unsigned).value, of(right.value, unsigned).value];
    if (isComparison(operator)) return truth(compareValues(operator, a, b));
    return of(
      integerOperation(operator, a, b, 64) ?? (live ? fail("division by zero in preprocessor expression") : 0n),
      unsigned,
    );
  }

  function unary(live: boolean): Value {
    const { kind, text } = atom;
    if (text === "defined") return defined();
    if (kind === Tok.End) fail("expected a value in preprocessor expression");
    if (kind === Tok.Number) {
      const integer = parseInteger(text) ?? fail(`'${text}' is not an integer`);
      advance();
      return of(integer.value, integer.unsigned || integer.value >= 2n ** 63n);
    }
    const operators = [Tok.LeftParen, Tok.Bang, Tok.Plus, Tok.Minus, Tok.Tilde, Tok.Character];
    if (!isWord(kind) && !operators.includes(kind)) fail(`'${text}' cannot start a preprocessor expression`);
    advance();
    if (kind === Tok.Character) return of(characterValue(text, fail), false);
    if (isWord(kind)) {
      return atom.kind === Tok.LeftParen
        ? fail(`function-like macro '${text}' is not defined`)
        : truth(kind === Tok.True);
    }
    const operand = nested(() => (kind === Tok.LeftParen ? conditional(live) : unary(live)));
    if (kind === Tok.LeftParen && !accept(Tok.RightParen)) fail("expected ')' in preprocessor expression");
    if (kind === Tok.Bang) return truth(operand.value === 0n);
    return of(
      kind === Tok.Minus ? -operand.value : kind === Tok.Tilde ? ~operand.value : operand.value,
      operand.unsigned,
    );
  }

  function defined(): Value {
    const read = (): Atom => atoms.of(expander.nextUnexpanded());
    const first = read();
    const name = first.kind === Tok.LeftParen ? read() : first;
    if (!isWord(name.kind)) fail("'defined' needs a macro name");
    if (name !== first && read().kind !== Tok.RightParen) fail("missing ')' after 'defined'");
    const result = truth(expander.macroOf(name) !== null);
    advance();
    return result;
  }

  function nested(parse: () => Value): Value {
    if (++depth > LIMITS.nesting) fail(`this nests more than ${LIMITS.nesting} levels deep`);
    const result = parse();
    depth--;
    return result;
  }

  return expander.within(tokens, () => {
    try {
      advance();
      const { value } = conditional(true);
      return atom.kind === Tok.End
        ? value
        : fail(`'${atom.text}' is not a binary operator in a preprocessor expression`);
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      diagnostics.error("preprocess", location, error.message);
      return 0n;
    }
  });
}
