// Sorts overloads into the rows of the audit: core families, features, extensions and target families.

import { inlineGates } from "../common/configuration.ts";
import { leavesOf, operandsOf, type Gate } from "../common/gate.ts";
import { gateOfFile } from "../generator/model/gates.ts";
import type { Model } from "../generator/model/model.ts";
import type { SpecFile } from "../generator/source.ts";
import type { Item } from "./inventory.ts";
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
}

export function groupItems(model: Model, items: readonly Item[]): Group[] {
  const families = familyGroups(model, items);
  const options = optionGroups(model, items);
  const alphabetically = (a: Group, b: Group): number => a.name.localeCompare(b.name, "en");
  return [
    families.filter(({ kind }) => kind === "core"),
    options.filter(({ kind }) => kind === "feature"),
    [...options.filter(({ kind }) => kind === "extension"), ...missingExtensions(model)],
    spirvGroups(model, items),
    families.filter(({ kind }) => kind === "target"),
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
  return [...new Set(items.map(fileOf))]
    .filter(({ document }) => document.extension === undefined)
    .map((file) => ({
      kind: kindOf(model, file),
      name: file.path.replace(/^spec\/\w+\/|\.ya?ml$/g, ""),
      summary: file.document.summary ?? "",
      items: items.filter((item) => fileOf(item) === file),
    }));
}

/**
 * An extension has the overloads of its file. Like a feature, it also has those that it opens in the core families, or
 * in an extension that it requires. To any other extension it is a mere precondition, and gets no credit there.
 */
function optionGroups(model: Model, items: readonly Item[]): Group[] {
  const openers = items.map(({ overload }) => namesThatOpen(inlineGates(overload.gate, model.gates)));
  return [...model.scope.atoms].flatMap(({ name, entry, place }): Group[] => {
    if (entry.kind !== "extension" && entry.kind !== "feature") return [];
    const { requires = [], same_as: twin = name, summary = "" } = place.file.document;
    const isExtension = entry.kind === "extension";
    const hosts = new Set(
      model.scope.files.filter(
        (file) =>
          file === place.file || kindOf(model, file) === "core" || requires.includes(file.document.extension ?? ""),
      ),
    );
    const belongs = (item: Item, index: number): boolean => {
      if (!hosts.has(fileOf(item))) return false;
      return (
        openers[index].includes(name) || (isExtension && (fileOf(item) === place.file || openers[index].includes(twin)))
      );
    };
    return [
      { kind: entry.kind, name, summary: isExtension ? summary : entry.feature.summary, items: items.filter(belongs) },
    ];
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
