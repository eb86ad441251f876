// Emits the lowering switch: one small function for each op rule, behind a switch on its file and one on its name.
// V8 compiles a function only when it is first called, so a kernel pays for the files whose builtins it uses.

import { StructureKind, type CodeBlockWriter, type FunctionDeclarationStructure } from "ts-morph";
import { partsOf, type Code, type LoweringFunction, type SharedLowering } from "../model/lowerings.ts";
import { memberName } from "./grammar.ts";
import type { Layer } from "./layer.ts";
import { filled, layOut, literal, WIDTH } from "./layout.ts";
import type { LoweringGroup } from "./lowering-names.ts";
import { comment, constant, importOf, typescriptFile } from "./typescript.ts";

/** What the function, the switch and the case take of each line. */
const CASE_INDENT = 6;

export function emitLowering({ common }: Layer, groups: readonly LoweringGroup[]): string {
  const parts = groups.flatMap(({ lowerings }) => lowerings.flatMap(({ lowering }) => partsOf(lowering)));
  const enumerations = new Set(parts.flatMap((code) => ("enum" in code ? code.enum : [])));
  const maps = new Map(parts.flatMap((code) => ("data" in code && code.map ? [[mapName(code.map), code.data]] : [])));
  return typescriptFile("lowering.ts", [
    importOf(`${common}/primitives.ts`, ["Lowering", "Pairs"], true),
    importOf(`${common}/tables.ts`, ["LoweringReference"], true),
    importOf("./opcodes.ts", [...enumerations].sort()),
    ...[...maps.keys()].sort().map((name) => constant(name, "Pairs", layOut(maps.get(name), name.length, false))),
    dispatcher(groups),
    ...groups.map(groupFunction),
  ]);
}

// Sigils keep the spec's names clear of JavaScript's, and of each other's.
const localName = (name: string): string => `$${name.replace(/\W/g, "$")}`;
const mapName = (name: string): string => `map${localName(name)}`;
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
      writer.write("switch (rule)").block(() => {
        for (const shared of group.lowerings) writeCase(writer, shared);
      });
      writer.writeLine("return undefined;");
    },
  };
}

function writeCase(writer: CodeBlockWriter, { file, lowering, users, reference }: SharedLowering): void {
  const origin = `${[...users].sort().join(", ")} (${file.path})`;
  for (const line of filled(origin.split(" "), " ", WIDTH - CASE_INDENT)) writer.writeLine(comment(line));
  writer.writeLine(`case ${literal(reference[1])}:`);
  writer.indent(() => writeArrow(writer, lowering));
}

function writeArrow(writer: CodeBlockWriter, { parameters, pack, steps }: LoweringFunction): void {
  const head = `return (e, [${[...parameters.map(localName), ...(pack ? [`...${localName(pack)}`] : [])].join(", ")}]) =>`;
  const result = steps[steps.length - 1].code;
  const short = `${head} ${flat(result)};`;
  if (steps.length === 1 && CASE_INDENT + short.length <= WIDTH) {
    writer.writeLine(short);
    return;
  }
  const statement = (start: string, code: Code): unknown =>
    writer.writeLine(`${start}${wrapped(code, WIDTH - CASE_INDENT - 2, start.length)};`);
  writer.write(`${head} `).inlineBlock(() => {
    for (const { local, code } of steps.slice(0, -1)) statement(local ? `const ${localName(local)} = ` : "", code);
    statement("return ", result);
  });
  writer.write(";").newLine();
}

function flat(code: Code): string {
  if ("call" in code) return `e.${code.call}(${code.args.map(flat).join(", ")})`;
  if ("result" in code) return "e.result";
  if ("local" in code) return localName(code.local);
  if ("list" in code) return `[${code.list.map(flat).join(", ")}]`;
  if ("spread" in code) return `...${flat(code.spread)}`;
  if ("bits" in code) return code.bits.map(flat).join(" | ");
  if ("data" in code) return code.map ? mapName(code.map) : literal(code.data);
  return `${code.enum}.${memberName(code.member)}`;
}

/** Where the code does not fit, each operand of an instruction, or each argument of another call, gets a line. */
function wrapped(code: Code, width: number, taken = 0): string {
  const text = flat(code);
  if (taken + text.length < width) return text;
  const lines = (items: readonly Code[]): string =>
    `\n${items.map((item) => `${wrapped(item, width - 2).replace(/^/gm, "  ")},\n`).join("")}`;
  if ("list" in code) return `[${lines(code.list)}]`;
  if (!("call" in code)) return text;
  const last = code.args[code.args.length - 1];
  const start = `e.${code.call}(${code.args.slice(0, -1).map(flat).join(", ")}, [`;
  return "list" in last && taken + start.length < width
    ? `${start}${lines(last.list)}])`
    : `e.${code.call}(${lines(code.args)})`;
}
