// A project file, held to its schema, and the one edit that a tool makes to it.

import { isScalar, isSeq } from "yaml";
import type { ProjectDocument } from "../generated/schemas/project.ts";
import schema from "../spec/schema/project.json" with { type: "json" };
import { SpecFaults } from "./check.ts";
import { compileSchema, parseFile, validate, type SpecText } from "./load.ts";
import { Faults, SpecFile, type Position } from "./source.ts";

/** The way to a value: keys of mappings, and indices of lists. */
export type Keys = readonly (string | number)[];

let validator: ReturnType<typeof compileSchema> | undefined;

export class ProjectFile {
  readonly document: ProjectDocument;
  readonly file: SpecFile;

  /** Throws SpecFaults with every fault. */
  constructor(text: SpecText) {
    const faults = new Faults();
    const file = parseFile(text, faults);
    if (file) validate(file, (validator ??= compileSchema(schema)), "project file", faults);
    if (!file || faults.all.length > 0) throw new SpecFaults(faults.all);
    this.file = file;
    this.document = file.document as unknown as ProjectDocument;
  }

  /** Where `word` stands in a value; failing that, where the value starts. */
  positionOf(keys: Keys, word?: string): Position {
    return this.file.root.at(...keys).position(word);
  }

  /** What to insert so that the flags of the file, or of one of its `overrides`, end with these. The rest stays as typed. */
  insertionOf(flags: readonly string[], override?: number): Position & { readonly text: string } {
    const { file } = this;
    const at = (offset: number, text: string): Position & { text: string } => ({ ...file.positionAt(offset), text });
    const endOfLine = (offset: number): number => `${file.text}\n`.indexOf("\n", offset);
    const rangeOf = (keys: Keys): readonly number[] => file.find(keys).value?.range ?? [0, 0];
    if (override === undefined && this.document.flags === undefined) {
      const { column } = file.positionAt(file.find(["format"]).key?.range?.[0] ?? 0);
      const [, end] = rangeOf(["format"]);
      const isInBraces = file.text[rangeOf([])[0]] === "{";
      const entry = `flags: ${flags.join(" ")}`;
      return isInBraces ? at(end, `, ${entry}`) : at(endOfLine(end), `\n${" ".repeat(column - 1)}${entry}`);
    }

    const keys = override === undefined ? ["flags"] : ["overrides", override, "flags"];
    const { value } = file.find(keys);
    const [start, end] = rangeOf(keys);
    if (!isSeq(value)) {
      const isQuoted = isScalar(value) && value.type?.startsWith("QUOTE");
      return at(isQuoted ? end - 1 : file.text.slice(0, end).trimEnd().length, ` ${flags.join(" ")}`);
    }
    if (value.items.length === 0) return at(end - 1, flags.join(", "));
    const [, last] = rangeOf([...keys, value.items.length - 1]);
    if (value.flow) return at(last, `, ${flags.join(", ")}`);
    const indent = " ".repeat(file.positionAt(start).column - 1);
    return at(endOfLine(last), flags.map((flag) => `\n${indent}- ${flag}`).join(""));
  }
}
