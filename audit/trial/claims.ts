// What another compiler says that it has. No flag for extensions is common to all compilers, so a trial sets none.

import { Configuration, DEFAULT_VERSION, inlineGates } from "../../common/configuration.ts";
import type { FeatureRequest } from "../../common/features.ts";
import { allOf, leavesOf, type Gate } from "../../common/gate.ts";
import { numericNamed } from "../../common/terms.ts";
import { configurationOf, groupBy, type Callable } from "../../generator/model/catalog.ts";
import { rowsOf, type Model } from "../../generator/model/model.ts";
import { INPUT_NAME } from "../../harness/pool/pool.ts";
import { Unusable } from "../unusable.ts";
import type { Candidate, Fault, Unit } from "./candidate.ts";

/** A language version that the compiler takes. */
export interface Claim {
  readonly version: number;
  /** Those of extensions and features that it defines there. */
  readonly macros: readonly string[];
  /** With those, and with none of the builtins that only clspec has, for SPIR-V's extensions. */
  readonly claimed: Configuration;
  /** With all that the spec has there. */
  readonly complete: Configuration;
}

/** From the default version up, and then the older ones. */
export const versionsToTry = ({ versions }: Model): number[] =>
  versions.toSorted((a, b) => Number(a < DEFAULT_VERSION) - Number(b < DEFAULT_VERSION));

/** What is advertised, and has a macro in no version, counts as claimed in all. */
export function claimsOf(model: Model, candidate: Candidate): Claim[] {
  const versions = versionsToTry(model);
  const answers = candidate.predefined(versions, [...model.features.keys()]);
  const defined = new Set(answers.flatMap((answer) => ("macros" in answer ? answer.macros : [])));
  const unmarked = candidate.advertised.filter((name) => model.features.has(name) && !defined.has(name));

  const claims = versions.flatMap((version, index) => {
    const answer = answers[index];
    if (!("macros" in answer)) return [];
    const { macros, addressBits } = answer;
    const complete = configurationOf(model, version, [["all", true]], addressBits);
    const requests: FeatureRequest[] = [
      ["all", false],
      ...[...macros, ...unmarked].map((name) => [name, true] as const),
    ];
    const claimed = new Configuration(
      { features: rowsOf(model.features), gates: model.gates },
      { ...complete.choices, requests, spirvExtensions: new Set() },
    );
    return { version, macros, claimed, complete };
  });
  if (claims.length > 0) return claims;
  throw new Unusable(`the compiler cannot compile an empty kernel: ${(answers[0] as Fault).detail}`);
}

/** Gives a source the pragmas for the extensions behind its types and builtins, which some compilers insist on. */
export class Pragmas {
  private readonly byName: ReadonlyMap<string, readonly Callable[]>;
  private readonly known = new Map<string, readonly string[]>();

  constructor(
    private readonly model: Model,
    callables: readonly Callable[],
  ) {
    this.byName = groupBy(callables, ({ overload }) => overload.name);
  }

  unit({ version, claimed }: Claim, text: string, buildOptions?: readonly string[]): Unit {
    const extensions = new Set([...new Set(text.match(/\w+/g))].flatMap((word) => this.extensionsBehind(word)));
    const pragmas = [...extensions].flatMap((name) =>
      claimed.has(name) ? `#pragma OPENCL EXTENSION ${name} : enable\n` : [],
    );
    return { version, buildOptions, source: `${pragmas.join("")}#line 1 "${INPUT_NAME}"\n${text}` };
  }

  private extensionsBehind(word: string): readonly string[] {
    const { types, gates, scope } = this.model;
    let extensions = this.known.get(word);
    if (extensions) return extensions;
    const type = types.get(numericNamed(word)?.element ?? word)?.row;
    const forms = new Set(this.byName.get(word)?.map(({ form }) => form));
    const needed: (Gate | undefined)[] = [type?.gate, type?.kind === "numeric" ? type.valueGate : undefined];
    const leaves = [...needed, ...[...forms].map(({ row }) => row.gate)].flatMap((gate) =>
      leavesOf(inlineGates(allOf(gate), gates)),
    );
    extensions = leaves.filter(
      (leaf): leaf is string => typeof leaf === "string" && scope.atoms.find(leaf)?.entry.kind === "extension",
    );
    this.known.set(word, extensions);
    return extensions;
  }
}
