import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compareRuntime } from "../../audit/compiler.ts";
import { plainWriter } from "../../core/index.ts";
import { exportPortable } from "../../generator/export/portable/index.ts";
import { Planner } from "../../generator/export/portable/plan.ts";
import { callablesOf, groupBy } from "../../generator/model/catalog.ts";
import { formatGuard } from "../../generator/reference/c-guards.ts";
import { Selection } from "../../generator/reference/selection.ts";
import { withClang } from "../support/clang.ts";
import { scratch } from "../support/cli.ts";
import { build, rendered, runKernel, spec, toolchain, withRuntime } from "../support/compiler.ts";
import { model, root } from "../support/model.ts";

const writer = plainWriter(spec);
const headerOf = (...names) => exportPortable(root, new Selection(model, names), writer).content;
const whole = headerOf();

/** What clang says of a program. */
function clang(source, flags = "-cl-std=CL1.2") {
  const words = `-target spirv64 -fsyntax-only -Wall -Wextra ${flags} -x cl -`.split(" ");
  return spawnSync("clang-22", words, { input: source, encoding: "utf8" }).stderr;
}

let vendor;
const vendorExport = () => (vendor ??= exportVendorFile());

function exportVendorFile() {
  const place = scratch({ "acme.yaml": readFileSync("test/support/portable.yaml") });
  const { status, stdout, stderr } = place.run("export portable cl_acme_plain --spec acme.yaml");
  expect(status, stderr).toBe(0);
  return { header: stdout, notes: stderr };
}

withClang("it gives clang 22 bit_reverse in OpenCL C 1.2, and leaves it to clang in 2.0", () => {
  const kernel = "kernel void k(global uint *p) { *p = bit_reverse(*p); }\n";
  const header = headerOf("cl_khr_extended_bit_ops");
  expect(clang(kernel)).toContain("undeclared identifier 'bit_reverse'");
  expect(clang(`${header}#ifdef cl_khr_extended_bit_ops\n${kernel}#else\n#error\n#endif\n`)).toBe("");
  const definition = "__attribute__((overloadable)) uint bit_reverse(uint x) { return x; }";
  expect(clang(header + definition)).toContain("redefinition");
  expect(clang(header + definition, "-cl-std=CL2.0")).toBe("");
});

withClang.each(["1.0", "3.0", "3.0 -Xclang -cl-ext=-all", "2.0 -cl-no-stdinc -include opencl-c.h"])(
  "clang 22 takes the whole header twice with -cl-std=CL%s, and keeps its own overloads",
  (flags) => {
    const kernel = "kernel void k(global float4 *p) { p->x = dot(*p, *p) + dot((uchar4)1, (uchar4)2); }";
    expect(clang(whole + whole + kernel, `-cl-std=CL${flags}`)).toBe("");
  },
);

withClang("two headers can have builtins in common, and a part of an extension does not define its macro", () => {
  const [first, second] = [headerOf("cl_amd_media_ops2"), headerOf("cl_amd_media_ops")];
  const lacking = "#undef cl_amd_media_ops\n#undef cl_amd_media_ops2\n";
  const between = "#ifdef cl_amd_media_ops\n#error\n#endif\nulong f(void) { return amd_qsad(1ul, 2u, 3ul); }\n";
  expect(clang(`${lacking}${first}${between}${second}uint g(void) { return amd_lerp(1u, 2u, 3u); }`)).toBe("");
});

withClang("a program's macros do not reach it, and come back after it", () => {
  const names = "x y lo s0 a b i mask count size step U overloadable always_inline convergent first".split(" ");
  const macros = names.map((name, index) => `#define ${name} ${index}\n`).join("");
  const check = `typedef char kept[${names.map((name, index) => `${name} == ${index}`).join(" && ")} ? 1 : -1];`;
  expect(clang(macros + whole + check, "-cl-std=CL2.0")).toBe("");
});

