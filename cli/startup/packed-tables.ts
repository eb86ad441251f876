// The built-in tables as one file that is read a row at a time. A compile needs a few hundred of many thousands, and
// loading them all would double its start-up.
//
// Layout: the build's digest; the length of the index in eight digits; the index, which is the tables as JSON with each
// TextTable replaced by a PageIndex; then the body. Its text is ASCII, with each row on one line and without its note.
// Its integers have 32 bits: the pages' hashes and starts, and the tokens of the prepared passages.

import { openSync, readSync } from "node:fs";
import { runInThisContext } from "node:vm";
import type { Passage } from "../../common/passages.ts";
import type { Lowering } from "../../common/primitives.ts";
import type { Entries, FeatureRow, MacroRow, NamedRows, Tables, TextTable } from "../../common/tables.ts";
import { LayeredTable } from "../../core/index.ts";
import type { TablesToPack } from "../../generator/bundle.ts";
import { build, requireSameBuild } from "../installation.ts";
import { Pages, type Body, type Extent, type PageIndex } from "./pages.ts";

export const LENGTH_DIGITS = 8;

export interface StoredPassage extends Omit<Passage, "tokens"> {
  readonly tokens: Extent;
}

export interface Index extends Omit<TablesToPack, "features" | "macros"> {
  readonly features: Entries<FeatureRow>;
  /** Its keys are in the spec's order. */
  readonly macros: PageIndex;
  readonly passages: TextTable<readonly StoredPassage[]>;
}

export function unpackTables(path: string): Tables {
  const file = openSync(path, "r");
  let room = Buffer.allocUnsafeSlow(1 << 16);
  const read = (start: number, length: number): string => {
    if (length > room.length) room = Buffer.allocUnsafeSlow(length);
    return room.toString(undefined, 0, readSync(file, room, 0, length, start));
  };
  const indexStart = build.digest.length + LENGTH_DIGITS;
  const header = read(0, indexStart);
  requireSameBuild("tables.bin", header.slice(0, -LENGTH_DIGITS));
  const bodyStart = indexStart + Number(header.slice(-LENGTH_DIGITS));
  const index = JSON.parse(read(indexStart, bodyStart - indexStart)) as Index;

  const body: Body = {
    text: (offset, length) => read(bodyStart + offset, length),
    integers: (offset, length) => {
      const integers = new Int32Array(length);
      readSync(file, integers, 0, 4 * length, bodyStart + offset);
      return integers;
    },
  };
  const connectPages = (tables: object): void => {
    const parts = tables as Record<string, unknown>;
    for (const name in parts) {
      const part = parts[name] as PageIndex;
      if (part.hashes) parts[name] = new Pages(part, body);
    }
  };
  const macros = namedRows<MacroRow>(new Pages(index.macros, body));
  connectPages(index);
  connectPages(index.grammar);

  const withTokens = (passage: StoredPassage): Passage => ({ ...passage, tokens: body.integers(...passage.tokens) });
  // A rule is the generator's own code, and holds the spec's text only as literals.
  const lowerings = decoded(index.lowerings, (code) => runInThisContext(code) as Lowering);
  return Object.assign(index, {
    macros,
    lowering: (reference) => lowerings(reference.join()) as Lowering,
    passagesOf: decoded(index.passages, (passages) => passages.map(withTokens)),
  } satisfies Partial<Tables>);
}

function decoded<Row, Value>(text: TextTable<Row>, decode: (row: Row) => Value): (key: string) => Value | undefined {
  const rows = new LayeredTable([text]);
  const values = new Map<Row, Value>();
  return (key) => {
    const row = rows.get(key);
    if (row !== undefined && !values.has(row)) values.set(row, decode(row));
    return row && values.get(row);
  };
}

/** Every word of a source is looked up, and few are there, so the others are not worth remembering. */
function namedRows<Row>(pages: Pages): NamedRows<Row> {
  const rows = new LayeredTable<Row>([pages]);
  return { get: (name) => (pages.pageFor(name) === undefined ? undefined : rows.get(name)), keys: () => pages.keys() };
}
