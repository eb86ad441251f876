// clang 22 as a second opinion.

import { spawnSync } from "node:child_process";
import { test } from "vitest";

export const withClang = test.runIf(!spawnSync("clang-22", ["--version"]).error);

/** Runs the front end alone, which takes several files in one process. */
export const clang = (words, options = {}) =>
  spawnSync("clang-22", ["-cc1", "-triple", "spirv64", "-x", "cl", ...words], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    ...options,
  });

const TOKEN =
  /(?:L|u8?|U)?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\.?\d(?:[eEpP][-+]|[\w.])*|[\w$]+|\.\.\.|<<=?|>>=?|->|\+\+|--|&&|\|\||##|[-+*/%&|^<>=!]=|\S/g;

/** The tokens of -E's output, without its line markers. */
export const tokensOf = (text) => text.replace(/^# \d.*/gm, "").match(TOKEN) ?? [];
