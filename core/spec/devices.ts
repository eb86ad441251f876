// Devices, and what they lack.

import { holds, type Circumstances, type Gate } from "../../common/gate.ts";
import type { FeatureRow } from "../../common/tables.ts";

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

export type Features = ReadonlyMap<string, FeatureRow>;

/** A name, and any other for the same thing. */
export function namesOf(name: string, features: Features): string[] {
  const twin = features.get(name)?.sameAs ?? [...features.keys()].find((other) => features.get(other)?.sameAs === name);
  return twin === undefined ? [name] : [name, twin];
}

export const hasFeature = (device: Device, name: string, features: Features): boolean =>
  namesOf(name, features).some((one) => device.features.has(one));

/** A profile is silent about targets and build options, so none of those counts against it. */
export function circumstancesOf(device: Device, features: Features, version: number): Circumstances {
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
