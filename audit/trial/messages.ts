// Reads what another compiler says when it fails.

import { INPUT_NAME } from "../../harness/pool/pool.ts";
import type { Fault } from "./candidate.ts";

const MAX_DETAIL_LENGTH = 240;

/** From the most telling kind of line to the least. One that ends in a colon only announces what follows. */
const TELLING = [/(error|assert).*[^:]$/i, /cannot|unimplemented|undefined/i, /./];

const FILE = `(?:${INPUT_NAME.replace(".", "\\.")}|<stdin>)`;
const ERROR = "(?:fatal )?error:? *";

/** `test.cl:3:7: error: text`, `test.cl(3): error: text`, `"test.cl", line 3: error: text`, `error: test.cl:3:7: text`. */
const LOCATED = [`${FILE}(?:[:(]|", line )(\\d+)[\\d:,) ]*${ERROR}(.*)`, `^${ERROR}\\S*${FILE}:(\\d+).*?: (.*)`].map(
  (pattern) => new RegExp(pattern, "gim"),
);

/** A refusal if an error names a line of the source, and otherwise of the kind given. */
export function faultFrom(message: string, otherwise: Fault["kind"], ifSilent: string): Fault {
  const errors = new Map<number, string>();
  for (const [, line, text] of LOCATED.flatMap((pattern) => [...message.matchAll(pattern)]))
    if (!errors.has(Number(line))) errors.set(Number(line), gist(text));
  const [first] = errors.values();
  return first === undefined
    ? { kind: otherwise, detail: gist(message) || ifSilent, message }
    : { kind: "refused", detail: first, message, errors };
}

/** The line that best says what went wrong. */
export function gist(message: string): string {
  const lines = message.split("\n").map((line) => line.trim());
  const line = TELLING.map((pattern) => lines.find((text) => pattern.test(text))).find(Boolean) ?? "";
  return line.length > MAX_DETAIL_LENGTH ? `${line.slice(0, MAX_DETAIL_LENGTH)}…` : line;
}
