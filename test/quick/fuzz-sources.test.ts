// Whatever the source, the result is a valid module or a located error.

import fc from "fast-check";
import { test } from "vitest";
import { checkCompile, checkLines, fuzz } from "../support/fuzz.ts";
import * as cxx from "../support/fuzz-cxx.ts";
import * as inputs from "../support/fuzz-inputs.ts";

const check = ({ source, flags }) => checkCompile(source, flags);

test("any characters", () => {
  const text = fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "binary" }));
  fuzz(500, text, (source) => checkCompile(source, ""));
});

test("directives and macros", () => {
  const readFile = (path) => (path === "h" ? "#if A\nF(" : undefined);
  fuzz(1500, inputs.preprocessorInputs, (source) => {
    checkCompile(source, "", { readFile });
    return checkCompile(source, "-E", { readFile });
  });
});

test("OpenCL C: expressions", () => fuzz(100, inputs.openclExpressions, checkLines));
test("OpenCL C: declarations", () => fuzz(1000, inputs.openclDeclarations, check));
test("OpenCL C: mutated programs", () => fuzz(150, inputs.mutants(inputs.OPENCL_SEEDS, inputs.OPENCL_WORDS), check));
test("C++: expressions", () => fuzz(30, cxx.cxxExpressions, checkLines));
test("C++: declarations", () => fuzz(30, cxx.cxxDeclarations, checkLines));
test("C++: mutated HIP and SYCL", () => fuzz(80, cxx.cxxMutants, check));
