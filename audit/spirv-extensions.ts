// What the spec makes of each SPIR-V extension in the grammar.

import { inlineGates, SPIRV_VERSIONS } from "../common/configuration.ts";
import { allOf, holds, leavesOf, type Gate } from "../common/gate.ts";
import type { Availability } from "../generator/documents.ts";
import { gateOfMarks } from "../generator/model/attributes.ts";
import type { Grammar } from "../generator/model/grammar.ts";
import type { Model } from "../generator/model/model.ts";
import type { Group } from "./groups.ts";
import type { Item } from "./inventory.ts";
import type { Status } from "./report.ts";

export function spirvGroups(model: Model, items: readonly Item[]): Group[] {
  const { grammar, atoms } = model.scope;
  const builtins = model.builtins.filter(({ place }) => place.file.document.dialect === undefined);
  const rules = new Set(
    builtins.flatMap(({ forms }) => forms.flatMap(({ overloads }) => overloads.flatMap(({ rules }) => rules))),
  );
  const emitted = new Set([
    ...[...rules].flatMap(({ op }) => op?.instructions ?? []),
    ...model.scope.files.flatMap(({ document }) => Object.values(document.constructs ?? {}).flatMap(Object.values)),
  ]);
  const needs = new Map([...rules].map((rule) => [rule, extensionsBehind(model, rule.row.when)]));
  const used = new Set([
    ...[...needs.values()].flat(),
    ...otherGates(model).flatMap((gate) => extensionsBehind(model, gate)),
    ...model.requirements.flatMap(({ row }) => row.extension ?? []),
    ...[...model.targets.values()].flatMap(({ row }) => row.spirvExtensions ?? []),
  ]);
  const behindGates = new Map(
    builtins.flatMap(({ forms }) => forms.map((form) => [form, extensionsBehind(model, form.row.gate)])),
  );
  const usedBy = ({ form, overload }: Item): string[] => [
    ...(behindGates.get(form) ?? []),
    ...overload.rules.flatMap((rule) => needs.get(rule) ?? []),
  ];
  const users = items.filter((item) => usedBy(item).length > 0);
  for (const name of [...behindGates.values()].flat()) used.add(name);
  // Types are declared by the compiler and not by rules, so they would all seem unused.
  const operations = [...grammar.instructions].filter(({ name }) => !name.startsWith("OpType"));

  return [...atoms].flatMap(({ name, entry }): Group[] => {
    if (entry.kind !== "spirv") return [];
    const own = operations.filter(({ entry }) => comesWith(grammar, entry, name));
    const unused = own.filter((one) => !emitted.has(one.name) && grammar.needsOf(one.entry).gate !== false);
    let status: Status | undefined = unused.length > 0 ? "partial" : undefined;
    if (!used.has(name)) status = isGraphicsOnly(grammar, name) ? "graphics only" : "unused";
    return [
      {
        kind: "spirv",
        name,
        summary: "",
        items: users.filter((item) => usedBy(item).includes(name)),
        status,
        unusedInstructions: unused.map((one) => one.name),
      },
    ];
  });
}

/** Those of all but builtins that can put something in a module. */
function otherGates({ scope, attributes, pragmas, types, constructs }: Model): (Gate | undefined)[] {
  return [
    ...[...attributes.values(), ...pragmas.values()].map(({ row }) => allOf(row.gate, gateOfMarks(scope, row))),
    ...[...types.values(), ...constructs].map(({ row }) => row.gate),
  ];
}

/** The SPIR-V extensions that can decide a gate. It may mention others, as alternatives that are never needed. */
function extensionsBehind({ scope, gates }: Model, written: Gate = true): string[] {
  const gate = inlineGates(written, gates);
  const isSpirv = (leaf: Gate): leaf is string =>
    typeof leaf === "string" && scope.atoms.find(leaf)?.entry.kind === "spirv";
  const holdsWith = (version: number, allows: (name: string) => boolean): boolean =>
    holds(gate, {
      has: (name) => !isSpirv(name) || allows(name),
      quantity: (name) => ({ spirv: version, cl: Infinity, device: Infinity, address_bits: 64 })[name],
      isSet: () => true,
    });
  const decides = (extension: string, version: number, others: boolean): boolean =>
    holdsWith(version, (name) => name === extension || others) &&
    !holdsWith(version, (name) => name !== extension && others);
  return [...new Set(leavesOf(gate).filter(isSpirv))].filter((extension) =>
    SPIRV_VERSIONS.some((version) => decides(extension, version, false) || decides(extension, version, true)),
  );
}

/** An instruction names its extension, or leaves that to its capabilities. */
function comesWith(grammar: Grammar, instruction: Availability, extension: string): boolean {
  if (instruction.extensions) return instruction.extensions.includes(extension);
  const brings = (capability: string): boolean => {
    const entry = grammar.capabilities.find(capability)?.entry;
    return entry?.version !== "1.0" && !!entry?.extensions?.includes(extension);
  };
  return instruction.capabilities?.every(brings) ?? false;
}

/** Whether all that it adds implies a capability that the OpenCL environment never has. */
function isGraphicsOnly(grammar: Grammar, extension: string): boolean {
  const isOwn = ({ entry }: { entry: Availability }): boolean => entry.extensions?.includes(extension) ?? false;
  const capabilities = [...grammar.capabilities].filter(isOwn);
  if (capabilities.length > 0) return capabilities.every(({ name }) => grammar.needsOfCapability(name).gate === false);
  const enumerants = [...grammar.kinds].flatMap(({ name }) => [...grammar.enumerants(name)]);
  const added = [...grammar.instructions, ...enumerants].filter(isOwn);
  return added.length > 0 && added.every(({ entry }) => grammar.needsOf(entry).gate === false);
}
