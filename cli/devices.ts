// Finds the device profiles that a command line names.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { didYouMean } from "../common/nearest.ts";
import {
  deviceOf,
  profileOptions,
  readProfile,
  type CompileOptions,
  type Device,
  type Profile,
  type Spec,
} from "../core/index.ts";
import { refusePlainClinfo } from "./clinfo.ts";
import { packageRoot } from "./installation.ts";
import { Exit, Failure, readText } from "./io.ts";

const folder = (): string => join(packageRoot(), "devices");

const shippedDevices = (): string[] => readdirSync(folder()).map((file) => basename(file, ".json"));

export const isProfilePath = (nameOrPath: string): boolean => /[/\\]|\.json$/i.test(nameOrPath);

function readProfiles(namesOrPaths: readonly string[]): Profile[] {
  const paths = [...new Set(namesOrPaths)].map((one) => (isProfilePath(one) ? one : shippedPath(one)));
  return paths.map((path) => {
    const text = readText(path);
    refusePlainClinfo(path, text);
    return readProfile(path, text);
  });
}

export const loadDevices = (namesOrPaths: readonly string[], spec: Spec): Device[] =>
  readProfiles(namesOrPaths).map((profile) => deviceOf(profile, spec, []));

/** The options of a command line with --device among its flags. */
export function withDevices(namesOrPaths: readonly string[], spec: Spec, explicit: CompileOptions): CompileOptions {
  return namesOrPaths.length === 0 ? explicit : profileOptions(readProfiles(namesOrPaths), spec, explicit);
}

function shippedPath(name: string): string {
  const names = shippedDevices();
  if (names.includes(name)) return join(folder(), `${name}.json`);
  const hint = didYouMean(name, names) || `; give a profile's path, or one of ${names.join(", ")}`;
  throw new Failure(`unknown device '${name}'${hint}`, Exit.Usage);
}
