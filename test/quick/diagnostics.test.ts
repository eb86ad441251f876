// Compiles test/diagnostics/*.cl. A line that ends in `// error: TEXT` or `// warning: TEXT` must get just that
// diagnostic, and no other line may get any.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { build, rendered } from "../support/compiler.ts";

test.each(readdirSync("test/diagnostics"))("%s", (name) => {
  const source = readFileSync(`test/diagnostics/${name}`, "utf8");
  const { diagnostics } = build(source, /^\/\/ flags: (.*)/.exec(source)?.[1], { errorLimit: 0 });
  const expected = source.split("\n").flatMap((text, index) => {
    const [, severity, words] = /\/\/ (error|warning): (.*)/.exec(text) ?? [];
    return severity ? [[index + 1, severity, expect.stringContaining(words)]] : [];
  });
  const actual = diagnostics.map(({ range, severity, message }) => [range?.line, severity, message]);
  expect(actual.sort((a, b) => a[0] - b[0])).toEqual(expected);
});

test("a diagnostic shows its line, a caret, and the macros that it came through", () => {
  expect(rendered(build("#define TWICE(x) ((x) + missing)\nint f(int n) {\n\treturn TWICE(n);\n}\n"))).toBe(
    [
      "test.cl:3:9: error: use of undeclared identifier 'missing'",
      "    3 | \treturn TWICE(n);",
      "      | \t       ^~~~~",
      "test.cl:1:25: note: expanded from macro 'TWICE'",
      "    1 | #define TWICE(x) ((x) + missing)",
      "      |                         ^~~~~~~",
      "",
    ].join("\n"),
  );
});

test("a closed gate names each way to open it, with its flag", () => {
  const [{ message, notes }] = build("int f(int x) { return bit_reverse(x); }", "-cl-ext=-all").diagnostics;
  expect(message).toBe("'bit_reverse' requires cl_khr_extended_bit_ops or OpenCL C 3.1 or later");
  expect(notes[0].message).toBe("use -cl-ext=+cl_khr_extended_bit_ops or -cl-std=CL3.1");
});

test.each([
  ["", "warning"],
  ["-w", undefined],
  ["-Werror", "error"],
  ["-Werror -Wno-error=macro-redefined", "warning"],
  ["-Werror=macro-redefined", "error"],
  ["-Wall -Wno-macro-redefined", undefined],
])("with '%s' a warning is a %s", (flags, severity) => {
  expect(build("#define A 1\n#define A 2\n", flags).diagnostics[0]?.severity).toBe(severity);
});

test("errors stop at the limit", () => {
  const { diagnostics } = build("int f(void) {" + "a;".repeat(100) + "}", "-ferror-limit=3");
  expect(diagnostics.map(({ code }) => code)).toEqual(["name", "name", "name", "limit"]);
});

test.each([
  ["-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_pipes", "__opencl_c_pipes requires __opencl_c_generic_address_space"],
  ["-cl-std=CL3.0 -cl-ext=+cl_khr_fp64,-__opencl_c_fp64", "cl_khr_fp64 and __opencl_c_fp64 must be on or off together"],
  ["-cl-std=CL2.0 -cl-ext=-__opencl_c_pipes", "__opencl_c_pipes is mandatory in OpenCL C 2.0"],
  ["-cl-ext=+cl_khr_fp61", "did you mean 'cl_khr_fp16'?"],
  ["--spirv-ext=+SPV_KHR_bit_instruction", "did you mean 'SPV_KHR_bit_instructions'?"],
])("%s is refused", (flags, message) => {
  expect(build("", flags).diagnostics[0].message).toContain(message);
});

test("a character that cannot be seen is named by its number", () => {
  expect(build("constant int a = \u200b1;").diagnostics[0].message).toBe("unexpected character U+200B");
});
