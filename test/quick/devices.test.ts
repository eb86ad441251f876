import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { profileOptions, readProfile } from "../../core/driver/device-profile.ts";
import { deviceOptions, disassemble, parseCompileFlags } from "../../core/index.ts";
import { scratch } from "../support/cli.ts";
import { build, rendered, spec } from "../support/compiler.ts";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const followsSchema = new Ajv().compile(readJson("spec/schema/device.json"));

const device = (name, changes = {}) => ({
  name,
  versions: [120, 300],
  features: new Set(),
  spirvVersion: 120,
  spirvExtensions: new Set(),
  capabilities: new Set(["Int64", "Int8", "Float64"]),
  ...changes,
});
const optionsFor = (devices, flags = "") =>
  deviceOptions(devices, spec.features, parseCompileFlags(flags.split(" ").filter(Boolean)));
const errorsOf = (source, devices, flags) => rendered(build(source, "", optionsFor(devices, flags)));

const DOUBLES = "kernel void k(global double *p) { *p = 1; }";

test("several devices mean what they share, under either name of a feature", () => {
  const a = device("a", {
    features: new Set(["cl_khr_fp64", "cl_acme_unheard_of"]),
    spirvExtensions: new Set(["SPV_ACME_x"]),
  });
  const b = device("b", { features: new Set(["__opencl_c_fp64"]), versions: [120, 200], spirvVersion: 100 });
  expect(optionsFor([a, b])).toMatchObject({ version: 120, spirvVersion: 100 });
  expect(errorsOf(DOUBLES, [a])).toBe("");
  expect(errorsOf(DOUBLES, [a, b])).toBe("");
  expect(errorsOf(DOUBLES, [a, device("c")])).toContain("requires __opencl_c_fp64, which the device 'c' lacks");
});

test("explicit flags apply on top, and the device is blamed only for what it lacks", () => {
  expect(errorsOf(DOUBLES, [device("a")], "-cl-ext=+cl_khr_fp64")).toBe("");
  const wide = device("a", { features: new Set(["cl_khr_fp64"]) });
  expect(errorsOf(DOUBLES, [wide], "-cl-ext=-cl_khr_fp64")).toMatch(/requires __opencl_c_fp64\n/);
});

test("a version or pointer size that a device lacks is refused", () => {
  expect(() => optionsFor([device("a")], "-cl-std=CL2.0")).toThrow("'a' lacks OpenCL C 2.0; choose from 1.2, 3.0");
  expect(() => optionsFor([device("a")], "--spirv-version=1.3")).toThrow("'a' lacks SPIR-V 1.3; it takes up to 1.2");
  const [narrow, wide] = [32, 64].map((addressBits) => device(`d${addressBits}`, { addressBits }));
  expect(errorsOf('_Static_assert(sizeof(size_t) == 4, ""); kernel void k(void) {}', [narrow])).toBe("");
  expect(() => errorsOf("", [narrow], "--target=spirv64")).toThrow("'d32' has 32-bit pointers");
  expect(() => errorsOf("", [narrow, wide])).toThrow("differ in the size of a pointer");
});

test("a capability or SPIR-V version that a device cannot take is a located error", () => {
  expect(errorsOf("kernel void k(global int *p) {\n  *p = ((global short *)p)[1];\n}", [device("a")])).toMatch(
    /^test.cl:2:\d+: error: this requires SPIR-V's capability Int16, which the device 'a' lacks/,
  );
  const shuffles = device("a", { features: new Set(["cl_khr_subgroup_shuffle"]) });
  const message = errorsOf("kernel void k(global int *p) {\n  *p = sub_group_shuffle(*p, 0);\n}", [shuffles]);
  expect(message).toMatch(/^test.cl:2:8: error: .* requires SPIR-V 1.3 or later, which the device 'a' lacks/);
  expect(message).not.toContain("--spirv-version");
});

test("the shipped profiles follow the schema", () => {
  for (const file of readdirSync("devices")) {
    const profile = readJson(`devices/${file}`);
    expect(followsSchema(profile) || followsSchema.errors).toBe(true);
    expect(`${profile.name}.json`).toBe(file);
  }
});

const PROFILE = { format: 1, name: "mine", opencl_c: [1.2, 2.0], spirv: { version: 1.0 } };

test.each([
  ['{\n  "features": ["a", "b",]\n}', "2:25"],
  ["{\r\n  \"name\": 'mine'\r\n}", "2:11"],
  ['{\n  "name": "mine",\n  // A comment.\n}', "3:3"],
  ['{\n  "name": "mine"\n', "3:1"],
  ['{"format": 1}\n}', "2:1"],
  ['{"name": "mi\nne"}', "1:13"],
])("%j stops being JSON at %s", (text, place) => {
  expect(() => readProfile("p.json", text)).toThrow(`p.json:${place}: this is not JSON`);
});

test.each([
  [{ format: 2 }, "p.json:2:3: 'format' must be 1"],
  [{ opencl_c: "3.0" }, "p.json:4:3: 'opencl_c' must be a list of versions"],
  [{ spirv: { version: 1.9 } }, "p.json:9:5: 'version' must be a version of SPIR-V"],
  [{ spirv: {} }, "p.json:8:3: 'version' is missing"],
  [{ extentions: [] }, "p.json:11:3: unknown key 'extentions'; did you mean 'extensions'?"],
])("the reader and the schema both refuse %j", (changes, message) => {
  const profile = { ...PROFILE, ...changes };
  expect(() => readProfile("p.json", JSON.stringify(profile, undefined, 2))).toThrow(message);
  expect(followsSchema(profile)).toBe(false);
});

