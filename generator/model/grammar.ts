// The SPIR-V grammar, and what using each part of it asks of a module.

import { allOf, anyOf, parseVersion, type Gate } from "../../common/gate.ts";
import { longestFirst, type CallPrefixes } from "../../common/instruction-calls.ts";
import type { InstructionClasses, InstructionRow, Needs, OperandRow } from "../../common/tables.ts";
import type * as Entries from "../documents.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import type { Declarations } from "./declarations.ts";
import { unlessOpen } from "./gates.ts";
import { Namespace, type Declared } from "./namespace.ts";

export interface InstructionSet {
  readonly name: string;
  readonly entry: Entries.InstructionSetEntry;
}

export const callPrefixesIn = (files: Iterable<SpecFile>): CallPrefixes =>
  [...files].flatMap(({ document }) => Object.entries(document.spirv?.call_prefixes ?? {}));

export const classesIn = (files: Iterable<SpecFile>): InstructionClasses =>
  Object.fromEntries([...files].flatMap(({ document }) => Object.entries(document.spirv?.classes ?? {})));

export class Grammar {
  /** Core instructions as "OpName", and extended ones as "PREFIX.name". */
  readonly instructions: Namespace<Entries.InstructionEntry & { set?: InstructionSet }>;
  readonly sets: Namespace<InstructionSet>;
  readonly kinds: Namespace<Entries.OperandKindEntry>;
  readonly capabilities: Namespace<Entries.EnumerantEntry>;
  readonly always: string[] = [];
  readonly callPrefixes: CallPrefixes;
  readonly classes: InstructionClasses;
  private readonly never: string[] = [];
  private readonly enumerantsByKind = new Map<string, Namespace<Entries.EnumerantEntry>>();
  private readonly knownNeeds = new Map<Entries.Availability, Needs>();

  constructor(private readonly names: Declarations) {
    this.instructions = new Namespace("instruction", names.faults);
    this.sets = new Namespace("instruction set prefix", names.faults);
    this.kinds = new Namespace("operand kind", names.faults);
    this.capabilities = this.enumerants("Capability");
    for (const file of names.files) this.declare(file.document.spirv ?? {}, file.root.at("spirv"));
    this.classes = classesIn(names.files);
    this.callPrefixes = longestFirst(callPrefixesIn(names.files));
    this.check();
  }

  enumerants(kind: string): Namespace<Entries.EnumerantEntry> {
    let enumerants = this.enumerantsByKind.get(kind);
    if (!enumerants) this.enumerantsByKind.set(kind, (enumerants = new Namespace(kind, this.names.faults)));
    return enumerants;
  }

  findEnumerant(kind: string, name: string): Declared<Entries.EnumerantEntry> | undefined {
    return this.enumerantsByKind.get(kind)?.find(name);
  }

  categoryOf(kind: string): Entries.OperandKindEntry["category"] {
    return this.kinds.find(kind)?.entry.category;
  }

  row({ name, entry }: Declared<Entries.InstructionEntry>): InstructionRow {
    const operands = parseOperands(entry.operands);
    const has = (kind: string): true | undefined => operands.some((operand) => operand.kind === kind) || undefined;
    return {
      name,
      class: entry.class,
      hasType: has("IdResultType"),
      hasResult: has("IdResult"),
      operands: operands.filter(({ kind }) => !kind.startsWith("IdResult")),
      ...this.needsOf(entry),
    };
  }

  /** An instruction or enumerant lists capabilities of which any one enables it. */
  needsOf(item: Entries.Availability): Needs {
    return this.remember(item, () => {
      const listed = this.canonical(item.capabilities);
      const free = listed.length === 0 || listed.some((name) => this.always.includes(name));
      const capabilities = free ? [] : listed.filter((name) => this.needsOfCapability(name).gate !== false);
      const gate = free || anyOf(...capabilities.map((name) => this.needsOfCapability(name).gate ?? true));
      return needs(item, capabilities, gate);
    });
  }

  /** A capability lists others that it implies, all of which must be within reach. */
  needsOfCapability(name: string): Needs {
    const entry = this.capabilities.find(name)?.entry;
    if (!entry || this.never.includes(name)) return { gate: false };
    return this.remember(entry, () => {
      const implied = this.canonical(entry.capabilities).filter((other) => !this.always.includes(other));
      return needs(entry, implied, allOf(...implied.map((other) => this.needsOfCapability(other).gate)));
    });
  }

  private remember(item: Entries.Availability, compute: () => Needs): Needs {
    // The placeholder ends a cycle of implications.
    if (!this.knownNeeds.has(item)) this.knownNeeds.set(item, {}).set(item, compute());
    return this.knownNeeds.get(item) ?? {};
  }

