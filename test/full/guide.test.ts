// Follows the manual's two walks: writes their files, runs their commands, and looks for the output that they show.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CLI, scratch } from "../support/cli.ts";
import { withRuntime } from "../support/compiler.ts";
import { findProgram } from "../support/programs.ts";

const blocksOf = (page) => readFileSync(page, "utf8").matchAll(/^```(\w+)\n([^]*?)^```/gm);

withRuntime("the guide works as written", () => {
  const place = scratch();
  let [output, commands] = ["", 0];
  for (const [, language, text] of blocksOf("docs/adding-an-extension.md")) {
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

test.runIf(["clang-22", "clang-tblgen-22", "lit-22"].every((name) => findProgram(name)))(
  "one file reaches every compiler",
  () => {
    const place = scratch();
    cpSync("examples/vendor", place.folder, { recursive: true });
    mkdirSync(place.path("bin"));
    symlinkSync(CLI, place.path("bin/clspec"));
    const env = { ...place.env, PATH: place.path("bin") + delimiter + place.env.PATH };
    const quoted = ["spec/cl_acme_gray.yaml", "clspec.yaml"];
    let output = "";
    for (const [, language, text] of blocksOf("docs/one-file.md")) {
      if (language === "text") expect(output).toContain(text.trim());
      if (language === "yaml") expect(parse(place.read(quoted.shift()))).toMatchObject(parse(text));
      if (language === "handlebars") expect(place.read("templates/builtins.def.hbs")).toBe(text);
      if (language !== "sh") continue;
      const { status, stdout, stderr } = spawnSync("sh", ["-ec", text], { cwd: place.folder, env, encoding: "utf8" });
      expect(status, text + stdout + stderr).toBe(0);
      output = stdout;
    }
    expect(quoted).toEqual([]);
  },
);
