// What the TypeScript emitters share. Spec text reaches generated code only through `literal`, `comment` and the two
// kinds of table, which escape it, so a spec file can never run code.

import { IndentationText, Project, StructureKind, type StatementStructures, type WriterFunction } from "ts-morph";
import { escapeToAscii } from "../../common/text-rows.ts";
import { layOut, literal } from "./layout.ts";

const HEADER = "// Written by `clspec generate` from the spec. Do not edit.";

type Statement = StatementStructures | WriterFunction;

let project: Project | undefined;

/** ts-morph parses a file again after every change, so it is given all the statements at once. */
export function typescriptFile(name: string, statements: readonly Statement[]): string {
  project ??= new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  return project.createSourceFile(name, { statements: [HEADER, "", ...statements] }, { overwrite: true }).getFullText();
}

export const importOf = (moduleSpecifier: string, namedImports: string[], isTypeOnly = false): StatementStructures => ({
  kind: StructureKind.ImportDeclaration,
  moduleSpecifier,
  namedImports,
  isTypeOnly,
});

/** Not as a structure, since ts-morph would go through the whole initializer again to see where a comma could follow. */
export function constant(name: string, type: string, initializer: string, isExported = false): WriterFunction {
  return (writer) => {
    writer.blankLineIfLastNot().conditionalWrite(isExported, "export ");
    writer.write(`const ${name}: ${type} = `).write(initializer).write(";");
  };
}

/** Declares each part as a constant, and exports an object of them all. */
export function tablesOf(
  name: string,
  type: string,
  parts: Record<string, string>,
  imported: string[] = [],
): Statement[] {
  const members = [...Object.keys(parts), ...imported].map((part) => `  ${part},\n`);
  return [
    ...Object.entries(parts).map(([part, initializer]) => constant(part, `${type}["${part}"]`, initializer)),
    constant(name, type, `{\n${members.join("")}}`, true),
  ];
}

export const comment = (text: string): string => `// ${escapeToAscii(text)}`;

/** `note` says where in the spec the row comes from. */
export type NotedRow<Key = string> = readonly [key: Key, row: unknown, note?: string];

/** The text of a TextTable. Keys hold no tab or newline: the schema sees to that. */
export function tableText(rows: Iterable<NotedRow<string | number>>): string {
  const texts = [...rows].map(([key, row, note]) => {
    const text = `${key}\t${layOut(row, `${key}\t`.length, true)}\n`;
    return note === undefined ? text : text.replace("\n", () => `\t${comment(note)}\n`);
  });
  return `\n${texts.sort().join("")}`;
}

/** Text, unlike an object literal, costs nothing to load, and little for ts-morph and tsc to read. */
export const textTable = (rows: Iterable<NotedRow<string | number>>): string =>
  `\`${tableText(rows).replace(/[\\`]|\$\{/g, "\\$&")}\``;

/** An object literal. A note stands above the first of the rows that share it. */
export function record(rows: Iterable<NotedRow>): string {
  const lines = [...rows].flatMap(([key, row, note], index, all) => {
    const label = `  ${literal(key)}: `;
    const heading = note === undefined || note === all[index - 1]?.[2] ? [] : [`  ${comment(note)}\n`];
    return [...heading, `${label}${layOut(row, label.length, false, "  ")},\n`];
  });
  return `{\n${lines.join("")}}`;
}
