import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

/** The generated test cases, one suite for each spec file that has builtins. */
export const allSuites = readdirSync("generated/tests").map((name) =>
  parse(readFileSync(`generated/tests/${name}`, "utf8")),
);

/** Those in OpenCL C. */
export const suites = allSuites.filter(({ dialect }) => !dialect);

export const failuresIn = (outcomes) =>
  outcomes
    .filter(({ status }) => status === "failed")
    .map(({ subject, reason, runtime }) => `${subject}: ${reason}${runtime ? ` (${runtime})` : ""}`);
