// The notation of a TextTable. A row is a key, a tab and JSON, and the rows are sorted by key. For those who read
// generated code, it allows three things more:
// - a row goes on over each line that starts with a space or a closing bracket;
// - a tab and `//` start a note, which runs to the end of the line;
// - strings on successive lines, with no comma between them, are the lines of one string.

const CONTINUATIONS = " ]}";

/** The newline that ends the row which `position` is in. */
export function rowEnd(table: string, position: number): number {
  let end = table.indexOf("\n", position);
  while (end + 1 < table.length && CONTINUATIONS.includes(table[end + 1])) end = table.indexOf("\n", end + 1);
  return end;
}

/** `text` is what follows the key and its tab. */
export function parseRow(text: string): unknown {
  const isPlain = !text.includes("\t") && !text.includes("\n");
  return JSON.parse(isPlain ? text : text.replace(/\t\/\/.*/g, "").replace(/"\n +"/g, "\\n"));
}

/** Within this many characters, the engine's own search is quicker than bisecting. */
const NEAR = 12_000;

/** Searches the text itself, so that no index has to be built. Gives the text for `parseRow`. */
export function findRow(table: string, key: string): string | undefined {
  // Both are at the newline before a row, or at the last.
  let low = 0;
  let high = table.length - 1;
  while (high - low > NEAR) {
    const middle = rowEnd(table, (low + high) >> 1);
    if (middle === high) break;
    if (table.slice(middle + 1, table.indexOf("\t", middle)) > key) high = middle;
    else low = middle;
  }
  const found = table.slice(low, high).indexOf(`\n${key}\t`);
  if (found < 0) return undefined;
  const start = low + found + key.length + 2;
  return table.slice(start, rowEnd(table, start));
}

/** Each key, with the text for `parseRow`. */
export function splitRows(table: string): [key: string, text: string][] {
  const rows: [string, string][] = [];
  for (let start = 1, end; start < table.length; start = end + 1) {
    const tab = table.indexOf("\t", start);
    end = rowEnd(table, tab);
    rows.push([table.slice(start, tab), table.slice(tab + 1, end)]);
  }
  return rows;
}

/** Lets V8 keep a table at one byte per character, and lets a packed one be cut at any character. */
export const escapeToAscii = (text: string): string =>
  text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** In the table `lines`. */
export const lineKey = (file: string, name: string): string => escapeToAscii(`${name} in ${file}`);
