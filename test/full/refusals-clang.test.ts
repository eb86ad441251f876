// Where clang's verdict on the programs of test/refusals/ is not the specification's, their remarks say so.

import { expect } from "vitest";
import { clang, withClang } from "../support/clang.ts";
import { scratch } from "../support/cli.ts";
import { refusals } from "../support/refusals.ts";

withClang.each([...new Set(refusals.map(({ flags }) => flags))])("with %s", (flags) => {
  const cases = refusals.filter((one) => one.flags === flags);
  const files = Object.fromEntries(
    cases.flatMap(({ wrong, right }, i) => [
      [`wrong${i}`, wrong],
      [`right${i}`, right],
    ]),
  );
  const options = [
    "-fsyntax-only",
    "-nostdsysteminc",
    "-finclude-default-header",
    "-fdeclare-opencl-builtins",
    ...flags.split(" "),
  ];
  const { folder } = scratch(files);
  // A missing header silences clang for the files after it.
  const alone = Object.keys(files).filter((name) => files[name].startsWith("#include"));
  const batches = [Object.keys(files).filter((name) => !alone.includes(name)), ...alone.map((name) => [name])];
  const stderr = batches.map((names) => clang([...options, ...names], { cwd: folder }).stderr).join("");
  const accepts = (name) => !new RegExp(`^${name}:\\S+ (fatal )?error`, "m").test(stderr);
  expect(cases.filter((_, i) => !accepts(`right${i}`))).toEqual([]);
  expect(cases.filter(({ remark }, i) => accepts(`wrong${i}`) !== remark.includes("clang accepts"))).toEqual([]);
});
