// Syntax that the core can read, and that has no lowering until a spec file says which parts of SPIR-V give it one.

import type { Gate } from "./gate.ts";

/** An enumerant of that kind, or an instruction with those operands. */
export type Role = string | readonly string[];

const VALUE = ["IdResultType", "IdResult"] as const;

export const CONSTRUCTS = {
  function_pointers: {
    storage_class: "StorageClass",
    address: [...VALUE, "IdRef"],
    call: [...VALUE, "IdRef*"],
  },
  variable_length_arrays: {
    allocate: [...VALUE, "IdRef"],
    save: VALUE,
    restore: ["IdRef"],
  },
  inline_assembly: {
    target: ["IdResult", "LiteralString"],
    declare: [...VALUE, "IdRef", "IdRef", "LiteralString", "LiteralString"],
    call: [...VALUE, "IdRef", "IdRef*"],
    side_effects: "Decoration",
  },
  long_constants: {
    continue_constant: ["IdRef*"],
    continue_spec_constant: ["IdRef*"],
  },
} as const satisfies Record<string, Record<string, Role>>;

export type ConstructName = keyof typeof CONSTRUCTS;

/** The opcode or the enumerant's value for each role. */
export type Roles<Name extends ConstructName> = Readonly<Record<keyof (typeof CONSTRUCTS)[Name], number>>;

/** One file's lowering of a construct. Of several, the first whose gate holds is used. */
export interface ConstructRow {
  readonly name: ConstructName;
  readonly gate: Gate;
  readonly roles: Readonly<Record<string, number>>;
}
