// What is compared of each kind of declaration. Summaries, examples and positions in files are not.

import { argumentForm } from "../../common/attributes.ts";
import { allOf, anyOf } from "../../common/gate.ts";
import type * as Exported from "../../generated/schemas/model.ts";
import { builtinSection } from "./builtins.ts";
import { normalCode, positionsOf } from "./code.ts";
import { argumentLists, casesDiffer, demands, fixed, gate, noted, offers } from "./comparisons.ts";
import type { Argument, Case, Comparison } from "./comparisons.ts";
import type { GateReader } from "./logic.ts";
import { by, section, type Aspects, type Entry, type Section } from "./section.ts";
import type { Side } from "./side.ts";

/** Those of OpenCL C, and those of each dialect. */
function inEveryLanguage<One extends Entry>(
  list: (language: Exported.ExportedModel | Exported.DialectModel) => readonly One[],
): (side: Side) => One[] {
  return ({ model }) => [
    ...list(model),
    ...model.dialects.flatMap((dialect) =>
      list(dialect).map((one) => ({ ...one, name: `${dialect.name}::${one.name}`, dialect: dialect.name })),
    ),
  ];
}

/** Layout aside. */
const code: Comparison<string | undefined> = (before, after) =>
  normalCode(before ?? "") === normalCode(after ?? "") ? undefined : fixed(before?.trim(), after?.trim());

const pairsText = (pairs: readonly (readonly [string, unknown])[]): string =>
  pairs
    .map(([key, value]) => `${key}: ${String(value)}`)
    .sort()
    .join(", ");

const unordered = (list: readonly string[]): string => list.toSorted().join(", ");

const FEATURE: Aspects<Exported.FeatureModel> = {
  availability: by(gate, (one) => one.available),
  default: by(gate, (one) => one.byDefault),
  promotion: by(gate, (one) => one.assumed),
  // A program may rely on it where it was mandatory, and a flag may turn it off where it was not.
  mandatory: (before, after, logic) => {
    const difference = gate(before.mandatory, after.mandatory, logic);
    return difference && { ...difference, breaking: true };
  },
  requires: by(demands, (one) => one.requires),
  twin: by(fixed, (one) => one.sameAs),
};

const features = (kind: Exported.FeatureModel["kind"]): Section =>
  section({
    kind,
    list: ({ model }: Side) => model.features.filter((one) => one.kind === kind),
    aspects: FEATURE,
    laterAspects: { guarantees: by(offers, (one) => one.guarantees) },
  });

const namedGates = section({
  kind: "named gate",
  list: ({ model }: Side) => Object.entries(model.gates).map(([name, text]) => ({ name, text })),
  aspects: { gate: by(gate, (one) => one.text) },
  isInternal: true,
});

const types = section({
  kind: "type",
  list: ({ model }: Side) => model.types,
  aspects: {
    kind: by(fixed, (one) => one.kind),
    gate: by(gate, (one) => one.gate),
    "gate on values": by(gate, (one) => one.valueGate),
    definition: by(code, (one) => one.of ?? one.members),
    signed: by(fixed, (one) => one.signed),
    opcode: by(fixed, (one) => one.opcode),
    access: by(offers, (one) => one.access),
  },
  laterAspects: {
    instruction: by(code, (one) => one.instruction),
    parameters: by(fixed, (one) => one.parameters?.join(", ")),
    condition: by(demands, (one) => one.where?.split("&&").map((part) => normalCode(part))),
    lanes: by(offers, (one) => one.lanes),
    format: by(fixed, ({ format }) => format && pairsText(Object.entries(format))),
    size: by(fixed, (one) => one.size),
    placements: by(offers, (one) => one.placements),
    uses: by(offers, ({ immutable, nullable, fromConstant }) =>
      Object.entries({ assignment: !immutable, null: nullable, constants: fromConstant }).flatMap(([use, isAllowed]) =>
        isAllowed ? use : [],
      ),
    ),
    lowering: by(noted, (one) => normalCode(one.fromConstant ?? "")),
    ...Object.fromEntries(
      ["read_only", "write_only", "read_write"].map((word): [string, Comparison<Exported.TypeModel>] => [
        `gate on ${word}`,
        ({ accessGates: before }, { accessGates: after }, logic) =>
          before?.[word] && after?.[word] ? gate(before[word], after[word], logic) : undefined,
      ]),
    ),
  },
});

