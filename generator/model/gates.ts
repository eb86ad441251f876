// Gate text to gates, with every name checked.

import {
  allOf,
  anyOf,
  not,
  parseVersion,
  type Comparison,
  type Gate,
  type Quantity,
  type Setting,
} from "../../common/gate.ts";
import type { Term } from "../../common/terms.ts";
import type { GateText } from "../documents.ts";
import { SpecError, SpecFile, type Place } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import type { Declarations } from "./declarations.ts";

export const QUANTITIES: readonly Term[] = ["cl", "device", "spirv", "address_bits"];

/** A faulty gate is reported and counts as open, so that it causes no further faults. */
export function resolveGate(names: Declarations, text: GateText | undefined, place: Place): Gate | undefined {
  if (typeof text !== "string") return text;
  return names.faults.attempt(place, () => toGate(parseCondition(text), checkedIn(names, place.file)));
}

/** For a gate that stands in no spec file, and so may name anything. Throws SpecError. */
export function parseGate(names: Declarations, text: string): Gate {
  const uses = names.files.flatMap(({ document }) => document.extension ?? []);
  return toGate(parseCondition(text), checkedIn(names, new SpecFile("", { format: 1, uses }, () => "")));
}

/** For a gate of an exported model, whose names were checked when it was made. Throws SpecError. */
export const parseExportedGate = (text: string): Gate => toGate(parseCondition(text), (name) => name);

/** Gives the proper spelling of a name that stands alone, or in a setting such as `target(…)`. */
type NameResolver = (name: string, setting?: Setting) => string;

function checkedIn(names: Declarations, file: SpecFile): NameResolver {
  return (name, setting) => {
    switch (setting) {
      case undefined:
        return names.atoms.get(name, file).name;
      case "target":
        return names.targetFeatures.get(name, file).name;
      case "triple":
        return names.targets.get(name, file).name;
      case "option":
        return names.buildOptions.get(name, file).name;
      case "pragma":
        if (names.pragmas.get(name, file).entry.setting !== undefined) return name;
        throw new SpecError("only a pragma that has a 'setting' can stand in a gate", setting);
    }
  };
}

function toGate(term: Term, resolve: NameResolver): Gate {
  if (term === "true" || term === "false") return term === "true";
  if (typeof term === "string") return resolve(term);
  if (typeof term === "number") throw new SpecError("a number alone is not a gate; write 'cl >= 2.0'");
  const [operator, first, second] = term;
  switch (operator) {
    case "!":
      return not(toGate(first, resolve));
    case "&&":
      return allOf(toGate(first, resolve), toGate(second, resolve));
    case "||":
      return anyOf(toGate(first, resolve), toGate(second, resolve));
    case "target":
    case "triple":
    case "option":
    case "pragma":
      return [operator, resolve(String(first), operator)];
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
