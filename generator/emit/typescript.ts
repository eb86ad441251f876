// Puts the emitted code into TypeScript files. Only this file loads ts-morph, which takes longer than all else in a layer.

import {
  IndentationText,
  Project,
  StructureKind,
  type FunctionDeclarationStructure,
  type StatementStructures,
  type WriterFunction,
} from "ts-morph";
import type { EmittedCode } from "./code.ts";
import { enumerationsOf } from "./grammar.ts";
import { literal } from "./layout.ts";
import type { LoweringGroup } from "./lowering-names.ts";
import { byName, casesOf, enumerationsIn, mapsIn, memberName } from "./lowering.ts";

const HEADER = "// Written by `clspec generate` from the spec. Do not edit.";

/** Its initializer may be megabytes, which ts-morph would take a second to indent and parse. */
interface Constant {
  readonly head: string;
  readonly initializer: string;
}

type Statement = StatementStructures | Constant;

const isConstant = (statement: Statement): statement is Constant => "head" in statement;

let project: Project | undefined;

/** By name. */
export function typescriptFiles(code: EmittedCode): [name: string, text: string][] {
  const common = code.spec.isLayer ? "clspec/common" : "../common";
  const imported = ["grammar", "headers", "lowering"];
  const files: Record<string, Statement[]> = {
    "opcodes.ts": opcodes(code),
    "grammar.ts": [
      importOf(`${common}/tables.ts`, ["GrammarTables"], true),
      ...tablesOf("grammar", "GrammarTables", code.grammar),
    ],
    "lowering.ts": [
      importOf(`${common}/primitives.ts`, ["Lowering", "Pairs"], true),
      importOf(`${common}/tables.ts`, ["LoweringReference"], true),
      importOf("./opcodes.ts", enumerationsIn(code.lowerings)),
      ...mapsIn(code.lowerings).map(([name, pairs]) => constant(name, "Pairs", pairs)),
      dispatcher(code.lowerings),
      ...code.lowerings.map(groupFunction),
    ],
    "headers.ts": [constant("headers", "string", code.headers, true)],
    "tables.ts": [
      importOf(`${common}/tables.ts`, ["Tables"], true),
      ...imported.map((name) => importOf(`./${name}.ts`, [name])),
      ...tablesOf("tables", "Tables", code.tables, imported),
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
  const initializers = statements.filter(isConstant).map(({ initializer }) => initializer);
  const outline = statements.map((one) => (isConstant(one) ? withoutInitializer(one) : one));
  const text = project
    .createSourceFile(name, { statements: [HEADER, "", ...outline] }, { overwrite: true })
    .getFullText();
  return text.replace(/(?<=^(?:export )?const .* = )INITIALIZER(?=;$)/gm, () => initializers.shift() as string);
}

const importOf = (moduleSpecifier: string, namedImports: string[], isTypeOnly = false): StatementStructures => ({
  kind: StructureKind.ImportDeclaration,
  moduleSpecifier,
  namedImports,
  isTypeOnly,
});

const constant = (name: string, type: string, initializer: string, isExported = false): Constant => ({
  head: `${isExported ? "export " : ""}const ${name}: ${type}`,
  initializer,
});

const withoutInitializer =
  ({ head }: Constant): WriterFunction =>
  (writer) =>
    writer.blankLineIfLastNot().write(`${head} = INITIALIZER;`);

/** Declares each part as a constant, and exports an object of them all. */
function tablesOf(name: string, type: string, parts: Record<string, string>, imported: string[] = []): Statement[] {
  const members = [...Object.keys(parts), ...imported].map((part) => `  ${part},\n`);
  return [
    ...Object.entries(parts).map(([part, initializer]) => constant(part, `${type}["${part}"]`, initializer)),
    constant(name, type, `{\n${members.join("")}}`, true),
  ];
}

/** A layer repeats the built-in enumerations, since they cost nothing once compiled and it imports no code. */
const opcodes = ({ spec }: EmittedCode): Statement[] =>
  [...enumerationsOf(spec.model)].map(([name, members]) => ({
    kind: StructureKind.Enum,
    name,
    isConst: true,
    isExported: true,
    members: [...members].map(([member, value]) => ({ name: memberName(member), value })),
  }));

const functionName = ({ name }: LoweringGroup): string => `lower_${name.replaceAll("/", "$")}`;

function dispatcher(groups: readonly LoweringGroup[]): FunctionDeclarationStructure {
  return {
    kind: StructureKind.Function,
    name: "lowering",
    isExported: true,
    parameters: [{ name: "[group, rule]", type: "LoweringReference" }],
    returnType: "Lowering",
    statements: (writer) => {
      writer.write("switch (group)").block(() => {
        for (const group of groups) {
          writer.writeLine(`case ${literal(group.name)}:`);
          writer.indent(() => writer.writeLine(`return ${functionName(group)}(rule) as Lowering;`));
        }
      });
      writer.writeLine("throw new RangeError(`no lowering for ${group}`);");
    },
  };
}

function groupFunction(group: LoweringGroup): FunctionDeclarationStructure {
  return {
    kind: StructureKind.Function,
    name: functionName(group),
    parameters: [{ name: "rule", type: "LoweringReference[1]" }],
    returnType: "Lowering | undefined",
    statements: (writer) => {
      writer.write("switch (rule)").block(() => writer.write(casesOf(group, byName)));
      writer.writeLine("return undefined;");
    },
  };
}
