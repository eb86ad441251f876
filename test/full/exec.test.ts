// An application that knows nothing of clspec, under `clspec exec`, on each runtime.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { withClang } from "../support/clang.ts";
import { CLI, scratch } from "../support/cli.ts";
import { toolchain } from "../support/compiler.ts";

const GRAY = resolve("examples/cmake/cl_acme_gray.yaml");
const runtimes = toolchain.runtimes.filter(({ prefix }) => prefix);
const [first] = runtimes;
const pocl = runtimes.find(({ name }) => name === "pocl");

/** The host, the layer and what is known of each device are made once. */
const shared = mkdtempSync(join(tmpdir(), "clspec exec:é "));
const host = join(shared, "host");
afterAll(() => rmSync(shared, { recursive: true }));

function exec(place, { prefix }, words, more = {}) {
  const env = {
    ...process.env,
    CLSPEC_CACHE_DIR: shared,
    CFLAGS: `-Werror -O0 "-I${prefix}/include"`,
    OCL_ICD_VENDORS: join(prefix, "etc/OpenCL/vendors"),
    LD_PRELOAD: join(prefix, "lib/libstdc++.so.6"),
    ...more,
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "exec", ...words], {
    cwd: place.folder,
    env,
    encoding: "utf8",
  });
  const facts = Object.fromEntries([...stdout.matchAll(/^(.+?): (.*)/gm)].map(([, key, value]) => [key, value]));
  return { status, stdout, stderr, facts };
}