const constants = section({
  kind: "constant",
  list: ({ model }: Side) => model.constants,
  aspects: {
    type: by(fixed, (one) => one.type),
    value: by(fixed, (one) => one.value),
    gate: by(gate, (one) => one.gate),
  },
});

const macroValue: Comparison<Exported.MacroModel> = (before, after, logic) => {
  const casesOf = ({ values, parameters }: Exported.MacroModel, read: GateReader): Case[] =>
    values.map((one) => ({ gate: read(one.gate), value: normalCode(one.text, positionsOf(parameters)) }));
  const [old, now] = [casesOf(before, logic.before), casesOf(after, logic.after)];
  const inBoth = allOf(...[old, now].map((cases) => anyOf(...cases.map((one) => one.gate))));
  if (!casesDiffer(logic, inBoth, old, now)) return undefined;
  const text = ({ values }: Exported.MacroModel): string =>
    values
      .map((one) => (values.length > 1 && one.gate !== "true" ? `${one.text} when ${one.gate}` : one.text))
      .join(", else ");
  return { change: "changed", breaking: true, before: text(before), after: text(after) };
};

const macros = section({
  kind: "macro",
  list: inEveryLanguage((language) => language.macros),
  aspects: {
    parameters: by(fixed, (one) => one.parameters?.length),
    value: macroValue,
    gate: by(gate, ({ values }) => values.map((one) => one.gate).join(" || ") || "false"),
  },
});

const argumentsOf = ({ argumentKinds }: Exported.AttributeModel): Argument[] | undefined =>
  argumentKinds?.map(({ kind, optional, range }) => ({
    demands: [argumentForm(kind)].concat(kind === "positive_float" ? "positive" : []),
    choices: kind.includes("|") ? kind.split("|") : undefined,
    range,
    optional,
  }));

const marksText = ({ marks }: Exported.AttributeModel): string =>
  unordered(
    marks.map(({ kind, name, operands }) => {
      const words = operands.map(({ argument, type, value }) =>
        argument === undefined ? (type ?? value) : `argument ${argument + 1}`,
      );
      return `${kind}.${name}${words.length > 0 ? `(${words.join(", ")})` : ""}`;
    }),
  );

const attributes = (kind: "attribute" | "pragma", list: (side: Side) => readonly Exported.AttributeModel[]): Section =>
  section({
    kind,
    list,
    aspects: {
      gate: by(gate, (one) => one.gate),
      subjects: by(offers, (one) => one.subjects),
      arguments: by(argumentLists, (one) => one.arguments?.map((form) => ({ demands: [form] }))),
    },
    laterAspects: {
      arguments: by(argumentLists, argumentsOf),
      support: by(offers, ({ unsupported }) => (unsupported === undefined ? ["supported"] : [])),
      effect: by(offers, ({ effect, setting }) => [effect ?? [], setting ?? []].flat()),
      lowering: by(noted, marksText),
      // Where the target cannot take a hint, it only draws a warning.
      "gate on its lowering": by(gate, ({ hint, emitGate }) => (hint ? "true" : emitGate)),
    },
  });

const dialects = section({
  kind: "dialect",
  list: ({ model }: Side) => model.dialects.map((one) => ({ ...one, dialect: one.name })),
  aspects: {
    version: by(fixed, (one) => one.version),
    "unmarked functions": by(fixed, (one) => one.unmarked),
    suffixes: by(offers, (one) => one.suffixes),
    "include paths": by(offers, (one) => one.includePaths),
    "empty headers": by(offers, (one) => one.emptyHeaders),
    prelude: by(offers, (one) => one.prelude),
    "prefix of OpenCL's builtins": by(fixed, (one) => one.openclPrefix),
    "shared prefixes": by(offers, (one) => one.sharedPrefixes),
    imports: by(offers, (one) => (one.imports ? ["allowed"] : [])),
    hooks: by(noted, (one) => pairsText(Object.entries(one.hooks ?? {}))),
    standards: by(offers, (one) => Object.entries(one.opencl?.standards ?? {}).map((pair) => pair.join(" as "))),
    "hidden macros": by(fixed, (one) => one.opencl?.hiddenMacros.join(", ")),
    "atomic operators": by(offers, (one) => Object.keys(one.opencl?.atomicOperators ?? {})),
  },
  laterAspects: { "attribute scopes": by(offers, (one) => one.attributeScopes) },
});

