// Makes a device profile from what `clinfo --json` prints.

import { SPIRV_VERSIONS } from "../common/configuration.ts";
import { formatVersion, holds, parseVersion, type Gate } from "../common/gate.ts";
import { guaranteed, type Guarantees } from "../common/guarantees.ts";
import { isObject, parseJson, type Profile } from "../core/index.ts";
import type { Model } from "../generator/model/model.ts";
import { Failure } from "./io.ts";

/** One device's answers to clGetDeviceInfo. A query that it does not know reads as empty. */
export class ReportedDevice {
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
    // The layer of `clspec exec` sends them as pairs.
    if (Array.isArray(answer)) return answer.filter(Array.isArray).map(([name, version]) => [`${name}`, `${version}`]);
    return Object.entries(isObject(answer) ? answer : {}).flatMap(([name, value]) =>
      isObject(value) && typeof value.version === "string" ? [[name, value.version]] : [],
    );
  }

  get spirvVersions(): string[] {
    const listed = `${this.text("IL_VERSION")} ${this.text("IL_VERSION_KHR")}`;
    return SPIRV_VERSIONS.map(formatVersion).filter((version) => listed.includes(`SPIR-V_${version}`));
  }

  get extensions(): string[] {
    return distinct(this.text("EXTENSIONS").match(/\w+/g) ?? []);
  }

  /** Whether one item of a feature's `reported_by` holds. */
  shows(sign: string): boolean {
    const [, name, relation, text] = /^(\w+)(?: (\S+) (.*))?/.exec(sign) ?? [];
    const answer = this.answers[name];
    // clinfo gives a bit field as an object.
    const value = isObject(answer) ? answer.raw : answer;
    if (relation === "&") return Number.isInteger(value) && (BigInt(value as number) & BigInt(text)) !== 0n;
    if (relation) return (String(answer).trim() === text) === (relation === "==");
    return value === true || (typeof value === "number" && value !== 0) || this.extensions.includes(name);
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
  model: Model,
): { profile: Profile; warnings: string[] } {
  const versions = languageVersions(device);
  const { extensions, spirvVersions } = device;
  const { features, lacked } = featuresOf(device, versions, model);
  const guaranteesOf: Guarantees = (one) => model.guarantees.flatMap(({ name, row }) => (name === one ? row : []));
  const spirv = guaranteed(guaranteesOf, [...features, ...extensions]);
  const lackedCapabilities = lacked.flatMap(guaranteesOf).flatMap(({ capabilities = [] }) => capabilities);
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
      capabilities: spirv.capabilities.filter((capability) => !lackedCapabilities.includes(capability)),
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

interface DeviceFeatures {
  readonly features: string[];
  /** Those that the compiler takes for granted, and this device lacks. A profile says so by its capabilities. */
  readonly lacked: string[];
}

/** Older devices list no features, so those follow from the versions and from other queries. */
function featuresOf(device: ReportedDevice, versions: readonly number[], model: Model): DeviceFeatures {
  const listed = device.entries("OPENCL_C_FEATURES").flatMap(([name]) => (/^\w+$/.test(name) ? name : []));
  const inSomeVersion = (gate: Gate = false): boolean =>
    versions.some((version) => holds(gate, { has: () => false, quantity: () => version, isSet: () => false }));
  const isImplied = (name: string, dependents: readonly string[] = []): boolean => {
    const { entry } = model.scope.atoms.find(name) ?? {};
    if (entry?.kind !== "feature") return device.extensions.includes(name);
    const signs = entry.feature.reported_by;
    if (signs) return signs.some((sign) => device.shows(sign));
    const { mandatory, assumed, requires = [] } = model.features.get(name)?.row ?? {};
    return (
      (inSomeVersion(mandatory) || inSomeVersion(assumed)) &&
      requires.every((other) => dependents.includes(other) || isImplied(other, [...dependents, name]))
    );
  };
  const others = [...model.scope.atoms].flatMap(({ name, entry }) =>
    entry.kind === "feature" && !listed.includes(name) ? name : [],
  );
  const isGranted = (name: string): boolean => model.features.get(name)?.row.mandatory === true;
  return {
    features: distinct([...listed, ...others.filter((name) => !isGranted(name) && isImplied(name))]),
    lacked: others.filter((name) => isGranted(name) && !isImplied(name)),
  };
}

const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)].sort();
