// Gates as the conditions of another compiler's preprocessor.

import { inlineGates } from "../../common/configuration.ts";
import { anyOf, leavesOf, mapLeaves, type Gate } from "../../common/gate.ts";
import { numericNamed } from "../../common/terms.ts";
import { groupBy } from "../model/catalog.ts";
import type { Model } from "../model/model.ts";
import { distinct, formatLogic } from "./notation.ts";

export interface Guarded {
  /** Empty where the lines need no guard. */
  readonly guard: string;
  readonly lines: readonly string[];
}

export type Item = readonly [gate: Gate | undefined, ...lines: string[]];

export class Guards {
  private readonly known = new Map<string, Gate>();

  constructor(private readonly model: Model) {}

  /** Items under the same guard share it. Those that no macro can tell of are left out. */
  around(items: readonly Item[]): Guarded[] {
    const byGuard = groupBy(items, ([gate]) => formatGuard(this.inMacros(gate)));
    byGuard.delete(formatTest(false));
    return [...byGuard].map(([guard, same]) => ({
      guard,
      lines: distinct(same.map(([, ...lines]) => lines.join("\n"))),
    }));
  }

  /** Some compilers refuse a type until a pragma has enabled its extension. */
  extensionsBehindWords(words: readonly string[]): string[] {
    const gates = distinct(words).map((word) => {
      const row = this.model.types.get(numericNamed(word)?.element ?? "")?.row;
      return row?.kind === "numeric" ? [row.gate, row.valueGate] : [];
    });
    const atoms = gates.flat().flatMap((gate) => leavesOf(this.inMacros(gate)));
    return distinct(atoms.filter((atom): atom is string => this.kindOf(atom) === "extension"));
  }

  private kindOf(leaf: Gate): string | undefined {
    return typeof leaf === "string" ? this.model.scope.atoms.find(leaf)?.entry.kind : undefined;
  }

  /** The gate in terms of the language version and of feature macros. How to lower a call is that compiler's affair. */
  inMacros(gate: Gate = true): Gate {
    const key = JSON.stringify(gate);
    const rewrite = (leaf: Gate): Gate => {
      if (typeof leaf === "string") return this.kindOf(leaf) === "spirv" || this.feature(leaf);
      return typeof leaf === "boolean" || leaf[1] === "cl" ? leaf : leaf[1] === "spirv";
    };
    if (!this.known.has(key)) this.known.set(key, mapLeaves(inlineGates(gate, this.model.gates), rewrite));
    return this.known.get(key) ?? gate;
  }

  /** Before OpenCL C 3.0 a compiler need not define a feature's macro, so its twin or the version stands in. */
  private feature(name: string): Gate {
    if (this.kindOf(name) === "extension") return name;
    const { assumed = false, mandatory = false } = this.model.features.get(name)?.row ?? {};
    const twins = [...this.model.features].flatMap(([other, { row }]) => (row.sameAs === name ? other : []));
    return anyOf(name, ...twins, assumed, mandatory);
  }
}

function formatTest(leaf: Gate): string {
  if (typeof leaf === "boolean") return leaf ? "1" : "0";
  return typeof leaf === "string" ? `defined(${leaf})` : `__OPENCL_C_VERSION__ ${leaf[0]} ${leaf[2]}`;
}

/** For a gate that is in terms of macros. Empty if it always holds. */
export const formatGuard = (gate: Gate): string => (gate === true ? "" : formatLogic(gate, formatTest));
