// What the spec says about a name that is not a builtin: a few labelled facts.

import type { AttributeRow, PragmaRow } from "../../common/attributes.ts";
import { inlineGates } from "../../common/configuration.ts";
import { allOf, leavesOf, type Gate } from "../../common/gate.ts";
import { instructionCalledBy } from "../../common/instruction-calls.ts";
import type { Needs } from "../../common/tables.ts";
import { numericNamed, vectorName } from "../../common/terms.ts";
import type { Availability, TypeEntry } from "../documents.ts";
import { gateOfMarks } from "../model/attributes.ts";
import { addedRulesOf, callablesOf, type Callable } from "../model/catalog.ts";
import { stemOf } from "../model/file-example.ts";
import type { Model, Resolved } from "../model/model.ts";
import type { Declared, Namespace } from "../model/namespace.ts";
import type { SpecFile } from "../source.ts";
import { distinct, flagsFor, needsOf } from "./notation.ts";
import { attributeTopic, gated, macroTopic, topic, type Facts, type Topic } from "./topic.ts";

export class Topics {
  private allCallables: readonly Callable[] | undefined;

  constructor(private readonly model: Model) {}

  /** Listing them resolves every builtin, which most names do not need. */
  private get callables(): readonly Callable[] {
    return (this.allCallables ??= callablesOf(this.model));
  }

  /** Every name that `about` knows. */
  names(): string[] {
    const { atoms, types, macros, constants, attributes, grammar, targetFeatures, processors } = this.model.scope;
    const spaces = [
      this.model.scope.addressSpaces,
      atoms,
      types,
      macros,
      constants,
      attributes,
      targetFeatures,
      processors,
    ];
    const named = [...spaces, this.model.scope.pragmas, grammar.instructions, grammar.capabilities];
    return named.flatMap((space) => space.names());
  }

  /** One name may be several things. */
  about(name: string): Topic[] {
    return [
      this.atom(name),
      this.type(name),
      this.addressSpace(name),
      this.macro(name),
      this.constant(name),
      this.attribute(name),
      ...this.pragmas(name),
      this.instruction(name),
      this.capability(name),
      this.targetFeature(name),
      this.processor(name),
    ].filter((found) => found !== undefined);
  }

  atom(name: string): Topic | undefined {
    const declared = this.model.scope.atoms.find(name);
    if (!declared) return undefined;
    const { entry, place } = declared;
    const behind = (): string[] => this.builtins(({ overload }) => overload.gate, name);
    switch (entry.kind) {
      case "gate":
        return topic(declared, "named gate", undefined, { ...this.gated(name), builtins: behind() });
      case "spirv":
        return this.spirvExtension(declared);
      case "feature":
        return topic(declared, "optional feature", entry.feature.summary, {
          ...this.feature(name),
          builtins: behind(),
        });
      case "extension": {
        const { summary, core_since: since, enables } = place.file.document;
        const { types, macros, constants, attributes, features } = this.model;
        const own = (rows: Resolved<unknown>): string[] =>
          [...rows].flatMap(([other, row]) => (row.place.file === place.file && other !== name ? other : []));
        const contents = { features: own(features), types: own(types), constants: own(constants), macros: own(macros) };
        return topic(declared, "OpenCL extension", summary, {
          "core since": since !== undefined && `OpenCL C ${Number(since).toFixed(1)}`,
          ...this.feature(name),
          opens: enables,
          ...contents,
          attributes: own(attributes),
          pragmas: own(this.model.pragmas),
          builtins: behind(),
          "adds rules to": this.extendedBy(place.file),
        });
      }
    }
  }

  private feature(name: string): Facts {
    const { model } = this;
    const row = model.features.get(name)?.row ?? {};
    const where = (gate: Gate | undefined): string | undefined =>
      gate === undefined ? undefined : typeof gate === "boolean" ? (gate ? "always" : "never") : needsOf(model, gate);
    const { byDefault = true } = row;
    const [twin] = [...model.features].find(([, other]) => other.row.sameAs === name) ?? [row.sameAs];
    return {
      "exists in": where(row.available),
      mandatory: where(row.mandatory),
      requires: row.requires,
      "same as": twin,
      "by default": byDefault === true ? "on" : byDefault === false ? "off" : `on with ${needsOf(model, byDefault)}`,
      flags: flagsFor(model, name),
    };
  }