describe.runIf(first)("clspec exec", () => {
  const cc = (...words) => execFileSync("cc", [`-I${first.prefix}/include`, ...words]);
  beforeAll(() =>
    cc(
      "test/exec/host.c",
      "-o",
      host,
      "-pthread",
      join(first.prefix, "lib/libOpenCL.so"),
      `-Wl,-rpath,${first.prefix}/lib`,
    ),
  );

  test.each(runtimes.map((one) => [one.name, one]))(
    "on %s, a host uses an extension that is only YAML",
    (_, runtime) => {
      const place = scratch({ "here.h": "#define HERE 1000" });
      const words = ["--spec", GRAY, "--keep", "kept", "--requires", "--", host];
      const { status, stderr, facts } = exec(place, runtime, [
        ...words,
        "extension",
        "faults",
        "reflection",
        "linking",
      ]);
      const { extensions, "with versions": versioned, ...others } = facts;
      expect(others).toEqual({
        result: `${5 * 1000 + "a".charCodeAt(0)}`,
        notified: "1",
        options: "-D V='a' -cl-mad-enable",
        "from its binary": "5097",

        "before a build": "-1",
        "bad option": "-43",
        "bad source": "-11",
        "its status": "-2",
        "its log": "clspec-source.cl:1:38: error: use of undeclared identifier 'N'",
        "its kernel": "-45",

        "a build with a kernel": "-59",
        "the kernel's program": "1 typedef",
        attributes: "reqd_work_group_size(2,1,1) vec_type_hint(float4)",
        // The type, and then the enumerants of cl.h for its address space, its access and its qualifiers.
        a: "real* 119B 11A3 3",
        b: "image2d_t 119B 11A1 0",
        c: "int* 119C 11A3 4",
        d: "uint 119E 11A3 0",
        "a fifth": "-49",

        linked: "10 1 number",
      });
      expect(extensions.split(/ +/).sort()).toEqual(versioned.split(" ").sort());
      expect(extensions).toMatch(/cl_khr_fp64 .* cl_amd_media_ops .*cl_acme_gray/);
      expect(extensions).not.toMatch(/cl_khr_gl_msaa_sharing|cl_arm_core_id/);
      expect(stderr).toMatch(/^ {2}extension +cl_acme_gray +k, twice$/m);
      expect(stderr).toMatch(/\nclspec: 4 programs compiled, 2 failed, 1 loaded from binaries\n$/);
      expect(status).toBe(0);

      const kept = readFileSync(place.path("kept/0001/clspec-module.spv"));
      const again = [CLI, "compile", "@clspec.flags", "-o", "-"];
      const env = { ...process.env, CLSPEC_CACHE_DIR: shared };
      expect(execFileSync(process.execPath, again, { cwd: place.path("kept/0001"), env })).toEqual(kept);
    },
  );

  // The extension promises -cl-std=CLC++, and PoCL lacks the OpenCL C 2.0 that this builds on.
  test.each(runtimes.map((one) => [one.name, one]))("on %s, C++ is offered if it would compile", (_, runtime) => {
    const offered = { listed: "1", query: "0", version: "1.0", result: "106" };
    const { facts } = exec(scratch(), runtime, ["--spec", GRAY, host, "cxx"]);
    expect(facts).toEqual(runtime === pocl ? { listed: "0", query: "-30" } : offered);
  });

  test.each(runtimes.map((one) => [one.name, one]))("on %s, a query's bits give features", (_, runtime) => {
    const sum = runtime === pocl ? "16" : "116";
    expect(exec(scratch(), runtime, ["--spec", GRAY, host, "bits"]).facts).toEqual({ reported: sum, result: sum });
  });

  test.runIf(pocl)("devices of two kinds each run what was last built for them", () => {
    const { facts } = exec(scratch(), pocl, ["-cl-ext=-all", host, "devices"], { POCL_DEVICES: "basic cpu cpu" });
    expect(facts).toEqual({ "on each device": "1 1 2" });
  });

  test("a device that takes no SPIR-V gets a message, and not the driver's compiler", () => {
    const place = scratch();
    cc("-shared", "-fPIC", "test/exec/no-spirv.c", "-o", place.path("no-spirv.so"));
    const { status, stdout, stderr } = exec(place, first, [host, "devices"], {
      OPENCL_LAYERS: place.path("no-spirv.so"),
    });
    expect(stdout).toMatch(/^error -3 /);
    expect(stderr).toMatch(/^clspec: error: '.*' takes no SPIR-V, .*\nclspec: 0 programs compiled, 1 failed\n$/);
    expect(status).toBe(1);
  });

  test("an extension that the device cannot run is not reported, and the user is told why", () => {
    const needy = `format: 1\nextension: cl_acme_needy\nsummary: More.\nrequires: [cl_khr_gl_msaa_sharing]\n`;
    const words = ["--spec", "needy.yaml", "-cl-ext=-all", host, "extension"];
    const { facts, stderr } = exec(scratch({ "needy.yaml": needy }), first, words);
    expect(facts.extensions).not.toContain("cl_acme_needy");
    expect(stderr).toContain("cannot have cl_acme_needy: it requires cl_khr_gl_msaa_sharing");
  });

  test.each([
    [["--", "sh", "-c", "exit 7", "--help"], 7, "the layer was never loaded"],
    [["--", "sh", "-c", "kill $$"], 143, "'sh' was ended by SIGTERM"],
    [["--", "no-such-program"], 1, "cannot run 'no-such-program': there is no such program"],
    [["-cl-fast-relaxd-math", "--", "true"], 2, "did you mean '-cl-fast-relaxed-math'"],
    [["--keep", "kept"], 2, "give the command to run"],
  ])("exec %j ends with %i", (words, status, message) => {
    expect(exec(scratch(), first, words)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });

  withClang("clang builds the client and the layer without a warning, and --layer needs no compiler", () => {
    const place = scratch();
    const env = { ...place.env, CC: "clang-22", CFLAGS: `-Werror -O0 "-I${first.prefix}/include"` };
    execFileSync(process.execPath, [CLI, "native", "--out-dir", place.folder], { env });
    const more = { CC: "no-such-cc", CLSPEC_CACHE_DIR: place.folder };
    const { stderr } = exec(place, first, ["--layer", "clspec-layer.so", host], more);
    expect(stderr).toBe("clspec: 0 programs compiled\n");
  });

  test("without OpenCL's headers, it says what to install", () => {
    const place = scratch();
    const { stderr } = exec(place, first, ["true"], { CFLAGS: "-nostdinc", CLSPEC_CACHE_DIR: place.folder });
    expect(stderr).toContain("needs CL/cl_layer.h; install OpenCL's headers");
  });
});
