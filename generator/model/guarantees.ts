// The SPIR-V that comes with each OpenCL extension and feature.

import { EVERY_DEVICE, type Guarantee } from "../../common/guarantees.ts";
import { didYouMean } from "../../common/nearest.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import type { Scope } from "./scope.ts";

export interface StatedGuarantee {
  /** The extension or feature. */
  readonly name: string;
  readonly row: Guarantee;
  readonly place: Place;
}

type Statement = readonly [name: string, listed: readonly string[] | undefined, place: Place];

export function resolveGuarantees(scope: Scope): StatedGuarantee[] {
  return scope.files.flatMap(statementsIn).flatMap(([name, listed, place]) => {
    const row = listed && scope.faults.attempt(place, () => sorted(scope, listed, place.file));
    return row ? { name, row, place } : [];
  });
}

const statementsIn = ({ document, root }: SpecFile): Statement[] => [
  [EVERY_DEVICE, document.spirv?.environment?.guarantees, root.at("spirv", "environment", "guarantees")],
  [document.extension ?? "", document.guarantees, root.at("guarantees")],
  ...Object.entries(document.features ?? {}).map(([name, { guarantees }]): Statement => [
    name,
    guarantees,
    root.at("features", name, "guarantees"),
  ]),
  ...Object.entries(document.known_extensions?.guarantees ?? {}).map(([name, listed]): Statement => [
    name,
    listed,
    root.at("known_extensions", "guarantees", name),
  ]),
];

function sorted({ atoms, grammar }: Scope, listed: readonly string[], file: SpecFile): Guarantee {
  const extensions: string[] = [];
  const capabilities: string[] = [];
  for (const name of listed) {
    if (atoms.find(name)?.entry.kind === "spirv") {
      extensions.push(atoms.get(name, file).name);
    } else if (grammar.capabilities.find(name)) {
      capabilities.push(grammar.capabilities.get(name, file).name);
    } else {
      const known = [...[...atoms].filter(({ entry }) => entry.kind === "spirv"), ...grammar.capabilities];
      const hint = didYouMean(
        name,
        known.map((one) => one.name),
      );
      throw new SpecError(`'${name}' is not a SPIR-V extension or capability${hint}`, name);
    }
  }
  return { ...(extensions.length > 0 && { extensions }), ...(capabilities.length > 0 && { capabilities }) };
}
