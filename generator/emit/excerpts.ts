// The tables and cases of the TypeScript files, for reading: without the types, the imports and whatever is empty.

import type { EmittedCode } from "./code.ts";
import { byName, casesOf, indented, mapsIn } from "./lowering.ts";

const constant = ([name, initializer]: readonly [string, string]): string => `const ${name} = ${initializer};\n`;

export const tablesExcerpt = ({ tables, grammar }: EmittedCode): string =>
  [...Object.entries(tables), ...Object.entries(grammar)]
    .filter(([, initializer]) => /\w/.test(initializer))
    .map(constant)
    .join("\n");

export const loweringExcerpt = ({ lowerings }: EmittedCode): string =>
  [
    ...mapsIn(lowerings).map(constant),
    ...lowerings.map((group) => `switch (rule) {\n${indented(casesOf(group, byName))}\n}\n`),
  ].join("\n");
