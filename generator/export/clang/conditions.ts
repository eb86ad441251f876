// Gates as clang can say them: a range of versions, and macros that must all be defined.

import { inlineGates } from "../../../common/configuration.ts";
import { allOf, anyOf, compare, leavesOf, mapLeaves, operandsOf, type Gate } from "../../../common/gate.ts";
import { groupBy } from "../../model/catalog.ts";
import type { Model } from "../../model/model.ts";
import { distinct, formatGate, formatLogic } from "../../reference/notation.ts";
import type { ClangVersion, Vocabulary } from "./vocabulary.ts";

export interface Condition {
  readonly macros: readonly string[];
  /** Absent if that is the first. */
  readonly from?: ClangVersion;
  /** The first that lacks it. */
  readonly until?: ClangVersion;
  /** Whether it also holds in some places where the gate does not. */
  readonly isLoose: boolean;
}

export class Conditions {
  /** The macros that opencl-c-base.h must gain, each with its `#if`. */
  readonly helpers = new Map<string, string>();
  private readonly known = new Map<string, readonly Condition[] | string>();

  /** Without `hasHelpers`, alternatives become conditions of their own, and a macro's absence is not tested. */
  constructor(
    private readonly model: Model,
    private readonly vocabulary: Vocabulary,
    private readonly hasHelpers: boolean,
  ) {}

  /** Conditions of which one must hold, or why there are none. The features of `given` are taken to be on. */
  of(gate: Gate, given: readonly string[] = []): readonly Condition[] | string {
    const key = JSON.stringify([gate, given]);
    const conditions = this.known.get(key) ?? this.translate(this.inClangTerms(gate, given));
    this.known.set(key, conditions);
    return conditions;
  }

  /** Those in which an extension or a feature can exist. */
  versionsWith(name: string): ClangVersion[] {
    const { available = true } = this.model.features.get(name)?.row ?? {};
    return this.vocabulary.versions.filter(({ number }) => this.byVersion(available, number) !== false);
  }

  /** Whether the version includes an extension or a feature. */
  isCore(name: string, version: number): boolean {
    const { assumed, mandatory } = this.model.features.get(name)?.row ?? {};
    return this.byVersion(anyOf(assumed, mandatory), version) === true;
  }

  private translate(gate: Gate): Condition[] | string {
    const [setting] = leavesOf(gate).flatMap((leaf) => (typeof leaf === "object" && leaf.length === 2 ? leaf[0] : []));
    if (setting) return `their overloads whose gate has ${setting}(…), which clang's table cannot ask for`;
    const versions = this.vocabulary.versions.filter(({ number }) => this.at(gate, number) !== false);
    if (versions.length === 0) return "no version of OpenCL C that clang has declares it";

    const parts = typeof gate === "object" && gate[0] === "&&" ? operandsOf(gate) : [gate];
    const plain = parts.map(
      (part) => this.asMacro(part, versions) ?? (this.hasHelpers ? this.helper(part) : undefined),
    );
    const ways = versions.flatMap((version) => {
      const here = allOf(...parts.map((part, index) => plain[index] ?? this.at(part, version.number)));
      return leastOf(alternativesOf(here)).map((macros) => ({ macros, version, isLoose: !isOfMacros(here) }));
    });
    return [...groupBy(ways, ({ macros }) => macros.join()).values()].flatMap((same) => {
      const shared = { macros: same[0].macros, isLoose: same.some(({ isLoose }) => isLoose) };
      return this.rangesOf(same.map(({ version }) => version)).map((range) => ({ ...shared, ...range }));
    });
  }

  /** What a module needs is the back end's affair, and a feature goes by the extension that is its other name. */
  private inClangTerms(gate: Gate, given: readonly string[]): Gate {
    const { features, gates, scope } = this.model;
    return mapLeaves(inlineGates(gate, gates), (leaf) => {
      if (typeof leaf !== "string") return (typeof leaf === "object" && leaf[1] === "spirv") || leaf;
      if (given.includes(leaf) || scope.atoms.find(leaf)?.entry.kind === "spirv") return true;
      if (features.get(leaf)?.row.extension !== undefined) return leaf;
      return [...features].find(([, { row }]) => row.sameAs === leaf)?.[0] ?? leaf;
    });
  }

  private byVersion(gate: Gate, version: number): Gate {
    return mapLeaves(inlineGates(gate, this.model.gates), (leaf) =>
      isVersionTest(leaf) ? compare(leaf[0], version, leaf[2]) : leaf,
    );
  }

