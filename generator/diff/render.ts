// A diff as text, and as Markdown for a pull request.

import type { SpecChange, SpecDiff } from "../../generated/schemas/diff.ts";
import { renderTemplate } from "../emit/text.ts";
import { groupBy } from "../model/catalog.ts";
import { listed, oneLine } from "../reference/notation.ts";

export type DiffFormat = "text" | "markdown" | "json";

/** An item names so many builtins or overloads, and JSON has the rest. */
const MAX_NAMED = 4;
/** These two keep a comment on a pull request under GitHub's 65,536 characters. */
const MAX_LIST_LENGTH = 30_000;
const MAX_CODE_LENGTH = 600;

interface Item {
  readonly title: string;
  readonly source?: string;
  readonly details: readonly { readonly label: string; readonly text: string }[];
}

export function renderDiff(root: string, diff: SpecDiff, format: DiffFormat): string {
  if (format === "json") return `${JSON.stringify(diff, undefined, 2)}\n`;
  const quote = format === "markdown" ? codeSpan : oneLine;
  const listOf = (breaking: boolean): object => {
    const items = itemsOf(
      diff.changes.filter((change) => change.breaking === breaking),
      quote,
    );
    const shown = format === "markdown" ? asManyAsFit(items) : items;
    return { items: shown, more: items.length - shown.length };
  };
  return renderTemplate(root, format === "markdown" ? "diff.md" : "diff.txt", {
    old: quote(diff.old),
    new: quote(diff.new),
    verdict: verdictOf(diff),
    breaks: listOf(true),
    others: listOf(false),
    scope: listed(diff.scope.map(quote)),
    notCompared: listed(diff.notCompared, "or"),
  });
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function verdictOf({ breaks, changes }: SpecDiff): string {
  if (changes.length === 0) return "No changes";
  return `${breaks === 0 ? "No breaks" : counted(breaks, "break")} among ${counted(changes.length, "change")}`;
}

/** Declarations of one entry that changed alike share an item. */
function itemsOf(changes: readonly SpecChange[], quote: (text: string) => string): Item[] {
  const some = (names: readonly string[]): string => {
    const rest = names.length - MAX_NAMED;
    return (rest > 1 ? names.slice(0, MAX_NAMED) : names).map(quote).join(", ") + (rest > 1 ? ` and ${rest} more` : "");
  };
  const alike = groupBy(changes, (change) => JSON.stringify({ ...change, name: undefined, signatures: undefined }));
  return [...alike.values()].map((all) => {
    const [{ kind, aspect, change, before, after, lostWhere, source }] = all;
    const signatures = all.flatMap((one) => one.signatures ?? []);
    const details = {
      for: some(signatures),
      was: before && quote(before),
      now: after && quote(after),
      "lost where": lostWhere && quote(lostWhere),
    };
    return {
      title: `${kind} ${some(all.map(({ name }) => name))}: ${aspect ? `${aspect} ` : ""}${change}`,
      source: source && quote(source),
      details: Object.entries(details).flatMap(([label, text]) => (text ? { label, text } : [])),
    };
  });
}

/** Nothing in a code span is markup, a mention or a link. */
function codeSpan(whole: string): string {
  const line = oneLine(whole);
  const text = line.length > MAX_CODE_LENGTH ? `${line.slice(0, MAX_CODE_LENGTH)}…` : line;
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

function asManyAsFit(items: readonly Item[]): Item[] {
  let length = 0;
  return items.filter((item) => (length += JSON.stringify(item).length) <= MAX_LIST_LENGTH);
}
