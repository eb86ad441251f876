// Fills the manual's tables of keys from spec/schema/spec.json. The prose around them is written by hand.
//
// A table stands between `<!-- keys: PATH -->` and `<!-- end of keys -->`, where PATH leads to a mapping in the schema.
// A mapping that has no table of its own is listed under the key that holds it, so no key can be left out.

import { readFileSync } from "node:fs";

interface Schema {
  readonly description?: string;
  readonly deprecationMessage?: string;
  readonly $ref?: string;
  readonly enum?: readonly unknown[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly then?: Schema;
}

const PAGES = ["docs/spec-reference.md", "docs/typings.md"];

const TABLE = /^<!-- keys: (\S+) -->\n[^]*?^<!-- end of keys -->$/gm;

/** What each page should hold, by its path. */
export function pagesWithKeyTables(): Map<string, string> {
  const root = JSON.parse(readFileSync("spec/schema/spec.json", "utf8")) as Schema;
  const at = (path: string): Schema => {
    const found = path
      .split("/")
      .slice(1)
      .reduce<unknown>((node, key) => (node as Record<string, unknown>)?.[key], root);
    if (!found) throw new Error(`spec/schema/spec.json has nothing at ${path}`);
    return found;
  };
  const pages = PAGES.map((path) => [path, readFileSync(path, "utf8")]);
  const listed = new Set(pages.flatMap(([, text]) => [...text.matchAll(TABLE)].map(([, path]) => at(path))));

  /** What a key holds, past references, lists and mappings by name. */
  const contentOf = (node: Schema): Schema => {
    const byName = typeof node.additionalProperties === "object" ? node.additionalProperties : undefined;
    const inner = node.$ref ? at(node.$ref) : (node.items ?? node.then ?? byName);
    return inner ? contentOf(inner) : node;
  };

  const rowsOf = ({ properties = {}, required = [] }: Schema, prefix: string): string[] =>
    Object.entries(properties).flatMap(([key, node]) => {
      if (node.deprecationMessage) return `| \`${prefix}${key}\` | An older spelling. ${node.deprecationMessage} |`;
      const content = contentOf(node);
      const words = node.then ? [] : [...new Set(content.enum?.map((word) => `\`${String(word)}\``))];
      const sentences = [
        node.description,
        words.length > 1 && `Values: ${words.join(", ")}.`,
        required.includes(key) && "Required.",
      ];
      const row = `| \`${prefix}${key}\` | ${sentences.filter(Boolean).join(" ").replaceAll("|", "\\|")} |`;
      if (!content.properties || listed.has(content)) return row;
      listed.add(content);
      return [row, ...rowsOf(content, `${prefix}${key}.`)];
    });

  // Columns are not aligned, so that a new key changes one line.
  const table = (_: string, path: string): string =>
    [
      `<!-- keys: ${path} -->`,
      "",
      "<!-- prettier-ignore -->",
      "| Key | Meaning |",
      "| --- | --- |",
      ...rowsOf(at(path), ""),
      "",
      "<!-- end of keys -->",
    ].join("\n");
  return new Map(pages.map(([path, text]) => [path, text.replace(TABLE, table)]));
}
