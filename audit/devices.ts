// How a device gets each overload: natively, through a portable body, or not at all.

import { Configuration } from "../common/configuration.ts";
import type { FeatureRequest } from "../common/features.ts";
import { holds } from "../common/gate.ts";
import { compile, deviceOptions, type CompileOptions, type Device, type Spec } from "../core/index.ts";
import type { Rule } from "../generator/model/builtins.ts";
import { configurationOf } from "../generator/model/catalog.ts";
import type { Model } from "../generator/model/model.ts";
import { GENERIC_GATE } from "../generator/model/patterns.ts";
import { probeOf } from "../generator/model/test-cases.ts";
import type { SpecFile } from "../generator/source.ts";
import { DialectInOpenCL, fromOpenCL } from "../harness/bodies.ts";
import { probeSource } from "../harness/probes.ts";
import type { AuditedDevice } from "./coverage.ts";
import type { Item } from "./inventory.ts";
import type { Support } from "./report.ts";

/** One way to compile for the device. */
interface Setting {
  readonly options: CompileOptions;
  readonly configuration: Configuration;
}

export class DeviceSupport implements AuditedDevice {
  readonly name: string;
  private readonly known = new Map<Item, Support>();
  private readonly settings = new Map<SpecFile | undefined, Setting[]>();
  private readonly verdicts = new Map<Rule, Map<string, boolean>>();
  private readonly views = new Map<string, Spec>();

  constructor(
    private readonly model: Model,
    private readonly spec: Spec,
    private readonly device: Device,
  ) {
    this.name = device.name;
  }

  supportOf(item: Item): Support {
    const support = this.known.get(item) ?? this.asItIs(item) ?? this.withExtensionForced(item) ?? "absent";
    this.known.set(item, support);
    return support;
  }

  private asItIs(item: Item): Support | undefined {
    const version = item.dialect && this.model.dialects.get(item.dialect)?.row.version;
    const settings = this.settingsFor(undefined).filter(
      ({ options, configuration }) => !version || (options.version === version && configuration.has(GENERIC_GATE)),
    );
    return this.best(item, settings, (rule) => item.portable.includes(rule));
  }

  /** A portable body brings an extension to a device that never had it, given -cl-ext=+NAME. */
  private withExtensionForced(item: Item): Support | undefined {
    const { file } = item.builtin.place;
    const { extension, enables = [] } = file.document;
    if (item.portable.length === 0 || extension === undefined) return undefined;
    // What an extension enables, such as sub-groups, is the device's to give.
    const isThere = (gate: string): boolean =>
      this.settingsFor(undefined).some(({ configuration }) => configuration.has(gate));
    return enables.every(isThere) ? this.best(item, this.settingsFor(file), () => true) : undefined;
  }

  /** A gate does not say what a body's own calls need, so a rule that is in doubt is put to the compiler. */
  private best(item: Item, settings: readonly Setting[], isInDoubt: (rule: Rule) => boolean): Support | undefined {
    const { gate, rules } = item.overload;
    const usable = settings.flatMap((setting) => {
      if (!holds(gate, setting.configuration)) return [];
      const rule = rules.find(({ row }) => !row.ifConstant && holds(row.when, setting.configuration));
      return rule ? { rule, setting } : [];
    });
    const works = ({ rule, setting }: (typeof usable)[number]): boolean =>
      !isInDoubt(rule) || this.compiles(item, rule, setting);
    if (usable.some((way) => item.native.includes(way.rule) && works(way))) return "native";
    return usable.some((way) => item.portable.includes(way.rule) && works(way)) ? "portable" : undefined;
  }

  /** One overload answers for all that share its rule and its gate. */
  private compiles({ form, overload, dialect }: Item, rule: Rule, { options }: Setting): boolean {
    const verdicts = this.verdicts.get(rule) ?? new Map<string, boolean>();
    const key = JSON.stringify([overload.gate, options.version, options.extensions]);
    const attempt = (): boolean => {
      const probe = { signature: probeOf(form, overload), emits: [] };
      const source = probeSource([dialect ? fromOpenCL(probe) : probe], { flags: "", targetFeatures: [] });
      return compile(dialect ? this.viewOf(dialect) : this.spec, source, options).module !== undefined;
    };
    const verdict = verdicts.get(key) ?? attempt();
    this.verdicts.set(rule, verdicts.set(key, verdict));
    return verdict;
  }

  private viewOf(dialect: string): Spec {
    const view = this.views.get(dialect) ?? new DialectInOpenCL(this.spec, dialect);
    this.views.set(dialect, view);
    return view;
  }

  /** One for each of the device's language versions, with the extension and features of `forced` on. */
  private settingsFor(forced: SpecFile | undefined): Setting[] {
    const { extension = [], features = {} } = forced?.document ?? {};
    const requests = [extension, Object.keys(features)].flat().map((name): FeatureRequest => [name, true]);
    const settings =
      this.settings.get(forced) ??
      this.model.versions
        .filter((version) => this.device.versions.includes(version))
        .reverse()
        .map((version) => this.setting(version, requests));
    this.settings.set(forced, settings);
    return settings;
  }

  private setting(version: number, extensions: readonly FeatureRequest[]): Setting {
    const { model, spec, device } = this;
    const options = deviceOptions([device], spec.features, { version, extensions });
    const { choices } = configurationOf(model, version, options.extensions ?? [], device.addressBits);
    const { spirvVersion, spirvExtensions } = device;
    return { options, configuration: new Configuration(spec, { ...choices, spirvVersion, spirvExtensions }) };
  }
}
