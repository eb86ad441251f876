// The types that the spec declares.

import { allOf, type Gate } from "../../common/gate.ts";
import type { OpaqueRow, TypePattern, TypeRow } from "../../common/tables.ts";
import { numericNamed, SCALARS } from "../../common/terms.ts";
import type { TypeEntry } from "../documents.ts";
import { SpecError, type Place } from "../source.ts";
import { parseOpStep } from "../syntax/op.ts";
import { gateOfEntry, resolveGate } from "./gates.ts";
import type { Declared } from "./namespace.ts";
import { resolveOpRule, type OpRule } from "./op-rule.ts";
import type { Scope } from "./scope.ts";

const KINDS = ["numeric", "alias", "pointer_sized", "enum", "atomic", "struct", "opaque"] as const;

export function resolveType(scope: Scope, { name, entry, place }: Declared<TypeEntry>): TypeRow {
  if (KINDS.filter((kind) => entry[kind] !== undefined).length !== 1) {
    throw new SpecError(`a type needs exactly one of the keys ${KINDS.join(", ")}`);
  }
  const gate = gateOfEntry(scope, entry.gate, place);
  const underlying = (of: string): string => {
    if (numericNamed(of) ?? scope.types.get(of, place.file).entry.pointer_sized) return of;
    throw new SpecError(`'${of}' is not a scalar or vector type`, of);
  };

  if (entry.numeric) {
    if (!SCALARS.has(name)) throw new SpecError(`'${name}' is not one of the language's scalar types`);
    return { kind: "numeric", gate, valueGate: resolveGate(scope, entry.value_gate, place.at("value_gate")) };
  }
  if (entry.alias !== undefined) return { kind: "alias", of: underlying(entry.alias), gate };
  if (entry.atomic !== undefined) return { kind: "atomic", of: underlying(entry.atomic), gate };
  if (entry.pointer_sized) return { kind: "pointer_sized", signed: entry.pointer_sized === "signed", gate };
  if (entry.enum) return { kind: "enum", gate };
  if (entry.struct !== undefined) return { kind: "struct", members: place.at("struct").code(entry.struct), gate };
  const [row, needs] = opaque(scope, entry, place);
  const full = allOf(gate, needs);
  return { ...row, gate: full === true ? undefined : full };
}

function opaque(scope: Scope, entry: TypeEntry, place: Place): [row: OpaqueRow, needs: Gate | undefined] {
  const { grammar } = scope;
  const { value: node } = parseOpStep(entry.opaque ?? "", { isSpace: () => false });
  if (node.kind !== "call") throw new SpecError("expected a type instruction, such as OpTypeSampler()");
  const instruction = grammar.instructions.get(node.name, place.file);
  const { operands: expected, hasType, hasResult, gate } = grammar.row(instruction);
  if (hasType || !hasResult) throw new SpecError(`${node.name} does not declare a type`, node.name);
  if (node.args.length > expected.length || node.args.length < expected.filter((o) => !o.quantifier).length) {
    throw new SpecError(`${node.name} takes ${expected.length} operands`, node.name);
  }

  const operands = node.args.map((arg, index): number | TypePattern => {
    const { kind } = expected[index];
    if (arg.kind === "number") return arg.value;
    if (arg.kind !== "name") throw new SpecError("a type's operands are numbers, enumerants and types");
    if (arg.name === "access" && entry.access) return arg.name;
    if (grammar.categoryOf(kind) !== "Id") return grammar.enumerants(kind).get(arg.name, place.file).entry.value;
    if (arg.name !== "void") scope.types.get(arg.name, place.file);
    return arg.name;
  });
  const accessGates = Object.entries(entry.access ?? {}).map(([access, text]): [string, Gate] => {
    return [access, resolveGate(scope, text, place.at("access", access)) ?? true];
  });
  const rule = fromConstantRule(scope, entry, place);
  const row: OpaqueRow = {
    kind: "opaque",
    opcode: instruction.entry.opcode,
    operands,
    access: entry.access && Object.fromEntries(accessGates),
    placements: entry.placements ?? ["variable", "element", "pointee", "result"],
    immutable: entry.immutable,
    nullable: entry.nullable,
    fromConstant: rule ? scope.lowerings.add(place.file, rule.lowering, String(place.keys.at(-1))) : undefined,
  };
  return [row, gate];
}

export function fromConstantRule(scope: Scope, entry: TypeEntry, place: Place): OpRule | undefined {
  if (!entry.from_constant) return undefined;
  const context = { parameters: ["value"], variables: [], returnsValue: true, isSpace: () => false };
  return resolveOpRule(scope, [entry.from_constant], context, place.at("from_constant"));
}
