// Tables as expressions, which are TypeScript and JavaScript alike. Spec text reaches generated code only through
// `literal`, `comment` and the two kinds of table, which escape it, so a spec file can never run code.

import { escapeToAscii } from "../../common/text-rows.ts";
import { layOut, literal } from "./layout.ts";

export const comment = (text: string): string => `// ${escapeToAscii(text)}`;

/** `note` says where in the spec the row comes from. */
export type NotedRow<Key = string> = readonly [key: Key, row: unknown, note?: string];

/** The text of a TextTable. Keys hold no tab or newline: the schema sees to that. */
export function tableText(rows: Iterable<NotedRow<string | number>>): string {
  const texts = [...rows].map(([key, row, note]) => {
    const text = `${key}\t${layOut(row, `${key}\t`.length, true)}\n`;
    return note === undefined ? text : text.replace("\n", () => `\t${comment(note)}\n`);
  });
  return `\n${texts.sort().join("")}`;
}

/** Text, unlike an object literal, costs nothing to load, and little for ts-morph and tsc to read. */
export const textTable = (rows: Iterable<NotedRow<string | number>>): string =>
  `\`${tableText(rows).replace(/[\\`]|\$\{/g, "\\$&")}\``;

/** An object literal. A note stands above the first of the rows that share it. */
export function record(rows: Iterable<NotedRow>): string {
  const lines = [...rows].flatMap(([key, row, note], index, all) => {
    const label = `  ${literal(key)}: `;
    const heading = note === undefined || note === all[index - 1]?.[2] ? [] : [`  ${comment(note)}\n`];
    return [...heading, `${label}${layOut(row, label.length, false, "  ")},\n`];
  });
  return `{\n${lines.join("")}}`;
}
