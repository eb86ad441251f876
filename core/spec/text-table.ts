import type { TextTable } from "../../common/tables.ts";
import { findRow, parseRow, splitRows } from "../../common/text-rows.ts";

/** A table outlives its compiles, and each of them asks about its own identifiers. */
const MAX_MISSES = 10_000;

/** A name cut from a source refers to all of that source. Whatever outlives the compile keeps a copy instead. */
export const detached = (name: string): string => ` ${name}`.slice(1);

/** Reads one TextTable across the layers of a spec, decoding each row when it is first asked for. */
export class LayeredTable<Row> {
  private readonly decoded = new Map<string | number, readonly (Row | undefined)[]>();
  /** Keys that no layer has. They are forgotten when there are too many. */
  private readonly misses = new Map<string | number, readonly undefined[]>();

  constructor(private readonly layers: readonly TextTable<Row>[]) {}

  /** The key's row in each layer. */
  perLayer(key: string | number): readonly (Row | undefined)[] {
    return this.decoded.get(key) ?? this.misses.get(key) ?? this.decode(key);
  }

  /** A user's layer may be older than a built-in row of the same name, and keeps its meaning. */
  get(key: string | number): Row | undefined {
    const rows = this.perLayer(key);
    return rows.length === 1 ? rows[0] : rows.findLast((row) => row !== undefined);
  }

  keys(): string[] {
    return this.layers.flatMap((table) =>
      typeof table === "string" ? splitRows(table).map(([key]) => key) : table.keys(),
    );
  }

  private decode(key: string | number): (Row | undefined)[] {
    const text = String(key);
    const rows = this.layers.map((table) => {
      const row = typeof table === "string" ? findRow(table, text) : table.rowOf(text);
      return row === undefined ? undefined : (parseRow(row) as Row);
    });
    const kept = typeof key === "string" ? detached(key) : key;
    if (this.misses.size >= MAX_MISSES) this.misses.clear();
    if (rows.some((row) => row !== undefined)) this.decoded.set(kept, rows);
    else this.misses.set(kept, rows as undefined[]);
    return rows;
  }
}
