// The shape of the source. ESLint holds the order of the folders; this holds what it cannot see from one file.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const FOLDERS = [
  "audit",
  "bench",
  "cli",
  "common",
  "core",
  "generator",
  "harness",
  "integrations",
  "library",
  "scripts",
];

const files = [...FOLDERS, "integrations/language-server"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);

/** Imports of types count too, since a reader has to follow them. */
const imports = new Map(
  files
    .filter((file) => file.endsWith(".ts"))
    .map((file) => {
      const names = ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);
      return [file, names.filter((name) => name.startsWith(".")).map((name) => join(dirname(file), name))];
    }),
);

function reachedFrom(file) {
  const reached = new Set([file]);
  for (const one of reached) for (const next of imports.get(one) ?? []) reached.add(next);
  return reached;
}

test("no import circle crosses a folder", () => {
  const crossings = [...imports].flatMap(([file, imported]) =>
    imported
      .filter((other) => dirname(other) !== dirname(file) && reachedFrom(other).has(file))
      .map((other) => `${file} imports ${other}`),
  );
  expect(imports.size).toBeGreaterThan(200);
  expect(crossings).toEqual([]);
});
