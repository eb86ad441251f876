// Sorts the inventory into the rows of the audit: core families, features, extensions, target families and dialects.

import { inlineGates } from "../common/configuration.ts";
import { leavesOf, operandsOf, type Gate } from "../common/gate.ts";
import { groupBy } from "../generator/model/catalog.ts";
import { rowsIn } from "../generator/model/dialects.ts";
import { isSpirvExtension, stemOf } from "../generator/model/file-example.ts";
import { gateOfFile } from "../generator/model/gates.ts";
import type { Model } from "../generator/model/model.ts";
import type { SpecFile } from "../generator/source.ts";
import type { RuleFilter } from "./evidence/ledger.ts";
import {
  fileOf,
  inOpenCL,
  inventoryOf,
  itemOf,
  type Extra,
  type Inventory,
  type Item,
  type Subject,
} from "./inventory.ts";
import type { Gap, GroupKind, RowLevel, Status } from "./report.ts";
import { spirvGroups } from "./spirv-extensions.ts";

export interface Group {
  readonly kind: GroupKind;
  readonly name: string;
  readonly summary: string;
  readonly items: readonly Item[];
  readonly extras: readonly Extra[];
  /** Which rules are evidence for it, if not all. */
  readonly counts?: RuleFilter;
  /** A status and a level that the subjects cannot tell. */
  readonly status?: Status;
  readonly level?: RowLevel;
  /** What it lacks that is no subject's shortfall. */
  readonly gaps?: readonly Gap[];
  readonly aliasOf?: string;
  readonly unusedInstructions?: readonly string[];
  readonly rules?: readonly string[];
}

export function groupSubjects(model: Model, inventory: Inventory): Group[] {
  const all = [...inventory.items, ...inventory.extras];
  const subjects = inOpenCL(all);
  const families = familyGroups(model, subjects);
  const options = optionGroups(model, subjects);
  const alphabetically = (a: Group, b: Group): number => a.name.localeCompare(b.name, "en");
  return [
    families.filter(({ kind }) => kind === "core"),
    options.filter(({ kind }) => kind === "feature"),
    [...options.filter(({ kind }) => kind === "extension"), ...missingExtensions(model)],
    spirvGroups(model, subjects),
    families.filter(({ kind }) => kind === "target"),
    dialectGroups(model, all),
  ].flatMap((groups) => groups.sort(alphabetically));
}

function kindOf(model: Model, file: SpecFile): GroupKind {
  if (file.document.extension !== undefined) return "extension";
  if (isSpirvExtension(model, stemOf(file.path))) return "spirv";
  return leavesOf(gateOfFile(model.scope, file)).some((leaf) => Array.isArray(leaf) && leaf[0] === "triple")
    ? "target"
    : "core";
}

/** A family is a file that belongs to no extension. */
function familyGroups(model: Model, subjects: readonly Subject[]): Group[] {
  return [...groupBy(subjects, fileOf)].map(([file, own]) => ({
    kind: kindOf(model, file),
    name: file.path.replace(/^spec\/(?!language)\w+\/|^spec\/|\.ya?ml$/g, ""),
    summary: file.document.summary ?? "",
    ...inventoryOf(own),
  }));
}

/** Each dialect has a row for its attributes and its call matrix, and one for each file of builtins. */
function dialectGroups({ scope, dialectAttributes }: Model, subjects: readonly Subject[]): Group[] {
  return [...scope.dialects].flatMap(({ name, entry: { summary = "", calls = {} } }): Group[] => {
    const attributes = rowsIn(name, dialectAttributes).map(([attribute]) => `attribute ${attribute}`);
    const cells = Object.entries<object>(calls).flatMap(([caller, callees]) =>
      Object.entries(callees).map(([callee, verdict]) => `${caller} to ${callee} ${verdict}`),
    );
    const its = subjects.filter(({ dialect }) => dialect === name);
    const families = groupBy(its.filter(itemOf), fileOf);
    const marks = inventoryOf(its.filter((subject) => !itemOf(subject)));
    return [
      { kind: "dialect", name, summary, ...marks, rules: [...attributes, ...cells] },
      ...[...families].map(([{ path, document }, own]): Group => ({
        kind: "dialect",
        name: `${name}/${path.replace(/^spec\/dialects\/(\w+\/)?|\.ya?ml$/g, "")}`,
        summary: document.summary ?? "",
        ...inventoryOf(own),
      })),
    ];
  });
}

