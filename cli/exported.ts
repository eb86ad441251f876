// What `export` and `generate` do with the result of an export format.

import { join } from "node:path";
import type { ExportFormat, Files, Omission } from "../generator/export/format.ts";
import { groupBy } from "../generator/model/catalog.ts";
import { distinct } from "../generator/reference/notation.ts";
import { writtenBy, type Ownership } from "./generated-folder.ts";
import { printError, readStart } from "./io.ts";

export function reportOmissions(subject: string, leftOut: readonly Omission[]): void {
  for (const [reason, same] of groupBy(leftOut, (one) => one.reason)) {
    const names = distinct(same.map(({ name }) => name));
    printError(`clspec: note: ${subject} leaves out ${names.join(", ")}: ${reason}\n`);
  }
}

/** A file without a mark is from an earlier export if it has the same title, and lies beside such an index. */
export function ownershipIn(folder: string, files: Files, formatName: string, { index }: ExportFormat): Ownership {
  if (index === undefined) return writtenBy(`export ${formatName}`);
  const hasSameTitle: Ownership = (start, name) => titleOf(start) === titleOf(files.get(name) ?? "");
  const wasExportedTo = hasSameTitle(readStart(join(folder, index)), index);
  return (start, name) => wasExportedTo && hasSameTitle(start, name);
}

const titleOf = (page: string): string => page.split("\n", 1)[0].trim();
