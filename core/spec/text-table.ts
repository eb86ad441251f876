import { lastAtMost } from "../../common/sorted.ts";
import type { PagedText, TextTable } from "../../common/tables.ts";

/** Reads one TextTable across the layers of a spec, decoding each row when it is first asked for. */
export class LayeredTable<Row> {
  private readonly decoded = new Map<string | number, readonly (Row | undefined)[]>();

  constructor(private readonly layers: readonly TextTable<Row>[]) {}

  /** The key's row in each layer. */
  perLayer(key: string | number): readonly (Row | undefined)[] {
    let rows = this.decoded.get(key);
    if (rows === undefined)
      this.decoded.set(
        key,
        (rows = this.layers.map((table) => lookUp(pageFor(table, String(key)), String(key)) as Row | undefined)),
      );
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
}

function pageFor(table: string | PagedText, key: string): string {
  return typeof table === "string" ? table : table.page(lastAtMost(table.firstKeys, key));
}

/** Bisects the text itself, so that no index has to be built. */
function lookUp(table: string, key: string): unknown {
  let low = 1;
  let high = table.length;
  while (low < high) {
    const start = table.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const tab = table.indexOf("\t", start);
    const found = table.slice(start, tab);
    if (found > key) {
      high = start;
      continue;
    }
    low = table.indexOf("\n", tab) + 1;
    if (found === key) return JSON.parse(table.slice(tab + 1, low)) as unknown;
  }
  return undefined;
}
