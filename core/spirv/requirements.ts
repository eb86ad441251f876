// Derives a module's capabilities, extensions and version from what is emitted. Nothing is declared any other way.

import type { InstructionRow, Needs, RequirementRow } from "../../common/tables.ts";
import type { Location } from "../base/sources.ts";
import type { Environment } from "../spec/environment.ts";
import type { Grammar } from "../spec/grammar.ts";
import { NO_WORDS } from "./words.ts";

/** The names of an instruction's types: its own, and by position those of its operands. */
export interface TypeNames {
  readonly own: string | undefined;
  readonly operands: readonly (string | undefined)[];
}

export class Requirements {
  /** The source that is being lowered. */
  at: Location = 0;
  version = 100;
  readonly extensions = new Set<string>();
  /** The execution modes that every kernel must have. */
  readonly modes = new Set<number>();
  /** Each capability, with another that makes it unnecessary. */
  private readonly declared = new Map<string, string | undefined>();
  private readonly grammar: Grammar;

  constructor(private readonly environment: Environment) {
    this.grammar = environment.spec.grammar;
    for (const name of this.grammar.baseline) this.declared.set(name, undefined);
    for (const name of environment.namedMacros) this.value(name);
  }

  get capabilities(): string[] {
    const needed: string[] = [];
    this.declared.forEach((unless, name) => {
      if (unless === undefined || !this.declared.has(unless)) needed.push(name);
    });
    return needed;
  }

  /** `words` are the operands after the result. Without them, only the opcode is considered. */
  instruction(opcode: number, words = NO_WORDS, types?: TypeNames, set?: string): void {
    if (words.length === 0 && set === undefined && this.grammar.unconditional.includes(opcode)) return;
    const { row, rules, firstEnumerant } = this.grammar.factsOf(opcode, set);
    // Rules go first, since they choose among the capabilities that the grammar offers.
    for (let i = 0; i < rules.length; i++) if (applies(rules[i], words, types)) this.apply(rules[i], row.name);
    this.need(row, row.name);
    if (firstEnumerant < words.length) this.operands(row, firstEnumerant, words);
  }

  private operands(row: InstructionRow, first: number, all: readonly number[]): void {
    for (const { kind, words, enumerants } of this.grammar.decode(row.operands.slice(first), all.slice(first))) {
      const word = words[0];
      for (const one of enumerants) {
        if (one) this.need(one, one.name);
        else
          this.environment.diagnostics.error("call", this.at, `${word} is not a ${kind}, which ${row.name} needs here`);
      }
    }
  }

  /** Notes that some value is made of this scalar type, or comes from this macro. */
  value(name: string): void {
    for (const rule of this.grammar.rulesFor(name)) this.apply(rule, name);
  }

  needVersion(version: number): void {
    if (version <= this.version) return;
    this.version = version;
    this.environment.observer?.moduleNeeds(["version", version], this.at);
  }

  need(needs: Needs, subject: string): void {
    const { gate, version, extensions, capabilities } = needs;
    if (gate !== undefined && !this.environment.require(gate, this.at, `SPIR-V's ${subject}`)) return;
    if (version !== undefined || extensions) this.reach(needs);
    if (!capabilities || capabilities.some((name) => this.declared.has(name))) return;
    // The one that asks least of the consumer: no extension if that can be helped.
    const open = capabilities.filter((name) => this.environment.allows(this.grammar.capabilities.get(name)?.gate));
    const isCore = (name: string): boolean => this.isWithinVersion(this.grammar.capabilities.get(name) ?? {});
    const taken = open.filter((name) => this.environment.devicesWithout(name).length === 0);
    this.declare(taken.find(isCore) ?? taken[0] ?? open.find(isCore) ?? open[0]);
  }

  private apply({ capability, extension, mode, when, unless }: RequirementRow, subject: string): void {
    const { environment } = this;
    if (!environment.allows(when)) return;
    if (capability !== undefined) this.declare(capability, unless);
    if (mode !== undefined) this.modes.add(mode);
    if (extension !== undefined && environment.require(extension, this.at, `this use of ${subject}`))
      this.needExtension(extension);
  }

  private declare(capability: string, unless?: string): void {
    if (this.declared.has(capability)) return;
    this.declared.set(capability, unless);
    this.environment.observer?.moduleNeeds(["capability", capability], this.at);
    const implied = new Set([capability]);
    for (const name of implied) {
      const row = this.grammar.capabilities.get(name);
      if (!row || !this.environment.require(row.gate, this.at, `SPIR-V's capability ${name}`)) return;
      this.reach(row);
      for (const other of row.capabilities ?? []) implied.add(other);
    }
    this.environment.requireCapability(capability, this.at);
  }

  private isWithinVersion({ version, extensions }: Needs): boolean {
    return version === undefined
      ? extensions === undefined
      : version <= this.environment.configuration.choices.spirvVersion;
  }

  /** Raises the version if the ceiling allows it, and otherwise declares an extension. */
  private reach(needs: Needs): void {
    const { version = 100, extensions = [] } = needs;
    if (this.isWithinVersion(needs)) this.needVersion(version);
    // Of two names for one extension, the grammar lists the older last, and more consumers know that one.
    else if (!extensions.some((name) => this.extensions.has(name)))
      this.needExtension(extensions.findLast((name) => this.environment.allows(name)) ?? "");
  }

  private needExtension(name: string): void {
    this.extensions.add(name);
    this.environment.observer?.moduleNeeds(["extension", name], this.at);
  }
}

function applies({ literals = [], types = [] }: RequirementRow, words: readonly number[], names?: TypeNames): boolean {
  return (
    literals.every(([position, values]) => values.includes(words[position])) &&
    types.every(([position, wanted]) => wanted.includes((position < 0 ? names?.own : names?.operands[position]) ?? ""))
  );
}
