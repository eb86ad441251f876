// Gate text to gates, with every name checked.

import { allOf, anyOf, not, parseVersion, type Comparison, type Gate, type Quantity } from "../../common/gate.ts";
import type { Term } from "../../common/terms.ts";
import type { GateText } from "../documents.ts";
import { SpecError, SpecFile, type Place } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import type { Declarations } from "./declarations.ts";

const QUANTITIES: readonly Term[] = ["cl", "device", "spirv", "address_bits"];

/** A faulty gate is reported and counts as open, so that it causes no further faults. */
export function resolveGate(names: Declarations, text: GateText | undefined, place: Place): Gate | undefined {
  if (typeof text !== "string") return text;
  return names.faults.attempt(place, () => toGate(names, parseCondition(text), place.file));
}

/** For a gate that stands in no spec file, and so may name anything. Throws SpecError. */
export function parseGate(names: Declarations, text: string): Gate {
  const uses = names.files.flatMap(({ document }) => document.extension ?? []);
  return toGate(names, parseCondition(text), new SpecFile("", { format: 1, uses }, () => ""));
}

function toGate(names: Declarations, term: Term, file: SpecFile): Gate {
  if (term === "true" || term === "false") return term === "true";
  if (typeof term === "string") return names.atoms.get(term, file).name;
  if (typeof term === "number") throw new SpecError("a number alone is not a gate; write 'cl >= 2.0'");
  const [operator, first, second] = term;
  switch (operator) {
    case "!":
      return not(toGate(names, first, file));
    case "&&":
      return allOf(toGate(names, first, file), toGate(names, second, file));
    case "||":
      return anyOf(toGate(names, first, file), toGate(names, second, file));
    case "target":
      return [operator, names.targetFeatures.get(String(first), file).name];
    case "triple":
      return [operator, names.targets.get(String(first), file).name];
    case "option":
      return [operator, names.buildOptions.get(String(first), file).name];
    case "pragma":
      if (names.pragmas.get(String(first), file).entry.setting !== undefined) return [operator, String(first)];
      throw new SpecError("only a pragma that has a 'setting' can stand in a gate", operator);
  }
  if (!/^[=!<>]/.test(operator)) throw new SpecError(`'${operator}' has no meaning in a gate`, operator);
  if (!QUANTITIES.includes(first) || typeof second !== "number") {
    throw new SpecError("a gate compares only cl, device, spirv or address_bits, and with a number", String(first));
  }
  return [operator as Comparison, first as Quantity, first === "address_bits" ? second : parseVersion(second)];
}

const fileGates = new WeakMap<SpecFile, Gate>();

/** The gate on everything that a file declares. */
export function gateOfFile(names: Declarations, file: SpecFile): Gate {
  let gate = fileGates.get(file);
  if (gate === undefined) {
    const own = resolveGate(names, file.document.gate, file.root.at("gate"));
    const { extension } = file.document;
    gate = allOf(extension && anyOf(extension, promotionOf(file)), own);
    fileGates.set(file, gate);
  }
  return gate;
}

/** Where a file's extension is part of the language. */
export function promotionOf({ document }: SpecFile): Gate | undefined {
  return document.core_since === undefined ? undefined : [">=", "cl", parseVersion(document.core_since)];
}

/** An entry's own gate and its file's; nothing if that always holds, to keep the tables small. */
export function gateOfEntry(names: Declarations, text: GateText | undefined, place: Place): Gate | undefined {
  return unlessOpen(allOf(gateOfFile(names, place.file), resolveGate(names, text, place.at("gate"))));
}

export const unlessOpen = (gate: Gate): Gate | undefined => (gate === true ? undefined : gate);
