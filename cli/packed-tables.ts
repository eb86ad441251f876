// The built-in tables as one file that is read a page at a time. A compile needs a few dozen of some two hundred pages,
// and loading them all would double its start-up.
//
// Layout: the length of the index in four bytes; the index, which is the tables as JSON with each TextTable replaced
// by the first key and the extent of each of its pages; then the pages.

import { openSync, readSync } from "node:fs";
import type { PagedText, Tables } from "../common/tables.ts";

const PAGE_BYTES = 8192;

interface PageIndex {
  readonly firstKeys: string[];
  /** One more than there are pages. */
  readonly offsets: number[];
}

export function packTables(tables: Tables): Buffer {
  let pages = "";
  const index = JSON.stringify(tables, (_, value: unknown) => {
    if (typeof value !== "string" || !value.startsWith("\n") || value.length < PAGE_BYTES) return value;
    const paged: PageIndex = { firstKeys: [], offsets: [pages.length] };
    for (let start = 0, end; start < value.length - 1; start = end) {
      end = value.indexOf("\n", Math.min(start + PAGE_BYTES, value.length - 1));
      pages += value.slice(start, end + 1);
      paged.firstKeys.push(value.slice(start + 1, value.indexOf("\t", start)));
      paged.offsets.push(pages.length);
    }
    return paged;
  });
  const indexBytes = Buffer.from(index);
  return Buffer.concat([
    new Uint8Array(Uint32Array.of(indexBytes.length).buffer),
    indexBytes,
    Buffer.from(pages, "latin1"),
  ]);
}

export function unpackTables(path: string, lowering: Tables["lowering"]): Tables {
  const file = openSync(path, "r");
  const read = (start: number, length: number): Buffer => {
    const bytes = Buffer.allocUnsafeSlow(length);
    readSync(file, bytes, 0, length, start);
    return bytes;
  };
  const [indexLength] = new Uint32Array(read(0, 4).buffer);
  const tables = JSON.parse(read(4, indexLength).toString()) as Tables;

  for (const part of [...Object.values(tables), ...Object.values(tables.grammar)] as (Partial<PageIndex> & {
    page?: PagedText["page"];
  })[]) {
    const { offsets } = part;
    const loaded: string[] = [];
    if (offsets)
      part.page = (i) =>
        (loaded[i] ??= read(4 + indexLength + offsets[i], offsets[i + 1] - offsets[i]).toString("latin1"));
  }
  return { ...tables, lowering };
}
