// Guesses at the builtin or the type that an instruction stands for, from the kinds and the names of its operands.

import type { OperandRow } from "../../common/tables.ts";
import { ADDRESS_SPACES, numericNamed } from "../../common/terms.ts";
import type { BuiltinEntry, InstructionEntry, SpirvSection, TypeEntry } from "../documents.ts";
import { parseOperands } from "../model/grammar.ts";

export interface Guess {
  /** In OpenCL C. */
  readonly name: string;
  readonly builtin?: BuiltinEntry;
  readonly type?: TypeEntry;
  readonly typing?: NonNullable<SpirvSection["typings"]>[number];
  readonly leftOut?: readonly string[];
}

/** `refusal` is what `check` said of the first guess. */
export type Guesser = (refusal: string) => Guess;

/** The best first. The last adds nothing, and so cannot be refused. `prefix` is that of an extended set. */
export function guessesFor(
  opname: string,
  entry: InstructionEntry,
  prefix: string | undefined,
  isTyped: boolean,
): Guesser[] {
  const all = parseOperands(entry.operands);
  const has = (kind: string): boolean => all.some((operand) => operand.kind === kind);
  const operands = all.filter(({ kind }) => !kind.startsWith("IdResult"));
  const [, stem, vendor = ""] = /^(?:Op)?(.*?[^A-Z])([A-Z]{2,})?$/.exec(opname) ?? [opname, opname];
  const name = snakeCase(`${prefix ?? vendor} ${stem}`);

  if (has("IdResult") && !has("IdResultType")) {
    const type = { name: `${name.replace(/(?<=^|_)type_/, "")}_t`, type: { opaque: `${opname}()` } };
    return [() => type, (refusal) => ({ name, leftOut: [`a type for ${opname} (${refusal})`] })];
  }
  const instruction = prefix === undefined ? opname : `${prefix}.${opname}`;
  const guess = (scalar: string): Guess => {
    const result = prefix !== undefined || has("IdResultType") ? scalar : "void";
    const { parameters, args, patterns } = spell(operands, scalar);
    const optional = operands.slice(args.length);
    return {
      name,
      builtin: {
        signature: `${result} ${name}(${parameters.join(", ") || "void"})`,
        summary: `Say what ${opname} does.`,
        lower: [{ op: `${instruction}(${args.join(", ")})` }],
      },
      typing: isTyped ? undefined : { instructions: [instruction], types: `(${patterns.join(", ")}) -> ${result}` },
      leftOut: optional.map((operand) => `the optional operand '${operand.name ?? operand.kind}' of ${opname}`),
    };
  };
  const declaredOnly: Guesser = (refusal) => {
    const { builtin, typing } = guess("uint");
    return {
      name,
      builtin: builtin && { ...builtin, lower: undefined, unsupported: "No rule has been written under `lower` yet." },
      typing,
      leftOut: [`a rule for ${opname} (${refusal})`],
    };
  };
  return [
    () => guess("uint"),
    ...(isTyped ? [(): Guess => guess("float")] : []),
    declaredOnly,
    (refusal) => ({ name, leftOut: [`a builtin for ${opname} (${refusal})`] }),
  ];
}

const snakeCase = (text: string): string =>
  text
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z\d])(?=[A-Z][a-z])|\W+/g, "_")
    .toLowerCase();

/** These mean something in a signature or in a rule. */
const RESERVED: readonly string[] = [...ADDRESS_SPACES, "const", "volatile", "pipe", "void", "none"];

/** The builtin's parameters, the instruction's operands as its rule writes them, and the typing's patterns. */
function spell(operands: readonly OperandRow[], scalar: string): Record<"parameters" | "args" | "patterns", string[]> {
  const [parameters, args, patterns]: string[][] = [[], [], []];
  const taken = new Set(RESERVED);
  let isPastOptional = false;
  for (const [index, { kind, name: label, quantifier }] of operands.entries()) {
    const word = snakeCase(label ?? (kind === "IdRef" ? `operand ${index + 1}` : kind.replace(/^(Id|Literal)/, "")));
    const name = taken.has(word) || numericNamed(word) || /^\d/.test(word) ? `operand_${index + 1}` : word;
    taken.add(name);
    const isPointer = kind === "IdRef" && /\b(pointer|ptr|address)$/i.test(label ?? "");
    const type = kind === "IdRef" ? scalar : kind === "LiteralFloat" ? "float" : "uint";
    const pattern = isPointer ? `pointer(${type}, _)` : type;
    if (kind === "IdRef") patterns.push(quantifier === "*" ? `...${pattern}` : pattern + (quantifier ?? ""));

    const isPack = quantifier === "*" && kind === "IdRef" && !isPointer;
    isPastOptional ||= quantifier !== undefined && !isPack;
    if (isPastOptional) continue;
    if (kind !== "LiteralString")
      parameters.push(isPointer ? `global ${type} *${name}` : `${type} ${isPack ? "..." : ""}${name}`);
    args.push(kind === "LiteralString" ? `"${name}"` : isPack ? `...${name}` : name);
  }
  return { parameters, args, patterns };
}