  /** What is left of the gate in one version. */
  private at(gate: Gate, version: number): Gate {
    return mapLeaves(this.byVersion(gate, version), (leaf) => {
      if (typeof leaf !== "string") return leaf;
      if (!this.versionsWith(leaf).some(({ number }) => number === version)) return false;
      return (!this.isExtension(leaf) && this.isCore(leaf, version)) || leaf;
    });
  }

  private isExtension(name: string): boolean {
    return this.model.scope.atoms.find(name)?.entry.kind === "extension";
  }

  /** The one macro that says the same in all these versions, or true if they need none. */
  private asMacro(gate: Gate, versions: readonly ClangVersion[]): Gate | undefined {
    const rests = versions.map(({ number }) => ({ number, rest: this.at(gate, number) }));
    const macro = rests.find(({ rest }) => rest !== true)?.rest ?? true;
    if (typeof macro !== "string") return macro === true || undefined;
    const isDefined = (version: number): boolean =>
      this.isCore(macro, version) && (this.isExtension(macro) || version >= this.vocabulary.featureMacrosSince);
    return rests.every(({ number, rest }) => rest === macro || (rest === true && isDefined(number)))
      ? macro
      : undefined;
  }

  /** Two entries with one signature would be ambiguous, so clang gives a macro to each gate that has alternatives. */
  private helper(gate: Gate): string {
    const text = formatGate(gate);
    const [clangs] = Object.entries(this.vocabulary.helperMacros).find(([, one]) => one === text) ?? [];
    if (clangs !== undefined) return clangs;
    const name = `__opencl_if_${text.replace(/[!&|<>=]+/g, (sign) => WORDS[sign]).replace(/\W/g, "_")}`;
    const withCore = mapLeaves(gate, (leaf) => {
      const row = typeof leaf === "string" && !this.isExtension(leaf) ? this.model.features.get(leaf)?.row : undefined;
      return anyOf(leaf, row?.assumed, row?.mandatory);
    });
    this.helpers.set(name, formatLogic(withCore, formatTest));
    return name;
  }

  private rangesOf(versions: readonly ClangVersion[]): Pick<Condition, "from" | "until">[] {
    const all = this.vocabulary.versions;
    const starts = versions.filter((one) => !versions.includes(all[all.indexOf(one) - 1]));
    return starts.map((start) => ({
      from: start === all[0] ? undefined : start,
      until: all.slice(all.indexOf(start)).find((one) => !versions.includes(one)),
    }));
  }
}

const WORDS: Readonly<Record<string, string>> = {
  "!": "not ",
  "!!": "",
  "&&": "and",
  "||": "or",
  "==": "is",
  "!=": "is not",
  "<": "below",
  "<=": "up to",
  ">": "above",
  ">=": "from",
};

type Test = Extract<Gate, readonly [string, string, number]>;

const isVersionTest = (leaf: Gate): leaf is Test =>
  typeof leaf === "object" && (leaf[1] === "cl" || leaf[1] === "device");

function formatTest(leaf: Gate): string {
  if (typeof leaf !== "object") return typeof leaf === "string" ? `defined(${leaf})` : String(Number(leaf));
  return `${isVersionTest(leaf) ? "__OPENCL_C_VERSION__" : "__SIZEOF_POINTER__ * 8"} ${leaf[0]} ${leaf[2]}`;
}

/** Whether it asks only that macros be defined. */
const isOfMacros = (gate: Gate): boolean =>
  typeof gate !== "object" || ((gate[0] === "&&" || gate[0] === "||") && operandsOf(gate).every(isOfMacros));

/** Lists of macros, of which any one opens the gate. What no list can test counts as open. */
function alternativesOf(gate: Gate): string[][] {
  if (typeof gate === "string") return [[gate]];
  if (typeof gate === "boolean") return gate ? [[]] : [];
  if (gate[0] === "||") return operandsOf(gate).flatMap(alternativesOf);
  if (gate[0] !== "&&") return [[]];
  return operandsOf(gate)
    .map(alternativesOf)
    .reduce((heads, tails) => leastOf(heads.flatMap((head) => tails.map((tail) => distinct([...head, ...tail])))));
}

/** Without those that ask for all that another does. */
function leastOf(lists: readonly string[][]): string[][] {
  const kept: string[][] = [];
  for (const list of lists.toSorted((a, b) => a.length - b.length))
    if (!kept.some((shorter) => shorter.every((macro) => list.includes(macro)))) kept.push(list);
  return kept;
}
