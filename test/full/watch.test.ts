// generate --watch, under each way in which editors save.

import { spawn } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, scratch } from "../support/cli.ts";

const specOf = (value, name = "ANSWER") => `format: 1\nmacros: {${name}: ${value}}\n`;
const PATIENCE = { timeout: 60_000 };

function watching(path, others = {}) {
  const place = scratch({ "specs/a.yaml": specOf(1000), ...others });
  const flags = path === undefined ? [] : ["--spec", path, "--out", "specs/out"];
  const child = spawn(process.execPath, [CLI, "generate", "--watch", ...flags], { cwd: place.folder });
  onTestFinished(() => {
    child.kill();
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (log += data));
  return {
    place,
    generated: (value) =>
      vi.waitFor(() => expect(place.read("specs/out/tables.cjs")).toContain(`"${value}"`), PATIENCE),
    said: (text) => vi.waitFor(() => expect(log).toMatch(text), PATIENCE),
  };
}

test.each(["specs", "specs/a.yaml"])("every save under %s is seen", async (path) => {
  const { place, generated, said } = watching(path);
  const file = "specs/a.yaml";
  const inPlace = (text) => place.write(file, text);
  const byRename = (text) => {
    place.write(`${file}.new`, text);
    renameSync(place.path(`${file}.new`), place.path(file));
  };
  const withBackup = (text) => {
    renameSync(place.path(file), place.path(`${file}~`));
    place.write(file, text);
  };
  await generated(1000);
  for (const [index, save] of [byRename, byRename, inPlace, withBackup, byRename, inPlace].entries()) {
    save(specOf(1001 + index));
    await generated(1001 + index);
  }

  rmSync(place.path(file));
  await said(/holds no YAML file|cannot read/);
  inPlace(specOf(2000));
  await generated(2000);
});

test("a file in a new subfolder is seen", async () => {
  const { place, generated } = watching("specs");
  await generated(1000);
  place.write("specs/more/B.YML", specOf(3000, "OTHER"));
  await generated(3000);
});

test("a project's specs, templates and own file are all seen", async () => {
  const project = (file) => `format: 1\nspecs: [specs]\noutputs: [{kind: template, template: a.hbs, file: ${file}}]`;
  const { place, said } = watching(undefined, { "clspec.yaml": project("a.txt"), "a.hbs": "{{> row}}" });
  const written = (name, text) => vi.waitFor(() => expect(place.read(name)).toBe(text), PATIENCE);
  await said(/a.hbs:1:\d+: error: .*'row'/);
  place.write("row.hbs", "{{#each macros}}{{name}}{{/each}}");
  await written("a.txt", "ANSWER");
  place.write("specs/a.yaml", specOf(1, "OTHER"));
  await written("a.txt", "OTHER");
  place.write("clspec.yaml", project("b.txt"));
  await written("b.txt", "OTHER");
});