test("no primitive is left, and clspec takes it as it would any program", () => {
  expect(whole.match(/\b__(as|convert|bits|bytes|lanes|like|element|(un)?signed|is_\w+|intel_\w+)\(.*/g)).toBeNull();
  expect(rendered(build(whole, "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_subgroups,+cl_khr_fp16 -fsyntax-only"))).toBe("");
});

test("what a vendor's file has no portable form for is listed, and keeps the macro undefined", () => {
  const { header, notes } = vendorExport();
  expect(notes.split("\n").map((line) => line.replace(/.* leaves out /, ""))).toEqual([
    "acme_native: the spec gives no portable body",
    "acme_dependent: the body needs what only a compiler with the extension has",
    "acme_shared: the body declares local memory, as only a kernel can",
    "acme_handle: no header can add this to a compiler",
    "",
  ]);
  expect(header).toMatch(/Left out, since the spec gives no portable body:\n \* +acme_native\n/);
  expect(header).not.toContain("#define cl_acme_plain ");
  expect(header).not.toMatch(/\bv\[|\(\*p\)\[/);
});

withRuntime("a vendor's bodies compute the same in a runtime's own compiler", () => {
  const { header } = vendorExport();
  const kernel = `int twice;
    kernel void k(global int4 *p, global int *out) {
      int results[] = {acme_nibbles((uchar4)0x12).w, acme_nibbles(0x12), acme_lanes((int4)2, p, 1),
        acme_pick(9, 2, ACME_LEFT), acme_pick(9, 2), acme_size(1), acme_size(2), acme_size(3)};
      for (int i = 0; i < 8; i++) out[i] = results[i];
    }`;
  expect(runKernel(header + header + kernel, [new Int32Array(4), new Int32Array(8)])).toEqual([
    [0, 12, 0, 0],
    [6, 7, 19, 7, 2, 10, 20, 30],
  ]);
});

withClang("a constant outside its range is refused", () => {
  const { header } = vendorExport();
  expect(clang(`${header}int f(void) { return acme_size(3); }`)).toBe("");
  expect(clang(`${header}int f(void) { return acme_size(4); }`)).toMatch(/error: 'level' must be/);
});

const planner = new Planner(model, writer);
const extensionOf = ({ builtin }) => builtin.place.file.document.extension;
const isDefined = (callable) => planner.planOf(callable).definitions.length > 0;

/** `CLSPEC_PORTABLE=all` tries every extension, which takes minutes, and any other value those that it lists. */
const asked = process.env.CLSPEC_PORTABLE ?? "cl_khr_integer_dot_product";
const extensionsToRun =
  asked === "all" ? [...new Set(callablesOf(model).filter(isDefined).map(extensionOf))] : asked.split(",");

withRuntime.each(extensionsToRun)(
  "the spec's examples hold in a runtime's own compiler, for each builtin that the header defines of %s",
  (extension) => {
    const defined = callablesOf(model).filter((one) => extensionOf(one) === extension && isDefined(one));
    const openers = model.gateContributions
      .filter(({ name }) => model.scope.atoms.find(name).place.file.document.extension === extension)
      .map(({ file }) => file.document.extension);
    const extensions = [...new Set([extension, ...openers])];
    const required = (model.features.get(extension).row.requires ?? []).filter((name) => name.startsWith("cl_"));
    const features = [...model.features].flatMap(([name, { row }]) => (row.extension === extension ? name : []));
    const guards = defined.flatMap((one) =>
      planner.planOf(one).definitions.map(({ when }) => formatGuard(when) || "1"),
    );
    // The header is to define even what the runtime has, and the audit is to try extensions that it gives only in part.
    const { path } = scratch({
      "forced.h": [
        ...[...extensions, ...features].map((name) => `#undef ${name}`),
        headerOf(extension, ...required),
        `#if (${[...new Set(guards)].join(") || (")})`,
        ...extensions.map((name) => `#ifndef ${name}\n#define ${name} 1\n#endif`),
        "#endif",
      ].join("\n"),
    });
    const byName = groupBy(defined, ({ overload }) => overload.name);
    const trial = { only: [...byName.keys()], includes: [path("forced.h")], spec, seconds: 300 };
    const { about } = compareRuntime(model, toolchain.runtime, trial);

    const unproved = [...byName].flatMap(([name, own]) => {
      const { tally, findings } = about(own.map(({ overload }) => overload));
      // Intel's compiler crashes on a work-group broadcast of half, and on some collectives that no kernel calls.
      const crashes = findings.filter(({ detail }) => detail.endsWith("crashes during the build"));
      const allHold = tally.passed === tally.examples || crashes.length > 0;
      const isProved = tally.passed > 0 && allHold && crashes.length === findings.length;
      return isProved ? [] : `${name}: ${JSON.stringify(tally)} ${findings.map(({ detail }) => detail).join("; ")}`;
    });
    expect(byName.size).toBeGreaterThan(0);
    expect(unproved).toEqual([]);
  },
);
