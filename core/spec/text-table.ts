import type { TextTable } from "../../common/tables.ts";

/** Reads one TextTable across the layers of a spec, decoding each row when it is first asked for. */
export class LayeredTable<Row> {
  private readonly decoded = new Map<string | number, readonly (Row | undefined)[]>();

  constructor(private readonly layers: readonly TextTable<Row>[]) {}

  /** The key's row in each layer. */
  perLayer(key: string | number): readonly (Row | undefined)[] {
    let rows = this.decoded.get(key);
    if (rows === undefined) this.decoded.set(key, (rows = this.layers.map((table) => lookUp(table, String(key)))));
    return rows;
  }

  get(key: string | number): Row | undefined {
    const rows = this.perLayer(key);
    return rows.length === 1 ? rows[0] : rows.find((row) => row !== undefined);
  }

  keys(): string[] {
    return this.layers.flatMap((table) => table.match(/^[^\t\n]+/gm) ?? []);
  }
}

/** Bisects the text itself, so that no index has to be built. */
function lookUp<Row>(table: TextTable<Row>, key: string): Row | undefined {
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
    if (found === key) return JSON.parse(table.slice(tab + 1, low)) as Row;
  }
  return undefined;
}
