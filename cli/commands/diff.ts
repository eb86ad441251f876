// clspec diff

import { extname } from "node:path";
import type { SpecDiff } from "../../generated/schemas/diff.ts";
import { diffSides } from "../../generator/diff/diff.ts";
import { readInput } from "../../generator/diff/inputs.ts";
import { renderDiff, type DiffFormat } from "../../generator/diff/render.ts";
import { resolveSides } from "../../generator/diff/resolve.ts";
import { UnreadableSpec } from "../../generator/diff/side.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, readText } from "../io.ts";
import { shippedSpec } from "../model.ts";
import { writeOutput } from "../output.ts";
import { readSpecs } from "../spec-paths.ts";

const OPTIONS = {
  format: { type: "string" },
  output: { type: "string", short: "o", default: "-" },
} as const;

const FORMATS: Readonly<Record<string, DiffFormat>> = { ".txt": "text", ".json": "json", ".md": "markdown" };

export function diffCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, OPTIONS);
  const wanted = values.format ?? FORMATS[extname(values.output)] ?? "text";
  const format = Object.values(FORMATS).find((one) => one === wanted);
  if (!format) throw usage("--format takes text, json or markdown");
  if (positionals.length !== 2 || positionals.includes("")) throw usage("diff takes two specs, the old and the new");

  const diff = diffOf(positionals[0], positionals[1], values.spec ?? []);
  writeOutput(values.output, renderDiff(packageRoot(), diff, format));
  return diff.breaks > 0 ? Exit.Failed : Exit.Done;
}

function diffOf(old: string, now: string, common: readonly string[]): SpecDiff {
  try {
    const inputs = [readInput(old, now, readText), readInput(now, old, readText)];
    const [before, after] = resolveSides(inputs, shippedSpec(), readSpecs(common));
    return diffSides(before, after);
  } catch (error) {
    throw error instanceof UnreadableSpec ? new Failure(error.message) : error;
  }
}
