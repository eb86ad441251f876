// Sorts overloads into the rows of the audit: core families, features, extensions, target families and dialects.

import { inlineGates } from "../common/configuration.ts";
import { leavesOf, operandsOf, type Gate } from "../common/gate.ts";
import { groupBy } from "../generator/model/catalog.ts";
import { rowsIn } from "../generator/model/dialects.ts";
import { gateOfFile } from "../generator/model/gates.ts";
import type { Model } from "../generator/model/model.ts";
import type { SpecFile } from "../generator/source.ts";
import { inOpenCL, type Item } from "./inventory.ts";
import type { GroupKind, Status } from "./report.ts";
import { spirvGroups } from "./spirv-extensions.ts";

export interface Group {
  readonly kind: GroupKind;
  readonly name: string;
  readonly summary: string;
  readonly items: readonly Item[];
  /** A status that the items cannot tell. */
  readonly status?: Status;
  readonly unusedInstructions?: readonly string[];
  readonly rules?: readonly string[];
}

export function groupItems(model: Model, all: readonly Item[]): Group[] {
  const items = inOpenCL(all);
  const families = familyGroups(model, items);
  const options = optionGroups(model, items);
  const alphabetically = (a: Group, b: Group): number => a.name.localeCompare(b.name, "en");
  return [
    families.filter(({ kind }) => kind === "core"),
    options.filter(({ kind }) => kind === "feature"),
    [...options.filter(({ kind }) => kind === "extension"), ...missingExtensions(model)],
    spirvGroups(model, items),
    families.filter(({ kind }) => kind === "target"),
    dialectGroups(model, all),
  ].flatMap((groups) => groups.sort(alphabetically));
}

const fileOf = ({ builtin }: Item): SpecFile => builtin.place.file;

function kindOf({ scope }: Model, file: SpecFile): GroupKind {
  if (file.document.extension !== undefined) return "extension";
  return leavesOf(gateOfFile(scope, file)).some((leaf) => Array.isArray(leaf) && leaf[0] === "triple")
    ? "target"
    : "core";
}

/** A family is a file that belongs to no extension. */
function familyGroups(model: Model, items: readonly Item[]): Group[] {
  return [...groupBy(items, fileOf)]
    .filter(([{ document }]) => document.extension === undefined)
    .map(([file, own]) => ({
      kind: kindOf(model, file),
      name: file.path.replace(/^spec\/\w+\/|\.ya?ml$/g, ""),
      summary: file.document.summary ?? "",
      items: own,
    }));
}

/** Each dialect has a row for its attributes and its call matrix, and one for each file of builtins. */
function dialectGroups({ scope, dialectAttributes }: Model, items: readonly Item[]): Group[] {
  return [...scope.dialects].flatMap(({ name, entry: { summary = "", calls } }): Group[] => {
    const attributes = rowsIn(name, dialectAttributes).map(([attribute]) => `attribute ${attribute}`);
    const cells = Object.entries(calls).flatMap(([caller, callees]) =>
      Object.entries(callees).map(([callee, verdict]) => `${caller} to ${callee} ${verdict}`),
    );
    const families = groupBy(
      items.filter(({ dialect }) => dialect === name),
      fileOf,
    );
    return [
      { kind: "dialect", name, summary, items: [], rules: [...attributes, ...cells] },
      ...[...families].map(([{ path, document }, own]): Group => ({
        kind: "dialect",
        name: `${name}/${path.replace(/^spec\/dialects\/\w+\/|\.ya?ml$/g, "")}`,
        summary: document.summary ?? "",
        items: own,
      })),
    ];
  });
}

/**
 * An extension has the overloads of its file. Like a feature, it also has those that it opens in the core families, or
 * in an extension that it requires. To any other extension it is a mere precondition, and gets no credit there.
 */
function optionGroups(model: Model, items: readonly Item[]): Group[] {
  const openings = groupBy(
    items.flatMap((item) =>
      namesThatOpen(inlineGates(item.overload.gate, model.gates)).map((name) => ({ name, item })),
    ),
    ({ name }) => name,
  );
  const openedBy = (name = ""): Item[] => openings.get(name)?.map(({ item }) => item) ?? [];
  const declaredIn = groupBy(items, fileOf);
  const core = new Set(model.scope.files.filter((file) => kindOf(model, file) === "core"));

  return [...model.scope.atoms].flatMap(({ name, entry, place: { file } }): Group | [] => {
    const { requires = [], same_as: twin, summary = "" } = file.document;
    const isCredited = (item: Item): boolean =>
      fileOf(item) === file || core.has(fileOf(item)) || requires.includes(fileOf(item).document.extension ?? "");
    const among = (...candidates: Item[][]): Item[] => [...new Set(candidates.flat())].filter(isCredited);
    if (entry.kind === "feature")
      return { kind: "feature", name, summary: entry.feature.summary, items: among(openedBy(name)) };
    if (entry.kind !== "extension") return [];
    return {
      kind: "extension",
      name,
      summary,
      items: among(declaredIn.get(file) ?? [], openedBy(name), openedBy(twin)),
    };
  });
}

/** The names in a gate that stand under no negation. */
function namesThatOpen(gate: Gate): string[] {
  if (typeof gate !== "object") return typeof gate === "string" ? [gate] : [];
  return gate[0] === "!" ? [] : operandsOf(gate).flatMap(namesThatOpen);
}

/** Each extension that changes the language, with what it adds. */
export const knownLanguageExtensions = ({ scope }: Model): Map<string, string> =>
  new Map(scope.files.flatMap(({ document }) => Object.entries(document.known_extensions?.language ?? {})));

function missingExtensions(model: Model): Group[] {
  return [...knownLanguageExtensions(model)]
    .filter(([name]) => !model.features.has(name))
    .map(([name, summary]) => ({ kind: "extension", name, summary, items: [], status: "missing" }));
}
