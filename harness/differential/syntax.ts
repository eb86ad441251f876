// Expressions as text, with no more parentheses than they need, so that precedence is tested too.

import type { Numeric, Type } from "./types.ts";

export interface Value<T extends Type = Numeric> {
  readonly text: string;
  readonly type: T;
  readonly precedence: number;
}

type Phrase = Pick<Value, "text" | "precedence">;

const LEVELS = [",", "=", "?", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"];
const precedenceOf = (operator: string): number => LEVELS.findIndex((level) => level.split(" ").includes(operator));

export const ASSIGNMENT = precedenceOf("=");
export const UNARY = LEVELS.length;
const POSTFIX = UNARY + 1;

/** The text of an operand where the grammar wants at least that precedence. */
export const within = ({ text, precedence }: Phrase, least: number): string =>
  precedence < least ? `(${text})` : text;

export const list = (items: readonly Phrase[]): string => items.map((item) => within(item, ASSIGNMENT)).join(", ");

export const primary = <T extends Type>(type: T, text: string): Value<T> => ({ type, text, precedence: POSTFIX });

export const postfix = <T extends Type>(type: T, operand: Phrase, suffix: string): Value<T> =>
  primary(type, within(operand, POSTFIX) + suffix);

export const call = <T extends Type>(type: T, name: string, ...args: Phrase[]): Value<T> =>
  primary(type, `${name}(${list(args)})`);

export function prefix<T extends Type>(type: T, operator: string, operand: Phrase): Value<T> {
  const text = within(operand, UNARY);
  return { type, text: operator + (operator.endsWith(text[0]) ? " " : "") + text, precedence: UNARY };
}

export const cast = (type: Numeric, operand: Phrase): Value => prefix(type, `(${type.name})`, operand);

export const vectorLiteral = (type: Numeric, parts: readonly Phrase[]): Value => ({
  type,
  text: `(${type.name})(${list(parts)})`,
  precedence: UNARY,
});

export function infix<T extends Type>(type: T, left: Phrase, operator: string, right: Phrase): Value<T> {
  const precedence = precedenceOf(operator);
  const spaced = operator === "," ? ", " : ` ${operator} `;
  return { type, text: within(left, precedence) + spaced + within(right, precedence + 1), precedence };
}

export const assignment = <T extends Type>(target: Value<T>, operator: string, source: Phrase): Value<T> => ({
  type: target.type,
  text: `${target.text} ${operator} ${within(source, ASSIGNMENT)}`,
  precedence: ASSIGNMENT,
});

export function conditional<T extends Type>(type: T, condition: Phrase, then: Phrase, otherwise: Phrase): Value<T> {
  const precedence = precedenceOf("?");
  const text = `${within(condition, precedence + 1)} ? ${then.text} : ${within(otherwise, precedence)}`;
  return { type, text, precedence };
}
