// What each view shows.

import { listing, type Options } from "clspec";
import { exportFormats, type BuiltSpec, type Files } from "clspec/browser";
import type { Output, Request, TextFile, View } from "../protocol.ts";
import type { Analysis } from "./analysis.ts";
import { needsOf } from "./needs.ts";

/** More would only slow the page down. */
const MAX_LISTING_LINES = 50_000;

/** For the formats that give one text. */
const EXPORT_SUFFIXES: Readonly<Record<string, string>> = { header: "h", portable: "h", docs: "md", json: "json" };

const blocked = (what: string): Output => ({ kind: "blocked", notes: [`The ${what} has errors.`] });
const nothing = (note: string): Output => ({ kind: "nothing", notes: [note] });

export function outputOf({ built, options, problems }: Analysis, { work, view, format }: Request): Output {
  if (view === "spirv" || view === "requires") {
    if (!options) return blocked(problems.at(-1)?.at ? "spec" : "list of flags");
    const output = view === "spirv" ? listingOf(work.kernel, options) : needsOf(work.kernel, options);
    if (output) return output;
    const hasErrors = problems.some(({ severity }) => severity === "error");
    return hasErrors ? blocked("kernel") : nothing("These flags stop the compile before it makes a module.");
  }
  if (built) return generated(built, view, format);
  return !options && problems[0].at ? blocked("spec") : nothing("The spec is empty, so nothing is generated.");
}

function listingOf(kernel: string, options: Options): Output | undefined {
  const lines = listing(kernel, options);
  if (!lines) return undefined;
  const notes = lines.length > MAX_LISTING_LINES ? [`The first ${MAX_LISTING_LINES} of ${lines.length} lines.`] : [];
  return { kind: "listing", lines: lines.slice(0, MAX_LISTING_LINES), notes };
}

const listOf = (files: Files): TextFile[] => [...files].map(([name, text]) => ({ name, text }));

function shown(files: readonly TextFile[], ifNone: string): Output {
  return files.some(({ text }) => text !== "") ? { kind: "files", files, notes: [] } : nothing(ifNone);
}

function generated(built: BuiltSpec, view: Exclude<View, "spirv" | "requires">, format?: string): Output {
  switch (view) {
    case "tables":
      return shown([{ name: "tables.js", text: built.tables() }], "The spec declares nothing.");
    case "switch":
      return shown(
        [{ name: "lowering.js", text: built.lowering() }],
        "The spec has no op rule, so the switch has no case.",
      );
    case "tests":
      return shown(listOf(built.tests()), "The spec has nothing to test.");
    case "exports":
      return exported(built, format ?? [...exportFormats.keys()][0]);
  }
}

function exported(built: BuiltSpec, format: string): Output {
  const { content, leftOut } = built.exportAs(format);
  const files =
    typeof content === "string"
      ? [{ name: `${format}.${EXPORT_SUFFIXES[format] ?? "td"}`, text: content }]
      : listOf(content);
  const omissions = leftOut.map(
    ({ name, reason, isPart }) => `Leaves out ${isPart ? "part of " : ""}${name}: ${reason}.`,
  );
  const summary = `clspec export ${format}: ${exportFormats.get(format)}.`;
  const output = shown(files, "This format has nothing to say of the spec.");
  return { ...output, notes: [summary, ...output.notes, ...new Set(omissions)] };
}
