// One rule's body, for one overload, as plain OpenCL C.

import { rangeOf } from "../../../common/attributes.ts";
import type { PlainBody, PlainWriter } from "../../../common/plain-code.ts";
import type { RuleRow } from "../../../common/tables.ts";
import { combinations, type Axes } from "../../../common/terms.ts";
import type { Callable } from "../../model/catalog.ts";
import { substitute } from "../../model/variables.ts";
import { formatPattern } from "../../reference/notation.ts";

export type BodyRule = Extract<RuleRow, { body: unknown }>;

const MAX_CASES = 64;

const LITERAL_OR_COMMENT = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\/.*|\/\*[^]*?\*\//g;
/** A condition on numbers alone comes out the same in any compiler. */
const SAFE_DIRECTIVE = /^\s*#\s*(pragma\b.*|else|endif|(el)?if\b[\W\d]*)\s*$/;

/** The identifiers in some code. */
export const wordsIn = (code: string): string[] => code.replace(LITERAL_OR_COMMENT, " ").match(/\b[a-z_]\w*/gi) ?? [];

/** A string says why there is none. */
export function plainBody(writer: PlainWriter, callable: Callable, rule: BodyRule): PlainBody | string {
  const { form, overload } = callable;
  const uncommented = rule.body.text
    .replace(/\\\r?\n/g, "")
    .replace(LITERAL_OR_COMMENT, (_, literal?: string) => literal ?? " ");
  const text = substitute(uncommented, { ...rule.words, ...overload.bindings })
    .replace(/^\s*\n/gm, "")
    .trimEnd();
  if (text.match(/^\s*#.*/gm)?.some((line) => !SAFE_DIRECTIVE.test(line))) return "the body defines or tests macros";

  const rewrite = (code: string): PlainBody | string =>
    writer.rewrite({ row: form.row, bindings: overload.bindings }, code);
  const whole = rewrite(text);
  const body = typeof whole === "string" ? (byCases(callable, text, rewrite) ?? whole) : whole;
  return typeof body === "string" ? body : { ...body, text: [...defaultsOf(callable), body.text].join("\n") };
}

/** By their names, since the values of constants differ between compilers. */
function defaultsOf({ builtin, form, overload }: Callable): string[] {
  return (form.row.omitted ?? []).map(({ name, type }) => {
    const written = builtin.entry.optional?.[name].default ?? 0;
    const value = typeof written === "object" ? written.value : written;
    return substitute(`const ${formatPattern(type)} ${name} = ${value};`, { ...form.words, ...overload.bindings });
  });
}

/** No parameter is a constant in C, so a body that needs one is repeated for each value in its range. */
function byCases(
  { form, overload }: Callable,
  text: string,
  rewrite: (code: string) => PlainBody | string,
): PlainBody | undefined {
  const ranges = form.row.parameters.flatMap(({ name, kinds = [] }, index) => {
    const range = kinds.map(rangeOf).find(Boolean);
    return range ? { name, type: overload.parameters[index], least: range[0], count: range[1] - range[0] + 1 } : [];
  });
  if (ranges.length === 0 || ranges.reduce((product, { count }) => product * count, 1) > MAX_CASES) return undefined;
  const axes: Axes = Object.fromEntries(
    ranges.map(({ name, type, least, count }) => [
      name,
      Array.from({ length: count }, (_, i) => `((${type})${least + i})`),
    ]),
  );

  const cases = combinations(axes);
  const bodies = cases.map((values) => rewrite(substitute(text, values)));
  if (!bodies.every((body) => typeof body !== "string")) return undefined;
  const arms = cases.map((values, index) => {
    const test = Object.entries(values).map(([name, value]) => `${name} == ${value}`);
    const head = index < cases.length - 1 ? `if (${test.join(" && ")}) ` : "";
    return `${head}{\n${indented(bodies[index].text)}\n}`;
  });
  return { text: arms.join(" else "), calls: bodies.flatMap(({ calls }) => calls) };
}

export const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");
