// Writes the built-in tables in the layout of packed-tables.ts.

import type { Passage } from "../../common/passages.ts";
import { escapeToAscii, parseRow, splitRows } from "../../common/text-rows.ts";
import type { TablesToPack } from "../../generator/bundle.ts";
import { tableText } from "../../generator/emit/table-text.ts";
import { build } from "../installation.ts";
import { LENGTH_DIGITS, type Index, type StoredPassage } from "./packed-tables.ts";
import type { PageIndex } from "./pages.ts";

const PAGE_BYTES = 4096;
/** A shorter table stays in the index. */
const MIN_PAGED_BYTES = 256;

const compacted = (table: string): string =>
  splitRows(table).reduce(
    (all, [key, text]) => `${all}${key}\t${escapeToAscii(JSON.stringify(parseRow(text)))}\n`,
    "\n",
  );

const keyAfter = (table: string, newline: number): string => table.slice(newline + 1, table.indexOf("\t", newline));

/** As much of a page's first key as tells it from the key before, since every compile parses the index. */
function separating(before: string, key: string): string {
  let length = 1;
  while (length < key.length && before.startsWith(key.slice(0, length))) length++;
  return key.slice(0, length);
}

class Body {
  readonly parts: Uint8Array[] = [];
  length = 0;

  add(bytes: Uint8Array): number {
    this.parts.push(bytes);
    return (this.length += bytes.length);
  }

  addPages(table: string): PageIndex {
    const firstKeys: string[] = [];
    const offsets = [this.length];
    for (let start = 0, end, lastKey = ""; start < table.length - 1; start = end) {
      end = table.indexOf("\n", Math.min(start + PAGE_BYTES, table.length - 1));
      offsets.push(this.add(Buffer.from(table.slice(start, end + 1))));
      firstKeys.push(separating(lastKey, keyAfter(table, start)));
      lastKey = keyAfter(table, table.lastIndexOf("\n", end - 1));
    }
    return { firstKeys: firstKeys.join("\t"), offsets };
  }

  addTokens(passage: Passage): StoredPassage {
    const start = this.length;
    this.add(new Uint8Array(Int32Array.from(passage.tokens).buffer));
    return { ...passage, tokens: [start, passage.tokens.length] };
  }
}

export function packTables(tables: TablesToPack, headers: readonly [string, Passage[]][]): Uint8Array {
  const body = new Body();
  const parts: Index = {
    ...tables,
    features: Object.entries(tables.features),
    macroNames: Object.keys(tables.macros).join(" "),
    macros: tableText(Object.entries(tables.macros)),
    passages: tableText(headers.map(([key, passages]) => [key, passages.map((one) => body.addTokens(one))])),
  };
  const index = JSON.stringify(parts, (_, part: unknown) => {
    if (typeof part !== "string" || !/^\n(.*\t|$)/.test(part)) return part;
    const table = compacted(part);
    return table.length < MIN_PAGED_BYTES ? table : body.addPages(table);
  });
  const head = build.digest + String(Buffer.byteLength(index)).padStart(LENGTH_DIGITS) + index;
  return Buffer.concat([Buffer.from(head), ...body.parts]);
}
