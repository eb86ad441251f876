// Writes the built-in tables in the layout of packed-tables.ts.

import type { Passage } from "../../common/passages.ts";
import type { GrammarTables } from "../../common/tables.ts";
import { isDigits } from "../../common/text.ts";
import { escapeToAscii, parseRow, splitRows } from "../../common/text-rows.ts";
import { Grammar, LayeredTable } from "../../core/index.ts";
import type { TablesToPack } from "../../generator/bundle.ts";
import { tableText } from "../../generator/emit/table-text.ts";
import { build } from "../installation.ts";
import { LENGTH_DIGITS, type Index, type StoredPassage } from "./packed-tables.ts";
import { hashOfKey, type Extent, type PageIndex } from "./pages.ts";

/** A shorter table stays in the index. */
const MIN_PAGED_BYTES = 256;

type Row = readonly [key: string, line: string];

const rowOf = (key: string, value: unknown): Row => [key, `${key}\t${escapeToAscii(JSON.stringify(value))}\n`];

const compacted = (table: string): Row[] => splitRows(table).map(([key, text]) => rowOf(key, parseRow(text)));

const textOf = (rows: readonly Row[]): string =>
  `\n${rows
    .map(([, line]) => line)
    .sort()
    .join("")}`;

class BodyWriter {
  readonly parts: Uint8Array[] = [];
  private length = 0;

  addIntegers(integers: ArrayLike<number>): Extent {
    return [this.add(new Uint8Array(Int32Array.from(integers).buffer)), integers.length];
  }

  addPages(rows: readonly Row[]): PageIndex {
    const pages = new Map<number, Row[]>();
    for (const row of rows) {
      const hash = hashOfKey(row[0]);
      pages.set(hash, [...(pages.get(hash) ?? []), row]);
    }
    const hashes = Int32Array.from(pages.keys()).sort();
    const texts = Array.from(hashes, (hash) => textOf(pages.get(hash) as Row[]));
    const starts = [this.addText(texts.join(""))[0]];
    texts.forEach((text, i) => starts.push(starts[i] + text.length));
    const keys = this.addText(rows.map(([key]) => key).join("\t"));
    return { hashes: this.addIntegers(hashes), starts: this.addIntegers(starts), keys };
  }

  private addText(text: string): Extent {
    return [this.add(Buffer.from(text)), text.length];
  }

  /** Gives the offset. */
  private add(bytes: Uint8Array): number {
    const offset = this.length;
    this.parts.push(bytes);
    this.length += bytes.length;
    return offset;
  }
}

function unconditionalOpcodes(tables: GrammarTables): number[] {
  const grammar = new Grammar([tables]);
  const opcodes = new LayeredTable([tables.instructions]).keys().filter(isDigits).map(Number);
  return opcodes.filter((opcode) => {
    const { gate, version, extensions, capabilities } = grammar.instruction(opcode);
    return (gate ?? version ?? extensions ?? capabilities) === undefined && grammar.rulesFor(opcode).length === 0;
  });
}

export function packTables(tables: TablesToPack, headers: readonly [string, Passage[]][]): Uint8Array {
  const body = new BodyWriter();
  const stored = (passage: Passage): StoredPassage => ({ ...passage, tokens: body.addIntegers(passage.tokens) });
  const parts: Index = {
    ...tables,
    grammar: { ...tables.grammar, unconditional: unconditionalOpcodes(tables.grammar) },
    features: Object.entries(tables.features),
    macros: body.addPages(Object.entries(tables.macros).map(([name, row]) => rowOf(name, row))),
    passages: tableText(headers.map(([key, passages]) => [key, passages.map(stored)])),
  };
  const index = JSON.stringify(parts, (_, part: unknown) => {
    if (typeof part !== "string" || !/^\n(.*\t|$)/.test(part)) return part;
    const rows = compacted(part);
    return part.length < MIN_PAGED_BYTES ? textOf(rows) : body.addPages(rows);
  });
  const head = build.digest + String(Buffer.byteLength(index)).padStart(LENGTH_DIGITS) + index;
  return Buffer.concat([Buffer.from(head), ...body.parts]);
}