  private spirvExtension(declared: Declared<unknown>): Topic {
    const { name } = declared;
    const { grammar } = this.model.scope;
    const brings = (item: Availability): boolean => item.extensions?.includes(name) ?? false;
    const capabilities = namesWhere(grammar.capabilities, brings);
    const follows = (item: Availability): boolean =>
      brings(item) || (this.canonical(item).some((one) => capabilities.includes(one)) && item.version === undefined);
    const users = (rows: Resolved<AttributeRow>): string[] =>
      [...rows].flatMap(([user, { row }]) =>
        leavesOf(allOf(row.gate, gateOfMarks(this.model.scope, row))).includes(name) ? user : [],
      );
    const file = this.model.scope.files.find(({ path }) => stemOf(path) === name);
    return topic({ name, place: file?.root ?? declared.place }, "SPIR-V extension", file?.document.summary, {
      flags: flagsFor(this.model, name),
      capabilities,
      instructions: namesWhere(grammar.instructions, follows),
      types: [...this.model.types].flatMap(([type, { place }]) => (place.file === file ? type : [])),
      attributes: users(this.model.attributes),
      pragmas: users(this.model.pragmas),
      builtins: this.builtins(
        ({ overload }) => allOf(overload.gate, ...overload.rules.map(({ row }) => row.when)),
        name,
      ),
      "adds rules to": this.extendedBy(file),
      syntax: this.model.constructs.flatMap(({ row, place }) => (place.file === file ? row.name : [])),
      spaces: [...this.model.addressSpaces].flatMap(([space, { place }]) => (place.file === file ? space : [])),
    });
  }

  private extendedBy(file: SpecFile | undefined): string[] {
    const own = addedRulesOf(this.model).filter(({ builtin }) => builtin.place.file === file);
    return distinct(own.map(({ overload }) => overload.name));
  }

  private type(name: string): Topic | undefined {
    const declared = this.model.scope.types.find(name);
    const row = this.model.types.get(declared?.name ?? "")?.row;
    if (!declared || !row) return undefined;
    const { entry } = declared;
    const valueGate = row.kind === "numeric" ? row.valueGate : undefined;
    const access = Object.entries(row.kind === "opaque" ? (row.access ?? {}) : {});
    const mention = new RegExp(`\\b${name}\\b`);
    return topic({ ...declared, name }, "type", entry.summary, {
      is: name === declared.name || entry.numeric ? definitionOf(name, entry) : `a vector of ${declared.name}`,
      takes: entry.parameters,
      vectors: entry.lanes?.map((lanes) => vectorName(declared.name, lanes)),
      ...this.gated(row.gate),
      "values need": valueGate !== undefined && needsOf(this.model, valueGate),
      access: access.map(([word, gate]) => (gate === true ? word : `${word} with ${needsOf(this.model, gate)}`)),
      constants: namesWhere(this.model.scope.constants, ({ type }) => type === name),
      builtins: this.named(({ overload }) => mention.test(`${overload.result} ${overload.parameters}`)),
    });
  }

  /** By its name or by its attribute. */
  private addressSpace(name: string): Topic | undefined {
    const declared = [...this.model.scope.addressSpaces].find(
      (one) => one.name === name || one.entry.attribute === name,
    );
    if (!declared) return undefined;
    const { entry } = declared;
    const mention = new RegExp(`\\b${declared.name}\\b`);
    return topic(declared, "address space", entry.summary, {
      "part of": entry.within,
      attribute: entry.attribute,
      "storage class": entry.storage_class,
      ...this.gated(this.model.addressSpaces.get(declared.name)?.row.gate),
      builtins: this.named(({ overload }) => mention.test(`${overload.result} ${overload.parameters}`)),
    });
  }

  private macro(name: string): Topic | undefined {
    const found = this.model.macros.get(name);
    return found && macroTopic(this.model, name, found);
  }

  private constant(name: string): Topic | undefined {
    const found = this.model.constants.get(name);
    if (!found) return undefined;
    const { type, value, gate } = found.row;
    return topic({ name, place: found.place }, "constant", undefined, { type, value, ...this.gated(gate) });
  }

  attribute(name: string): Topic | undefined {
    const declared = this.model.scope.attributes.find(name);
    return declared && attributeTopic(this.model, declared, this.model.attributes.get(name)?.row);
  }

  pragma(key: string): Topic | undefined {
    const declared = this.model.scope.pragmas.find(key);
    const row = this.model.pragmas.get(key)?.row;
    return declared && attributeTopic(this.model, { ...declared, name: `#pragma ${key}` }, row, "pragma");
  }

