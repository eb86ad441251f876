// A SPIR-V module under construction: one list of words for each section of its layout.

import type { InstructionRow } from "../../common/tables.ts";
import {
  AddressingModel,
  Decoration,
  ExecutionModel,
  LinkageType,
  MemoryModel,
  Op,
  SourceLanguage,
} from "../../generated/opcodes.ts";
import { LIMITS } from "../base/limits.ts";
import type { Environment } from "../spec/environment.ts";
import { Requirements } from "./requirements.ts";
import { BeyondSpirv, encodeString, Words } from "./words.ts";

export type Id = number;

export const MAGIC = 0x07230203;

export class Module {
  readonly requirements: Requirements;
  nextId: Id = 1;
  readonly functionDeclarations = new Words();
  readonly functions = new Words();
  /** Non-semantic instructions about functions, which must follow them. */
  readonly trailer = new Words();
  private readonly imports = new Words();
  private readonly entryPoints = new Words();
  private readonly executionModes = new Words();
  private readonly strings = new Words();
  private readonly names = new Words();
  private readonly annotations = new Words();
  private readonly globals = new Words();
  private readonly interned = new Map<string, Id>();
  private readonly words = new Map<Id, Map<number, Id>>();
  private readonly symbols = new Map<string, number>();
  private readonly checked = new Set<number>();
  /** For each decoration with its parameters, the instruction that gives it. */
  private readonly decorators = new Map<string, Op>();
  private variableCount = 0;

  constructor(private readonly environment: Environment) {
    this.requirements = new Requirements(environment);
  }

  /** Notes an instruction whose needs do not depend on its operands. */
  use(opcode: Op): void {
    if (this.checked.has(opcode)) return;
    this.checked.add(opcode);
    this.requirements.instruction(opcode);
  }

  /** A type, declared once. */
  type(opcode: Op, operands: readonly number[]): Id {
    const key = `${opcode} ${operands.join()}`;
    return this.interned.get(key) ?? this.remember(key, this.distinctType(opcode, operands));
  }

  distinctType(opcode: Op, operands: readonly number[]): Id {
    const id = this.nextId++;
    this.requirements.instruction(opcode, opcode === Op.TypeStruct || opcode === Op.TypeFunction ? [] : operands);
    this.globals.instruction(opcode, [id], operands);
    return id;
  }

  /** A constant, declared once. */
  constant(opcode: Op, type: Id, operands: readonly number[]): Id {
    if (operands.length === 1 && opcode === Op.Constant) return this.word(type, operands[0]);
    const key = `${opcode} ${type} ${operands.join()}`;
    return this.interned.get(key) ?? this.remember(key, this.global(opcode, type, operands));
  }

  global(opcode: Op, type: Id, operands: readonly number[]): Id {
    const id = this.nextId++;
    this.use(opcode);
    this.globals.instruction(opcode, [type, id], operands);
    return id;
  }

  /** More operands for the global that was declared last. */
  continueGlobal(opcode: Op, operands: readonly number[]): void {
    this.use(opcode);
    this.globals.instruction(opcode, operands);
  }

  /** Any other instruction outside functions, once. The grammar's class tells its section. Gives its result, if any. */
  declaration(row: InstructionRow, opcode: Op, operands: readonly number[]): Id {
    const key = `${opcode} ${operands.join()}`;
    const known = this.interned.get(key);
    if (known !== undefined) return known;
    const sections: Record<string, Words | undefined> = {
      mode: this.executionModes,
      debug: row.hasResult ? this.strings : this.names,
      annotation: this.annotations,
    };
    const section = sections[this.environment.spec.meaningOf(row) ?? ""] ?? this.globals;
    const result = row.hasResult ? [this.nextId++] : [];
    section.instruction(opcode, [...result, ...operands]);
    return this.remember(key, result.at(0) ?? 0);
  }

  /** `operands` are the storage class and any initialiser. */
  variable(pointerType: Id, operands: readonly number[]): Id {
    if (++this.variableCount > LIMITS.spirvGlobals) throw new BeyondSpirv(LIMITS.spirvGlobals, "static variables");
    return this.global(Op.Variable, pointerType, operands);
  }

  string(text: string): Id {
    return this.declareText(this.strings, Op.String, text);
  }

  /** The id of an extended instruction set, by its prefix in the spec. */
  instructionSet(prefix: string): Id {
    const known = this.interned.get(prefix);
    if (known !== undefined) return known;
    const set = this.environment.spec.grammar.sets.get(prefix);
    if (!set) throw new RangeError(`the spec has no instruction set '${prefix}'`);
    this.requirements.need(set, set.name);
    return this.remember(prefix, this.declareText(this.imports, Op.ExtInstImport, set.name));
  }

