// The rules of C99 6.10.3 for a macro's definition. The compiler meets a spec's macro only when a program names it, and
// by then has no place in the YAML to point at.

import { SpecError } from "../source.ts";

const TOKEN = /\/\/.*|\/\*[^]*?\*\/|\/\*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$]+|##|%:%:|%:|\S/g;

export function checkParameters(head: string): void {
  const list = /\((.*)\)/.exec(head)?.[1].trim();
  const names = list ? list.split(",").map((name) => name.trim()) : [];
  names.forEach((name, index) => {
    if (!/^([A-Za-z_]\w*|\.\.\.)$/.test(name)) throw new SpecError("expected parameter names between commas", head);
    if (names.indexOf(name) < index) throw new SpecError(`the parameter '${name}' comes twice`, head);
  });
}

export function checkReplacement(text: string, parameters: readonly string[] | undefined): void {
  const tokens = (text.match(TOKEN) ?? [])
    .filter((token) => !/^\/\/|^\/\*./s.test(token))
    .map((token) => token.replaceAll("%:", "#"));
  if (tokens.includes("/*")) throw new SpecError("this comment is never closed", "/*");
  const quote = tokens.find((token) => token === '"' || token === "'");
  if (quote) throw new SpecError(`this ${quote} is never closed`);
  if (tokens[0] === "##" || tokens.at(-1) === "##") throw new SpecError("'##' needs something on each side", "##");
  const names = parameters?.map((name) => (name === "..." ? "__VA_ARGS__" : name));
  if (names && tokens.some((token, index) => token === "#" && !names.includes(tokens[index + 1])))
    throw new SpecError("'#' must be followed by a parameter", "#");
}