  private canonical(capabilities: string[] = []): string[] {
    return capabilities.flatMap((name) => this.capabilities.find(name)?.name ?? []);
  }

  private declare(section: Entries.SpirvSection, place: Place): void {
    this.instructions.declareAll(section.instructions, place.at("instructions"));
    this.capabilities.declareAll(section.capabilities, place.at("capabilities"));
    for (const [kind, entry] of Object.entries(section.operand_kinds ?? {})) {
      const at = place.at("operand_kinds", kind);
      if (entry.category) this.kinds.declare(kind, entry, at);
      this.enumerants(kind).declareAll(entry.enumerants, at.at("enumerants"));
    }
    for (const [name, entry] of Object.entries(section.instruction_sets ?? {})) {
      const [set, at] = [{ name, entry }, place.at("instruction_sets", name)];
      this.sets.declare(entry.prefix, set, at);
      for (const [short, instruction] of Object.entries(entry.instructions)) {
        this.instructions.declare(`${entry.prefix}.${short}`, { ...instruction, set }, at.at("instructions", short));
      }
    }
    this.always.push(...(section.environment?.always ?? []));
    this.never.push(...(section.environment?.never ?? []));
  }

  private check(): void {
    for (const file of this.names.files) {
      for (const [written, meant] of callPrefixesIn([file])) {
        const place = file.root.at("spirv", "call_prefixes", written);
        if (meant !== "Op") this.names.faults.attempt(place, () => this.sets.get(meant.slice(0, -1), file));
      }
    }
    this.checkItems(this.instructions, "opcode", ({ set, opcode }) => (set ? `${opcode} of ${set.name}` : opcode));
    for (const [kind, enumerants] of this.enumerantsByKind) {
      this.checkItems(enumerants, `${kind} value`, ({ value }) => value);
      for (const { place } of enumerants) this.names.faults.attempt(place, () => this.kinds.get(kind, place.file));
    }
    for (const { entry, place } of this.sets) this.checkNames(entry.entry, place);
  }

  private checkItems<Item extends Entries.Availability>(
    items: Namespace<Item>,
    noun: string,
    numberOf: (item: Item) => string | number,
  ): void {
    const taken = new Map<string | number, Declared<Item>>();
    for (const item of items) {
      const number = numberOf(item.entry);
      const other = taken.get(number);
      if (other) this.names.faults.clash(item.place, `${noun} ${number} is already ${other.name}`, other.place);
      else taken.set(number, item);
      this.checkNames(item.entry, item.place);
    }
  }

  private checkNames(item: Entries.Availability & { operands?: string[]; parameters?: string[] }, place: Place): void {
    if (place.file.isShipped) return;
    const check = (work: () => unknown): unknown => this.names.faults.attempt(place, work);
    for (const name of item.capabilities ?? []) check(() => this.capabilities.get(name, place.file));
    for (const name of item.extensions ?? []) check(() => spirvExtension(this.names, name, place.file));
    for (const { kind } of parseOperands(item.operands ?? item.parameters))
      check(() => this.kinds.get(kind, place.file));
  }
}

export function spirvExtension(names: Declarations, name: string, from: SpecFile): string {
  if (names.atoms.get(name, from).entry.kind === "spirv") return name;
  throw new SpecError(`'${name}' is not a SPIR-V extension`, name);
}

function needs(item: Entries.Availability, capabilities: string[], capabilityGate: Gate): Needs {
  const version = item.version === undefined ? undefined : parseVersion(item.version);
  const everywhere = version === 100 || (version === undefined && !item.extensions?.length);
  const inCore: Gate = version !== undefined && [">=", "spirv", version];
  const retained: Gate = item.last_version === undefined || ["<=", "spirv", parseVersion(item.last_version)];
  return {
    capabilities: capabilities.length > 0 ? capabilities : undefined,
    extensions: everywhere ? undefined : item.extensions,
    version: everywhere ? undefined : version,
    gate: unlessOpen(allOf(everywhere || anyOf(...(item.extensions ?? []), inCore), retained, capabilityGate)),
  };
}

/** Each is "Kind", then `?` or `*` if it has a quantifier, then its name. */
export function parseOperands(operands: string[] = []): OperandRow[] {
  return operands.map((text) => {
    const [, kind, quantifier, name] = /^(\w+)([?*])?(?: (.+))?$/.exec(text) ?? [];
    return { kind, quantifier: quantifier as OperandRow["quantifier"], name };
  });
}
