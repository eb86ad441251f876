// The cache of `compile --spec` can make a compile quicker, and nothing else.

import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";

const FILES = { "a.yaml": "format: 1\nmacros: {ANSWER: 4242}\n", "k.cl": "ANSWER" };
const COMMAND = "compile --spec a.yaml -E -P k.cl";
const RIGHT = { status: 0, stdout: "4242\n", stderr: "" };

test("a damaged entry is a miss, and is mended", () => {
  const place = scratch(FILES);
  place.run(COMMAND);
  const entry = `.cache/${readdirSync(place.path(".cache"))[0]}`;
  const whole = place.read(entry);
  for (const damaged of [whole.slice(0, -200), whole.replace('"4242"', '"4243"'), whole.replace(/\n[^]*/, "\n")]) {
    expect(damaged).not.toBe(whole);
    place.write(entry, damaged);
    expect(place.run(COMMAND)).toMatchObject(RIGHT);
    expect(place.read(entry)).toBe(whole);
  }

  rmSync(place.path(entry));
  mkdirSync(place.path(entry));
  expect(place.run(COMMAND)).toMatchObject(RIGHT);
});

test.each([
  ["does not exist", ""],
  ["is unknown", 'require("node:os").homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };'],
])("a home that %s means no cache", (_, prelude) => {
  const place = scratch({ ...FILES, "prelude.cjs": prelude });
  const home = place.path("home");
  Object.assign(place.env, {
    CLSPEC_CACHE_DIR: "",
    XDG_CACHE_HOME: "",
    LOCALAPPDATA: "",
    HOME: home,
    USERPROFILE: home,
  });
  place.env.NODE_OPTIONS = "-r ./prelude.cjs";
  expect(place.run(COMMAND)).toMatchObject(RIGHT);
  expect(place.exists("home")).toBe(false);
});
