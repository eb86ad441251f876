// Drafts one spec file from a vendor's part of a SPIR-V grammar: what is new in it, and a builtin for each instruction.

import { checkSpec, SpecFaults } from "../check.ts";
import type { OperandKindEntry, SpecDocument, SpirvSection } from "../documents.ts";
import { declareNames } from "../model/declarations.ts";
import { Grammar } from "../model/grammar.ts";
import { Faults, type Fault, type SpecFile } from "../source.ts";
import { renderDraft, unlessEmpty, type Draft, type Origin } from "./draft.ts";
import { guessesFor, type Guess } from "./instruction-guesses.ts";
import { ImportError, type KhronosGrammar, type KhronosItem } from "./khronos-grammar.ts";
import { instruction, operandKind } from "./spirv.ts";

export interface VendorOrigin extends Origin {
  /** The name by which a module imports the instructions, if they are an extended set. */
  readonly set?: string;
  /** An OpenCL extension for the builtins to belong to. */
  readonly extension?: string;
}

/** Each guess that `check` refuses gives way to the next, so the draft passes. */
export function draftFromGrammar(grammar: KhronosGrammar, origin: VendorOrigin, base: readonly SpecFile[]): Draft {
  if (origin.set === undefined && grammar.instructions.some(({ opname }) => !opname.startsWith("Op")))
    throw new ImportError("it looks like an extended instruction set; give the name that imports it with --set NAME");
  const prefix = origin.set?.replace(/\W+/g, "_").replace(/^\d/, "_$&").toLowerCase();
  const { section, known } = additionsOf(grammar, base, origin.set, prefix);
  const pending = grammar.instructions.map((item) => ({
    guesses: guessesFor(item.opname, instruction(item), prefix, known.has(item.opname)),
    refusal: "",
  }));

  for (;;) {
    const chosen = pending.map(({ guesses, refusal }) => guesses[0](refusal));
    const draft = renderDraft(
      specOf(origin, section, chosen),
      origin,
      chosen.flatMap(({ leftOut = [] }) => leftOut),
    );
    const faults = faultsOf(draft.text, base);
    if (faults.length === 0) return draft;
    const lines = draft.text.split("\n");
    const blamed = new Map(faults.map((fault) => [culpritOf(fault, lines, chosen), fault.message]));
    if (blamed.has(-1)) throw new ImportError(blamed.get(-1));
    for (const [index, message] of blamed) {
      pending[index].guesses.shift();
      pending[index].refusal ||= message;
    }
  }
}

function specOf({ source, extension }: VendorOrigin, section: SpirvSection, chosen: readonly Guess[]): SpecDocument {
  return {
    format: 1,
    extension,
    summary: `Drafted from ${source}. A grammar has no types, so those here are guesses.`,
    spirv: { ...section, typings: unlessEmpty(chosen.flatMap(({ typing }) => typing ?? [])) },
    types: unlessEmpty(Object.fromEntries(chosen.flatMap(({ name, type }) => (type ? [[name, type]] : [])))),
    builtins: unlessEmpty(chosen.flatMap(({ builtin }) => builtin ?? [])),
  };
}

function faultsOf(text: string, base: readonly SpecFile[]): readonly Fault[] {
  try {
    checkSpec([{ path: "draft.yaml", text }], base);
    return [];
  } catch (error) {
    if (error instanceof SpecFaults) return error.faults;
    throw error;
  }
}

/** The position of the guess that a fault is in; -1 if it is in what the grammar itself says. */
function culpritOf({ line }: Fault, lines: readonly string[], chosen: readonly Guess[]): number {
  const before = lines.slice(0, line);
  const start = before.findLastIndex((text) => /^(\w+| {2}typings):/.test(text));
  const section = before[start]?.trim();
  const count = before
    .slice(start + 1)
    .filter((text) => (section === "typings:" ? /^ {4}-/ : /^ {2}\S/).test(text)).length;
  const has = ({ builtin, type, typing }: Guess): unknown =>
    section === "builtins:" ? builtin : section === "types:" ? type : section === "typings:" && typing;
  return chosen.indexOf(chosen.filter(has)[count - 1]);
}

/** `known` are its instructions that the spec has already. */
function additionsOf(
  { instructions, operand_kinds: kinds = [] }: KhronosGrammar,
  base: readonly SpecFile[],
  set: string | undefined,
  prefix: string | undefined,
): { section: SpirvSection; known: Set<string> } {
  const names = declareNames(base, new Faults());
  const built = new Grammar(names);
  const isNew = (name: string, number: number, theirs: number | undefined): boolean => {
    if (theirs !== undefined && theirs !== number)
      throw new ImportError(`${name} is ${number} here, but ${theirs} in SPIR-V`);
    return theirs === undefined;
  };
  // In Khronos's own grammar, what states no version is in SPIR-V 1.0.
  const unversioned = <Item extends KhronosItem>(item: Item): Item => ({ version: "None", ...item });

  const fresh = instructions.filter(
    ({ opname, opcode }) => set !== undefined || isNew(opname, opcode, built.instructions.find(opname)?.entry.opcode),
  );
  const added = kinds.flatMap(({ kind, enumerants = [], ...rest }): [string, OperandKindEntry][] => {
    const own = enumerants.filter(({ enumerant, value }) =>
      isNew(`${kind}.${enumerant}`, Number(value), built.enumerants(kind).find(enumerant)?.entry.value),
    );
    const entry = operandKind({ kind, ...rest, enumerants: unlessEmpty(own.map(unversioned)) });
    if (!built.kinds.find(kind)) return [[kind, entry]];
    return entry.enumerants ? [[kind, { enumerants: entry.enumerants }]] : [];
  });
  const { Capability: capabilities, ...operandKinds } = Object.fromEntries(added) as Partial<
    Record<string, OperandKindEntry>
  >;
  const items = [...instructions, ...kinds.flatMap(({ enumerants = [] }) => enumerants)];
  const extensions = new Set(items.flatMap((item) => item.extensions ?? []).filter((name) => !names.atoms.find(name)));
  const entries = Object.fromEntries(fresh.map((item) => [item.opname, instruction(unversioned(item))]));
  return {
    known: new Set(instructions.filter((item) => !fresh.includes(item)).map(({ opname }) => opname)),
    section: {
      extensions: unlessEmpty([...extensions].sort()),
      capabilities: capabilities?.enumerants,
      operand_kinds: unlessEmpty(operandKinds as Record<string, OperandKindEntry>),
      ...(set !== undefined && prefix !== undefined
        ? { instruction_sets: { [set]: { prefix, instructions: entries } } }
        : { instructions: unlessEmpty(entries) }),
    },
  };
}
