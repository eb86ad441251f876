// Reads the format of spec/schema/device.json. It is checked by hand, since a compile must not load a validator.

import { SPIRV_VERSIONS } from "../../common/configuration.ts";
import { formatVersion, parseVersion } from "../../common/gate.ts";
import { guaranteed } from "../../common/guarantees.ts";
import { jsonFault } from "../../common/json.ts";
import { didYouMean } from "../../common/nearest.ts";
import { placeOf } from "../../common/text.ts";
import type { Profile } from "../../generated/schemas/device.ts";
import type { Position } from "../base/sources.ts";
import type { Device } from "../spec/devices.ts";
import type { Spec } from "../spec/spec.ts";
import { deviceOptions, withStandardFor } from "./device-options.ts";
import type { CompileOptions } from "./options.ts";

export class ProfileError extends Error {
  readonly position: Position;

  constructor(
    readonly reason: string,
    file: string,
    text: string,
    offset = 0,
  ) {
    const { line, column } = placeOf(text, offset);
    super(`${file}:${line}:${column}: ${reason}`);
    this.position = { file, line, column };
  }
}

export type { Profile };

interface Field {
  readonly expected: string;
  readonly accepts: (value: unknown) => boolean;
  readonly isRequired?: boolean;
  readonly fields?: Fields;
}

type Fields = Readonly<Record<string, Field>>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isText = (value: unknown): value is string => typeof value === "string";
const isVersion = (value: unknown): boolean =>
  isText(value) ? /^[1-9]\.\d$/.test(value) : typeof value === "number" && /^[1-9](\.\d)?$/.test(String(value));

const TEXT: Field = { expected: "a string", accepts: isText };
const NAMES: Field = {
  expected: "a list of names",
  accepts: (value) => Array.isArray(value) && value.every((name) => isText(name) && /^\w+$/.test(name)),
};

const PROFILE: Record<keyof Profile, Field> = {
  format: { expected: "1, the only format that this clspec reads", accepts: (value) => value === 1, isRequired: true },
  $schema: TEXT,
  name: { expected: "a string", accepts: isText, isRequired: true },
  summary: TEXT,
  opencl: { expected: "a version, such as 3.0", accepts: isVersion },
  opencl_c: {
    expected: 'a list of versions, such as ["1.2", "3.0"]',
    accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(isVersion),
    isRequired: true,
  },
  address_bits: { expected: "32 or 64", accepts: (value) => value === 32 || value === 64 },
  features: NAMES,
  extensions: NAMES,
  spirv: {
    expected: "an object",
    accepts: isObject,
    isRequired: true,
    fields: {
      version: {
        expected: "a version of SPIR-V, such as 1.4",
        accepts: (value) => isVersion(value) && SPIRV_VERSIONS.map(formatVersion).includes(Number(value).toFixed(1)),
        isRequired: true,
      },
      extensions: NAMES,
      capabilities: NAMES,
    },
  },
};

export function readProfile(path: string, text: string): Profile {
  const check = (object: Record<string, unknown>, fields: Fields, start: number): void => {
    const refuse = (key: string, message: string): never => {
      throw new ProfileError(message, path, text, Math.max(start, text.indexOf(`"${key}"`, start)));
    };
    for (const [key, field] of Object.entries(fields)) {
      const value = object[key];
      if (value !== undefined && !field.accepts(value)) refuse(key, `'${key}' must be ${field.expected}`);
      if (field.fields && isObject(value)) check(value, field.fields, text.indexOf(`"${key}"`, start));
    }
    for (const key of Object.keys(object))
      if (!Object.hasOwn(fields, key)) refuse(key, `unknown key '${key}'${didYouMean(key, Object.keys(fields))}`);
    for (const [key, { isRequired }] of Object.entries(fields))
      if (isRequired && object[key] === undefined) refuse(key, `'${key}' is missing`);
  };

  const json = parseJson(path, (text = text.replace(/^\ufeff/, "")));
  if (!isObject(json)) throw new ProfileError("a device profile is a JSON object", path, text);
  if ("platforms" in json)
    throw new ProfileError("this is clinfo's output; make a profile of it with 'clspec import device'", path, text);
  check(json, PROFILE, 0);
  return json as unknown as Profile;
}

export function deviceOf(profile: Profile, { guaranteesOf }: Spec, added: readonly string[]): Device {
  const features = [...(profile.features ?? []), ...(profile.extensions ?? [])];
  const implied = guaranteed(guaranteesOf, features);
  const { version, extensions = implied.extensions, capabilities = implied.capabilities } = profile.spirv;
  // Some features say which part of a SPIR-V extension the device has, even if the profile lists only the extension.
  const parts = features
    .flatMap((name) => guaranteesOf(name))
    .flatMap((one) => (one.extensions?.every((whole) => extensions.includes(whole)) ? (one.capabilities ?? []) : []));
  return {
    name: profile.name,
    versions: profile.opencl_c.map(parseVersion).sort((a, b) => a - b),
    platformVersion: profile.opencl === undefined ? undefined : parseVersion(profile.opencl),
    addressBits: profile.address_bits,
    features: new Set(features),
    spirvVersion: parseVersion(version),
    spirvExtensions: new Set(extensions),
    capabilities: new Set([
      ...capabilities,
      ...parts,
      ...(added.length > 0 ? guaranteed(guaranteesOf, added).capabilities : []),
    ]),
  };
}

/** The options for what the profiles share. Extensions that `explicit` turns on are vouched for, with their capabilities. */
export function profileOptions(profiles: readonly Profile[], spec: Spec, explicit: CompileOptions): CompileOptions {
  const { features } = spec;
  const added = (explicit.extensions ?? []).flatMap(([name, on]) =>
    !on ? [] : name === "all" ? [...features.keys()] : [name],
  );
  const devices = profiles.map((profile) => deviceOf(profile, spec, added));
  return deviceOptions(devices, features, devices.length > 0 ? withStandardFor(devices, spec, explicit) : explicit);
}

export function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { reason, offset } = jsonFault(text, error);
    throw new ProfileError(`this is not JSON: ${reason}`, path, text, offset);
  }
}
