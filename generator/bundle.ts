// The emitted code as one module that the compiler can load. It has the tables and cases of the TypeScript files.

import { LAYER_FILE, LAYER_FORMAT } from "../common/layer.ts";
import type { ByName, FeatureRow, MacroRow, Tables, TextTable } from "../common/tables.ts";
import type { EmittedCode } from "./emit/code.ts";
import { enumerationsOf } from "./emit/grammar.ts";
import { literal } from "./emit/layout.ts";
import { casesOf, functionOf, mapsIn, type EnumerantSpeller } from "./emit/lowering.ts";
import { linesOf } from "./emit/spec-code.ts";
import { textTable } from "./emit/table-text.ts";
import type { GeneratedFiles } from "./generate.ts";

const BANNER = "// Written by `clspec generate`. Do not edit.";

const DECLARATIONS = `${BANNER}
declare const layer: import("clspec", { with: { "resolution-mode": "import" } }).Layer;
export = layer;
`;

/** What `clspec generate --out` writes. The bundle is last, so that a build tool takes an interrupted run for stale. */
export const withBundle = (output: GeneratedFiles, bundle: string): Map<string, string> =>
  new Map([...output, ["tables.d.cts", DECLARATIONS], [LAYER_FILE, bundle]]);

/** `digest` names the build of clspec that makes the module. */
export function bundleLayer(code: EmittedCode, digest: string): string {
  const tables = objectOf({ ...tablesOf(code), lowering: loweringOf(code) });
  return [
    BANNER,
    '"use strict";',
    ...mapsIn(code.lowerings).map(([name, pairs]) => `const ${name} = ${pairs};`),
    `const tables = ${tables};`,
    `const format = ${LAYER_FORMAT}, digest = ${literal(digest)}, isWhole = ${!code.spec.isLayer};`,
    "module.exports = { tables, format, digest, isWhole };\n",
  ].join("\n");
}

/** In place of the switch, each of its cases is a row of code, under its reference with a comma between the parts. */
export interface TablesToPack extends Omit<Tables, "lowering"> {
  readonly features: ByName<FeatureRow>;
  readonly macros: ByName<MacroRow>;
  readonly lowerings: TextTable<string>;
}

/** An expression for the TablesToPack. */
export function bundleForPacking(code: EmittedCode): string {
  const byValue = spellerByValue(code);
  const rules = code.lowerings.flatMap(({ lowerings }) => lowerings);
  const lowerings = textTable(
    rules.map(({ reference, lowering }) => [reference.join(), functionOf(lowering, byValue)]),
  );
  return `(${objectOf({ ...tablesOf(code), lowerings })})`;
}

const tablesOf = ({ spec, tables, grammar, headers }: EmittedCode): Record<string, string> => ({
  ...tables,
  grammar: objectOf(grammar),
  headers,
  lines: literal(linesOf(spec)),
});

function objectOf(parts: Readonly<Record<string, string>>): string {
  const members = Object.entries(parts).map(([name, part]) => `${name}: ${part},\n`);
  return `{\n${members.join("")}}`;
}

function spellerByValue({ spec }: EmittedCode): EnumerantSpeller {
  const enumerations = enumerationsOf(spec.model);
  return (enumeration, member) => {
    const value = enumerations.get(enumeration)?.get(member);
    if (value === undefined) throw new RangeError(`${enumeration} has no member ${member}`);
    return String(value);
  };
}

function loweringOf(code: EmittedCode): string {
  const byValue = spellerByValue(code);
  const groups = code.lowerings.map(
    (group) => `case ${literal(group.name)}:\nswitch (rule) {\n${casesOf(group, byValue)}\n}\nbreak;\n`,
  );
  return `([group, rule]) => {\nswitch (group) {\n${groups.join("")}}\nthrow new RangeError(\`no lowering for \${group}\`);\n}`;
}
