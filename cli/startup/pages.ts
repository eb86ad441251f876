// One table of dist/tables.bin. A page holds the rows whose keys have one hash, which is nearly always a single row.

import { lastAtMost } from "../../common/sorted.ts";
import type { StoredTable } from "../../common/tables.ts";
import { findRow } from "../../common/text-rows.ts";

/** A part of the body: where it starts, and how many characters or integers it has. */
export type Extent = readonly [offset: number, length: number];

export interface Body {
  text(offset: number, length: number): string;
  integers(offset: number, length: number): Int32Array;
}

export interface PageIndex {
  /** Each page's hash, in ascending order. */
  readonly hashes: Extent;
  /** Where each page starts, and then where the last one ends. */
  readonly starts: Extent;
  /** All of them in order, with a tab between. */
  readonly keys: Extent;
}

/** It stays a small integer throughout, which V8's interpreter need not box. */
export function hashOfKey(key: string): number {
  let hash = 0;
  for (let i = key.length - 1; i >= 0; i--) hash = (hash * 61 + key.charCodeAt(i)) & 0xffffff;
  return hash;
}

export class Pages implements StoredTable {
  private hashes: Int32Array | undefined = undefined;
  private starts: Int32Array | undefined = undefined;

  constructor(
    private readonly index: PageIndex,
    private readonly body: Body,
  ) {}

  /** Nothing for nearly every key that has no row. */
  pageFor(key: string): number | undefined {
    const hashes = (this.hashes ??= this.body.integers(this.index.hashes[0], this.index.hashes[1]));
    const hash = hashOfKey(key);
    const page = lastAtMost(hashes, hash);
    return hashes[page] === hash ? page : undefined;
  }

  rowOf(key: string): string | undefined {
    const { index, body } = this;
    const page = this.pageFor(key);
    if (page === undefined) return undefined;
    const starts = (this.starts ??= body.integers(index.starts[0], index.starts[1]));
    return findRow(body.text(starts[page], starts[page + 1] - starts[page]), key);
  }

  keys(): string[] {
    return this.body.text(...this.index.keys).split("\t");
  }
}
