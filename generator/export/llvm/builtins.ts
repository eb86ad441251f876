// The entries of SPIRVBuiltins.td: the builtins that are one instruction on their arguments, and the opaque types.

import { allOf } from "../../../common/gate.ts";
import { numericNamed } from "../../../common/terms.ts";
import { callablesOf, groupBy, type Callable } from "../../model/catalog.ts";
import { firesWhen } from "../../model/checks.ts";
import type { Code } from "../../model/lowerings.ts";
import type { Model } from "../../model/model.ts";
import { distinct } from "../../reference/notation.ts";
import type { Selection } from "../../reference/selection.ts";
import type { Omission } from "../format.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface BuiltinEntry {
  /** What the back end looks up. */
  readonly name: string;
  readonly kind: "native" | "extended" | "variable";
  /** An instruction's name, an extended one's number, or a built-in variable's name. */
  readonly target: string;
  readonly count: number;
}

export interface TypeEntry {
  readonly instruction: string;
  readonly short: string;
  readonly names: readonly string[];
}

type Lowering = Omit<BuiltinEntry, "name"> & { readonly member?: string };

export function builtinEntries({ model, callables }: Selection, vocabulary: Vocabulary): [BuiltinEntry[], Omission[]] {
  const [entries, leftOut]: [BuiltinEntry[], Omission[]] = [[], []];
  const names = new Set(callables.map(({ overload }) => overload.name));
  // The back end goes by the name, so other extensions' overloads count too.
  const namesakes = callablesOf(model).filter(({ overload }) => names.has(overload.name));
  for (const [name, all] of groupBy(namesakes, ({ overload }) => overload.name)) {
    const found = entriesFor(model, vocabulary, name, all);
    if (typeof found === "string") leftOut.push({ name, reason: found });
    else entries.push(...found);
    if (typeof found !== "string" && all.some((callable) => hasFallback(model, callable)))
      leftOut.push({ name, reason: "all but their first rule, since an entry has one instruction", isPart: true });
  }
  return [entries, leftOut];
}

const hasFallback = ({ witnesses }: Model, { overload }: Callable): boolean =>
  overload.rules.slice(1).some((rule) => witnesses.find(allOf(overload.gate, firesWhen(overload, rule))));

/** Or why there are none. */
function entriesFor(
  model: Model,
  vocabulary: Vocabulary,
  name: string,
  all: readonly Callable[],
): BuiltinEntry[] | string {
  const lowerings = all.map((callable) => loweringOf(model, vocabulary, callable));
  const reason = lowerings.find((one) => typeof one === "string");
  if (reason !== undefined) return reason;

  const pairs = all.map(({ overload }, index) => ({ overload, lowering: lowerings[index] as Lowering }));
  const agree = (some: typeof pairs): boolean =>
    distinct(some.map(({ lowering }) => JSON.stringify(lowering))).length === 1;
  const isPlain = agree(pairs) && (pairs[0].lowering.member ?? name) === name;
  const byName = groupBy(pairs, ({ overload }) =>
    isPlain ? name : (vocabulary.namePrefixes[numericNamed(overload.parameters.at(0) ?? "")?.kind ?? ""] ?? "") + name,
  );
  if (![...byName.values()].every(agree) || (!isPlain && byName.has(name)))
    return "they need C++, since the instruction depends on more than the name and the first argument's kind";
  // An extended instruction is printed by the name of its entry.
  if ([...byName].some(([key, [{ lowering }]]) => (lowering.member ?? key) !== key))
    return "they need C++, since an entry for an extended instruction has that instruction's name";
  return [...byName].map(([key, [{ lowering }]]) => ({ name: key, ...lowering }));
}

/** That of the overload's first rule, or why no entry can say it. */
function loweringOf({ scope }: Model, { builtinSet }: Vocabulary, { form, overload }: Callable): Lowering | string {
  const rule = overload.rules.at(0);
  if (!rule) return "the spec does not lower them";
  if (!rule.op) return "they need a library, since their rule is a body or an import";
  const { steps, parameters } = rule.op.lowering;
  const [{ code }] = steps;
  const isWhole = steps.length === 1 && "call" in code && !rule.row.ifConstant && !form.row.omitted && !form.row.pack;
  const args = isWhole ? code.args : [];
  const hasOwnType = args.some((arg) => "call" in arg);
  const operands = args.find((arg) => "list" in arg)?.list;
  const count = parameters.length;

  const variable = isWhole && code.call === "variable" && count === 0 && !hasOwnType ? enumerantIn(args[1]) : undefined;
  if (variable !== undefined) return { kind: "variable", target: variable, count };
  const passesOn =
    operands?.length === count && operands.every((one, i) => "local" in one && one.local === parameters[i]);
  const declared = scope.grammar.instructions.find(rule.op.instructions[0] ?? "");
  if (!passesOn || hasOwnType || !declared)
    return "they need C++, since their rule is not one instruction that takes the arguments as they are";

  const { set, opcode } = declared.entry;
  if (!set) return { kind: "native", target: declared.name, count };
  if (set.name !== builtinSet.name) return "they need C++, since the back end looks builtins up in one extended set";
  return { kind: "extended", target: String(opcode), count, member: declared.name.slice(set.entry.prefix.length + 1) };
}

function enumerantIn(code: Code): string | undefined {
  const [first] = "bits" in code ? code.bits : [];
  return first && "enum" in first ? first.member : undefined;
}

/** The opaque types whose instruction has no operands. */
export function typeEntries(selection: Selection): [TypeEntry[], Omission[]] {
  const { grammar } = selection.model.scope;
  const declared = [...selection.of(selection.model.types)].flatMap(([name, { row }]) =>
    row.kind === "opaque" || row.kind === "scalar" ? { name, row } : [],
  );
  const plain = declared.filter(({ row }) => row.operands.length === 0);
  const entries = [...groupBy(plain, ({ row }) => row.opcode)].flatMap(([opcode, same]) => {
    const instruction = [...grammar.instructions].find(({ entry }) => !entry.set && entry.opcode === opcode)?.name;
    return instruction
      ? { instruction, short: instruction.replace(/^Op(Type)?/, ""), names: same.map(({ name }) => name) }
      : [];
  });
  const others = declared.filter((one) => !plain.includes(one));
  return [entries, others.map(({ name }) => ({ name, reason: "a type with operands needs C++ in lowerBuiltinType" }))];
}
