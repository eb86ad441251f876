import type * as Lsp from "vscode-languageserver";
import type { Place } from "./protocol.ts";

/** What can be asked of an open document. */
export interface View {
  /** After a keystroke. Nothing if they take too long for that, and have to wait for a pause. */
  quickDiagnostics(): Lsp.Diagnostic[] | undefined;
  /** Takes everything afresh: the settings, the spec and the other files. */
  diagnostics(): Lsp.Diagnostic[];
  hover(place: Place): { readonly markdown: string; readonly range: Lsp.Range } | undefined;
  definitions(place: Place): Lsp.Location[];
  completions(place: Place): Completions | undefined;
  /** The documentation of one of the completions, by its `data`. */
  documentation(name: string): string;
  signatures?(place: Place): Lsp.SignatureHelp | undefined;
  fixes?(range: Lsp.Range): Fix[];
}

export interface Completions {
  /** Of the word that they replace. */
  readonly range: Lsp.Range;
  readonly items: Lsp.CompletionItem[];
}

/** Flags that would mend an error, if `source` were compiled with them. */
export interface Fix {
  readonly diagnostic: Lsp.Diagnostic;
  readonly flags: readonly string[];
  readonly source: string;
}
