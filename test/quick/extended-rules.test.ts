// Rules that an extension adds to a builtin or an operator that exists without it.

import { describe, expect, test } from "vitest";
import { compile, disassemble, parseCompileFlags } from "../../core/index.ts";
import { explain } from "../../generator/reference/explain.ts";
import { assemblyOf, rendered } from "../support/compiler.ts";
import { faultsIn, model, root, specWith } from "../support/model.ts";

describe("a shipped rule", () => {
  test.each([
    ["SPV_KHR_fma", "float4", "*p = fma(p[1], p[2], p[3]);", "OpFmaKHR"],
    ["SPV_INTEL_ternary_bitwise_function", "uint2", "*p = bitselect(p[1], p[2], p[3]);", "OpBitwiseFunctionINTEL"],
    ["SPV_KHR_no_integer_wrap_decoration", "int", "*p = p[1] + p[2];", "NoSignedWrap"],
    ["SPV_KHR_no_integer_wrap_decoration", "long", "*p *= p[1];", "NoSignedWrap"],
    ["SPV_KHR_no_integer_wrap_decoration", "int", "++*p;", "NoSignedWrap"],
  ])("of %s applies only where that is allowed: %s %s", (extension, type, statement, sign) => {
    const source = `kernel void k(global ${type} *p) { ${statement} }`;
    expect(assemblyOf(source, `--spirv-ext=+${extension}`)).toContain(sign);
    expect(assemblyOf(source)).not.toContain(sign);
  });

  test.each([
    ["uint", "*p = p[1] + p[2];"],
    ["int4", "*p = p[1] + p[2];"],
    ["int", "*p = add_sat(p[1], p[2]) ^ mad24(p[1], p[2], p[3]);"],
  ])("leaves alone what it does not name: %s %s", (type, statement) => {
    const source = `kernel void k(global ${type} *p) { ${statement} }`;
    expect(assemblyOf(source, "--spirv-ext=+SPV_KHR_no_integer_wrap_decoration")).not.toContain("NoSignedWrap");
  });

  test("applies in C++", () => {
    const source = "__global__ void k(int *p) { *p = p[1] - p[2]; }";
    expect(assemblyOf(source, "-x hip --spirv-ext=+SPV_KHR_no_integer_wrap_decoration")).toContain("NoSignedWrap");
  });
});

test("explain shows a rule with what it extends, and with its extension", () => {
  expect(explain(root, model, "fma", false)).toMatch(/fma: added rules, 18 overloads[^]*OpFmaKHR\(a, b, c\)/);
  expect(explain(root, model, "operator-", false)).toContain("decorate(OpSNegate(a), NoSignedWrap)");
  expect(explain(root, model, "SPV_KHR_fma", false)).toMatch(/adds rules to +fma/);
});

describe("a user's rule", () => {
  const fileWith = (entry) => `format: 1
extension: cl_acme_fast
summary: Quicker arithmetic.
builtins:
  - {summary: Quicker., no_examples: None., ${entry}}
`;

  test.each([
    ['signature: float sqrt(float x), extends: true, lower: [{op: "std.native_sqrt(x)"}]', "sqrt(*p)", "native_sqrt"],
    [
      'signature: "float operator/(float a, float b)", lower: [{body: "return a * native_recip(b);"}]',
      "1 / *p",
      "native_recip",
    ],
    [
      'signature: int operator cast(float x), lower: [{body: "return convert_int_sat(x);"}]',
      "(int)*p",
      "SaturatedConversion",
    ],
  ])("%s", (entry, expression, sign) => {
    const spec = specWith(fileWith(entry));
    const assemblyWith = (flag) => {
      const result = compile(spec, `kernel void k(global float *p) { *p = ${expression}; }`, parseCompileFlags([flag]));
      expect(rendered(result)).toBe("");
      return disassemble(result.module, spec.grammar);
    };
    expect(assemblyWith("-cl-ext=+cl_acme_fast")).toContain(sign);
    expect(assemblyWith("-cl-ext=-cl_acme_fast")).not.toContain(sign);
  });

  test.each([
    ["signature: int sqrt(int x), extends: true, lower: [{op: x}]", "there is no 'int sqrt(int)' to extend"],
    ['signature: "char operator+(char a, char b)", lower: [{op: a}]', "once it has converted the operands"],
    ['signature: "int operator&&(int a, int b)", lower: [{op: a}]', "cannot have rules"],
    ['signature: "int operator*(int a)", lower: [{op: a}]', "takes 2 operands"],
  ])("is refused: %s", (entry, message) => {
    expect(faultsIn(fileWith(entry)).join()).toContain(message);
  });
});
