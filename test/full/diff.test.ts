// clspec diff as a user runs it, on each kind of input.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diffSpecs, renderDiff } from "../../dist/library/spec.js";
import { scratch } from "../support/cli.ts";

const MIXER = readFileSync("test/released/cl_acme_mixer.yaml", "utf8");
const RELEASED = readFileSync("test/released/model.json", "utf8");
const NARROWED = MIXER.replace("    summary: A weighted sum.", "    gate: cl >= 2.0\n$&");

test("compares a git revision with the working tree, and exits with 1 on a break", () => {
  const place = scratch({
    "my specs/mixer.yaml": MIXER,
    "my specs/model.json": RELEASED,
    "narrow.json": RELEASED.replace('"gate":"cl_acme_mixer","rules"', '"gate":"cl_acme_mixer && cl >= 2.0","rules"'),
  });
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...words], { cwd: place.folder });
  git("init", "-q");
  git("add", ".");
  git("commit", "-q", "--no-gpg-sign", "-m", "First");
  place.write("my specs/mixer.yaml", NARROWED);

  expect(place.run(["diff", "HEAD", "my specs"])).toMatchObject({
    status: 1,
    stderr: "",
    stdout: `Breaks
  builtin acme_mix: gate narrowed (my specs/mixer.yaml:19)
    for int acme_mix(int, int, mix_weights), int2 acme_mix(int2, int2, mix_weights)
    was cl_acme_mixer
    now cl_acme_mixer && cl >= 2.0
    lost where cl_acme_mixer && cl == 1.0

1 break among 1 change from HEAD to my specs.
`,
  });
  const widened = place.run(["diff", "narrow.json", "HEAD:my specs/model.json", "-o", "a.md"]);
  expect(widened).toMatchObject({ status: 0, stderr: "" });
  expect(place.read("a.md")).toContain("### Compatible changes\n\n- builtin `acme_mix`: gate widened");
  expect(place.run("diff HEAD HEAD").stderr).toContain("HEAD has no 'spec'; name the spec as HEAD:PATH");
  expect(place.run("diff nowhere HEAD").stderr).toContain("'nowhere': it is no file, folder or git revision");
});

test("takes a model that version 0.1.0 exported, in the library too", () => {
  const diff = diffSpecs(JSON.parse(RELEASED), [{ path: "mixer.yaml", text: NARROWED }]);
  expect(diff).toMatchObject({ scope: ["cl_acme_mixer"], changes: [{ name: "acme_mix", change: "narrowed" }] });
  expect(renderDiff(diff)).toContain("A model of version 0.1.0 does not record pragmas");
});

test.each([
  ["diff a.yaml", 2, "diff takes two specs"],
  ["diff a.yaml a.yaml --format pdf", 2, "--format takes"],
  ["diff a.yaml a.yaml", 1, "a.yaml:2:"],
])("refuses %s", (words, status, message) => {
  const result = scratch({ "a.yaml": "format: 1\nbuiltinz: []\n" }).run(words);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});
