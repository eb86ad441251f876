// Spec files written for the first release keep their meaning.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";

const OLD = readFileSync("test/released/cl_acme_old_keys.yaml", "utf8");

test("the keys that `emit` replaced still emit", () => {
  const source = `global int counter __attribute__((old_volatile));
    __attribute__((old_cold)) int one(int x) { return x + counter; }
    __attribute__((old_size(16))) kernel void k(global int *p) { *p = one(*p); }`;
  const { stdout, stderr } = scratch({ "s.yaml": OLD }).run("compile --spec s.yaml -cl-std=CL2.0 -S -o - -", source);
  expect(stderr).toBe("");
  for (const text of [/OpExecutionMode \S+ SubgroupSize 16/, /OpFunction \S+ DontInline/, /OpDecorate \S+ Volatile/])
    expect(stdout).toMatch(text);
});

test("`given` and `omitted` still gate an optional parameter", () => {
  const place = scratch({ "s.yaml": OLD });
  const status = (version, call) =>
    place.run(`compile --spec s.yaml -cl-std=CL${version} -S -o - -`, `kernel void k(global int *p) { *p = ${call}; }`)
      .status;
  expect(["1.2", "2.0"].map((version) => status(version, "old_scale(*p, 5)"))).toEqual([1, 0]);
  expect(["1.2", "2.0"].map((version) => status(version, "old_scale(*p)"))).toEqual([0, 1]);
});

test("a fault under an older key points at its word", () => {
  const place = scratch({ "s.yaml": OLD.replace("DontInline", "DontInlin").replace("omitted: cl", "omitted: lc") });
  const { stderr } = place.run("check s.yaml");
  expect(stderr).toMatch(/^s.yaml:7:54: error: .*'DontInline'/m);
  expect(stderr).toMatch(/^s.yaml:13:\d+: error: /m);
});
