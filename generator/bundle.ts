// The emitted code as one module that the compiler can load. It has the tables and cases of the TypeScript files.

import { LAYER_FILE, LAYER_FORMAT } from "../common/layer.ts";
import type { EmittedCode } from "./emit/code.ts";
import { enumerationsOf } from "./emit/grammar.ts";
import { literal } from "./emit/layout.ts";
import { casesOf, mapsIn, type EnumerantSpeller } from "./emit/lowering.ts";
import { linesOf } from "./emit/spec-code.ts";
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
  const { spec, grammar, headers } = code;
  const lines = literal(linesOf(spec));
  const tables = objectOf({ ...code.tables, grammar: objectOf(grammar), headers, lowering: loweringOf(code), lines });
  return [
    BANNER,
    '"use strict";',
    ...mapsIn(code.lowerings).map(([name, pairs]) => `const ${name} = ${pairs};`),
    `const tables = ${tables};`,
    `const format = ${LAYER_FORMAT}, digest = ${literal(digest)}, isWhole = ${!spec.isLayer};`,
    "module.exports = { tables, format, digest, isWhole };\n",
  ].join("\n");
}

function objectOf(parts: Readonly<Record<string, string>>): string {
  const members = Object.entries(parts).map(([name, part]) => `${name}: ${part},\n`);
  return `{\n${members.join("")}}`;
}

function loweringOf({ spec, lowerings }: EmittedCode): string {
  const enumerations = enumerationsOf(spec.model);
  const byValue: EnumerantSpeller = (enumeration, member) => {
    const value = enumerations.get(enumeration)?.get(member);
    if (value === undefined) throw new RangeError(`${enumeration} has no member ${member}`);
    return String(value);
  };
  const groups = lowerings.map(
    (group) => `case ${literal(group.name)}:\nswitch (rule) {\n${casesOf(group, byValue)}\n}\nbreak;\n`,
  );
  return `([group, rule]) => {\nswitch (group) {\n${groups.join("")}}\nthrow new RangeError(\`no lowering for \${group}\`);\n}`;
}
