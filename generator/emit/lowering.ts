// Emits the lowering switch: one small function for each op rule, behind a switch on its file and one on its number.
// V8 compiles a function only when it is first called, so a kernel pays for the files whose builtins it uses.

import type { CodeBlockWriter, SourceFile, WriterFunction } from "ts-morph";
import type { Code, LoweringFunction } from "../model/lowerings.ts";
import { memberName } from "./grammar.ts";
import type { Layer } from "./layer.ts";
import { literal, typescriptFile, verbatim } from "./typescript.ts";

export function emitLowering({ model, files, common }: Layer): string {
  const groups = [...model.scope.lowerings.groups].flatMap(([file, group]) => (files.has(file) ? [group] : []));
  const enumerations = new Set<string>();
  const cases = groups.map(({ functions }) => functions.map((one, index) => [`${index}`, arrow(one, enumerations)]));

  return typescriptFile("lowering.ts", (file) => {
    file.addImportDeclarations([
      { isTypeOnly: true, namedImports: ["Lowering"], moduleSpecifier: `${common}/primitives.ts` },
      { isTypeOnly: true, namedImports: ["LoweringReference"], moduleSpecifier: `${common}/tables.ts` },
      { namedImports: [...enumerations].sort(), moduleSpecifier: "./opcodes.ts" },
    ]);
    file.addFunctions([
      {
        name: "lowering",
        isExported: true,
        parameters: [{ name: "[group, index]", type: "LoweringReference" }],
        returnType: "Lowering",
        statements: returningSwitch(
          file,
          "group",
          groups.map(({ name }) => [literal(name), `lower_${name}(index)`]),
        ),
      },
      ...groups.map(({ name }, index) => ({
        name: `lower_${name}`,
        parameters: [{ name: "index", type: "number" }],
        returnType: "Lowering",
        statements: returningSwitch(file, "index", cases[index]),
      })),
    ]);
  });
}

function returningSwitch(file: SourceFile, subject: string, cases: string[][]): WriterFunction {
  return (writer: CodeBlockWriter) => {
    writer.write(`switch (${subject})`).block(() => {
      for (const [label, result] of cases) writer.writeLine(`case ${label}: return ${verbatim(file, result)};`);
    });
    writer.writeLine(`throw new RangeError(\`no lowering for ${subject} \${${subject}}\`);`);
  };
}

function arrow({ parameters, pack, steps }: LoweringFunction, enumerations: Set<string>): string {
  // The sigil keeps the spec's names clear of JavaScript's.
  const local = (name: string): string => `$${name.replace(/\W/g, "$")}`;
  const print = (code: Code): string => {
    if ("call" in code) return `e.${code.call}(${code.args.map(print).join(", ")})`;
    if ("result" in code) return "e.result";
    if ("local" in code) return local(code.local);
    if ("list" in code) return `[${code.list.map(print).join(", ")}]`;
    if ("spread" in code) return `...${print(code.spread)}`;
    if ("bits" in code) return code.bits.map(print).join(" | ");
    if ("data" in code) return literal(code.data);
    enumerations.add(code.enum);
    return `${code.enum}.${memberName(code.member)}`;
  };

  const head = `(e, [${[...parameters.map(local), ...(pack ? [`...${local(pack)}`] : [])].join(", ")}]) =>`;
  const result = print(steps[steps.length - 1].code);
  const before = steps
    .slice(0, -1)
    .map((step) => `${step.local ? `const ${local(step.local)} = ` : ""}${print(step.code)};`);
  return before.length === 0 ? `${head} ${result}` : `${head} { ${before.join(" ")} return ${result}; }`;
}
