// Which extensions clspec can give to a device that lacks them.

import { inlineGates } from "../../common/configuration.ts";
import type { Gate } from "../../common/gate.ts";
import {
  deviceOf,
  devicesLacking,
  profileOptions,
  type CompileOptions,
  type Profile,
  type Spec,
} from "../../core/index.ts";
import { callablesOf, groupBy, type Callable } from "../../generator/model/catalog.ts";
import type { Model } from "../../generator/model/model.ts";
import { probeOf } from "../../generator/model/test-cases.ts";
import { compileProbes } from "../../harness/probes.ts";

export interface Additions {
  readonly extensions: string[];
  readonly features: string[];
  /** For each of the user's own extensions that the device cannot have, why not. */
  readonly obstacles: [name: string, reason: string][];
}

/** A language that an application finds through an extension, and asks for with a -cl-std that has no number. */
interface Language {
  readonly extension: string;
  /** The OpenCL C version that the device must have. */
  readonly base: number;
  /** Its own version, major and minor. */
  readonly version: readonly number[];
}

export const languagesOf = ({ dialects }: Spec): Language[] =>
  dialects.keys().flatMap((name) => {
    const { standards = {}, driverExtension: extension } = dialects.get(name)?.opencl ?? {};
    const plain = Object.keys(standards).find((one) => !/\d/.test(one));
    if (extension === undefined || plain === undefined) return [];
    const base = standards[plain];
    const numbered = Object.keys(standards).find((one) => one !== plain && standards[one] === base);
    return { extension, base, version: numbered?.match(/\d+/g)?.map(Number) ?? [] };
  });

export const withAdditions = (profile: Profile, added: Omit<Additions, "obstacles">): Profile => ({
  ...profile,
  extensions: [...(profile.extensions ?? []), ...added.extensions],
  features: [...(profile.features ?? []), ...added.features],
});

/** `explicit` are the user's flags, which may vouch for an extension or rule one out. */
export function additionsFor(profile: Profile, model: Model, spec: Spec, explicit: CompileOptions): Additions {
  const additions: Additions = { extensions: [], features: [], obstacles: [] };
  const builtins = groupBy(model.builtins, ({ place }) => place.file.document.extension);
  const wishes = new Map(explicit.extensions);
  const tried = new Set(profile.extensions);

  const consider = (name: string): void => {
    const { entry, place } = model.scope.atoms.find(name) ?? {};
    if (entry?.kind !== "extension" || tried.has(name)) return;
    tried.add(name);
    spec.features.get(name)?.requires?.forEach(consider);
    const own = callablesOf({ builtins: builtins.get(name) ?? [] });
    const features = [...spec.features].flatMap(([feature, { extension }]) => (extension === name ? feature : []));
    const isUsers = !place?.file.builtinNames;
    const isWanted = wishes.get(name) ?? (isUsers || (wishes.get("all") !== false && isOnlyCode(own, features)));
    if (!isWanted) return;
    const extended = withAdditions(withAdditions(profile, additions), { extensions: [name], features });
    const obstacle = wishes.has(name) ? undefined : obstacleTo(name, own, extended, model, spec, explicit);
    if (obstacle === undefined) {
      additions.extensions.push(name);
      additions.features.push(...features.filter((one) => !profile.features?.includes(one)));
    } else if (isUsers) {
      additions.obstacles.push([name, obstacle]);
    }
  };
  for (const name of spec.features.keys()) consider(name);

  if (wishes.get("all") === false) return additions;
  const { versions } = deviceOf(profile, spec, []);
  for (const { extension, base } of languagesOf(spec))
    if (versions.includes(base) && !tried.has(extension)) additions.extensions.push(extension);
  return additions;
}

/** Any other of the shipped extensions may come with queries, formats or objects that only a driver can supply. */
const isOnlyCode = (own: readonly Callable[], features: readonly string[]): boolean =>
  own.length > 0 &&
  features.length === 0 &&
  own.every(({ overload }) => overload.rules.some(({ row }) => "body" in row));

/** Nothing if the extension comes on, and every overload whose types the device has compiles for it. */
function obstacleTo(
  name: string,
  own: readonly Callable[],
  profile: Profile,
  model: Model,
  spec: Spec,
  explicit: CompileOptions,
): string | undefined {
  const options = profileOptions([profile], spec, { ...explicit, forcedIncludes: [], macros: [], warnings: [] });
  const isOpen = (gate: Gate = true): boolean =>
    devicesLacking(inlineGates(gate, model.gates), options.devices ?? [], spec.features).length === 0;
  const { available, requires = [] } = spec.features.get(name) ?? {};
  const missing = requires.find((other) => !isOpen(other));
  if (missing !== undefined) return `it requires ${missing}`;
  const callable = own.filter(({ overload }) => isOpen(overload.gate));
  if (!isOpen(available) || (own.length > 0 && callable.length === 0)) return "its gate does not hold there";
  const probes = callable.map(({ form, overload }) => ({
    signature: probeOf(form, overload),
    emits: [],
    onlyCalls: true,
  }));
  const { diagnostics } = compileProbes(
    spec,
    probes,
    { flags: "-w", targetFeatures: [] },
    { ...options, errorLimit: 1 },
  );
  return diagnostics.find(({ severity }) => severity === "error")?.message;
}
