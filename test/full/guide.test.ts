// Follows docs/adding-an-extension.md: writes its files, runs its commands, and looks for the output that it shows.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { scratch } from "../support/cli.ts";
import { withRuntime } from "../support/compiler.ts";

withRuntime("the guide works as written", () => {
  const place = scratch();
  let [output, commands] = ["", 0];
  for (const [, language, text] of readFileSync("docs/adding-an-extension.md", "utf8").matchAll(
    /^```(\w+)\n([^]*?)^```/gm,
  )) {
    if (language === "text") expect(output).toContain(text);
    else if (language !== "sh") place.write(/^(?:#|\/\/) (\S+)/.exec(text)[1], text);
    for (const line of language === "sh" ? text.trim().split("\n") : []) {
      const { status, stdout, stderr } = place.run(line.replace(/^clspec /, ""));
      expect([line, status, stderr]).toEqual([line, 0, ""]);
      [output, commands] = [stdout, commands + 1];
    }
  }
  expect(commands).toBeGreaterThan(5);
});
