// The spec as Markdown: a page for each extension, dialect and family of builtins, and an index.

import { renderTemplate } from "../emit/text.ts";
import { callablesOf, groupBy, type Callable } from "../model/catalog.ts";
import { rowsIn } from "../model/dialects.ts";
import { stemOf } from "../model/file-example.ts";
import type { Model } from "../model/model.ts";
import type { SpecFile } from "../source.ts";
import { describeBuiltin } from "./builtin.ts";
import { dialectTopic } from "./dialects.ts";
import { distinct, oneLine } from "./notation.ts";
import type { Selection } from "./selection.ts";
import type { Fact, Topic } from "./topic.ts";
import { Topics } from "./topics.ts";

export const INDEX_PAGE = "index.md";

const MAX_NAMES_IN_HEADING = 3;

/** By file name. */
export function exportPages(root: string, { model, files, callables, dialects }: Selection): Map<string, string> {
  const topics = new Topics(model);
  const pages = new Map([[INDEX_PAGE, ""]]);
  const rows: object[] = [];
  const add = (
    path: string,
    summary = "",
    facts: readonly Fact[] = [],
    own: readonly Callable[] = [],
    file?: SpecFile,
  ): void => {
    const { attributes = {}, pragmas = {}, example } = file?.document ?? {};
    const marks = [
      ...Object.keys(attributes).map((name) => topics.attribute(name)),
      ...Object.keys(pragmas).map((key) => topics.pragma(key)),
    ];
    const page = {
      title: prose(path.replace(/\.md$/, "")),
      summary: prose(summary),
      facts: facts.flatMap(({ label, values }) =>
        label === "builtins" ? [] : { label: prose(label), text: prose(values.join(", ")) },
      ),
      example: example && block([(typeof example === "string" ? example : example.code).trimEnd()]),
      marks: marks.flatMap((one) => (one ? markSection(one) : [])),
      builtins: [...groupBy(own, ({ builtin }) => builtin).values()].map((some) => sectionOf(model, some)),
    };
    pages.set(path, renderTemplate(root, "reference-page.md", page));
    rows.push({ ...page, path, count: distinct(own.map(({ overload }) => overload.name)).length });
  };

  const byFile = groupBy(callables, fileOf);
  for (const file of files.filter((one) => byFile.has(one) || addsToLanguage(one))) {
    const { extension, summary } = file.document;
    add(freshPath(file, pages), summary, topics.atom(extension ?? stemOf(file.path))?.facts, byFile.get(file), file);
  }
  for (const name of dialects) {
    const { summary, facts = [] } = dialectTopic(model, name) ?? {};
    add(`dialect-${name}.md`, summary, [...facts, ...attributeFacts(model, name)]);
    for (const [file, own] of groupBy(callablesOf(model, name), fileOf))
      add(freshPath(file, pages, `${name}-`), file.document.summary, [], own);
  }
  return pages.set(INDEX_PAGE, renderTemplate(root, "reference-index.md", { rows }));
}

const fileOf = ({ builtin }: Callable): SpecFile => builtin.place.file;

const addsToLanguage = ({ document: { extension, attributes, pragmas, example, dialect } }: SpecFile): boolean =>
  dialect === undefined && Boolean(extension ?? attributes ?? pragmas ?? example);

const markSection = ({ name, kind, summary, facts, source }: Topic): object => ({
  heading: code(kind === "pragma" ? name : `__attribute__((${name}))`),
  summary: summary && prose(summary),
  facts: facts.map(({ label, values }) => ({ label: prose(label), text: prose(values.join(", ")) })),
  source: code(source),
});

function attributeFacts({ scope }: Model, dialect: string): Fact[] {
  const declared = [...scope.dialectAttributes].map(({ name, entry }) => [name, entry] as const);
  return rowsIn(dialect, declared).flatMap(([name, { summary }]) =>
    summary ? { label: `attribute ${name}`, values: [summary] } : [],
  );
}

function freshPath({ document, path }: SpecFile, taken: ReadonlyMap<string, unknown>, prefix = ""): string {
  const parts = path.replace(/\.\w+$/, "").split(/[/\\]/);
  const named = (depth: number): string =>
    prefix +
    parts
      .slice(-depth)
      .join("-")
      .replace(/[^\w-]/g, "_");
  const stem = [document.extension ?? named(1), named(2)].find((one) => !taken.has(`${one}.md`));
  return `${stem ?? `${named(2)}-${taken.size}`}.md`;
}

function sectionOf(model: Model, callables: readonly Callable[]): object {
  const { summary, source, families, typeNeeds, rules, unsupported } = describeBuiltin(model, callables);
  const names = distinct(callables.map(({ overload }) => overload.name));
  const examples = (callables[0].builtin.entry.examples ?? []).map((one) => (typeof one === "string" ? one : one.code));
  const optional = (text: string | undefined, quote: typeof prose): string | undefined => text && quote(text);
  return {
    heading: prose(names.slice(0, MAX_NAMES_IN_HEADING).join(", ")),
    more: Math.max(0, names.length - MAX_NAMES_IN_HEADING),
    summary: prose(summary),
    source: code(source),
    families: families.map(({ signatures, variables, needs, flags }) => ({
      signatures: block(signatures.map((signature) => `${signature};`)),
      variables: variables.map(prose),
      needs: prose(needs),
      flags: flags.startsWith("-") ? code(flags) : prose(flags),
    })),
    typeNeeds: prose(typeNeeds.join("; ")),
    rules: rules.map(({ text, where, needs }) => ({
      text: code(text),
      where: optional(where, code),
      needs: optional(needs, prose),
    })),
    unsupported: optional(unsupported, prose),
    examples: examples.length > 0 && block(examples.map((example) => example.trim())),
  };
}

/** Text stays text, but for the `code spans` that summaries use. An underscore within a word is harmless. */
function prose(text: string): string {
  const escaped = oneLine(text).replace(/`[^`|]+`|[\\`*[\]<>&|~]|(?<![a-z\d])_|_(?![a-z\d])/gi, (found) =>
    found.length > 1 ? found : `\\${found}`,
  );
  return escaped.replace(/^[#+=-]|(?<=^\d+)[.)]/, "\\$&");
}

const fenceFor = (text: string, least: number): string =>
  "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));

function code(text: string): string {
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

function block(lines: readonly string[]): string {
  const text = lines.join("\n");
  return `${fenceFor(text, 3)}c\n${text}\n${fenceFor(text, 3)}`;
}
