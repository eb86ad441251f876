// Turns Khronos's machine-readable SPIR-V grammars into spec files.

import { Document, isCollection, isMap, visit } from "yaml";
import type { Availability, EnumerantEntry, InstructionEntry, OperandKindEntry, SpirvSection } from "../documents.ts";
import type {
  KhronosEnumerant,
  KhronosGrammar,
  KhronosInstruction,
  KhronosItem,
  KhronosKind,
  KhronosOperand,
} from "./khronos-grammar.ts";

/** An extended grammar does not hold its own import name, so its file name has to tell. */
const EXTENDED_SETS = [{ pattern: /opencl\.std/i, name: "OpenCL.std", prefix: "std", file: "opencl-std.yaml" }];

/** Khronos keeps the opcodes below this for itself. */
const FIRST_VENDOR_OPCODE = 4096;

/** Whether it is one of those that the built-in spec is made from, as opposed to a vendor's additions. */
export function isKhronosGrammar(
  fileName: string,
  { magic_number, instructions, operand_kinds = [] }: KhronosGrammar,
): boolean {
  if (magic_number === undefined) return EXTENDED_SETS.some(({ pattern }) => pattern.test(fileName));
  return (
    instructions.some(({ opcode }) => opcode < FIRST_VENDOR_OPCODE) || instructions.length + operand_kinds.length === 0
  );
}

/** The files to write, by name. */
export function importSpirvGrammar(fileName: string, grammar: KhronosGrammar): Map<string, string> {
  const instructions = Object.fromEntries(grammar.instructions.map((item) => [item.opname, instruction(item)]));

  const set = EXTENDED_SETS.find(({ pattern }) => pattern.test(fileName));
  if (set && grammar.magic_number === undefined) {
    for (const entry of Object.values(instructions)) delete entry.version;
    const instruction_sets = { [set.name]: { prefix: set.prefix, version: "1.0", instructions } };
    return new Map([[set.file, render({ instruction_sets })]]);
  }

  const kinds = grammar.operand_kinds ?? [];
  const items = [...grammar.instructions, ...kinds.flatMap((kind) => kind.enumerants ?? [])];
  const extensions = [...new Set(items.flatMap((item) => item.extensions ?? []))].sort();
  const operand_kinds = Object.fromEntries(kinds.map((kind) => [kind.kind, operandKind(kind)]));
  const capabilities = operand_kinds.Capability?.enumerants;
  delete operand_kinds.Capability?.enumerants;
  return new Map([
    ["extensions.yaml", render({ extensions })],
    ["capabilities.yaml", render({ capabilities })],
    ["operand-kinds.yaml", render({ operand_kinds })],
    ["instructions.yaml", render({ instructions })],
  ]);
}

export function instruction(item: KhronosInstruction): InstructionEntry {
  const group = item.class === "@exclude" ? undefined : item.class;
  return { opcode: item.opcode, class: group, operands: item.operands?.map(operand), ...availability(item) };
}

export function operandKind({ category, bases, enumerants }: KhronosKind): OperandKindEntry {
  const entry = (item: KhronosEnumerant): [string, EnumerantEntry] => [
    item.enumerant,
    { value: Number(item.value), parameters: item.parameters?.map(operand), ...availability(item) },
  ];
  return { category, bases, enumerants: enumerants && Object.fromEntries(enumerants.map(entry)) };
}

function operand({ kind, quantifier = "", name }: KhronosOperand): string {
  const words = name
    ?.replace(/^'/, "")
    .replace(/[^\w ].*/s, "")
    .trim();
  return kind + quantifier + (words ? ` ${words}` : "");
}

function availability({ aliases, capabilities, extensions, version = "1.0", lastVersion }: KhronosItem): Availability {
  const since = version === "None" ? undefined : version;
  return { aliases, capabilities, extensions, version: since, last_version: lastVersion };
}

/** One line per item, so that a newer grammar gives a diff that can be read. */
function render(spirv: SpirvSection): string {
  const document = new Document({ format: 1, spirv }, { aliasDuplicateObjects: false });
  visit(document, {
    Node(key, node) {
      const isItem = isMap(node) && (node.has("opcode") || node.has("value"));
      if (isCollection(node) && isItem) node.flow = true;
    },
  });
  const header = "# Written by `clspec import spirv` from the Khronos SPIR-V grammar. Import again rather than edit.\n";
  return header + document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
