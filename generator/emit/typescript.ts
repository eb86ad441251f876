// What the TypeScript emitters share. Spec text reaches generated code only through `literal` and `textTable`, which
// escape it, so a spec file can never run code.

import { IndentationText, Project, type SourceFile } from "ts-morph";

const HEADER = "// Written by `clspec generate` from the spec. Do not edit.\n";

let project: Project | undefined;
const verbatimTexts = new WeakMap<SourceFile, string[]>();

/** A name that stands for finished code until the file is done, since ts-morph parses all it has after every change. */
export function verbatim(file: SourceFile, code: string): string {
  return `$verbatim${(verbatimTexts.get(file)?.push(code) ?? 0) - 1}`;
}

export function typescriptFile(name: string, fill: (file: SourceFile) => void): string {
  project ??= new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  const file = project.createSourceFile(name, "", { overwrite: true });
  const texts: string[] = [];
  verbatimTexts.set(file, texts);
  fill(file);
  return HEADER + file.getFullText().replace(/\$verbatim(\d+)/g, (_, index: string) => texts[Number(index)]);
}

/** ASCII only, which lets V8 keep the bundle's source at one byte per character. */
export function literal(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return value === undefined ? "undefined" : JSON.stringify(value).replace(/[^ -~]/g, escape);
}

/** See TextTable. Keys hold no tab or newline: the schema sees to that. */
export function textTable(rows: Iterable<readonly [key: string | number, row: unknown]>): string {
  const lines = [...rows].map(([key, row]) => `${key}\t${literal(row)}\n`).sort();
  return `\`\n${lines.join("").replace(/[\\`]|\$\{/g, "\\$&")}\``;
}

/** An object literal with one row per line. */
export function record(rows: Iterable<readonly [key: string, row: unknown]>): string {
  return `{\n${[...rows].map(([key, row]) => `${literal(key)}: ${literal(row)},\n`).join("")}}`;
}
