// What an export format is given, and what it gives.

import type { PlainWriter } from "../../common/plain-code.ts";
import type { Omission, Selection } from "../reference/selection.ts";

export type { Omission };

/** Settings that only some formats take. Each is a flag of `export`, and a key of an output in a project file. */
export interface ExportSettings {
  readonly standalone?: boolean;
  readonly template?: { readonly path: string; readonly text: string };
  /** Further folders to find its partials in. */
  readonly partials?: readonly string[];
}

export interface ExportRequest extends ExportSettings {
  /** The package's folder. */
  readonly root: string;
  readonly selection: Selection;
  /** The text of a user's file, or nothing if there is none. */
  readonly read: (path: string) => string | undefined;
  /** Loads the compiler's front end, for a format that needs bodies read. */
  readonly plainWriter: () => PlainWriter;
}

export interface Exported<Content> {
  readonly content: Content;
  readonly leftOut: readonly Omission[];
}

/** By path within the folder. */
export type Files = ReadonlyMap<string, string>;

/** It has `text`, `folder` or both. */
export interface ExportFormat {
  /** For the help. */
  readonly summary: string;
  readonly settings?: readonly (keyof ExportSettings)[];
  readonly takesDialects?: boolean;
  readonly text?: (request: ExportRequest) => Exported<string>;
  /** A later run replaces a file only if it starts with "Written by `clspec export FORMAT`" in a comment. */
  readonly folder?: (request: ExportRequest) => Exported<Files>;
  /** For files without that mark: the one by whose first line an earlier export's folder is known. */
  readonly index?: string;
}

/** The chosen files of a C++ dialect, if the format has no place for them. */
export function dialectsLeftOut(format: ExportFormat, selection: Selection): Omission[] {
  if (format.takesDialects || selection.isWhole) return [];
  const reason = "it belongs to a C++ dialect, and this format is for OpenCL C";
  return selection.files.filter(({ document }) => document.dialect).map(({ path }) => ({ name: path, reason }));
}