/**
 * An extension has the overloads of its file. Like a feature, it also has those that it opens in the core families, or
 * in an extension that it requires. To any other extension it is a mere precondition, and gets no credit there.
 */
function optionGroups(model: Model, subjects: readonly Subject[]): Group[] {
  const gateOf = (subject: Subject): Gate => ("overload" in subject ? subject.overload.gate : subject.gate);
  const openings = groupBy(
    subjects.flatMap((subject) =>
      namesThatOpen(inlineGates(gateOf(subject), model.gates)).map((name) => ({ name, subject })),
    ),
    ({ name }) => name,
  );
  const openedBy = (name = ""): Subject[] => openings.get(name)?.map(({ subject }) => subject) ?? [];
  const declaredIn = groupBy(subjects, fileOf);
  const core = new Set(model.scope.files.filter((file) => kindOf(model, file) === "core"));
  const effective = namesWithAnEffect(model);

  return [...model.scope.atoms].flatMap(({ name, entry, place: { file } }): Group | [] => {
    if (entry.kind !== "feature" && entry.kind !== "extension") return [];
    const { requires = [], same_as: twin, summary = "" } = file.document;
    const isCredited = (one: Subject): boolean =>
      fileOf(one) === file || core.has(fileOf(one)) || requires.includes(fileOf(one).document.extension ?? "");
    const candidates =
      entry.kind === "feature"
        ? openedBy(name)
        : [...(declaredIn.get(file) ?? []), ...openedBy(name), ...openedBy(twin)];
    const own = [...new Set(candidates)].filter(isCredited);
    return {
      kind: entry.kind,
      name,
      summary: entry.kind === "feature" ? entry.feature.summary : summary,
      ...inventoryOf(own),
      ...(own.length > 0 ? {} : withoutSubjects(name, effective.has(name))),
    };
  });
}

/** Those that something besides a subject depends on: syntax, a constant, a macro, a build option or a rule. */
function namesWithAnEffect({ gates, constants, macros, buildOptions, requirements, builtins }: Model): Set<string> {
  const all = [
    ...gates.values(),
    ...[...constants.values(), ...buildOptions.values()].map(({ row }) => row.gate),
    ...[...macros.values()].flatMap(({ row }) => row.values.map(([, gate]) => gate)),
    ...requirements.map(({ row }) => row.when),
    ...builtins.flatMap(({ forms }) => forms.flatMap(({ row }) => [row.gate, ...row.rules.map(({ when }) => when)])),
  ];
  return new Set(all.flatMap((gate = true) => leavesOf(gate)).filter((leaf) => typeof leaf === "string"));
}

function withoutSubjects(name: string, hasEffect: boolean): Pick<Group, "level" | "gaps"> {
  const gap = { count: 1, names: [name] };
  if (hasEffect) {
    const reason = "it opens only syntax, constants, macros or options, which have no tests of their own";
    return {
      level: "declared",
      gaps: [{ goal: "executed", reason, remedy: "an 'example' with 'prints' in its file", ...gap }],
    };
  }
  const remedy = "what it adds to the language, or an 'example' that shows it at work";
  return {
    level: "name only",
    gaps: [{ goal: "lowered", reason: "it defines its macro, and nothing else depends on it", remedy, ...gap }],
  };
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
    .map(([name, summary]) => {
      const remedy = `a spec file, which 'clspec new ${name}' starts`;
      const gaps: Gap[] = [
        { goal: "declared", reason: "no file describes it", remedy, isOpen: true, count: 1, names: [name] },
      ];
      return { kind: "extension", name, summary, ...inventoryOf([]), status: "missing", level: "missing", gaps };
    });
}