test("compile --device takes a name or a file", () => {
  const place = scratch({
    "mine.json": `\ufeff{"format": 1, "name": "mine", "opencl_c": [1.2, 2.0], "spirv": {"version": 1.0}}\r\n`,
    "cut.json": '{\n"format": 1,,',
    "k.cl": DOUBLES,
  });
  expect(place.run("compile --device=mine.json -E -", "__OPENCL_C_VERSION__").stdout.trim()).toMatch(/200$/);
  expect(place.run("compile --device opencl-1.2 -cl-ext=+cl_khr_fp64 k.cl")).toMatchObject({ status: 0, stderr: "" });
  expect(place.run("compile --device opencl-3 k.cl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did you mean"),
  });
  expect(place.run("compile --device cut.json k.cl").stderr).toContain("cut.json:2:13: this is not JSON");
});

// As clinfo writes it: one key for all the versions.
const CLINFO = `{"platforms": [{}], "devices": [{"online": [
  {"CL_DEVICE_NAME": "New", "CL_DEVICE_VERSION": "OpenCL 3.0", "CL_DEVICE_ADDRESS_BITS": 64,
   "CL_DEVICE_OPENCL_C_ALL_VERSIONS": {"OpenCL C": {"version": "3.0.0"}, "OpenCL C": {"version": "1.2.0"}},
   "CL_DEVICE_OPENCL_C_FEATURES": {"__opencl_c_generic_address_space": {"version": "3.0.0"}},
   "CL_DEVICE_IL_VERSION": "SPIR-V_1.2 SPIR-V_1.0", "CL_DEVICE_EXTENSIONS": "cl_khr_extended_bit_ops  cl_acme_widget "},
  {"CL_DEVICE_NAME": "Old", "CL_DEVICE_VERSION": "OpenCL 2.0", "CL_DEVICE_OPENCL_C_VERSION": "OpenCL C 2.0 ",
   "CL_DEVICE_IMAGE_SUPPORT": true, "CL_DEVICE_EXTENSIONS": "cl_khr_fp64"}]}]}`;

test("import device makes a profile that compiles", () => {
  const place = scratch({ "clinfo.json": CLINFO, "k.cl": "kernel void k(global int *p) { *p = bit_reverse(*p); }" });
  expect(place.run("import device clinfo.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--index 1  Old"),
  });
  place.run("import device clinfo.json --index 0 -o new.json");
  const profile = JSON.parse(place.read("new.json"));
  expect(followsSchema(profile) || followsSchema.errors).toBe(true);
  expect(profile).toMatchObject({
    name: "new",
    opencl_c: ["1.2", "3.0"],
    extensions: ["cl_acme_widget", "cl_khr_extended_bit_ops"],
    spirv: { version: "1.2", capabilities: expect.arrayContaining(["GenericPointer"]) },
  });
  expect(place.run("compile --device new.json -S -o - k.cl").stdout).toContain("OpBitReverse");

  const old = place.run("import device - --index 1", CLINFO);
  expect(old.stderr).toContain("reports no SPIR-V version");
  expect(JSON.parse(old.stdout).features).toEqual(
    expect.arrayContaining(["__opencl_c_pipes", "__opencl_c_read_write_images", "__opencl_c_fp64"]),
  );
});

function capabilitiesOn(profile, source, flags) {
  const whole = { ...readJson("devices/opencl-3.0.json"), spirv: { version: "1.4" }, ...profile };
  const result = build(source, "", profileOptions([whole], spec, parseCompileFlags(flags.split(" "))));
  expect(rendered(result)).toBe("");
  return disassemble(result.module, spec.grammar).match(/(?<=OpCapability )(Atomic|Dot)\w+/g);
}

test("each capability steers the rules, and not its whole SPIR-V extension", () => {
  const source =
    "__global__ void k(double *d, float *f) { atomicAdd(d, 1.0); atomicAdd(f, 1.0f); atomicMax(f, 1.0f); }";
  const features = ["fp64", "int64", "generic_address_space", "atomic_scope_device"].map(
    (name) => `__opencl_c_${name}`,
  );
  const extensions = ["cl_ext_float_atomics", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"];
  const onlyAdd = [...features, "__opencl_c_ext_fp32_global_atomic_add"];
  const both = {
    version: "1.4",
    extensions: ["SPV_EXT_shader_atomic_float_add", "SPV_EXT_shader_atomic_float_min_max"],
  };
  expect(capabilitiesOn({ features: onlyAdd, extensions }, source, "-x hip")).toEqual(["AtomicFloat32AddEXT"]);
  expect(capabilitiesOn({ features, extensions }, source, "-x hip")).toBeNull();
  expect(capabilitiesOn({ features, extensions, spirv: both }, source, "-x hip")).toHaveLength(3);
  expect(capabilitiesOn({ features: onlyAdd, extensions, spirv: both }, source, "-x hip")).not.toContain(
    "AtomicFloat64AddEXT",
  );
});

test("a device with only packed dot products gets the instruction only for those", () => {
  const profile = {
    features: ["__opencl_c_integer_dot_product_input_4x8bit_packed"],
    extensions: ["cl_khr_integer_dot_product"],
  };
  const source = "kernel void k(global uint *p) { p[0] = dot_4x8packed_uu_uint(p[1], p[2]); }";
  expect(capabilitiesOn(profile, source, "-cl-std=CL3.0")).toEqual(["DotProductInput4x8BitPacked", "DotProduct"]);
});

test("__OPENCL_VERSION__ is that of the oldest device, and without one that of the language", () => {
  const versionOn = (devices) =>
    build("__OPENCL_VERSION__", "", optionsFor(devices, "-E -P -cl-std=CL1.2")).preprocessed;
  expect(versionOn([])).toBe("120\n");
  expect(versionOn([device("a")])).toBe("300\n");
  expect(versionOn([device("a"), device("b", { versions: [120], platformVersion: 210 })])).toBe("210\n");
});
