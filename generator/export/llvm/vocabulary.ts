// The shape of templates/llvm/vocabulary.yaml, which explains its keys.

import type { ByName } from "../../../common/tables.ts";

export interface LlvmKind {
  readonly def?: string;
  readonly takes: readonly ("mnemonic" | "versions" | "extensions" | "capabilities")[];
  readonly isNamed?: boolean;
  readonly prefix?: string;
}

export interface Vocabulary {
  readonly kinds: ByName<LlvmKind>;
  readonly builtinSet: { readonly name: string; readonly def: string };
  readonly namePrefixes: ByName<string>;
}

export const kindIn = ({ kinds }: Vocabulary, name: string): (LlvmKind & { def: string }) | undefined =>
  Object.hasOwn(kinds, name) ? { def: name, ...kinds[name] } : undefined;
