import type { Draft } from "../../generator/import/draft.ts";
import { printError } from "../io.ts";
import { writeDraft } from "../output.ts";

/** Writes the draft, and says what it lacks of `input`. */
export function deliverDraft({ text, leftOut }: Draft, input: string, output: string): void {
  writeDraft(output, text);
  for (const what of leftOut) printError(`${input}: note: left out ${what}\n`);
}
