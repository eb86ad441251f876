// The types that the spec declares.

import { allOf, type Gate } from "../../common/gate.ts";
import type { FloatFormat, OpaqueRow, Placement, ScalarRow, TypeRow } from "../../common/tables.ts";
import { bytesFor, numericNamed, SCALARS } from "../../common/terms.ts";
import type { TypeEntry } from "../documents.ts";
import { SpecError, type Place } from "../source.ts";
import { gateOfEntry, resolveGate, unlessOpen } from "./gates.ts";
import { instructionType, widthsOf, type InstructionShape } from "./instruction-types.ts";
import type { Declared } from "./namespace.ts";
import { resolveOpRule, type OpRule } from "./op-rule.ts";
import type { Scope } from "./scope.ts";

const KINDS = ["numeric", "alias", "pointer_sized", "enum", "atomic", "struct", "opaque", "scalar"] as const;

/** The keys that only some kinds of type can have. */
const OPTIONS: Readonly<Record<string, readonly string[]>> = {
  format: ["scalar"],
  lanes: ["scalar"],
  size: ["opaque"],
  parameters: ["opaque", "scalar"],
  where: ["opaque", "scalar"],
};

export function resolveType(scope: Scope, { name, entry, place }: Declared<TypeEntry>): TypeRow {
  if (KINDS.filter((kind) => entry[kind] !== undefined).length !== 1) {
    throw new SpecError(`a type needs exactly one of the keys ${KINDS.join(", ")}`);
  }
  for (const [key, kinds] of Object.entries(OPTIONS)) {
    if (key in entry && !kinds.some((kind) => kind in entry))
      throw new SpecError(`'${key}' belongs to a type with the key ${kinds.join(" or ")}`, key);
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
  const { struct } = entry;
  if (struct !== undefined) {
    // Placing the members means reading their file, which only the files being emitted need.
    return {
      kind: "struct",
      get members() {
        return place.at("struct").code(struct);
      },
      gate,
    };
  }
  const shape = instructionType(scope, entry, place);
  const row = { ...shape, gate: unlessOpen(allOf(gate, shape.gate)) };
  return entry.scalar === undefined ? opaque(scope, entry, place, row) : scalar(scope, entry, row);
}

const EVERYWHERE: readonly Placement[] = [
  "kernel_parameter",
  "variable",
  "program_scope",
  "member",
  "element",
  "pointee",
  "result",
];

/** `format` is spelled as the types of machine learning are: e8m7, e4m3fn with a NaN and no infinity, e2m1f with neither. */
function scalar(scope: Scope, entry: TypeEntry, row: InstructionShape): ScalarRow {
  const name = [...scope.grammar.instructions].find(
    ({ entry: { opcode, set } }) => !set && opcode === row.opcode,
  )?.name;
  const [width, second] = row.operands;
  const [least, greatest] = widthsOf(row);
  const common = {
    ...row,
    kind: "scalar",
    placements: entry.placements ?? (least < 8 ? ["variable", "result"] : EVERYWHERE),
    lanes: entry.lanes,
  } as const;
  if (entry.lanes && (row.parameters || (least < 8 && 8 % least !== 0) || (least < 8 && entry.lanes.includes(3))))
    throw new SpecError(
      "a type with parameters has no vectors, and lanes narrower than a byte must fill their bytes",
      "lanes",
    );
  if (name === "OpTypeInt" && entry.format === undefined) {
    if (least < 1 || greatest > 64 || typeof second !== "number")
      throw new SpecError("an integer has from 1 to 64 bits, and a signedness of 0 or 1");
    if (!row.parameters && least === 8 * bytesFor(least))
      throw new SpecError("OpenCL C has this type already; use 'alias'");
    // A kernel's integers have no sign in SPIR-V.
    return { ...common, signed: second === 1, operands: [width, 0] };
  }
  const [, exponent, fraction, suffix] = /^e(\d)m(\d+)(fn|f)?$/.exec(entry.format ?? "") ?? [];
  if (name !== "OpTypeFloat" || exponent === undefined)
    throw new SpecError("a scalar is an OpTypeInt, or an OpTypeFloat with a 'format' such as e8m7, e4m3fn or e2m1f");
  const format: FloatFormat = {
    exponentBits: Number(exponent),
    fractionBits: Number(fraction),
    specials: suffix === "fn" ? "nan_only" : suffix ? "none" : "ieee",
  };
  if (1 + format.exponentBits + format.fractionBits !== width)
    throw new SpecError(`${entry.format} does not have ${String(width)} bits`, "format");
  // Then a float holds each value, and one operation in float rounds as it would have in the type itself.
  const fitsFloat =
    format.exponentBits <= (suffix ? 7 : 8) &&
    format.exponentBits >= 2 &&
    format.fractionBits >= 1 &&
    format.fractionBits <= 10;
  if (!fitsFloat)
    throw new SpecError("a format has from 2 to 8 bits of exponent, and from 1 to 10 of fraction", "format");
  if (second === undefined)
    throw new SpecError("OpTypeFloat needs an encoding to tell this type from the standard ones");
  return { ...common, signed: true, format };
}

function opaque(scope: Scope, entry: TypeEntry, place: Place, shape: InstructionShape): OpaqueRow {
  if (shape.parameters && (entry.access ?? entry.from_constant))
    throw new SpecError("a type with parameters can have neither 'access' nor 'from_constant'", "parameters");
  const accessGates = Object.entries(entry.access ?? {}).map(([access, text]): [string, Gate] => {
    return [access, resolveGate(scope, text, place.at("access", access)) ?? true];
  });
  const rule = fromConstantRule(scope, entry, place);
  return {
    kind: "opaque",
    ...shape,
    size: entry.size,
    access: entry.access && Object.fromEntries(accessGates),
    placements: entry.placements ?? ["variable", "element", "pointee", "result"],
    immutable: entry.immutable,
    nullable: entry.nullable,
    mangled: entry.mangled,
    fromConstant: rule ? scope.lowerings.add(place.file, rule.lowering, String(place.keys.at(-1))) : undefined,
  };
}

export function fromConstantRule(scope: Scope, entry: TypeEntry, place: Place): OpRule | undefined {
  if (!entry.from_constant) return undefined;
  const context = { parameters: ["value"], variables: [], returnsValue: true, isSpace: () => false };
  return resolveOpRule(scope, [entry.from_constant], context, place.at("from_constant"));
}
