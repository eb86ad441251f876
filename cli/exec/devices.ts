// The devices that an application meets, each with its profile.

import { deviceOf, type Device, type Profile, type Spec } from "../../core/index.ts";
import type { Model } from "../../generator/model/model.ts";
import { profileOf, ReportedDevice } from "../clinfo.ts";
import { build } from "../installation.ts";
import { printError } from "../io.ts";
import { cached, hash } from "../layer-cache.ts";
import { loadModel } from "../model.ts";
import { readSpecs } from "../spec-paths.ts";
import { additionsFor, languagesOf, withAdditions, type Additions } from "./additions.ts";
import type { Description, DeviceReply, LoadedReply } from "./messages.ts";
import type { Settings } from "./settings.ts";

export interface LiveDevice {
  readonly name: string;
  readonly reply: DeviceReply;
  /** With what clspec adds, and as the driver has it. Absent if it takes no SPIR-V. */
  readonly target?: { readonly profile: Profile; readonly bare: Device };
}

export class LiveDevices {
  private readonly known = new Map<string, LiveDevice>();
  /** All that decides what a source compiles to. */
  private readonly identity: string;
  private loadedModel: Model | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly spec: Spec,
  ) {
    this.identity = JSON.stringify([build.digest, readSpecs(settings.specs), settings.flags]);
  }

  /** Needed only for what is not cached. */
  private get model(): Model {
    return (this.loadedModel ??= loadModel(this.settings.specs));
  }

  queries(): LoadedReply {
    const gather = (): string => {
      const queries = this.model.scope.files.flatMap(({ document: { extension, device_queries = {} } }) =>
        Object.entries(device_queries).map(([name, code]) => ({ extension, name, code })),
      );
      return JSON.stringify({ queries });
    };
    return JSON.parse(cached(`${this.identity}queries`, gather)) as LoadedReply;
  }

  described(description: Description): LiveDevice {
    const key = JSON.stringify(description);
    const device = this.known.get(key) ?? this.meet(new ReportedDevice(description), key);
    this.known.set(key, device);
    return device;
  }

  private meet(reported: ReportedDevice, key: string): LiveDevice {
    const { name } = reported;
    const { settings, spec, identity } = this;
    const versionWords = [`(clspec-${hash(identity)})`];
    if (reported.spirvVersions.length === 0) return { name, reply: { extensions: [], features: [], versionWords } };

    // This compiles thousands of overloads.
    const examine = (): string => {
      const { model } = this;
      const { profile } = profileOf(reported, name, model);
      return JSON.stringify([profile, additionsFor(profile, model, spec, settings.options)]);
    };
    const [profile, added] = JSON.parse(cached(identity + key, examine)) as [Profile, Additions];
    for (const [extension, reason] of added.obstacles)
      printError(`clspec: warning: '${name}' cannot have ${extension}: ${reason}\n`);
    const whole = withAdditions(profile, added);
    const cxxVersion = languagesOf(spec).find(({ extension }) => whole.extensions?.includes(extension))?.version;
    return {
      name,
      reply: { extensions: added.extensions, features: added.features, versionWords, cxxVersion },
      target: { profile: whole, bare: deviceOf(profile, spec, []) },
    };
  }
}
