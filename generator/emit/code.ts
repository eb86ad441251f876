// All that is emitted for the compiler, before it is put into TypeScript files or into a bundle.

import type { CheckedSpec } from "../check.ts";
import { emitHeaders } from "./dialects.ts";
import { emitGrammar } from "./grammar.ts";
import { nameLowerings, type LoweringGroup } from "./lowering-names.ts";
import { emitTables } from "./tables.ts";

/** Each string is an expression. */
export interface EmittedCode {
  readonly spec: CheckedSpec;
  readonly lowerings: readonly LoweringGroup[];
  readonly tables: Readonly<Record<string, string>>;
  readonly grammar: Readonly<Record<string, string>>;
  readonly headers: string;
}

/** `headers` are the dialects', which only the built-in spec has. */
export function emitCode(spec: CheckedSpec, headers: ReadonlyMap<string, string> = new Map()): EmittedCode {
  const lowerings = nameLowerings(spec);
  return { spec, lowerings, tables: emitTables(spec), grammar: emitGrammar(spec), headers: emitHeaders(headers) };
}
