// The compile options that suit a set of devices.

import type { FeatureRequest } from "../../common/features.ts";
import { formatVersion, holds } from "../../common/gate.ts";
import { OptionError } from "../base/option-error.ts";
import { circumstancesOf, hasFeature, nameDevices, namesOf, type Device, type Features } from "../spec/devices.ts";
import { dialectOf } from "../spec/dialect.ts";
import { Spec } from "../spec/spec.ts";
import type { CompileOptions } from "./options.ts";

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

/** Gives a dialect with standards the version of the one that was asked for, or else of the newest that devices allow. */
export function withStandardFor(devices: readonly Device[], spec: Spec, explicit: CompileOptions): CompileOptions {
  const dialect = dialectOf(spec, explicit);
  if (!dialect?.opencl) return explicit;
  const standards = Object.entries(dialect.opencl.standards);
  const shared = standards.filter(([, version]) => devices.every(({ versions }) => versions.includes(version)));
  const isChosen = (explicit.standard ?? explicit.version) !== undefined;
  const version = isChosen ? dialect.version : Math.max(...shared.map(([, one]) => one));
  if (shared.some(([, one]) => one === version)) return { ...explicit, version };

  const needs = standards.filter(([, one]) => !isChosen || one === version).map(([, one]) => formatVersion(one));
  const choice = shared.length > 0 ? `; use -cl-std=${shared[0][0]}` : "";
  throw new OptionError(
    `${explicit.standard ?? dialect.name} needs OpenCL C ${[...new Set(needs)].join(" or ")} of ${nameDevices(devices)}${choice}`,
  );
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
