// Sums a trial up by the extensions and features that the compiler claims.

import { inlineGates } from "../../common/configuration.ts";
import { leavesOf, type Gate } from "../../common/gate.ts";
import type { Model } from "../../generator/model/model.ts";
import type { Finding } from "../finding.ts";
import type { Candidate } from "./candidate.ts";
import type { Claim } from "./claims.ts";
import type { Test } from "./verdicts.ts";

/** The tests of the overloads whose gate names it, or its twin. */
export function testsByExtension(model: Model, claims: readonly Claim[], tests: readonly Test[]): Map<string, Test[]> {
  const names = claims.flatMap(({ claimed }) => claimed.choices.requests.flatMap(([name, on]) => (on ? name : [])));
  const byExtension = new Map<Gate, Test[]>(names.sort().map((name) => [name, []]));
  const known = new Map<Gate, Gate[]>();
  const atomsOf = (gate: Gate): Gate[] => {
    if (!known.has(gate)) known.set(gate, leavesOf(inlineGates(gate, model.gates)).flatMap(withTwins));
    return known.get(gate) ?? [];
  };
  const withTwins = (atom: Gate): Gate[] => [
    atom,
    ...[...model.features].flatMap(([name, { row }]) =>
      row.sameAs === atom ? name : name === atom ? (row.sameAs ?? []) : [],
    ),
  ];
  for (const test of tests.filter(({ excuse }) => !excuse))
    for (const atom of new Set(test.overloads.flatMap(({ gate }) => atomsOf(gate)))) byExtension.get(atom)?.push(test);
  return new Map(names.map((name) => [name, byExtension.get(name) ?? []]));
}

/** A program learns of an extension by its macro, so one that is advertised must have it. */
export function missingMacros(model: Model, candidate: Candidate, claims: readonly Claim[]): Finding[] {
  return candidate.advertised.flatMap((name) => {
    const possible = claims.filter(({ complete }) => model.features.has(name) && complete.has(name));
    const claim = possible.toSorted((a, b) => a.version - b.version).at(-1);
    if (!claim || claims.some(({ macros }) => macros.includes(name))) return [];
    const { command, source } = candidate.reproduction({ ...claim, source: `#ifndef ${name}\n#error\n#endif\n` });
    const detail = "the device advertises it, but no language version defines its macro";
    return { kind: "no macro", subject: name, detail, reproducer: `// ${command}\n${source}`, command };
  });
}

/** Those that the spec neither describes nor knows to leave the language alone. */
export function undescribed({ features, scope }: Model, { advertised }: Candidate): Finding[] {
  const others = new Set(scope.files.flatMap(({ document }) => document.known_extensions?.other ?? []));
  const names = advertised.filter((name) => !features.has(name) && !others.has(name));
  const detail = `the spec does not describe ${names.sort().join(", ")}`;
  return names.length > 0 ? [{ kind: "not run", subject: "advertised extensions", detail }] : [];
}
