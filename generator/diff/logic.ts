// What the gates of two specs mean, so that they are compared by where they hold and not by how they are spelled.

import { SPIRV_VERSIONS } from "../../common/configuration.ts";
import { allOf, anyOf, leavesOf, mapLeaves, not, parseVersion, type Gate } from "../../common/gate.ts";
import type { ExportedModel } from "../../generated/schemas/model.ts";
import { parseExportedGate } from "../model/gates.ts";
import { formatGate } from "../reference/notation.ts";
import { SpecError } from "../source.ts";
import { satisfy, variableOf, type Domains } from "./satisfy.ts";
import { UnreadableSpec, type Side } from "./side.ts";

/** A gate's text, with each named gate replaced by what it stands for in one spec. */
export type GateReader = (text: string) => Gate;

/** Something that always holds, and matters wherever `about` is mentioned. */
interface Law {
  readonly about: Gate;
  readonly gate: Gate;
}

/** A device profile may state any version from 1.0 to 9.9. */
const DEVICE_VERSIONS = Array.from({ length: 90 }, (_, tenths) => 100 + 10 * tenths);

export class Logic {
  readonly before: GateReader;
  readonly after: GateReader;
  private readonly domains: Domains;
  private readonly laws: readonly Law[];
  private readonly known = new Map<string, string | undefined>();

  /** Only what both specs allow counts. What one of them newly rules out is a change of its own. */
  constructor(before: Side, after: Side) {
    this.before = readerOf(before);
    this.after = readerOf(after);
    const versions = before.model.versions.filter((version) => after.model.versions.includes(version));
    const cl = versions.map(parseVersion);
    this.domains = { cl, device: DEVICE_VERSIONS, spirv: SPIRV_VERSIONS, address_bits: [64, 32] };
    const laws = [
      ...featureLaws(before.model, this.before),
      ...featureLaws(after.model, this.after),
      ...[before, after].flatMap(({ model, isFirstRelease }) => (isFirstRelease ? [] : targetLaws(model))),
    ];
    this.laws = [...new Map(laws.map((law) => [JSON.stringify(law), law])).values()];
  }

  /** A condition under which `first` holds and `second` does not, if there is one. */
  onlyFirst(first: Gate, second: Gate): string | undefined {
    const [firstKey, secondKey] = [JSON.stringify(first), JSON.stringify(second)];
    if (firstKey === secondKey) return undefined;
    const key = `${firstKey} ${secondKey}`;
    if (!this.known.has(key)) this.known.set(key, this.where(allOf(first, not(second))));
    return this.known.get(key);
  }

  private where(gate: Gate): string | undefined {
    const mentioned = new Set(leavesOf(gate).map(variableOf));
    const reached = new Set(mentioned);
    const laws: Gate[] = [];
    for (const variable of reached) {
      for (const law of this.laws.filter(({ about }) => variableOf(about) === variable)) {
        laws.push(law.gate);
        for (const leaf of leavesOf(law.gate)) reached.add(variableOf(leaf));
      }
    }
    const literals = satisfy(allOf(gate, ...laws), this.domains);
    return literals && formatGate(allOf(...literals.filter((literal) => mentioned.has(variableOf(literal)))));
  }
}

function readerOf({ name: side, model: { gates } }: Side): GateReader {
  const known = new Map<string, Gate>();
  const read = (text: string, within: readonly string[]): Gate => {
    const inline = (leaf: Gate): Gate => {
      if (typeof leaf !== "string" || !Object.hasOwn(gates, leaf)) return leaf;
      if (within.includes(leaf)) throw new SpecError(`'${leaf}' depends on itself`);
      return read(gates[leaf], [...within, leaf]);
    };
    const gate = known.get(text) ?? mapLeaves(parseExportedGate(text), inline);
    known.set(text, gate);
    return gate;
  };
  return (text) => {
    try {
      return read(text, []);
    } catch (error) {
      throw error instanceof SpecError ? new UnreadableSpec(side, `in the gate '${text}': ${error.message}`) : error;
    }
  };
}

const implies = (premise: Gate, conclusion: Gate): Gate => anyOf(not(premise), conclusion);

/** What `resolveFeatures` guarantees, whatever the flags. */
function featureLaws({ features }: ExportedModel, read: GateReader): Law[] {
  return features.flatMap(({ name, available, mandatory, requires, sameAs }) => {
    const twin = features.find((other) => other.name === sameAs);
    const needs = allOf(...requires);
    const own = allOf(
      implies(name, allOf(needs, anyOf(read(available), sameAs))),
      implies(allOf(read(mandatory), read(available), needs), name),
    );
    if (!twin) return { about: name, gate: own };
    const together = allOf(
      implies(allOf(twin.name, needs), name),
      implies(allOf(name, read(twin.available), ...twin.requires), twin.name),
    );
    return [
      { about: name, gate: allOf(own, together) },
      { about: twin.name, gate: together },
    ];
  });
}

/** A compile has one target, which decides the size of a pointer. */
const targetLaws = ({ targets }: ExportedModel): Law[] =>
  targets.map(({ name, addressBits }) => {
    const about: Gate = ["triple", name];
    const others = targets.flatMap((other) => (other.name === name ? [] : [not(["triple", other.name])]));
    return { about, gate: implies(about, allOf(["==", "address_bits", addressBits], ...others)) };
  });
