// Different functions get different names in a module, or an error.

import { expect, test } from "vitest";
import { assemblyOf, build, rendered } from "../support/compiler.ts";

const overloads = (...parameters) =>
  parameters.map((one) => `__attribute__((overloadable)) void f(${one}) {}`).join("\n");
const exported = (source) =>
  [...assemblyOf(source, "-cl-std=CL2.0").matchAll(/LinkageAttributes "(.*)" Export/g)].map((match) => match[1]);

test("an enumeration without a tag goes by its typedef", () => {
  const source = `typedef enum { a } A; typedef enum { b } B; enum C { c };\n${overloads("A x", "B x", "enum C x")}`;
  expect(exported(source)).toEqual(["_Z1f1A", "_Z1f1B", "_Z1f1C"]);
});

test("restrict below a parameter is part of the name", () => {
  const source = overloads("global int *restrict *p", "global int **p");
  expect(exported(source)).toEqual(["_Z1fPU3AS4rPU3AS1i", "_Z1fPU3AS4PU3AS1i"]);
});

test("functions that the ABI gives one name are refused", () => {
  const source = overloads("read_only pipe int p", "read_only pipe float p");
  expect(rendered(build(source, "-cl-std=CL2.0"))).toContain(
    "2:36: error: two functions would be linked as '_Z1f8ocl_pipe'",
  );
});
