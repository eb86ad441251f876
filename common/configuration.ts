// One choice of language version, features, SPIR-V limits and target: the thing that gates are evaluated against.

import { resolveFeatures, type FeatureRequest, type FeatureSet } from "./features.ts";
import { holds, mapLeaves, type Circumstances, type Gate, type Quantity, type Setting } from "./gate.ts";
import type { FeatureRow } from "./tables.ts";

export const DEFAULT_VERSION = 120;
export const DEFAULT_SPIRV_VERSION = 140;
export const SPIRV_VERSIONS = [100, 110, 120, 130, 140, 150, 160];

export interface Choices {
  readonly version: number;
  /** Of OpenCL on the oldest device. Without a device, the language's version stands in. */
  readonly deviceVersion?: number;
  readonly requests: readonly FeatureRequest[];
  readonly spirvVersion: number;
  readonly spirvExtensions: ReadonlySet<string>;
  readonly triple: string;
  readonly addressBits: number;
  readonly buildOptions: ReadonlySet<string>;
}

export interface Vocabulary {
  readonly features: ReadonlyMap<string, FeatureRow>;
  readonly gates: ReadonlyMap<string, Gate>;
}

export class Configuration implements Circumstances {
  readonly features: ReadonlySet<string> = new Set();
  readonly contradictions: readonly string[];
  /** Those of the function being compiled. */
  targetFeatures: ReadonlySet<string> = new Set();
  /** Whether a pragma is in force for the code being read. */
  hasPragma: (key: string) => boolean = () => false;

  constructor(
    private readonly vocabulary: Vocabulary,
    readonly choices: Choices,
    /** What the same choices came to before. */
    known?: FeatureSet,
  ) {
    const { enabled, contradictions } = known ?? resolveFeatures(vocabulary.features, choices.requests, this);
    this.features = enabled;
    this.contradictions = contradictions;
  }

  has(name: string): boolean {
    if (this.features.has(name) || this.choices.spirvExtensions.has(name)) return true;
    return holds(this.vocabulary.gates.get(name) ?? false, this);
  }

  quantity(name: Quantity): number {
    const { choices } = this;
    if (name === "cl") return choices.version;
    if (name === "device") return choices.deviceVersion ?? choices.version;
    return name === "spirv" ? choices.spirvVersion : choices.addressBits;
  }

  isSet(setting: Setting, name: string): boolean {
    if (setting === "pragma") return this.hasPragma(name);
    if (setting === "triple") return name === this.choices.triple;
    return (setting === "target" ? this.targetFeatures : this.choices.buildOptions).has(name);
  }
}

/** Replaces each named gate by its definition, leaving only what a user can turn on. */
export function inlineGates(gate: Gate, gates: ReadonlyMap<string, Gate>): Gate {
  return mapLeaves(gate, (leaf) => {
    const definition = typeof leaf === "string" ? gates.get(leaf) : undefined;
    return definition === undefined ? leaf : inlineGates(definition, gates);
  });
}
