// Where in a YAML document a position is, though the document is half typed, and what its schema says of that place.

import { isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import type { Keys } from "../project-file.ts";

export interface Cursor {
  /** The word at the position, which may be empty, and its column. */
  readonly word: string;
  readonly column: number;
  /** To the value that holds the word, or to the mapping that it is a key of. */
  readonly keys: Keys;
  readonly isKey: boolean;
  /** What the value has before the word. */
  readonly lead: string;
}

/** Stands for the word, so that there is a node even where nothing has been typed. */
const PLACEHOLDER = "__clspec_cursor";

/** Nothing in a comment. */
export function cursorAt(text: string, place: { line: number; column: number }): Cursor | undefined {
  const lines = text.split(/\r\n?|\n/);
  const line = lines[place.line - 1] ?? "";
  const [left] = /(?:\w+\.)?\w*$/.exec(line.slice(Math.max(0, place.column - MAX_WORD), place.column - 1)) ?? [""];
  const [right] = (left.includes(".") ? /^\w*/ : /^\w*(?:\.\w+)?/).exec(line.slice(place.column - 1)) ?? [""];
  const start = Math.min(place.column - 1, line.length) - left.length;
  const word = left + right;
  lines[place.line - 1] = line.slice(0, start) + PLACEHOLDER + line.slice(start + word.length);

  let cursor: Cursor | undefined;
  visit(parseDocument(lines.join("\n"), { uniqueKeys: false }), {
    Scalar(role, node, ancestors) {
      const [lead, rest] = String(node.value).split(PLACEHOLDER);
      if (rest === undefined) return undefined;
      const way = [...ancestors, node];
      const keys = ancestors.flatMap((one, depth): Keys => {
        if (isSeq(one)) return [one.items.indexOf(way[depth + 1])];
        return isPair(one) && isScalar(one.key) && one.key !== node ? [String(one.key.value)] : [];
      });
      cursor = { word, column: start + 1, keys, isKey: role === "key", lead };
      return visit.BREAK;
    },
  });
  return cursor;
}

const MAX_WORD = 200;

/** As much of JSON Schema as ours use. */
export interface Schema {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly description?: string;
  readonly deprecated?: boolean;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly then?: Schema;
  readonly else?: Schema;
}

/** Every part of the schema that may apply to the value at the end of `keys`. */
export function schemasAt(root: Schema, keys: Keys): Schema[] {
  const variants = (schema: Schema | boolean | undefined): Schema[] => {
    if (typeof schema !== "object") return [];
    const target = (root.$defs ?? root.definitions)?.[schema.$ref?.split("/").at(-1) ?? ""];
    return [schema, ...[target, schema.then, schema.else].flatMap(variants)];
  };
  const inside = ({ items, properties = {}, additionalProperties }: Schema, key: string | number): Schema[] =>
    variants(typeof key === "number" ? items : Object.hasOwn(properties, key) ? properties[key] : additionalProperties);
  return keys.reduce((schemas, key) => schemas.flatMap((schema) => inside(schema, key)), variants(root));
}
