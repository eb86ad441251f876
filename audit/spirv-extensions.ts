// What the spec makes of each SPIR-V extension in the grammar.

import { MARK_KINDS } from "../common/attributes.ts";
import { inlineGates, SPIRV_VERSIONS } from "../common/configuration.ts";
import { holds, leavesOf, type Gate } from "../common/gate.ts";
import { groupBy } from "../generator/model/catalog.ts";
import { isSpirvExtension, stemOf } from "../generator/model/file-example.ts";
import type { Model } from "../generator/model/model.ts";
import type { RuleFilter } from "./evidence/ledger.ts";
import type { Group } from "./groups.ts";
import { fileOf, inventoryOf, itemOf, type Subject } from "./inventory.ts";
import type { Gap } from "./report.ts";
import { additionsOf, aliasesAmong, type Additions } from "./spirv-additions.ts";

export function spirvGroups(model: Model, subjects: readonly Subject[]): Group[] {
  const { grammar, atoms, files } = model.scope;
  const builtins = model.builtins.filter(({ place }) => place.file.document.dialect === undefined);
  const forms = builtins.flatMap(({ forms }) => forms);
  const rules = new Set(forms.flatMap(({ overloads }) => overloads.flatMap(({ rules }) => rules)));
  const emitted = new Set([
    ...[...rules].flatMap(({ op }) => op?.instructions ?? []),
    ...files.flatMap(({ document }) => Object.values(document.constructs ?? {}).flatMap(Object.values)),
  ]);
  const known = new Map<Gate | undefined, string[]>();
  const behind = (gate: Gate | undefined): string[] =>
    known.get(gate) ?? (known.set(gate, extensionsBehind(model, gate)).get(gate) as string[]);
  /** The extensions that it needs by whichever rule. */
  const neededBy = (subject: Subject): string[] => [
    ...behind(itemOf(subject)?.form.row.gate ?? ("gate" in subject && !subject.item ? subject.gate : true)),
    ...[stemOf(fileOf(subject).path)].filter((stem) => isSpirvExtension(model, stem)),
  ];
  const usedBy = (subject: Subject): string[] => [
    ...neededBy(subject),
    ...(itemOf(subject)?.overload.rules.flatMap(({ row }) => behind(row.when)) ?? []),
  ];
  const users = groupBy(
    subjects.flatMap((subject) => [...new Set(usedBy(subject))].map((name) => ({ name, subject }))),
    ({ name }) => name,
  );
  const used = new Set([
    ...users.keys(),
    ...[...rules].flatMap(({ row }) => behind(row.when)),
    ...forms.flatMap(({ row }) => behind(row.gate)),
    ...model.requirements.flatMap(({ row }) => row.extension ?? []),
    ...[...model.targets.values()].flatMap(({ row }) => row.spirvExtensions ?? []),
  ]);
  const graphics = new Set(files.flatMap(({ document }) => document.known_extensions?.graphics ?? []));
  const additions = new Map(
    [...atoms].flatMap(({ name, entry }) => (entry.kind === "spirv" ? [[name, additionsOf(grammar, name)]] : [])),
  );
  const aliases = aliasesAmong(additions);

  return [...additions].map(([name, added]): Group => {
    const own = users.get(name)?.map(({ subject }) => subject) ?? [];
    const unusedInstructions = added.instructions.filter((one) => !emitted.has(one));
    const counts: RuleFilter = (subject, rule) =>
      !itemOf(subject)?.portable.includes(rule) && [...neededBy(subject), ...behind(rule.row.when)].includes(name);
    const summary = files.find(({ path }) => stemOf(path) === name)?.document.summary ?? "";
    const group = { kind: "spirv", name, summary, ...inventoryOf(own), counts, unusedInstructions } as const;
    const status = unusedInstructions.length > 0 ? "partial" : undefined;
    const aliasOf = aliases.get(name);
    if (!used.has(name) && (added.isGraphicsOnly || graphics.has(name)))
      return { ...group, status: "graphics only", level: "graphics only" };
    if (aliasOf !== undefined) return { ...group, status: used.has(name) ? status : "alias", level: "alias", aliasOf };
    const gaps = instructionGaps(model, unusedInstructions);
    if (used.has(name)) return { ...group, status, gaps };
    return { ...group, status: "unused", level: "unused", gaps: [...gaps, ...otherGaps(name, added)] };
  });
}

/** The SPIR-V extensions that can decide a gate. It may mention others, as alternatives that are never needed. */
function extensionsBehind({ scope, gates }: Model, written: Gate = true): string[] {
  const gate = inlineGates(written, gates);
  const isSpirv = (leaf: Gate): leaf is string =>
    typeof leaf === "string" && scope.atoms.find(leaf)?.entry.kind === "spirv";
  // Targets, options and pragmas may be as the gate wants them, which for one under a negation is off.
  const holdsWith = (version: number, allows: (name: string) => boolean): boolean =>
    [true, false].some((settings) =>
      holds(gate, {
        has: (name) => !isSpirv(name) || allows(name),
        quantity: (name) => ({ spirv: version, cl: Infinity, device: Infinity, address_bits: 64 })[name],
        isSet: () => settings,
      }),
    );
  const decides = (extension: string, version: number, others: boolean): boolean =>
    holdsWith(version, (name) => name === extension || others) &&
    !holdsWith(version, (name) => name !== extension && others);
  return [...new Set(leavesOf(gate).filter(isSpirv))].filter((extension) =>
    SPIRV_VERSIONS.some((version) => decides(extension, version, false) || decides(extension, version, true)),
  );
}

const gapOf = (reason: string, remedy: string, names: readonly string[], isOpen?: true): Gap[] =>
  names.length > 0 ? [{ goal: "lowered", reason, remedy, isOpen, count: names.length, names }] : [];

/** A typing may say why no rule can have an instruction. */
function instructionGaps({ typings }: Model, instructions: readonly string[]): Gap[] {
  const refusalOf = (name: string): string | undefined => typings.find(({ key }) => key === name)?.row.refused;
  return [...groupBy(instructions, refusalOf)].flatMap(([refusal, names]) =>
    refusal === undefined
      ? gapOf("no rule emits it, so only a call by its own name does", "a builtin with an 'op' rule", names, true)
      : gapOf(`no rule can emit it, since ${refusal}`, "support in the compiler itself", names),
  );
}

function otherGaps(extension: string, { instructions, types, enumerants }: Additions): Gap[] {
  const isMark = (name: string): boolean => MARK_KINDS.some((kind) => name.startsWith(`${kind}.`));
  const gaps = [
    ...gapOf("no type is declared with it", "an entry under 'types'", types, true),
    ...gapOf("nothing emits it", "an attribute or a pragma with 'emit'", enumerants.filter(isMark), true),
    ...gapOf(
      "no rule has it as an operand",
      "a builtin whose 'op' rule does",
      enumerants.filter((one) => !isMark(one)),
      true,
    ),
  ];
  if (gaps.length + instructions.length > 0) return gaps;
  return gapOf(
    "it only allows more of what SPIR-V has",
    "an entry under 'spirv.requirements' that says when",
    [extension],
    true,
  );
}
