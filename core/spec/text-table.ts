import { lastAtMost } from "../../common/sorted.ts";
import type { PagedText, TextTable } from "../../common/tables.ts";

/** Reads one TextTable across the layers of a spec, decoding each row when it is first asked for. */
export class LayeredTable<Row> {
  private readonly decoded = new Map<string | number, readonly (Row | undefined)[]>();

  constructor(private readonly layers: readonly TextTable<Row>[]) {}

  /** The key's row in each layer. */
  perLayer(key: string | number): readonly (Row | undefined)[] {
    let rows = this.decoded.get(key);
    if (rows === undefined) this.decoded.set(key, (rows = this.decode(String(key))));
    return rows;
  }

  get(key: string | number): Row | undefined {
    const rows = this.perLayer(key);
    return rows.length === 1 ? rows[0] : rows.find((row) => row !== undefined);
  }

  keys(): string[] {
    const pages = this.layers.flatMap((table) =>
      typeof table === "string" ? table : table.firstKeys.map((_, i) => table.page(i)),
    );
    return pages.flatMap((page) => page.match(/^[^\t\n]+/gm) ?? []);
  }

  private decode(key: string): (Row | undefined)[] {
    return this.layers.map((table) => lookUp(pageFor(table, key), key) as Row | undefined);
  }
}

function pageFor(table: string | PagedText, key: string): string {
  return typeof table === "string" ? table : table.page(lastAtMost(table.firstKeys, key));
}

/** Within this many characters, the engine's own search is quicker than bisecting. */
const NEAR = 12_000;

/** Searches the text itself, so that no index has to be built. */
function lookUp(table: string, key: string): unknown {
  // Both are at the newline before a row, or at the last.
  let low = 0;
  let high = table.length - 1;
  while (high - low > NEAR) {
    const middle = table.indexOf("\n", (low + high) >> 1);
    if (middle === high) break;
    if (table.slice(middle + 1, table.indexOf("\t", middle)) > key) high = middle;
    else low = middle;
  }
  const found = table.slice(low, high).indexOf(`\n${key}\t`);
  if (found < 0) return undefined;
  const start = low + found + key.length + 2;
  return JSON.parse(table.slice(start, table.indexOf("\n", start))) as unknown;
}
