// One table of dist/tables.bin.

import { lastAtMost } from "../../common/sorted.ts";
import type { StoredTable } from "../../common/tables.ts";
import { findRow, splitRows } from "../../common/text-rows.ts";

export interface PageIndex {
  /**
   * For each page, a prefix of its first key that is greater than every key before, with a tab between them. Most
   * compiles need those of few tables, and one string is the quickest to pass over.
   */
  readonly firstKeys: string;
  /** In the body. One more than there are pages. */
  readonly offsets: readonly number[];
}

export class Pages implements StoredTable {
  private firstKeys: string[] | undefined = undefined;
  private readonly loaded = new Map<number, string>();

  constructor(
    private readonly index: PageIndex,
    private readonly read: (offset: number, length: number) => string,
  ) {}

  rowOf(key: string): string | undefined {
    this.firstKeys ??= this.index.firstKeys.split("\t");
    return findRow(this.page(lastAtMost(this.firstKeys, key)), key);
  }

  keys(): string[] {
    return this.index.offsets.slice(1).flatMap((_, i) => splitRows(this.page(i)).map(([key]) => key));
  }

  private page(i: number): string {
    const { offsets } = this.index;
    let page = this.loaded.get(i);
    if (!page) this.loaded.set(i, (page = this.read(offsets[i], offsets[i + 1] - offsets[i])));
    return page;
  }
}