  /** For a function or a variable. Runtimes turn these names into symbols, and mix up two that are alike. */
  symbol(id: Id, name: string): void {
    const count = (this.symbols.get(name) ?? 0) + 1;
    this.symbols.set(name, count);
    this.name(id, count === 1 ? name : `${name}.${count}`);
  }

  name(id: Id, name: string): void {
    this.names.instruction(Op.Name, [id], encodeString(name));
  }

  /** `decoration` is the enumerant followed by its parameters. */
  decorate(id: Id, decoration: readonly number[]): void {
    const key = decoration.join();
    let opcode = this.decorators.get(key);
    if (opcode === undefined) {
      opcode = this.takesIds("Decoration", decoration[0]) ? Op.DecorateId : Op.Decorate;
      this.decorators.set(key, opcode);
      this.requirements.instruction(opcode, [id, ...decoration]);
    }
    this.annotations.instruction(opcode, [id], decoration);
  }

  decorateMember(struct: Id, member: number, decoration: readonly number[]): void {
    const opcode = this.takesIds("Decoration", decoration[0]) ? Op.MemberDecorateIdEXT : Op.MemberDecorate;
    this.requirements.instruction(opcode, [struct, member, ...decoration]);
    this.annotations.instruction(opcode, [struct, member, ...decoration]);
  }

  link(id: Id, name: string, linkage: LinkageType): void {
    this.decorate(id, [Decoration.LinkageAttributes, ...encodeString(name), linkage]);
  }

  executionMode(kernel: Id, mode: readonly number[]): void {
    const opcode = this.takesIds("ExecutionMode", mode[0]) ? Op.ExecutionModeId : Op.ExecutionMode;
    this.requirements.instruction(opcode, [kernel, ...mode]);
    this.executionModes.instruction(opcode, [kernel, ...mode]);
  }

  entryPoint(kernel: Id, name: string, variables: readonly Id[]): void {
    this.entryPoints.instruction(Op.EntryPoint, [ExecutionModel.Kernel, kernel, ...encodeString(name), ...variables]);
  }

  finish(): Uint32Array {
    if (this.nextId > LIMITS.spirvIds) throw new BeyondSpirv(LIMITS.spirvIds, "ids in a module");
    const { requirements, environment } = this;
    const { addressBits, version: language } = environment.configuration.choices;
    // A module without entry points is valid only as something to link, even if it exports nothing.
    if (this.entryPoints.length === 0)
      requirements.instruction(Op.Decorate, [0, Decoration.LinkageAttributes, 0, LinkageType.Export]);

    const words = new Words();
    const digits = (version: number): [number, number] => [Math.floor(version / 100), (version % 100) / 10];
    const [major, minor] = digits(requirements.version);
    for (const word of [MAGIC, (major << 16) | (minor << 8), 0, this.nextId, 0]) words.push(word);
    const values = requirements.capabilities.map((name) => environment.spec.grammar.capabilities.get(name)?.value ?? 0);
    for (const value of values.sort((a, b) => a - b)) words.instruction(Op.Capability, [value]);
    for (const name of [...requirements.extensions].sort()) words.instruction(Op.Extension, encodeString(name));
    words.append(this.imports);
    words.instruction(Op.MemoryModel, [
      addressBits === 64 ? AddressingModel.Physical64 : AddressingModel.Physical32,
      MemoryModel.OpenCL,
    ]);
    for (const section of [this.entryPoints, this.executionModes, this.strings]) words.append(section);
    words.instruction(Op.Source, [SourceLanguage.OpenCL_C, digits(language)[0] * 100_000 + digits(language)[1] * 1000]);
    for (const section of [
      this.names,
      this.annotations,
      this.globals,
      this.functionDeclarations,
      this.functions,
      this.trailer,
    ])
      words.append(section);
    return words.toArray();
  }

  private takesIds(kind: string, enumerant: number): boolean {
    return this.environment.spec.grammar.parametersOf(kind, enumerant).some((operand) => operand.kind.startsWith("Id"));
  }

  /** Tables hold these by the thousand, so they have keys that need no string. */
  private word(type: Id, bits: number): Id {
    let known = this.words.get(type);
    if (!known) this.words.set(type, (known = new Map<number, Id>()));
    let id = known.get(bits | 0);
    if (id === undefined) known.set(bits | 0, (id = this.global(Op.Constant, type, [bits])));
    return id;
  }

  private declareText(section: Words, opcode: Op, text: string): Id {
    const key = `${opcode} ${text}`;
    if (!this.interned.has(key))
      section.instruction(opcode, [this.remember(key, this.nextId++), ...encodeString(text)]);
    return this.interned.get(key) as Id;
  }

  private remember(key: string, id: Id): Id {
    this.interned.set(key, id);
    return id;
  }
}
