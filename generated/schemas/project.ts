// Written by `npm run build` from spec/schema/project.json. Do not edit.

export type FlagsEntry = string | readonly string[];
/** What a bare `clspec generate` reads and writes, and how `clspec lsp` compiles. Paths start from the folder of this file. */
export interface ProjectDocument {
  /** The version of this format. */
  readonly format: 1;
  /** The project's own spec files, or folders of them. */
  readonly specs?: readonly string[];
  /** What to write. */
  readonly outputs?: readonly OutputEntry[];
  /** The flags of `clspec compile` that the language server gives every kernel. */
  readonly flags?: FlagsEntry;
  /** Further flags for some of the kernels. Each entry that covers a file adds its own, in order. */
  readonly overrides?: readonly {
    /** The files, or folders of them. */
    readonly paths: readonly string[];
    /** What they get besides. */
    readonly flags: FlagsEntry;
  }[];
  /** A `compile_commands.json`, or its folder, if the language server would not find it. */
  readonly compile_commands?: string;
}
/** One file, or one folder of files. */
export interface OutputEntry {
  /** `tables` for `clspec compile --tables`, or a format of `clspec export`. */
  readonly kind: "tables" | "header" | "portable" | "docs" | "json" | "template" | "clang" | "llvm" | "lit";
  /** The file to write. */
  readonly file?: string;
  /** The folder to fill, in place of `file`. */
  readonly folder?: string;
  /** The extensions and dialects to cover, or `all`. Without it, the project's own spec files. */
  readonly extensions?: "all" | readonly string[];
  /** The Handlebars file to render. */
  readonly template?: string;
  /** Further folders to find its partials in. */
  readonly partials?: readonly string[];
  /** Whether TableGen's entries come with definitions of their classes. */
  readonly standalone?: boolean;
}
