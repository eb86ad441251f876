// Kernels' names and the layout of their parameters, beside those that clang 22 gives. Hosts are compiled with it.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { withClang } from "../support/clang.ts";
import { assemblyOf, build, rendered } from "../support/compiler.ts";

const PRELUDE = `
#ifdef WITH_CLANG
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
struct dim3 { dim3(int) {} };
int hipConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
int __hipPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = 0);
#endif
`;

/** A direct member in a dump, unless it is a bit-field without a name. */
const MEMBER = /^ *(\d+)(?: \| {3}\S.*|:\d+-\d+ \| {3}\S.*\S)$/gm;

function clang(source, ...flags) {
  const words =
    "-x hip --cuda-device-only --offload=spirv64 -nogpuinc -nogpulib -std=c++17 -w -DWITH_CLANG -S -emit-llvm -o - -";
  const { status, stdout, stderr } = spawnSync("clang-22", [...words.split(" "), ...flags], {
    input: source,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  return stdout;
}

function ours(source) {
  const result = build(source, "-x hip -w");
  expect(rendered(result)).toBe("");
  return result.reflection();
}

const kernelNames = (ir) => [...ir.matchAll(/spir_kernel void @"?([\w$.]+)/g)].map((match) => match[1]).sort();

withClang("kernels and device variables are mangled alike", () => {
  const source = PRELUDE + readFileSync("test/abi/names.hip", "utf8");
  const [ir, { kernels, variables }] = [clang(source), ours(source)];
  expect(kernels.map(({ name }) => name).sort()).toEqual(kernelNames(ir));
  expect(kernels.length).toBeGreaterThan(40);
  expect(variables.map(({ name }) => name)).toEqual(
    [...ir.matchAll(/^@(?!__hip|llvm)(\w+) =/gm)].map((match) => match[1]),
  );
});

withClang("addresses, local types and unnamed ones are mangled alike", () => {
  const source = PRELUDE + readFileSync("test/abi/addresses.hip", "utf8");
  const names = ours(source).kernels.map(({ name }) => name);
  // The addresses of members and elements, and floats, are arguments since C++20.
  expect(names.sort()).toEqual(kernelNames(clang(source, "-std=c++20")));
  expect(names.length).toBeGreaterThan(60);
});

withClang("closures and classes are laid out alike", () => {
  const source = PRELUDE + readFileSync("test/abi/layouts.hip", "utf8");
  // Each record's dump lists its members, by offset and indented by depth, and ends with its size.
  const dumps = clang(source, "-Xclang", "-fdump-record-layouts").split("*** Dumping AST Record Layout").slice(1);
  const theirs = new Map(
    dumps.map((dump) => {
      const [, name] = /\| (?:struct|class|union) (.*?)(?: \(empty\))?\n/.exec(dump);
      const offsets = [...dump.split("sizeof=")[0].matchAll(MEMBER)].map((match) => Number(match[1]));
      const [, size, align] = /sizeof=(\d+), dsize=\d+, align=(\d+)/.exec(dump);
      return [
        name.replace(/^.*\(lambda at <stdin>/, "(lambda at ").replace("at :", "at "),
        { size: +size, align: +align, offsets: offsets.sort((a, b) => a - b) },
      ];
    }),
  );
  const parameters = ours(source).kernels.map(({ parameters }) => parameters[0]);
  expect(parameters.length).toBeGreaterThan(20);
  for (const { type, size, align, members } of parameters)
    expect({ size, align, offsets: members.map(({ offset }) => offset).sort((a, b) => a - b) }, type).toEqual(
      theirs.get(type),
    );
});

withClang("traits and types are alike", () => {
  const source = PRELUDE + readFileSync("test/abi/traits.hip", "utf8");
  expect(ours(source).kernels.map(({ name }) => name)).toEqual(kernelNames(clang(source)));
});

withClang("C++ for OpenCL is mangled alike, with and without the generic address space", () => {
  const written = readFileSync("test/abi/names.clcpp", "utf8");
  const withoutGeneric = written.replace(/.*(private|generic| ndrange_t|any\().*/g, "");
  for (const [source, features] of [
    [written, "+all"],
    [withoutGeneric, "-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue"],
  ]) {
    const flags = `-cl-std=CLC++2021 -cl-ext=${features}`;
    const words = `-cc1 -triple spirv64 -x clcpp -finclude-default-header -fdeclare-opencl-builtins -emit-llvm -o - ${flags}`;
    const { stdout, stderr } = spawnSync("clang-22", words.split(" "), { input: source, encoding: "utf8" });
    const theirs = [...stdout.matchAll(/^(?:define|declare) .*? @(?!llvm|__clang)(\w+)\(/gm)].map((match) => match[1]);
    const linked = [...assemblyOf(source, `${flags} --library`).matchAll(/LinkageAttributes "(\w+)"/g)];
    expect(theirs.length, stderr).toBeGreaterThan(10);
    expect(linked.map((match) => match[1]).sort()).toEqual(theirs.sort());
  }
});
