// The built-in tables as one file that is read a page at a time. A compile needs a few dozen of some five hundred pages,
// and loading them all would double its start-up.
//
// Layout: the build's digest; the length of the index in eight digits; the index, which is the tables as JSON with each
// TextTable replaced by the first key and the extent of each of its pages; then the pages, which are ASCII, with
// each row on one line and without its note.

import { openSync, readSync } from "node:fs";
import type { PagedText, Tables } from "../../common/tables.ts";
import { escapeToAscii, parseRow, splitRows } from "../../common/text-rows.ts";
import { build, requireSameBuild } from "../installation.ts";

const PAGE_BYTES = 4096;
const LENGTH_DIGITS = 8;
/** A shorter table stays in the index. */
const MIN_PAGED_BYTES = 256;

interface PageIndex {
  readonly firstKeys: string[];
  /** One more than there are pages. */
  readonly offsets: number[];
}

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

export function packTables(tables: Tables): string {
  let pages = "";
  const index = JSON.stringify(tables, (_, part: unknown) => {
    if (typeof part !== "string" || !/^\n(.*\t|$)/.test(part)) return part;
    const value = compacted(part);
    if (value.length < MIN_PAGED_BYTES) return value;
    const paged: PageIndex = { firstKeys: [], offsets: [pages.length] };
    for (let start = 0, end, lastKey = ""; start < value.length - 1; start = end) {
      end = value.indexOf("\n", Math.min(start + PAGE_BYTES, value.length - 1));
      pages += value.slice(start, end + 1);
      paged.firstKeys.push(separating(lastKey, keyAfter(value, start)));
      lastKey = keyAfter(value, value.lastIndexOf("\n", end - 1));
      paged.offsets.push(pages.length);
    }
    return paged;
  });
  return build.digest + String(Buffer.byteLength(index)).padStart(LENGTH_DIGITS) + index + pages;
}

export function unpackTables(path: string, lowering: Tables["lowering"]): Tables {
  const file = openSync(path, "r");
  let room = Buffer.allocUnsafeSlow(1 << 16);
  const read = (start: number, length: number): string => {
    if (length > room.length) room = Buffer.allocUnsafeSlow(length);
    return room.toString(undefined, 0, readSync(file, room, 0, length, start));
  };
  const indexStart = build.digest.length + LENGTH_DIGITS;
  const header = read(0, indexStart);
  requireSameBuild("tables.bin", header.slice(0, -LENGTH_DIGITS));
  const pagesStart = indexStart + Number(header.slice(-LENGTH_DIGITS));
  const tables = JSON.parse(read(indexStart, pagesStart - indexStart)) as Tables;

  const connect = (part: Partial<PageIndex & PagedText>): void => {
    const { offsets } = part;
    const loaded: string[] = [];
    if (offsets) part.page = (i) => (loaded[i] ??= read(pagesStart + offsets[i], offsets[i + 1] - offsets[i]));
  };
  Object.values(tables).forEach(connect);
  Object.values(tables.grammar).forEach(connect);
  return Object.assign(tables, { lowering });
}
