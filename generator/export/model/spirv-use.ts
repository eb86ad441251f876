// The part of the SPIR-V grammar that some extensions declare, bring or use.

import type { ExportedModel } from "../../../generated/schemas/model.ts";
import type { Availability } from "../../documents.ts";
import { parseOperands, type Grammar } from "../../model/grammar.ts";
import type { Declared } from "../../model/namespace.ts";
import type { Selection } from "../../reference/selection.ts";

export const CAPABILITY = "Capability";

export type Instruction = NonNullable<ReturnType<Grammar["instructions"]["find"]>>;

export type GrammarUsers = Omit<ExportedModel, "spirv">;

type Item = Declared<Availability & { operands?: string[]; parameters?: string[] }>;

/** Declarations of SPIR-V extensions, instruction sets, instructions, operand kinds and enumerants. */
export function grammarInUse(selection: Selection, users: GrammarUsers): ReadonlySet<Declared<unknown>> {
  const use = new GrammarUse(selection);
  use.addDeclared();
  use.addUsedBy(users);
  return use.found;
}

class GrammarUse {
  readonly found = new Set<Declared<unknown>>();
  private readonly grammar: Grammar;
  private readonly wholeKinds = new Set<string>();

  constructor(private readonly selection: Selection) {
    this.grammar = selection.model.scope.grammar;
  }

  addDeclared(): void {
    const { grammar, selection } = this;
    const isOwn = ({ place }: Declared<unknown>): boolean => selection.covers(place.file);
    const isNamed = ({ extensions = [] }: Availability): boolean =>
      extensions.some((name) => selection.extensions.includes(name));
    // Khronos's grammar often names an extension only on the capability.
    const isBrought = (item: Availability): boolean =>
      isNamed(item) ||
      (item.version === undefined &&
        (item.capabilities ?? []).some((name) => isNamed(grammar.capabilities.find(name)?.entry ?? {})));

    for (const atom of selection.model.scope.atoms)
      if (isOwn(atom) || selection.extensions.includes(atom.name)) this.found.add(atom);
    for (const set of grammar.sets) if (isOwn(set)) this.found.add(set);
    for (const one of grammar.instructions)
      if (isOwn(one) || isBrought(one.entry) || (one.entry.set && isBrought(one.entry.set.entry)))
        this.addInstruction(one);
    for (const kind of grammar.kinds) {
      if (isOwn(kind)) this.addKind(kind.name);
      const belongs = kind.name === CAPABILITY ? isNamed : isBrought;
      for (const one of grammar.enumerants(kind.name))
        if (isOwn(one) || belongs(one.entry)) this.addEnumerant(kind.name, one.name);
    }
  }

  addUsedBy(users: GrammarUsers): void {
    const languages = [users, ...users.dialects];
    const builtins = [...languages.flatMap((one) => one.builtins), ...users.internals, ...users.extraRules];
    const rules = builtins.flatMap(({ forms }) => forms.flatMap((form) => form.rules));
    const marks = [...languages.flatMap((one) => one.attributes), ...users.pragmas].flatMap((one) => one.marks);
    const roles = users.constructs.flatMap((construct) => construct.roles);
    const opcodes = new Set(users.types.map(({ opcode }) => opcode));
    const names = new Set([...rules.flatMap((rule) => rule.opcodes), ...roles].map(({ name }) => name));

    for (const one of this.grammar.instructions)
      if (names.has(one.name) || (!one.entry.set && opcodes.has(one.entry.opcode))) this.addInstruction(one);
    for (const { kind, name } of [...rules.flatMap((rule) => rule.enumerants), ...marks]) this.addEnumerant(kind, name);
    for (const { anyOf } of rules.flatMap((rule) => rule.capabilities))
      for (const name of anyOf) this.addEnumerant(CAPABILITY, name);
  }

  private addInstruction(instruction: Instruction): void {
    this.addItem(instruction);
    const set = this.grammar.sets.find(instruction.entry.set?.entry.prefix ?? "");
    if (!set) return;
    this.found.add(set);
    this.addNeedsOf(set.entry.entry);
  }

  private addEnumerant(kind: string, name: string): void {
    const [declaredKind, enumerant] = [this.grammar.kinds.find(kind), this.grammar.findEnumerant(kind, name)];
    if (declaredKind) this.found.add(declaredKind);
    if (enumerant) this.addItem(enumerant);
  }

  /** An operand may be any enumerant of its kind. What those need in turn is not the extension's affair. */
  private addKind(name: string): void {
    const kind = this.grammar.kinds.find(name);
    if (!kind || this.wholeKinds.has(name)) return;
    this.wholeKinds.add(name);
    for (const one of [kind, ...this.grammar.enumerants(name)]) this.found.add(one);
    for (const base of kind.entry.bases ?? []) this.addKind(base);
  }

  private readonly followed = new Set<Item>();

  private addItem(item: Item): void {
    if (this.followed.has(item)) return;
    this.followed.add(item);
    this.found.add(item);
    this.addNeedsOf(item.entry);
    for (const { kind } of parseOperands(item.entry.operands ?? item.entry.parameters)) this.addKind(kind);
  }

  private addNeedsOf({ capabilities = [], extensions = [] }: Availability): void {
    for (const name of capabilities) this.addEnumerant(CAPABILITY, name);
    for (const atom of extensions.flatMap((name) => this.selection.model.scope.atoms.find(name) ?? []))
      this.found.add(atom);
  }
}
