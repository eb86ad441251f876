// Answers `clspec explain`.

import { nearest } from "../../common/nearest.ts";
import { renderTemplate } from "../emit/text.ts";
import { isNamedIn, plainName } from "../model/builtins.ts";
import { addedRulesOf, callablesOfEveryLanguage, groupBy, qualifiedName } from "../model/catalog.ts";
import type { Model } from "../model/model.ts";
import { describeBuiltin } from "./builtin.ts";
import { dialectNames, dialectTopic, topicsInDialects } from "./dialects.ts";
import { distinct } from "./notation.ts";
import { kindIn, type Fact, type Topic } from "./topic.ts";
import { Topics } from "./topics.ts";

const LABEL_WIDTH = 14;
const TEXT_WIDTH = 84;
const MAX_LISTED = 24;
const MAX_SUGGESTIONS = 5;

/** Nothing if the spec has no such name. With `inFull`, every overload is spelled out and no list is cut short. */
export function explain(root: string, model: Model, name: string, inFull: boolean): string | undefined {
  const wanted = new Set([plainName(name)]);
  const part = { ...model, builtins: model.builtins.filter((builtin) => isNamedIn(builtin, wanted)) };
  const all = [...callablesOfEveryLanguage(part), ...addedRulesOf(part)];
  const named = all.filter((one) => [one.overload.name, qualifiedName(one)].includes(name));
  // An entry that several dialects share comes once.
  const own = new Map(named.map((one) => [one.overload, one])).values();
  const builtins = [...groupBy(own, ({ builtin }) => builtin).values()].map((callables) => ({
    name: callables[0].overload.name,
    kind: kindIn(callables[0].builtin.place.file, callables[0].form.row.extends ? "added rules" : "builtin"),
    overloads: `${callables.length} overload${callables.length === 1 ? "" : "s"}`,
    ...describeBuiltin(model, callables, inFull),
  }));
  const topics = topicsAbout(model, name).map((topic) => ({
    ...topic,
    facts: topic.facts.flatMap((fact) => linesOf(fact, inFull)),
  }));
  if (builtins.length + topics.length === 0) return undefined;
  return `${renderTemplate(root, "explain.txt", { builtins, topics }).trimEnd()}\n`;
}

/** A name such as `hip::shared` keeps to that dialect. */
export function topicsAbout(model: Model, name: string): Topic[] {
  const [, dialect, member] = /^(\w+)::(\w+)$/.exec(name) ?? [];
  if (member) return topicsInDialects(model, member, [dialect]);
  const inDialects = topicsInDialects(model, name, [...model.dialects.keys()]);
  return [...new Topics(model).about(name), dialectTopic(model, name) ?? [], ...inDialects].flat();
}

/** The likeliest misspelling, then the shortest names that contain the word. */
export function suggestions(model: Model, word: string): string[] {
  const builtins = callablesOfEveryLanguage(model).map(({ overload }) => overload.name);
  const names = distinct([...builtins, ...new Topics(model).names(), ...dialectNames(model)]);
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
