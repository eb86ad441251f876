// The declarations of the generated TypeScript files, with a hole for each long part. Only this file loads ts-morph,
// which takes longer than all else in a layer, and would take seconds more to indent and parse what goes in the holes.

import {
  IndentationText,
  Project,
  StructureKind,
  type FunctionDeclarationStructure,
  type StatementStructures,
  type WriterFunction,
} from "ts-morph";
import { literal } from "./layout.ts";
import { memberName } from "./lowering.ts";
import { HOLE, type FileTexts, type Outline } from "./typescript.ts";

const HEADER = "// Written by `clspec generate` from the spec. Do not edit.";

type Statement = StatementStructures | WriterFunction;

let project: Project | undefined;

export function writeOutline(outline: Outline): FileTexts {
  const common = outline.isLayer ? "clspec/common" : "../common";
  const imported = ["grammar", "headers", "lowering"];
  const files: Record<string, Statement[]> = {
    "opcodes.ts": opcodes(outline),
    "grammar.ts": [
      importOf(`${common}/tables.ts`, ["GrammarTables"], true),
      ...tablesOf("grammar", "GrammarTables", outline.grammar),
    ],
    "lowering.ts": [
      importOf(`${common}/primitives.ts`, ["Lowering", "Pairs"], true),
      importOf(`${common}/tables.ts`, ["LoweringReference"], true),
      importOf("./opcodes.ts", outline.usedEnumerations),
      ...outline.maps.map((name) => constant(name, "Pairs")),
      dispatcher(outline.groups),
      ...outline.groups.map(groupFunction),
    ],
    "headers.ts": [constant("headers", "string", true)],
    "tables.ts": [
      importOf(`${common}/tables.ts`, ["Tables"], true),
      ...imported.map((name) => importOf(`./${name}.ts`, [name])),
      ...tablesOf("tables", "Tables", outline.tables, imported),
    ],
  };
  return Object.entries(files).map(([name, statements]) => [name, textOf(name, statements)]);
}

/** ts-morph parses a file again after every change, so it is given all the statements at once. */
function textOf(name: string, statements: readonly Statement[]): string {
  project ??= new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  return project.createSourceFile(name, { statements: [HEADER, "", ...statements] }, { overwrite: true }).getFullText();
}

const importOf = (moduleSpecifier: string, namedImports: string[], isTypeOnly = false): StatementStructures => ({
  kind: StructureKind.ImportDeclaration,
  moduleSpecifier,
  namedImports,
  isTypeOnly,
});

const constant =
  (name: string, type: string, isExported = false): WriterFunction =>
  (writer) =>
    writer.blankLineIfLastNot().write(`${isExported ? "export " : ""}const ${name}: ${type} = ${HOLE};`);

/** Declares each part as a constant, and exports an object of them all. */
function tablesOf(name: string, type: string, parts: readonly string[], imported: string[] = []): Statement[] {
  const whole: WriterFunction = (writer) => {
    writer.blankLineIfLastNot().write(`export const ${name}: ${type} = `);
    writer.inlineBlock(() => [...parts, ...imported].forEach((part) => writer.writeLine(`${part},`))).write(";");
  };
  return [...parts.map((part) => constant(part, `${type}["${part}"]`)), whole];
}

/** A layer repeats the built-in enumerations, since they cost nothing once compiled and it imports no code. */
const opcodes = ({ enumerations }: Outline): Statement[] =>
  enumerations.map(([name, members]) => ({
    kind: StructureKind.Enum,
    name,
    isConst: true,
    isExported: true,
    members: members.map(([member, value]) => ({ name: memberName(member), value })),
  }));

const functionName = (group: string): string => `lower_${group.replaceAll("/", "$")}`;

function dispatcher(groups: readonly string[]): FunctionDeclarationStructure {
  return {
    kind: StructureKind.Function,
    name: "lowering",
    isExported: true,
    parameters: [{ name: "[group, rule]", type: "LoweringReference" }],
    returnType: "Lowering",
    statements: (writer) => {
      writer.write("switch (group)").block(() => {
        for (const group of groups) {
          writer.writeLine(`case ${literal(group)}:`);
          writer.indent(() => writer.writeLine(`return ${functionName(group)}(rule) as Lowering;`));
        }
      });
      writer.writeLine("throw new RangeError(`no lowering for ${group}`);");
    },
  };
}

function groupFunction(group: string): FunctionDeclarationStructure {
  return {
    kind: StructureKind.Function,
    name: functionName(group),
    parameters: [{ name: "rule", type: "LoweringReference[1]" }],
    returnType: "Lowering | undefined",
    statements: (writer) => {
      writer.write("switch (rule)").block(() => writer.write(HOLE));
      writer.writeLine("return undefined;");
    },
  };
}
