// Devices, and the compile options that suit them.

import type { FeatureRequest } from "../common/features.ts";
import { formatVersion, holds, type Circumstances, type Gate } from "../common/gate.ts";
import type { FeatureRow } from "../common/tables.ts";
import { OptionError, type CompileOptions } from "./options.ts";

/** What a device takes. It may name things that the spec lacks. Versions count in hundreds. */
export interface Device {
  readonly name: string;
  /** Of OpenCL C. A newer one does not include the older: few 3.0 devices take 2.0. */
  readonly versions: readonly number[];
  /** Of OpenCL itself. Absent if it is that of the newest OpenCL C. */
  readonly platformVersion?: number;
  /** Absent if it may be either. */
  readonly addressBits?: number;
  /** OpenCL extensions and features. */
  readonly features: ReadonlySet<string>;
  /** The newest. */
  readonly spirvVersion: number;
  readonly spirvExtensions: ReadonlySet<string>;
  /** A SPIR-V extension that has none of its capabilities here brings them all. */
  readonly capabilities: ReadonlySet<string>;
}

export const platformVersion = (device: Device): number => device.platformVersion ?? Math.max(...device.versions);

type Features = ReadonlyMap<string, FeatureRow>;

/**
 * The options for what all the devices share, with `explicit` on top. `features` are those of the spec.
 * Throws OptionError if `explicit` asks for a version that one of the devices lacks.
 */
export function deviceOptions(
  devices: readonly Device[],
  features: Features,
  explicit: CompileOptions = {},
): CompileOptions {
  if (devices.length === 0) return explicit;
  const version = languageVersion(devices, explicit.version);
  const { spirvVersion = Math.min(...devices.map((device) => device.spirvVersion)) } = explicit;
  const older = devices.find((device) => device.spirvVersion < spirvVersion);
  if (older) {
    const [wanted, newest] = [spirvVersion, older.spirvVersion].map(formatVersion);
    throw new OptionError(`${nameDevices([older])} lacks SPIR-V ${wanted}; it takes up to ${newest}`);
  }
  const spirvExtensions = [...devices[0].spirvExtensions]
    .filter((name) => devices.every((device) => device.spirvExtensions.has(name)))
    .map((name): FeatureRequest => [name, true]);
  return {
    ...explicit,
    devices,
    version,
    spirvVersion,
    extensions: featureRequests(devices, features, version, explicit.extensions ?? []),
    spirvExtensions: [["all", false], ...spirvExtensions, ...(explicit.spirvExtensions ?? [])],
  };
}

function languageVersion(devices: readonly Device[], wanted: number | undefined): number {
  const shared = devices[0].versions.filter((version) => devices.every(({ versions }) => versions.includes(version)));
  if (shared.length === 0) throw new OptionError(`${nameDevices(devices)} share no version of OpenCL C`);
  if (wanted === undefined) return Math.max(...shared);
  const without = devices.find(({ versions }) => !versions.includes(wanted));
  if (!without) return wanted;
  throw new OptionError(
    `${nameDevices([without])} lacks OpenCL C ${formatVersion(wanted)}; choose from ${shared.map(formatVersion).join(", ")}`,
  );
}

/** Everything but what a device lacks. Said that way round, whatever the version rules out goes off quietly. */
function featureRequests(
  devices: readonly Device[],
  features: Features,
  version: number,
  explicit: readonly FeatureRequest[],
): FeatureRequest[] {
  const setting = circumstancesOf(devices[0], features, version);
  const decided = new Set(explicit.flatMap(([name, on]) => [name, (on && features.get(name)?.extension) || name]));
  const isDecided = (name: string): boolean =>
    decided.has(name) || holds(features.get(name)?.mandatory ?? false, setting);
  const lacked = [...features.keys()].filter(
    (name) => !namesOf(name, features).some(isDecided) && !devices.every((one) => hasFeature(one, name, features)),
  );
  return [["all", true], ...lacked.map((name): FeatureRequest => [name, false]), ...explicit];
}

/** A name, and any other for the same thing. */
export function namesOf(name: string, features: Features): string[] {
  const twin = features.get(name)?.sameAs ?? [...features.keys()].find((other) => features.get(other)?.sameAs === name);
  return twin === undefined ? [name] : [name, twin];
}

const hasFeature = (device: Device, name: string, features: Features): boolean =>
  namesOf(name, features).some((one) => device.features.has(one));

/** A profile is silent about targets and build options, so none of those counts against it. */
function circumstancesOf(device: Device, features: Features, version: number): Circumstances {
  const quantities = {
    cl: version,
    device: platformVersion(device),
    spirv: device.spirvVersion,
    address_bits: device.addressBits ?? 64,
  };
  return {
    has: (name) => hasFeature(device, name, features) || device.spirvExtensions.has(name),
    quantity: (name) => quantities[name],
    isSet: () => true,
  };
}

/** Those on which the gate holds in no version. It must have its named gates inlined. */
export function devicesLacking(gate: Gate, devices: readonly Device[], features: Features): Device[] {
  return devices.filter((one) => !one.versions.some((version) => holds(gate, circumstancesOf(one, features, version))));
}

export const nameDevices = (devices: readonly Device[]): string =>
  `the device${devices.length > 1 ? "s" : ""} ${devices.map(({ name }) => `'${name}'`).join(" and ")}`;

/** The tail of a message about something that is required. */
export const whichTheyLack = (devices: readonly Device[]): string =>
  devices.length === 0 ? "" : `, which ${nameDevices(devices)} lack${devices.length > 1 ? "" : "s"}`;
