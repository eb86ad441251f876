// Text from a spec, written so that it stays text in C, C++ and Rust.

import { oneLine } from "../../reference/notation.ts";

const SHORT_ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t" };

/** Octal, since a hexadecimal escape would take in the digits after it. A second `?` could start a trigraph. */
export function cString(text: string): string {
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, "0")}`;
  const escape = (character: string): string =>
    SHORT_ESCAPES[character] ?? Array.from(new TextEncoder().encode(character), octal).join("");
  return `"${text.replace(/["\\]|[^ -~]/gu, escape).replace(/(?<=\?)\?/g, "\\?")}"`;
}

export function rustString(text: string): string {
  const escape = (character: string): string =>
    SHORT_ESCAPES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return `"${text.replace(/\p{Surrogate}/gu, "\ufffd").replace(/["\\]|[^ -~]/gu, escape)}"`;
}

/** On one line, and with nothing that ends the comment, starts another, forms a trigraph or reorders the line. */
export function comment(text: string): string {
  const plain = oneLine(text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " "));
  return `/* ${plain.replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, "$& ")} */`;
}

export const identifier = (text: string): string => text.replace(/\W/gu, "_").replace(/^(?=\d|$)/, "_");

// prettier-ignore
const RUST_KEYWORDS = new Set([
  "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn", "else", "enum",
  "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro", "match", "mod", "move",
  "mut", "override", "priv", "pub", "ref", "return", "static", "struct", "trait", "true", "try", "type", "typeof",
  "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
]);

/** These cannot be raw identifiers. */
const RUST_PATH_WORDS = new Set(["_", "crate", "self", "Self", "super"]);

export function rustIdentifier(text: string): string {
  const name = identifier(text);
  if (RUST_PATH_WORDS.has(name)) return `${name}_`;
  return RUST_KEYWORDS.has(name) ? `r#${name}` : name;
}
