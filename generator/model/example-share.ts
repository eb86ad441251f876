// An example can stand for thousands of overloads. Where running them all would cost too much, a share is enough.

import type { ExampleCase } from "../../common/suite.ts";
import { digestOf } from "../host.ts";
import { groupBy } from "./catalog.ts";

const LEAST_SHARE = 8;

/** A number in a name is a word of its own, so a share has each element type and each width, but not each pair. */
const wordsOf = (text: string): string[] => text.replace(/(?<=[a-z_])\d+/g, " _$& ").match(/\w+/g) ?? [];

/**
 * Of each example's instances, enough that every word and command line in them is in one, and at least LEAST_SHARE.
 * Their own text seeds the choice, so an edit of one example moves no other's share.
 */
export function shareOf(instances: readonly ExampleCase[]): ExampleCase[] {
  const chosen = new Set([...groupBy(instances, ({ line }) => line).values()].flatMap(shareOfOne));
  return instances.filter((instance) => chosen.has(instance));
}

function shareOfOne(instances: ExampleCase[]): ExampleCase[] {
  if (instances.length <= LEAST_SHARE) return instances;
  const drawn = instances
    .map((instance) => {
      const text = JSON.stringify({ ...instance, line: undefined });
      const words = [...wordsOf(text), ...instance.flags];
      return { instance, words, lot: digestOf("sha1", text) };
    })
    .sort((a, b) => (a.lot < b.lot ? -1 : 1));
  const seen = new Set<string>();
  return drawn.flatMap(({ instance, words }, index) => {
    const isWanted = index < LEAST_SHARE || words.some((word) => !seen.has(word));
    for (const word of words) seen.add(word);
    return isWanted ? instance : [];
  });
}
