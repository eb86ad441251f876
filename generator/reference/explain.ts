// Answers `clspec explain`.

import { nearest } from "../../common/nearest.ts";
import { renderTemplate } from "../emit/text.ts";
import { callablesOf, groupBy } from "../model/catalog.ts";
import type { Model } from "../model/model.ts";
import { describeBuiltin } from "./builtin.ts";
import { distinct } from "./notation.ts";
import { Topics, type Fact } from "./topics.ts";

const LABEL_WIDTH = 14;
const TEXT_WIDTH = 84;
const MAX_LISTED = 24;
const MAX_SUGGESTIONS = 5;

/** Nothing if the spec has no such name. With `inFull`, every overload is spelled out and no list is cut short. */
export function explain(root: string, model: Model, name: string, inFull: boolean): string | undefined {
  const own = callablesOf(model).filter(({ overload }) => overload.name === name);
  const builtins = [...groupBy(own, ({ builtin }) => builtin).values()].map((callables) => ({
    name,
    overloads: `${callables.length} overload${callables.length === 1 ? "" : "s"}`,
    ...describeBuiltin(model, callables, inFull),
  }));
  const topics = new Topics(model)
    .about(name)
    .map((topic) => ({ ...topic, facts: topic.facts.flatMap((fact) => linesOf(fact, inFull)) }));
  if (builtins.length + topics.length === 0) return undefined;
  return `${renderTemplate(root, "explain.txt", { builtins, topics }).trimEnd()}\n`;
}

/** The likeliest misspelling, then the shortest names that contain the word. */
export function suggestions(model: Model, word: string): string[] {
  const names = distinct([...callablesOf(model).map(({ overload }) => overload.name), ...new Topics(model).names()]);
  const containing = names.filter((name) => name.toLowerCase().includes(word.toLowerCase()));
  const ranked = [nearest(word, names) ?? [], containing.sort((a, b) => a.length - b.length)].flat();
  return distinct(ranked).slice(0, MAX_SUGGESTIONS);
}

/** Names flow across lines; longer values have a line each. */
function linesOf({ label, values }: Fact, inFull: boolean): { label: string; text: string }[] {
  const isCut = !inFull && values.length > MAX_LISTED;
  const shown = isCut ? [...values.slice(0, MAX_LISTED), `and ${values.length - MAX_LISTED} more (--all)`] : values;
  const flows = values.every((value) => !value.includes(" "));
  const lines: string[] = [];
  for (const value of shown) {
    const last = lines.length - 1;
    if (flows && last >= 0) lines[last] += ",";
    if (flows && last >= 0 && lines[last].length + value.length < TEXT_WIDTH) lines[last] += ` ${value}`;
    else lines.push(value);
  }
  return lines.map((text, index) => ({ label: (index === 0 ? label : "").padEnd(LABEL_WIDTH), text }));
}
