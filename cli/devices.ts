// Finds the device profiles that a command line names.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { didYouMean } from "../common/nearest.ts";
import { deviceOptions, type CompileOptions, type Device, type Spec } from "../core/index.ts";
import { deviceOf, readProfile } from "./device-profile.ts";
import type { Guarantees } from "./guarantees.ts";
import { packageRoot } from "./installation.ts";
import { Exit, Failure, readText } from "./io.ts";

const folder = (): string => join(packageRoot(), "devices");

export const shippedDevices = (): string[] => readdirSync(folder()).map((file) => basename(file, ".json"));

export const loadGuarantees = (): Guarantees =>
  JSON.parse(readText(join(packageRoot(), "spec/spirv/guarantees.json"))) as Guarantees;

export const isProfilePath = (nameOrPath: string): boolean => /[/\\]|\.json$/i.test(nameOrPath);

/** `added` are extensions and features that the caller vouches for; they bring their capabilities. */
export function loadDevices(namesOrPaths: readonly string[], added: readonly string[] = []): Device[] {
  const guarantees = loadGuarantees();
  return [...new Set(namesOrPaths)].map((one) => {
    const path = isProfilePath(one) ? one : shippedPath(one);
    return deviceOf(readProfile(path, readText(path)), guarantees, added);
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
