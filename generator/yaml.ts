// YAML as a tree with positions, in which aliases and merge keys (`<<`) can be followed.

import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseAllDocuments,
  parseDocument,
  visit,
  type Document,
  type Pair,
} from "yaml";

const OPTIONS = { prettyErrors: false, merge: true } as const;

/** The documents that hold something, so not the one after a closing `---`. An empty text is one empty document. */
export function parseSpec(text: string): Document[] {
  const documents = parseAllDocuments(text, OPTIONS).filter(
    ({ contents, errors }) =>
      errors.length > 0 || !(contents === null || (isScalar(contents) && contents.source === "")),
  );
  return documents.length > 0 ? documents : [parseDocument("", OPTIONS)];
}

export const resolved = (tree: Document, node: unknown): unknown => (isAlias(node) ? node.resolve(tree) : node);

const isMerge = ({ key }: Pair): boolean => isScalar(key) && key.type === "PLAIN" && key.source === "<<";

function sourcesOf(tree: Document, merge: Pair): unknown[] {
  const value = resolved(tree, merge.value);
  return isSeq(value) ? value.items.map((item) => resolved(tree, item)) : [value];
}

/** The pair that gives a mapping its value for `key`: its own, or else the first that it merges in. */
export function pairIn(tree: Document, mapping: unknown, key: string): Pair | undefined {
  if (!isMap(mapping)) return undefined;
  const own = mapping.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === key);
  if (own) return own;
  const sources = mapping.items.filter(isMerge).flatMap((merge) => sourcesOf(tree, merge));
  return sources.map((source) => pairIn(tree, source, key)).find((pair) => pair !== undefined);
}

/** The offset of the first `<<` that is given something other than mappings. */
export function badMerge(tree: Document): number | undefined {
  let offset: number | undefined;
  visit(tree, {
    Pair(_, pair) {
      if (!isMerge(pair) || sourcesOf(tree, pair).every(isMap)) return undefined;
      offset = isScalar(pair.key) ? pair.key.range?.[0] : undefined;
      return visit.BREAK;
    },
  });
  return offset;
}