/** From the most lenient. */
const VERDICTS = ["ok", "deferred", "error"];

const calls = section({
  kind: "call",
  list: ({ model }: Side) =>
    model.dialects.flatMap(({ name: dialect, source, calls }) =>
      Object.entries(calls).flatMap(([caller, callees]) =>
        Object.entries(callees).map(([callee, verdict]) => ({
          name: `${dialect}::${caller} to ${callee}`,
          dialect,
          source,
          verdict,
        })),
      ),
    ),
  aspects: {
    verdict: ({ verdict: before }, { verdict: after }) => {
      const difference = fixed(before, after);
      return difference && { ...difference, breaking: VERDICTS.indexOf(after) > VERDICTS.indexOf(before) };
    },
  },
});

/** What every exported model has. */
export const SECTIONS: readonly Section[] = [
  section({ kind: "version", list: ({ model }: Side) => model.versions.map((name) => ({ name })) }),
  features("extension"),
  features("feature"),
  namedGates,
  types,
  constants,
  macros,
  attributes(
    "attribute",
    inEveryLanguage((language) => language.attributes),
  ),
  builtinSection("builtin", ({ model }) => [
    ...model.builtins.map((one) => [one] as const),
    ...model.dialects.flatMap(({ name, builtins }) => builtins.map((one) => [one, name] as const)),
  ]),
  dialects,
  calls,
];

const ownedBy = (builtins: readonly Exported.BuiltinModel[]): (readonly [Exported.BuiltinModel, string?])[] =>
  builtins.map((one) => [one, one.dialects?.[0]]);

/** What came after version 0.1.0. */
export const LATER_SECTIONS: readonly Section[] = [
  attributes("pragma", ({ model }) => model.pragmas),
  builtinSection("internal builtin", ({ model }) => ownedBy(model.internals)),
  builtinSection("extra rule", ({ model }) => ownedBy(model.extraRules)),
  section({
    kind: "address space",
    list: ({ model }: Side) => model.addressSpaces,
    aspects: {
      gate: by(gate, (one) => one.gate),
      within: by(fixed, (one) => one.within),
      "storage class": by(fixed, (one) => one.storageClass),
      number: by(fixed, (one) => one.number),
      attribute: by(offers, ({ attribute }) => (attribute === undefined ? [] : [attribute])),
    },
  }),
  section({
    kind: "construct",
    list: ({ model }: Side) => model.constructs,
    aspects: {
      gate: by(gate, (one) => one.gate),
      lowering: by(noted, (one) => pairsText(one.roles.map(({ role, name }) => [role, name]))),
    },
  }),
  section({
    kind: "map",
    list: ({ model }: Side) => model.maps,
    aspects: {
      values: by(noted, (one) => pairsText([...one.values, ...one.flags].map(({ key, result }) => [key, result]))),
      mask: by(noted, (one) => one.mask),
    },
    isInternal: true,
  }),
  section({
    kind: "build option",
    list: ({ model }: Side) => model.buildOptions,
    aspects: {
      gate: by(gate, (one) => one.gate),
      effect: by(noted, ({ effect, pragma, fastMath, implies }) =>
        unordered([effect ?? [], pragma ?? [], fastMath, implies].flat()),
      ),
    },
  }),
  section({
    kind: "target",
    list: ({ model }: Side) => model.targets,
    aspects: {
      "address bits": by(fixed, (one) => one.addressBits),
      default: by(fixed, (one) => one.default),
      "default processor": by(fixed, (one) => one.defaultProcessor),
      aliases: by(offers, (one) => one.aliases),
      "SPIR-V extensions": by(offers, (one) => one.spirvExtensions),
      lowering: by(noted, (one) => one.multiplyAdd),
    },
  }),
  section({
    kind: "target feature",
    list: ({ model }: Side) => model.targetFeatures,
    aspects: { implies: by(offers, (one) => one.implies) },
  }),
  section({
    kind: "processor",
    list: ({ model }: Side) => model.processors,
    aspects: { features: by(offers, (one) => one.features), aliases: by(offers, (one) => one.aliases) },
  }),
];
