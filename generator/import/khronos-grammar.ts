// The parts of Khronos's JSON grammars that clspec reads.

import { Ajv } from "ajv";
import { describeJsonFault } from "../../common/json.ts";
import type { OperandKindEntry } from "../documents.ts";

export interface KhronosOperand {
  kind: string;
  name?: string;
  quantifier?: string;
}

export interface KhronosItem {
  aliases?: string[];
  capabilities?: string[];
  extensions?: string[];
  version?: string;
  lastVersion?: string;
}

export interface KhronosInstruction extends KhronosItem {
  opname: string;
  opcode: number;
  class?: string;
  operands?: KhronosOperand[];
}

export interface KhronosEnumerant extends KhronosItem {
  enumerant: string;
  value: number | string;
  parameters?: KhronosOperand[];
}

export interface KhronosKind {
  kind: string;
  category: OperandKindEntry["category"];
  bases?: string[];
  enumerants?: KhronosEnumerant[];
}

export interface KhronosGrammar {
  magic_number?: string;
  instructions: KhronosInstruction[];
  operand_kinds?: KhronosKind[];
}

const TEXT = { type: "string" };
const list = (items: object): object => ({ type: "array", items });
const record = (required: object, optional: object): object => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

const OPERANDS = list(record({ kind: TEXT }, { name: TEXT, quantifier: TEXT }));
const ITEM = {
  aliases: list(TEXT),
  capabilities: list(TEXT),
  extensions: list(TEXT),
  version: TEXT,
  lastVersion: TEXT,
};
const INSTRUCTION = record({ opname: TEXT, opcode: { type: "integer" } }, { ...ITEM, class: TEXT, operands: OPERANDS });
const ENUMERANT = record(
  { enumerant: TEXT, value: { type: ["integer", "string"] } },
  { ...ITEM, parameters: OPERANDS },
);
const KIND = record({ kind: TEXT }, { category: TEXT, bases: list(TEXT), enumerants: list(ENUMERANT) });
const GRAMMAR = record({ instructions: { ...list(INSTRUCTION), default: [] } }, { operand_kinds: list(KIND) });

export class ImportError extends Error {}

export function parseGrammar(text: string): KhronosGrammar {
  let grammar: unknown;
  try {
    grammar = JSON.parse(text);
  } catch (error) {
    throw new ImportError(describeJsonFault(text, error));
  }
  // An extension may add enumerants alone.
  const useDefaults = grammar instanceof Object && "operand_kinds" in grammar;
  const isGrammar = new Ajv({ allowUnionTypes: true, useDefaults }).compile<KhronosGrammar>(GRAMMAR);
  if (isGrammar(grammar)) return grammar;
  const { instancePath, message } = isGrammar.errors?.[0] ?? {};
  throw new ImportError(`not a SPIR-V grammar: ${instancePath || "it"} ${message}`);
}
