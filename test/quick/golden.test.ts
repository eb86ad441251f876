// Each input in test/golden/ has its `-S` output beside it, so that a review shows what a change does to modules.
// `npm run golden` writes them again.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assemblyOf } from "../support/compiler.ts";

const inputs = readdirSync("test/golden").filter((name) => !name.endsWith(".spvasm"));

test.each(inputs)("%s gives its golden module, which is valid", async (fileName) => {
  const source = readFileSync(`test/golden/${fileName}`, "utf8");
  const flags = /^\/\/ flags: (.*)/.exec(source)?.[1];
  await expect(assemblyOf(source, flags, { fileName })).toMatchFileSnapshot(`../golden/${fileName}.spvasm`);
});
