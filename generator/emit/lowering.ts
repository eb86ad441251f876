// Emits the lowering switch: one small function for each op rule, behind a switch on its file and one on its name.
// V8 compiles a function only when it is first called, so a kernel pays for the files whose builtins it uses.

import { partsOf, type Code, type LoweringFunction } from "../model/lowerings.ts";
import { filled, layOut, literal, WIDTH } from "./layout.ts";
import type { LoweringGroup } from "./lowering-names.ts";
import { comment } from "./table-text.ts";

export type EnumerantSpeller = (enumeration: string, member: string) => string;

/** An enumerant such as 2D is not an identifier. */
export const memberName = (name: string): string => (/^\d/.test(name) ? `_${name}` : name);

export const byName: EnumerantSpeller = (enumeration, member) => `${enumeration}.${memberName(member)}`;

/** What the function, the switch and the case take of each line. */
const CASE_INDENT = 6;

// Sigils keep the spec's names clear of JavaScript's, and of each other's.
const localName = (name: string): string => `$${name.replace(/\W/g, "$")}`;
const mapName = (name: string): string => `map${localName(name)}`;

export const indented = (text: string): string => `  ${text.replaceAll("\n", "\n  ")}`;

const partsIn = (groups: readonly LoweringGroup[]): Code[] =>
  groups.flatMap(({ lowerings }) => lowerings.flatMap(({ lowering }) => partsOf(lowering)));

export const enumerationsIn = (groups: readonly LoweringGroup[]): string[] =>
  [...new Set(partsIn(groups).flatMap((code) => ("enum" in code ? code.enum : [])))].sort();

/** The constants that the cases name. */
export function mapsIn(groups: readonly LoweringGroup[]): [name: string, initializer: string][] {
  const maps = new Map<string, unknown>();
  for (const code of partsIn(groups)) if ("data" in code && code.map) maps.set(mapName(code.map), code.data);
  return [...maps.keys()].sort().map((name) => [name, layOut(maps.get(name), name.length, false)]);
}

/** The body of a file's switch on the rule. */
export function casesOf({ lowerings }: LoweringGroup, spell: EnumerantSpeller): string {
  const printer = new RulePrinter(spell);
  const lines = lowerings.flatMap(({ file, lowering, users, reference }) => {
    const origin = `${[...users].sort().join(", ")} (${file.path})`;
    const comments = filled(origin.split(" "), " ", WIDTH - CASE_INDENT).map(comment);
    return [...comments, `case ${literal(reference[1])}:`, indented(printer.arrow(lowering))];
  });
  return lines.join("\n");
}

/** One rule as an expression that names nothing outside it. The parentheses have V8 compile it at once. */
export function functionOf(lowering: LoweringFunction, spell: EnumerantSpeller): string {
  return new RulePrinter(spell, false).alone(lowering);
}

const parametersOf = ({ parameters, pack }: LoweringFunction): string =>
  `(e, [${[...parameters.map(localName), ...(pack ? [`...${localName(pack)}`] : [])].join(", ")}])`;

const startOf = ({ steps }: LoweringFunction, index: number): string => {
  const { local } = steps[index];
  return index === steps.length - 1 ? "return " : local ? `const ${localName(local)} = ` : "";
};

class RulePrinter {
  constructor(
    private readonly spell: EnumerantSpeller,
    private readonly namesMaps = true,
  ) {}

  alone(lowering: LoweringFunction): string {
    const statements = lowering.steps.map(({ code }, index) => `${startOf(lowering, index)}${this.flat(code)};`);
    return `(function ${parametersOf(lowering)} { ${statements.join(" ")} })`;
  }

  arrow(lowering: LoweringFunction): string {
    const { steps } = lowering;
    const head = `return ${parametersOf(lowering)} =>`;
    const result = steps[steps.length - 1].code;
    const short = `${head} ${this.flat(result)};`;
    if (steps.length === 1 && CASE_INDENT + short.length <= WIDTH) return short;

    const statement = (start: string, code: Code): string =>
      indented(`${start}${this.wrapped(code, WIDTH - CASE_INDENT - 2, start.length)};`);
    const statements = steps.map(({ code }, index) => statement(startOf(lowering, index), code));
    return [`${head} {`, ...statements, "};"].join("\n");
  }

  private readonly flat = (code: Code): string => {
    if ("call" in code) return `e.${code.call}(${code.args.map(this.flat).join(", ")})`;
    if ("result" in code) return "e.result";
    if ("local" in code) return localName(code.local);
    if ("list" in code) return `[${code.list.map(this.flat).join(", ")}]`;
    if ("spread" in code) return `...${this.flat(code.spread)}`;
    if ("bits" in code) return code.bits.map(this.flat).join(" | ");
    if ("data" in code) return code.map && this.namesMaps ? mapName(code.map) : literal(code.data);
    return this.spell(code.enum, code.member);
  };

  /** Where the code does not fit, each operand of an instruction, or each argument of another call, gets a line. */
  private wrapped(code: Code, width: number, taken = 0): string {
    const text = this.flat(code);
    if (taken + text.length < width) return text;
    const lines = (items: readonly Code[]): string =>
      `\n${items.map((item) => `${indented(this.wrapped(item, width - 2))},\n`).join("")}`;
    if ("list" in code) return `[${lines(code.list)}]`;
    if (!("call" in code)) return text;
    const last = code.args[code.args.length - 1];
    const start = `e.${code.call}(${code.args.slice(0, -1).map(this.flat).join(", ")}, [`;
    return "list" in last && taken + start.length < width
      ? `${start}${lines(last.list)}])`
      : `e.${code.call}(${lines(code.args)})`;
  }
}
