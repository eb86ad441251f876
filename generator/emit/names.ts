// Names for what generated code refers to. They say what a thing is, never where it stands, so that adding a builtin
// renames nothing but its namesakes.

import { escapeToAscii } from "../../common/text-rows.ts";
import { digestOf } from "../host.ts";
import { groupBy } from "../model/catalog.ts";

/** Words that may tell an item from its namesakes. */
export type Trait<Item> = (item: Item) => readonly string[];

/** Each item is called by its stem. Namesakes add what they do not share of the first trait, then of the next. */
export function distinctNames<Item>(
  items: readonly Item[],
  stemOf: (item: Item) => string,
  traits: readonly Trait<Item>[],
): Map<Item, string> {
  const names = new Map(items.map((item) => [item, escapeToAscii(stemOf(item))]));
  for (const trait of traits) {
    for (const [name, namesakes] of groupBy(items, (item) => names.get(item))) {
      if (namesakes.length === 1) continue;
      const words = namesakes.map((item) => new Set(trait(item)));
      const isTelling = (word: string): boolean => !words.every((others) => others.has(word));
      namesakes.forEach((item, index) =>
        names.set(item, escapeToAscii([name, ...[...words[index]].filter(isTelling)].join(" "))),
      );
    }
  }
  return names;
}

/** The last trait, for things that differ in no way that a word could say. */
export const fingerprint = (content: unknown): string[] => [digestOf("sha256", JSON.stringify(content)).slice(0, 8)];

export const wordsIn = (content: unknown): string[] => JSON.stringify(content ?? "").match(/\w+/g) ?? [];

/** Innermost first. */
export const foldersOfPath = (path: string): string[] => path.split(/[/\\]/).slice(0, -1).reverse();
