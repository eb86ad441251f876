// The types that instructions take and give, which the Khronos grammar does not say.

import type { TypingRow } from "../../common/tables.ts";
import type { Term } from "../../common/terms.ts";
import type { TypingEntry } from "../documents.ts";
import { SpecError, type SpecFile } from "../source.ts";
import { parseCondition, primaryTerm } from "../syntax/condition.ts";
import { parseAll } from "../syntax/scanner.ts";
import { checkTerm } from "./patterns.ts";
import type { Scope } from "./scope.ts";

export interface Typing {
  /** The instruction's name. */
  readonly key: string;
  readonly row: TypingRow;
  readonly file: SpecFile;
}

export function resolveTypings(scope: Scope): Typing[] {
  return scope.files.flatMap((file) =>
    (file.document.spirv?.typings ?? []).flatMap(
      (entry, index) =>
        scope.faults.attempt(file.root.at("spirv", "typings", index), () => resolve(scope, entry, file)) ?? [],
    ),
  );
}

// types: '(' [term {',' term}] ')' '->' term
const parseTypes = (text: string): Term[] =>
  parseAll(text, (scanner) => {
    scanner.expect("(");
    const operands = scanner.list(() => primaryTerm(scanner));
    for (const token of "->") scanner.expect(token);
    return [...operands, primaryTerm(scanner)];
  });

/** The terms that are matched against a type or an address space. */
const leavesOf = (term: Term): Term[] =>
  typeof term === "object" && term[0] === "pointer" && term.length === 3 ? term.slice(1) : [term];

function resolve(scope: Scope, entry: TypingEntry, file: SpecFile): Typing[] {
  const types = parseTypes(entry.types);
  const where = entry.where === undefined ? undefined : parseCondition(entry.where);
  const leaves = types.flatMap(leavesOf);
  const variables = [
    ...new Set(leaves.filter((leaf): leaf is string => typeof leaf === "string" && /^[A-Z]/.test(leaf))),
  ];
  for (const term of where === undefined ? leaves : [...leaves, where]) checkTerm(scope, term, variables, file);

  const text = entry.types + (entry.where === undefined ? "" : ` where ${entry.where}`);
  return entry.instructions.map((name) => {
    const instruction = scope.grammar.instructions.get(name, file);
    const operands = scope.grammar.row(instruction).operands.filter(({ kind }) => kind === "IdRef");
    const required = operands.filter(({ quantifier }) => !quantifier).length;
    if (types.length - 1 < required || types.length - 1 > operands.length)
      throw new SpecError(`${name} has ${operands.length} operands of kind IdRef`, name);
    return { key: instruction.name, row: { types, variables, where, text }, file };
  });
}
