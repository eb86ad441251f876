// The shape of templates/clang/vocabulary.yaml, which explains its keys.

import type { ByName } from "../../../common/tables.ts";

export interface ClangVersion {
  readonly number: number;
  readonly def: string;
  readonly mask: string;
}

export interface ClangType {
  readonly def: string;
  /** The member of clang's ASTContext that gives it. */
  readonly context?: string;
  readonly isImage?: boolean;
  readonly needs?: readonly string[];
  readonly implies?: readonly string[];
  readonly pointee?: string;
}

export interface Vocabulary {
  readonly versions: readonly ClangVersion[];
  readonly featureMacrosSince: number;
  readonly helperMacros: ByName<string>;
  readonly types: ByName<ClangType>;
  readonly opaquePrefixes: ByName<string>;
  readonly laneLists: ByName<readonly number[]>;
  readonly typeLists: ByName<readonly string[]>;
  readonly genericTypes: ByName<readonly [types: string, lanes: string]>;
  readonly singleGenericTypes: ByName<string>;
}
