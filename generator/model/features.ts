// Extensions, optional features and named gates.

import { inlineGates } from "../../common/configuration.ts";
import { allOf, anyOf, leavesOf, mapLeaves, type Gate } from "../../common/gate.ts";
import type { FeatureRow } from "../../common/tables.ts";
import { SPEC_LIMITS } from "../limits.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import type { Builtin, Overload } from "./builtins.ts";
import type { Declarations } from "./declarations.ts";
import { gateOfFile, promotionOf, resolveGate, unlessOpen } from "./gates.ts";

/** One file's say in a named gate: its definition, or an extension that also opens it. */
export interface GateContribution {
  readonly name: string;
  readonly gate: Gate;
  readonly file: SpecFile;
}

export function resolveNamedGates(names: Declarations): GateContribution[] {
  const contributions: GateContribution[] = [];
  for (const { name, entry, place } of names.atoms) {
    if (entry.kind !== "gate") continue;
    const gate = allOf(gateOfFile(names, place.file), resolveGate(names, entry.gate, place));
    contributions.push({ name, gate, file: place.file });
  }
  for (const file of names.files) {
    for (const name of file.document.enables ?? []) {
      names.faults.attempt(file.root.at("enables"), () => {
        if (names.atoms.get(name, file).entry.kind !== "gate")
          throw new SpecError(`'${name}' is not a named gate`, name);
        contributions.push({ name, gate: gateOfFile(names, file), file });
      });
    }
  }

  const gates = mergeGates(contributions);
  return contributions.filter(({ name, gate, file }) => {
    const reached = new Set(leavesOf(gate));
    for (const leaf of reached) {
      if (typeof leaf === "string") for (const next of leavesOf(gates.get(leaf) ?? leaf)) reached.add(next);
    }
    const fault = reached.has(name)
      ? "depends on itself"
      : isTooLarge(gate, gates) && `has more than ${SPEC_LIMITS.gateTerms} terms, with those of its named gates`;
    if (fault) names.faults.add(file.root.at("gates", name), `gate '${name}' ${fault}`);
    return !fault;
  });
}

/** Named gates are inlined, so each one that uses another twice doubles in size. */
function isTooLarge(gate: Gate, gates: ReadonlyMap<string, Gate>): boolean {
  const terms = leavesOf(gate);
  for (const term of terms) {
    if (terms.length > SPEC_LIMITS.gateTerms) return true;
    const definition = typeof term === "string" ? gates.get(term) : undefined;
    if (definition !== undefined) terms.push(...leavesOf(definition));
  }
  return false;
}

export function mergeGates(contributions: readonly GateContribution[]): Map<string, Gate> {
  const gates = new Map<string, Gate>();
  for (const { name, gate } of contributions) gates.set(name, anyOf(gates.get(name), gate));
  return gates;
}

/** Where some rule can lower the overload. */
export const lowerable = ({ rules }: Overload): Gate =>
  anyOf(...rules.map(({ row }) => !row.ifConstant && (row.when ?? true)));

/** Where each overload that the builtins give to programs can be lowered. */
export function allLowerable(builtins: readonly Builtin[]): Gate {
  const forms = builtins.flatMap(({ entry, forms }) => (entry.internal ? [] : forms));
  return allOf(...forms.flatMap(({ row, overloads }) => (row.extends ? [] : overloads.map(lowerable))));
}

export function resolveFeatureRows(
  names: Declarations,
  builtins: readonly Builtin[],
  gates: ReadonlyMap<string, Gate>,
): Map<string, FeatureRow> {
  const isFeature = (leaf: Gate): boolean =>
    typeof leaf === "string" && /^(extension|feature)$/.test(names.atoms.find(leaf)?.entry.kind ?? "");
  const features = (listed: (string | undefined)[], place: Place): string[] | undefined => {
    const check = (name: string): string => {
      if (isFeature(names.atoms.get(name, place.file).name)) return name;
      throw new SpecError(`'${name}' is not an OpenCL extension or feature`, name);
    };
    const known = listed.flatMap((name) => (name && names.faults.attempt(place, () => check(name))) ?? []);
    return known.length > 0 ? known : undefined;
  };

  const extensionRow = ({ document, root }: SpecFile): FeatureRow => {
    const own = builtins.filter(({ place, entry }) => place.file === root.file && !entry.internal);
    // Features are not known yet when defaults are decided; `requires` is how one extension waits for another.
    const canLower = mapLeaves(
      inlineGates(root.file.lowerable ?? allLowerable(own), gates),
      (leaf) => isFeature(leaf) || leaf,
    );
    const addsToLanguage =
      own.length > 0 || !!(document.types ?? document.attributes ?? document.pragmas ?? document.constants);
    const onlyDescribesDevice = !addsToLanguage && !/^cl_(khr|ext)_/.test(document.extension ?? "");
    features(document.uses ?? [], root.at("uses"));
    return {
      available: resolveGate(names, document.available, root.at("available")),
      byDefault: unlessOpen(document.default ?? (!onlyDescribesDevice && canLower)),
      assumed: promotionOf(root.file),
      requires: features(document.requires ?? [], root.at("requires")),
      sameAs: features([document.same_as], root.at("same_as"))?.[0],
    };
  };

  const rows = new Map<string, FeatureRow>();
  for (const { name, entry, place } of names.atoms) {
    if (entry.kind === "extension") rows.set(name, extensionRow(place.file));
    if (entry.kind !== "feature") continue;
    const { extension } = place.file.document;
    const gate = (key: "available" | "assumed" | "mandatory"): Gate | undefined =>
      resolveGate(names, entry.feature[key], place.at(key));
    const requires = features([extension, ...(entry.feature.requires ?? [])], place.at("requires"));
    rows.set(name, {
      available: gate("available"),
      assumed: gate("assumed"),
      mandatory: gate("mandatory"),
      requires,
      extension,
    });
  }
  return rows;
}
