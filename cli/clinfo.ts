// Makes a device profile from what `clinfo --json` prints.

import { SPIRV_VERSIONS } from "../common/configuration.ts";
import { formatVersion, parseVersion } from "../common/gate.ts";
import { guaranteed, type Guarantees } from "../common/guarantees.ts";
import { isObject, parseJson, type Profile } from "../core/index.ts";
import { Failure } from "./io.ts";

/** One device's answers to clGetDeviceInfo. A query that it does not know reads as empty. */
class ReportedDevice {
  constructor(private readonly answers: Readonly<Record<string, unknown>>) {}

  get name(): string {
    return this.text("NAME");
  }

  get title(): string {
    return `${this.name}, ${this.text("VERSION")}`;
  }

  raw(query: string): unknown {
    return this.answers[`CL_DEVICE_${query}`];
  }

  text(query: string): string {
    const answer = this.raw(query);
    return typeof answer === "string" ? answer.trim() : "";
  }

  /** The entries of a list of names with versions. */
  entries(query: string): [name: string, version: string][] {
    const answer = this.raw(query);
    return Object.entries(isObject(answer) ? answer : {}).flatMap(([name, value]) =>
      isObject(value) && typeof value.version === "string" ? [[name, value.version]] : [],
    );
  }

  /** The bits of a bit field. */
  bits(query: string): number {
    const answer = this.raw(query);
    return isObject(answer) && typeof answer.raw === "number" ? answer.raw : 0;
  }
}

/** By the lines that clinfo starts with when it is run bare, with --list or with --raw. */
export function refusePlainClinfo(path: string, text: string): void {
  if (/^\s*(Number of platforms|Platform #\d|#PLATFORMS|Platform Name|CL_PLATFORM_NAME)/m.test(text))
    throw new Failure(`'${path}' is clinfo's plain output; run 'clinfo --json | clspec import device - -o NAME.json'`);
}

export function devicesIn(path: string, text: string): ReportedDevice[] {
  refusePlainClinfo(path, text);
  parseJson(path, text);
  // clinfo repeats this key for each version, and a JSON parser would keep only the last.
  const json: unknown = JSON.parse(text.replace(/"OpenCL C"(?=\s*:)/g, (_, at: number) => `"OpenCL C ${at}"`));
  const listAt = (object: unknown, key: string): unknown[] =>
    isObject(object) && Array.isArray(object[key]) ? object[key] : [];
  if (!isObject(json) || !("platforms" in json)) throw new Failure(`'${path}' is not the output of 'clinfo --json'`);
  const devices = listAt(json, "devices").flatMap((platform) => listAt(platform, "online").filter(isObject));
  if (devices.length === 0) throw new Failure(`'${path}' lists no device`);
  return devices.map((answers) => new ReportedDevice(answers));
}

export function profileOf(
  device: ReportedDevice,
  name: string,
  guarantees: Guarantees,
): { profile: Profile; warnings: string[] } {
  const versions = languageVersions(device);
  const extensions = distinct(device.text("EXTENSIONS").match(/\w+/g) ?? []);
  const features = featuresOf(device, versions, extensions);
  const spirvVersions = SPIRV_VERSIONS.map(formatVersion).filter((version) =>
    `${device.text("IL_VERSION")} ${device.text("IL_VERSION_KHR")}`.includes(`SPIR-V_${version}`),
  );
  const spirv = guaranteed(guarantees, [...features, ...extensions]);
  const isEmbedded = device.text("PROFILE") === "EMBEDDED_PROFILE";
  const lacksLongs = isEmbedded && !extensions.includes("cles_khr_int64") && !features.includes("__opencl_c_int64");
  const addressBits = device.raw("ADDRESS_BITS");
  const profile: Profile = {
    format: 1,
    name,
    summary: device.title,
    opencl: /^OpenCL ([1-9]\.\d)/.exec(device.text("VERSION"))?.[1],
    opencl_c: versions.map(formatVersion),
    address_bits: addressBits === 32 || addressBits === 64 ? addressBits : undefined,
    features,
    extensions,
    spirv: {
      version: (spirvVersions.at(-1) ?? formatVersion(SPIRV_VERSIONS[0])) as Profile["spirv"]["version"],
      extensions: spirv.extensions,
      capabilities: spirv.capabilities.filter((capability) => !lacksLongs || capability !== "Int64"),
    },
  };
  const noSpirv = `'${device.name}' reports no SPIR-V version, so it may take no module; the profile assumes ${profile.spirv.version}`;
  return { profile, warnings: spirvVersions.length > 0 ? [] : [noSpirv] };
}

/** Before OpenCL 3.0 a device names its newest version, and takes all the older ones. */
function languageVersions(device: ReportedDevice): number[] {
  const versionIn = (text: string): number[] => (/[1-9]\.\d/.exec(text) ?? []).map(parseVersion);
  const listed = device.entries("OPENCL_C_ALL_VERSIONS").flatMap(([, version]) => versionIn(version));
  const [newest] = versionIn(device.text("OPENCL_C_VERSION"));
  if (listed.length > 0) return distinct(listed);
  if (newest === undefined) throw new Failure(`'${device.name}' reports no version of OpenCL C`);
  const older = [100, 110, 120].filter((version) => version < newest);
  return [...older, newest];
}

const CORE_IN_2_0 = [
  "atomic_order_acq_rel",
  "atomic_order_seq_cst",
  "atomic_scope_all_devices",
  "atomic_scope_device",
  "device_enqueue",
  "generic_address_space",
  "pipes",
  "program_scope_global_variables",
  "work_group_collective_functions",
];

/** Older devices list no features, so those follow from the version and from other queries. */
function featuresOf(device: ReportedDevice, versions: readonly number[], extensions: readonly string[]): string[] {
  const [hasImages, takes20] = [device.raw("IMAGE_SUPPORT") === true, versions.includes(200)];
  const implied = [
    ...(takes20 ? CORE_IN_2_0 : []),
    ...(hasImages ? ["images"] : []),
    ...(hasImages && takes20 ? ["3d_image_writes", "read_write_images"] : []),
    ...(extensions.includes("cl_khr_fp64") || device.bits("DOUBLE_FP_CONFIG") !== 0 ? ["fp64"] : []),
  ];
  const listed = device.entries("OPENCL_C_FEATURES").map(([name]) => name);
  return distinct([...listed.filter((name) => /^\w+$/.test(name)), ...implied.map((name) => `__opencl_c_${name}`)]);
}

const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)].sort();
