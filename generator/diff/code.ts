// Code in a form that its layout, its comments and the names of its parameters play no part in.

import { interpolate, type Bindings } from "../../common/terms.ts";

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|->|<<=?|>>=?|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|##|\S/g;

/** A directive ends with its line, so that one line break does count. */
const DIRECTIVE = /^\s*#.*/gm;

/** Each word that `meanings` has is replaced by that, unless it names a member. */
export function normalCode(code: string, meanings: Bindings = {}): string {
  const text = interpolate(code, meanings).replace(/\\\n/g, "").replace(DIRECTIVE, "$&\n¶");
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const isMember = (index: number): boolean => tokens[index - 1] === "." || tokens[index - 1] === "->";
  return tokens
    .map((token, index) => (Object.hasOwn(meanings, token) && !isMember(index) ? meanings[token] : token))
    .join(" ");
}

/** Parameters by their positions. */
export const positionsOf = (parameters: readonly string[] = []): Bindings =>
  Object.fromEntries(parameters.map((name, index) => [name, `@${index}`]));
