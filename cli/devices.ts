// Finds the device profiles that a command line names.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseVersion } from "../common/gate.ts";
import { didYouMean } from "../common/nearest.ts";
import { deviceOptions, type CompileOptions, type Device, type Spec } from "../core/index.ts";
import { readProfile, type Profile } from "./device-profile.ts";
import { guaranteed, loadGuarantees } from "./guarantees.ts";
import { packageRoot } from "./installation.ts";
import { Exit, Failure, readText } from "./io.ts";

const folder = (): string => join(packageRoot(), "devices");

export const shippedDevices = (): string[] => readdirSync(folder()).map((file) => basename(file, ".json"));

export const isProfilePath = (nameOrPath: string): boolean => /[/\\]|\.json$/i.test(nameOrPath);

/** `added` are extensions and features that the caller vouches for; they bring their capabilities. */
export function loadDevices(namesOrPaths: readonly string[], added: readonly string[] = []): Device[] {
  return [...new Set(namesOrPaths)].map((one) => {
    const path = isProfilePath(one) ? one : shippedPath(one);
    return deviceOf(readProfile(path, readText(path)), added);
  });
}

/** The options of a command line with --device among its flags. */
export function withDevices(namesOrPaths: readonly string[], spec: Spec, explicit: CompileOptions): CompileOptions {
  if (namesOrPaths.length === 0) return explicit;
  const added = (explicit.extensions ?? []).flatMap(([name, on]) =>
    !on ? [] : name === "all" ? [...spec.features.keys()] : [name],
  );
  return deviceOptions(loadDevices(namesOrPaths, added), spec.features, explicit);
}

function shippedPath(name: string): string {
  const names = shippedDevices();
  if (names.includes(name)) return join(folder(), `${name}.json`);
  const hint = didYouMean(name, names) || `; give a profile's path, or one of ${names.join(", ")}`;
  throw new Failure(`unknown device '${name}'${hint}`, Exit.Usage);
}

function deviceOf(profile: Profile, added: readonly string[]): Device {
  const guarantees = loadGuarantees();
  const features = [...(profile.features ?? []), ...(profile.extensions ?? [])];
  const implied = guaranteed(guarantees, features);
  const { version, extensions = implied.extensions, capabilities = implied.capabilities } = profile.spirv;
  return {
    name: profile.name,
    versions: profile.opencl_c.map(parseVersion).sort((a, b) => a - b),
    addressBits: profile.address_bits,
    features: new Set(features),
    spirvVersion: parseVersion(version),
    spirvExtensions: new Set(extensions),
    capabilities: new Set([...capabilities, ...(added.length > 0 ? guaranteed(guarantees, added).capabilities : [])]),
  };
}
