// Maps from the language's constants to SPIR-V's enumerants.

import type { Pairs } from "../../common/primitives.ts";
import { SpecError, type SpecFile } from "../source.ts";
import type { Scope } from "./scope.ts";

export interface ResolvedMap {
  readonly isFlags: boolean;
  readonly pairs: Pairs;
  readonly mask?: number;
}

export function resolveMap(scope: Scope, name: string, from: SpecFile): ResolvedMap {
  const { entry, place } = scope.maps.get(name, from);
  const pairs = scope.faults.attempt(place, () => {
    if (!entry.values === !entry.flags) throw new SpecError("a map needs either 'values' or 'flags'");
    if (Object.keys(entry.values ?? entry.flags ?? {}).length === 0) throw new SpecError("a map cannot be empty");
    const kind = entry.kind && scope.grammar.kinds.get(entry.kind, place.file).name;
    const target = (value: string | number): number => {
      if (typeof value === "number") return value;
      if (!kind) throw new SpecError("a map to enumerants needs a 'kind'", value);
      const enumerants = scope.grammar.enumerants(kind);
      return value.split("|").reduce((bits, name) => bits | enumerants.get(name.trim(), place.file).entry.value, 0);
    };
    return Object.entries(entry.values ?? entry.flags ?? {}).map(([key, value]) => {
      return [/^\d+$/.test(key) ? Number(key) : integerNamed(scope, key, place.file), target(value)] as const;
    });
  });
  return { isFlags: entry.flags !== undefined, pairs: pairs ?? [], mask: entry.mask };
}

/** The value of a constant, or of a macro that is a plain integer. */
export function integerNamed(scope: Scope, name: string, from: SpecFile): number {
  const value = scope.macros.find(name)
    ? [scope.macros.get(name, from).entry.definition].flat()[0]
    : scope.constants.get(name, from).entry;
  const number = Number(typeof value === "object" ? value.value : value);
  if (!Number.isInteger(number)) throw new SpecError(`'${name}' is not a plain integer`, name);
  return number;
}