  /** Those that start with the text, or have it as one of their words. */
  private pragmas(text: string): Topic[] {
    const wanted = text.replace(/^#?pragma /, "");
    const fits = (key: string, { pattern }: PragmaRow): boolean =>
      pattern.includes(wanted) || (key.startsWith(wanted) && !/^\w/.test(key.slice(wanted.length)));
    return [...this.model.pragmas].flatMap(([key, { row }]) => (fits(key, row) && this.pragma(key)) || []);
  }

  /** By name, by the name that calls it, or by opcode. */
  private instruction(name: string): Topic | undefined {
    const { grammar } = this.model.scope;
    const declared = /^\d+$/.test(name)
      ? [...grammar.instructions].find(({ entry }) => !entry.set && entry.opcode === Number(name))
      : grammar.instructions.find(instructionCalledBy(grammar.callPrefixes, name) ?? name);
    if (!declared) return undefined;
    const { entry } = declared;
    const needs = grammar.needsOf(entry);
    return topic(declared, "SPIR-V instruction", undefined, {
      opcode: entry.set ? `${entry.opcode} of ${entry.set.name}` : entry.opcode,
      aliases: entry.aliases,
      operands: entry.operands,
      capability: entry.capabilities?.join(" or "),
      ...this.reachable({ gate: allOf(needs.gate, entry.set && grammar.needsOf(entry.set.entry).gate) }),
      builtins: this.emitting([declared.name]),
    });
  }

  private capability(name: string): Topic | undefined {
    const { grammar, files } = this.model.scope;
    const declared = grammar.capabilities.find(name);
    if (!declared) return undefined;
    const instructions = namesWhere(grammar.instructions, (item) => this.canonical(item).includes(declared.name));
    const needs = grammar.needsOfCapability(declared.name);
    const causes = files
      .flatMap(({ document }) => document.spirv?.requirements ?? [])
      .filter(({ capability }) => capability === declared.name)
      .map(({ value, instructions: some = [], operands = {}, type }) => {
        const limits = Object.entries({ ...operands, ...(type && { type }) });
        const within = limits.map(([operand, values]) => `${operand} ${values.join(" or ")}`).join(" and ");
        return value ? `any ${value} value` : `${some.join(", ")}${within && ` with ${within}`}`;
      });
    return topic(declared, "SPIR-V capability", undefined, {
      value: declared.entry.value,
      aliases: declared.entry.aliases,
      implies: declared.entry.capabilities,
      ...this.reachable(needs),
      "declared for": causes,
      instructions,
      builtins: needs.gate !== false && this.emitting(instructions),
    });
  }

  private targetFeature(name: string): Topic | undefined {
    const found = this.model.targetFeatures.get(name);
    if (!found) return undefined;
    return topic({ name, place: found.place }, "target feature", undefined, {
      implies: found.row.filter((other) => other !== name),
      processors: [...this.model.processors].flatMap(([processor, { row }]) => (row.includes(name) ? processor : [])),
      builtins: this.named(({ form }) =>
        leavesOf(form.row.gate ?? true).some((leaf) => `${leaf}` === `target,${name}`),
      ),
    });
  }

  private processor(name: string): Topic | undefined {
    const declared = this.model.scope.processors.find(name);
    const features = this.model.processors.get(declared?.name ?? "")?.row;
    return declared && topic(declared, "processor", undefined, { aliases: declared.entry.aliases, features });
  }

  private gated(gate: Gate | undefined): Facts {
    return gated(this.model, gate);
  }

  private reachable({ gate }: Needs): Facts {
    return gate === false ? { needs: "a capability that no OpenCL module can have" } : this.gated(gate);
  }

  private canonical({ capabilities = [] }: Availability): string[] {
    return capabilities.map((name) => this.model.scope.grammar.capabilities.find(name)?.name ?? name);
  }

  private named(fits: (callable: Callable) => boolean): string[] {
    return distinct(this.callables.filter(fits).map(({ overload }) => overload.name));
  }

  /** Those with an overload whose gate mentions `atom`, directly or through a named gate. */
  private builtins(gateOf: (callable: Callable) => Gate, atom: string): string[] {
    const mentions = (gate: Gate): boolean =>
      leavesOf(gate).some(
        (leaf) =>
          leaf === atom || (typeof leaf === "string" && leavesOf(inlineGates(leaf, this.model.gates)).includes(atom)),
      );
    return this.named((callable) => mentions(gateOf(callable)));
  }

  private emitting(instructions: readonly string[]): string[] {
    return this.named(({ overload }) =>
      overload.rules.some(({ op }) => op?.instructions.some((name) => instructions.includes(name))),
    );
  }
}

const namesWhere = <Entry>(space: Namespace<Entry>, fits: (entry: Entry) => boolean): string[] =>
  [...space].flatMap(({ name, entry }) => (fits(entry) ? name : []));

function definitionOf(name: string, entry: TypeEntry): string {
  const numeric = numericNamed(name);
  if (numeric) return numeric.lanes > 1 ? `a vector of ${numeric.lanes} ${numeric.element}` : "a scalar";
  if (entry.alias) return `another name for ${entry.alias}`;
  if (entry.atomic) return `an atomic ${entry.atomic}`;
  if (entry.pointer_sized) return `${entry.pointer_sized}, and as wide as a pointer`;
  if (entry.struct) return `struct { ${entry.struct} }`;
  const instruction = entry.opaque ?? entry.scalar;
  if (instruction === undefined) return "an enumeration";
  return [instruction, entry.format && `in the format ${entry.format}`, entry.where && `where ${entry.where}`]
    .filter(Boolean)
    .join(", ");
}
