// A project file, and what `clspec generate` makes of it.

import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { EXPORT_FORMATS } from "../../generator/export/formats.ts";
import schema from "../../spec/schema/project.json" with { type: "json" };
import { scratch } from "../support/cli.ts";

const GRAY = readFileSync("examples/vendor/spec/cl_acme_gray.yaml", "utf8");
const NAMES = "{{#each builtins}}{{> row}}{{/each}}";
const projectOf = (...outputs) =>
  `format: 1\nspecs: [spec]\noutputs:\n${outputs.map((output) => `  - ${output}\n`).join("")}`;
const vendor = (project, folder = ".") =>
  scratch({
    [`${folder}/clspec.yaml`]: project,
    [`${folder}/spec/gray.yaml`]: GRAY,
    [`${folder}/names.hbs`]: NAMES,
    [`${folder}/row.hbs`]: "{{name}};",
  });
const NAMES_OUTPUT = "{kind: template, template: names.hbs, file: out/names.txt}";

test("the schema knows every kind of output, and every setting", () => {
  const { properties } = schema.definitions.output;
  expect(properties.kind.enum).toEqual(["tables", ...EXPORT_FORMATS.keys()]);
  const settings = [...EXPORT_FORMATS.values()].flatMap((format) => format.settings ?? []);
  expect(Object.keys(properties)).toEqual(expect.arrayContaining(settings));
});

test("it writes every output, then only what changes, and the same from any folder", () => {
  const place = vendor(
    projectOf("{kind: tables, folder: out/tables}", "{kind: json, file: m.json}", NAMES_OUTPUT),
    "p",
  );
  const times = () => ["p/out/tables/tables.cjs", "p/out/names.txt"].map((name) => statSync(place.path(name)).mtimeMs);
  expect(place.run("generate --project p")).toMatchObject({ status: 0, stderr: "" });
  expect(place.read("p/out/names.txt")).toBe("acme_gray;");
  expect(place.run("compile --tables p/out/tables -S -o - -", "uint f(uint x) { return acme_gray(x); }").status).toBe(
    0,
  );
  const before = times();

  place.write("p/row.hbs", "{{name}}!");
  expect(place.run(["generate", "--check", "--project", place.path("p/clspec.yaml")])).toMatchObject({
    status: 1,
    stderr: "p/out/names.txt: error: out of date; run 'clspec generate'\n",
  });
  expect(times()).toEqual(before);
  expect(place.run("generate --project p").stdout).toBe(
    "p/out/tables: 0 files changed\np/m.json: unchanged\np/out/names.txt: written\n",
  );
  expect(times()[0]).toBe(before[0]);
});

test("an output covers the project's own files, unless it names extensions", () => {
  const named = "{kind: template, template: names.hbs, file: named.txt, extensions: [cl_arm_core_id]}";
  const place = vendor(`\ufeff${projectOf(NAMES_OUTPUT, named).replace("[spec]", "[.]").replaceAll("\n", "\r\n")}`);
  place.write(
    "spec/loose.yaml",
    "format: 1\nbuiltins:\n  - {signature: int one(), summary: One., lower: [body: return 1;]}",
  );
  expect(place.run("generate")).toMatchObject({ status: 0, stderr: "" });
  expect([place.read("out/names.txt"), place.read("named.txt")]).toEqual(["acme_gray;one;", "arm_get_core_id;"]);
});

const EASE = readFileSync("examples/playground/sycl/extension.yaml", "utf8").replace("[hip, sycl]", "sycl");

test("a file for SYCL alone passes its tests, and an export for OpenCL C says that it leaves it out", () => {
  const place = vendor(projectOf("{kind: header, file: acme.h}"));
  place.write("spec/ease.yaml", EASE);
  expect(place.run("generate").stderr).toContain("leaves out spec/ease.yaml: it belongs to a C++ dialect");
  expect(place.run("test spec/ease.yaml --only gates").status).toBe(0);
});

test("the depfile names every source, and the spec's folder", () => {
  const place = vendor(projectOf(NAMES_OUTPUT));
  expect(place.run("generate --out-dir build --depfile build/all.d").status).toBe(0);
  const rule = place.read("build/all.d").replaceAll(`${place.folder.replaceAll(" ", "\\ ")}/`, "");
  const [target, ...sources] = rule.replaceAll("\\\n", "").split("\n")[0].split(/ +/);
  expect(target).toBe("build/out/names.txt:");
  expect(sources.sort()).toEqual(["clspec.yaml", "names.hbs", "row.hbs", "spec", "spec/gray.yaml"]);
});

test.each([
  ["{kind: heder, file: a.h}", /^p\/clspec.yaml:5:12: error: 'kind' must be one of .*did you mean 'header'/],
  ["{kind: header, fil: a.h}", /:5:20: error: unknown key 'fil'; did you mean 'file'/],
  ["{kind: header, folder: a}", /:5:5: error: an output of kind 'header' needs the key 'file'/],
  ["{kind: tables, folder: a, extensions: all}", /:5:31: error: .* does not take 'extensions'/],
  ["{kind: docs, file: a, folder: b}", /not both/],
  ["{kind: template, file: a}", /needs the key 'template'/],
  ["{kind: template, file: a, template: gone.hbs}", /:5:41: error: there is no file 'gone.hbs'/],
  ["{kind: header, file: a, extensions: [cl_acme_grey]}", /:5:42: error: .*did you mean 'cl_acme_gray'/],
  ["{kind: header, file: a, extensions: [hip]}", /is for OpenCL C/],
  ["{kind: header, file: out/../out/names.txt}", /two outputs write 'names.txt'/],
  ["{kind: header, file: spec/gray.yaml}", /would overwrite the input/],
  ["{kind: header, file: clspec.yaml}", /would overwrite the input/],
  ["{kind: header, file: row.hbs}", /would overwrite the input/],
])("%s is refused, and nothing is written", (output, message) => {
  const place = vendor(projectOf(NAMES_OUTPUT, output), "p");
  const { status, stderr } = place.run("generate --project p");
  expect(stderr).toMatch(message);
  expect(status).not.toBe(0);
  expect(place.exists("p/out")).toBe(false);
});

test("a fault in a body stops every output", () => {
  const place = vendor(projectOf(NAMES_OUTPUT), "p");
  place.write("p/spec/gray.yaml", GRAY.replace("x ^ x", "y ^ x"));
  expect(place.run("generate --project p")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^p\/spec\/gray.yaml:\d+:\d+: error: .*'y'/),
  });
});
