// What one compilation may use: the options, resolved against the spec.

import {
  Configuration,
  DEFAULT_SPIRV_VERSION,
  DEFAULT_VERSION,
  inlineGates,
  SPIRV_VERSIONS,
  type Choices,
} from "../../common/configuration.ts";
import type { ConstructName, Roles } from "../../common/constructs.ts";
import { dialectKey } from "../../common/dialects.ts";
import type { FeatureSet } from "../../common/features.ts";
import {
  allOf,
  anyOf,
  compare,
  describeGate,
  formatVersion,
  holds,
  mapLeaves,
  operandsOf,
  unmet,
  type Comparison,
  type Gate,
} from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { AttributeRow, BuildOptionRow, TargetRow } from "../../common/tables.ts";
import { Abort, type Diagnostics } from "../base/diagnostics.ts";
import { OptionError } from "../base/option-error.ts";
import type { Location } from "../base/sources.ts";
import { devicesLacking, nameDevices, platformVersion, whichTheyLack, type Device } from "./devices.ts";
import { dialectOf, type Dialect } from "./dialect.ts";
import type { GateObserver, TargetOptions } from "./options.ts";
import type { Spec } from "./spec.ts";

export class Environment {
  readonly configuration: Configuration;
  readonly target: TargetRow;
  /** Absent for OpenCL C. */
  readonly dialect: Dialect | undefined;
  /** Whether the language is OpenCL C, or a dialect that has all of that. */
  readonly isOpenCL: boolean;
  readonly buildOptions: readonly BuildOptionRow[];
  /** The target features of a function that asks for none. */
  readonly processorFeatures: ReadonlySet<string>;
  readonly observer: GateObserver | undefined;
  /** The spec's macros that the source names, since one may have a requirement. */
  readonly namedMacros = new Set<string>();
  private readonly devices: readonly Device[];

  constructor(
    readonly spec: Spec,
    options: TargetOptions,
    readonly diagnostics: Diagnostics,
  ) {
    this.dialect = dialectOf(spec, options);
    this.isOpenCL = !this.dialect || this.dialect.opencl !== undefined;
    const version = this.dialect?.version ?? options.version ?? DEFAULT_VERSION;
    const { spirvVersion = DEFAULT_SPIRV_VERSION, extensions: requests = [] } = options;
    checkVersion("OpenCL C", version, spec.versions);
    checkVersion("SPIR-V", spirvVersion, SPIRV_VERSIONS);
    this.observer = options.observer;
    this.devices = options.devices ?? [];
    const [triple, target] = targetFor(spec, this.devices, options.target);
    const buildOptions = withImpliedOptions(spec, options.buildOptions ?? []);
    for (const [name] of requests) {
      if (name !== "all" && !spec.features.has(name))
        this.unknown("OpenCL extension or feature", name, spec.features.keys());
    }
    const spirvExtensions = this.spirvExtensions(target, options);
    const { addressBits } = target;

    this.target = target;
    this.buildOptions = [...buildOptions].flatMap((name) => spec.buildOptions.get(name) ?? []);
    this.processorFeatures = findProcessor(spec, triple, target, options.processor);
    this.configuration = configure(spec, {
      version,
      deviceVersion: this.devices.length > 0 ? Math.min(...this.devices.map(platformVersion)) : undefined,
      requests,
      spirvVersion,
      spirvExtensions,
      triple,
      addressBits,
      buildOptions,
    });
    this.configuration.targetFeatures = this.processorFeatures;
    for (const contradiction of this.configuration.contradictions) diagnostics.error("option", 0, contradiction);
    for (const name of buildOptions) this.require(spec.buildOptions.get(name)?.gate, 0, `the option '-${name}'`);
    if (diagnostics.errorCount > 0) throw new Abort();
  }

  allows(gate: Gate | undefined): boolean {
    return holds(gate, this.configuration);
  }

  /** A dialect has its own attributes, and OpenCL C's too. */
  attribute(name: string, scope?: string): AttributeRow | undefined {
    const { spec, dialect } = this;
    if (scope !== undefined && dialect?.attributeScopes?.includes(scope) === false) return undefined;
    const row = (dialect && spec.attributes.get(dialectKey(dialect.name, name))) ?? spec.attributes.get(name);
    const space = !row && this.isOpenCL ? spec.spaceOfAttribute(name) : undefined;
    return space ? { subjects: ["type"], arguments: [], required: 0, effect: "address_space", gate: space.gate } : row;
  }

  /** Why an attribute or a pragma whose gate is open has no effect all the same. */
  obstacleTo({ unsupported, isHint, marks = [] }: AttributeRow): string | undefined {
    for (const { kind, value } of isHint ? marks : []) {
      const { gate = true, capabilities } = this.spec.grammar.enumerants.get(`${kind}.${value}`) ?? {};
      if (!this.allows(gate)) return `it needs ${describeGate(unmet(gate, this.configuration))}`;
      if (!this.devicesTake(capabilities)) return `it needs SPIR-V's capability ${capabilities?.join(" or ")}`;
    }
    return unsupported;
  }

  /** As `rolesOf`, but reports what `subject` needs; or `refusal`, if no file of the spec has the construct. */
  requireRoles<Name extends ConstructName>(
    name: Name,
    at: Location,
    subject: string,
    refusal: string,
  ): Roles<Name> | undefined {
    const gates = this.spec.constructs.flatMap((row) => (row.name === name ? [row.gate] : []));
    if (gates.length === 0) this.diagnostics.error("declaration", at, refusal);
    else this.require(anyOf(...gates), at, subject);
    return this.rolesOf(name);
  }

  /** What lowers a construct, if its gate is open. */
  rolesOf<Name extends ConstructName>(name: Name): Roles<Name> | undefined {
    return this.spec.constructs.find((row) => row.name === name && this.allows(row.gate))?.roles as Roles<Name>;
  }

  hasOption(effect: BuildOptionRow["effect"]): boolean {
    return this.buildOptions.some((row) => row.effect === effect);
  }

  /** Whether the gate holds. If not, reports what `subject` needs and which flags give it. */
  require(gate: Gate | undefined, at: Location, subject: string): boolean {
    if (gate === undefined) return true;
    if (this.allows(gate)) {
      this.observer?.passed(gate, at, subject);
      return true;
    }
    const { features, gates } = this.spec;
    const withVersions = mapLeaves(inlineGates(gate, gates), (leaf) =>
      typeof leaf === "string" ? allOf(features.get(leaf)?.available, leaf) : leaf,
    );
    const missing = unmet(withVersions, this.configuration);
    this.observer?.refused(missing);
    const lacking = (part: Gate): Device[] => devicesLacking(part, this.devices, features);
    // No flag takes a device to a version that it lacks.
    const attainable = mapLeaves(missing, (leaf) => (typeof leaf === "string" || lacking(leaf).length === 0) && leaf);
    const flags = this.flagsFor(attainable, false);
    const advice = lacking(missing).length > 0 ? `to go beyond the profile, use ${flags}` : `use ${flags}`;
    const message = `${subject} requires ${describeGate(missing)}${whichTheyLack(lacking(missing))}`;
    this.diagnostics.error("gate", at, message, ...(flags ? [[advice] as const] : []));
    return false;
  }

  /** A device that names none of an extension's capabilities has them all, and one that names some has only those. */
  devicesWithout(capability: string): Device[] {
    if (this.devices.length === 0) return [];
    const { capabilities: rows } = this.spec.grammar;
    const sources = (rows.get(capability)?.extensions ?? []).filter((name) => this.allows(name));
    const comesWith = (name: string): boolean => sources.some((source) => rows.get(name)?.extensions?.includes(source));
    return this.devices.filter(
      ({ capabilities }) =>
        !capabilities.has(capability) && (sources.length === 0 || [...capabilities].some(comesWith)),
    );
  }

  /** Whether every device takes one of the capabilities, and the same one. */
  devicesTake(anyOf: readonly string[] | undefined): boolean {
    return anyOf?.some((name) => this.devicesWithout(name).length === 0) ?? true;
  }

  /** Reports a capability that a device does not take. */
  requireCapability(capability: string, at: Location): void {
    const lacking = whichTheyLack(this.devicesWithout(capability));
    if (lacking) this.diagnostics.error("gate", at, `this requires SPIR-V's capability ${capability}${lacking}`);
  }

  flagsFor(gate: Gate, nested: boolean): string {
    if (typeof gate === "boolean") return "";
    if (typeof gate === "string") return `${this.spec.features.has(gate) ? "-cl-ext" : "--spirv-ext"}=+${gate}`;
    switch (gate[0]) {
      case "!":
        return "";
      case "&&":
      case "||": {
        const parts = operandsOf(gate)
          .map((part) => this.flagsFor(part, true))
          .filter(Boolean);
        const text = parts.join(gate[0] === "&&" ? " and " : " or ");
        return nested && parts.length > 1 ? `(${text})` : text;
      }
      case "target":
        return `__attribute__((target("${gate[1]}"))) or an -mcpu that has it`;
      case "triple":
        return `--target=${gate[1]}`;
      case "option":
        return `-${gate[1]}`;
      case "pragma":
        return `#pragma ${gate[1]}`;
      default:
        if (gate[1] === "address_bits" || gate[1] === "device" || !/^[=<>]=$/.test(gate[0])) return "";
        return gate[1] === "cl" ? this.standardFlag(gate[0], gate[2]) : `--spirv-version=${formatVersion(gate[2])}`;
    }
  }

  private standardFlag(comparison: Comparison, version: number): string {
    const standards = this.dialect?.opencl?.standards;
    if (!standards) return `-cl-std=CL${formatVersion(version)}`;
    const fitting = Object.keys(standards).find((name) => compare(comparison, standards[name], version));
    return fitting ? `-cl-std=${fitting}` : "";
  }

  private spirvExtensions(target: TargetRow, options: TargetOptions): Set<string> {
    const known = this.spec.grammar.extensions;
    const allowed = new Set(target.spirvExtensions);
    for (const [name, on] of options.spirvExtensions ?? []) {
      const isDevices = this.devices.some(({ spirvExtensions }) => spirvExtensions.has(name));
      if (name !== "all" && !known.get(name) && !isDevices) this.unknown("SPIR-V extension", name, known.keys());
      for (const one of name === "all" ? known.keys() : [name]) {
        if (on) allowed.add(one);
        else allowed.delete(one);
      }
    }
    return allowed;
  }

  private unknown(noun: string, name: string, known: Iterable<string>): void {
    this.diagnostics.error("option", 0, `unknown ${noun} '${name}'${didYouMean(name, known)}`);
  }
}

const lastChoices = new WeakMap<Spec, { readonly key: string; readonly features: FeatureSet }>();

/** A build compiles file after file with the same choices, so their features are kept. */
function configure(spec: Spec, choices: Choices): Configuration {
  const { spirvExtensions, buildOptions } = choices;
  const key = JSON.stringify([choices, [...spirvExtensions], [...buildOptions]]);
  const last = lastChoices.get(spec);
  const configuration = new Configuration(spec, choices, last?.key === key ? last.features : undefined);
  const { features: enabled, contradictions } = configuration;
  lastChoices.set(spec, { key, features: { enabled, contradictions } });
  return configuration;
}

function checkVersion(language: string, version: number, known: readonly number[]): void {
  if (known.includes(version)) return;
  throw new OptionError(
    `there is no ${language} ${formatVersion(version)}; choose from ${known.map(formatVersion).join(", ")}`,
  );
}

/** Unless one is asked for, a device's pointer size chooses the target. */
function targetFor(spec: Spec, devices: readonly Device[], wanted: string | undefined): [string, TargetRow] {
  const misfit = ([, row]: [string, TargetRow]): Device | undefined =>
    devices.find(({ addressBits = row.addressBits }) => addressBits !== row.addressBits);
  const first = findTarget(spec, wanted);
  const device = misfit(first);
  if (!device) return first;
  if (wanted !== undefined)
    throw new OptionError(`${nameDevices([device])} has ${device.addressBits}-bit pointers, unlike ${first[0]}`);
  const other = [...spec.targets].find((target) => !misfit(target));
  if (other) return other;
  throw new OptionError(`${nameDevices(devices)} differ in the size of a pointer, so no module suits them all`);
}

/** A full triple names the target that shares its vendor and system, or else the one named by its architecture. */
function findTarget({ targets }: Spec, wanted: string | undefined): [string, TargetRow] {
  const all = [...targets];
  const named = (name: string): [string, TargetRow] | undefined =>
    all.find(([own, { aliases }]) => own === name || aliases?.includes(name));
  const found =
    wanted === undefined
      ? all.find(([, { isDefault }]) => isDefault)
      : named(wanted.replace(/(-(unknown|none|opencl|pc))*-*$/, ""));
  if (found) return found;
  throw new OptionError(`unknown target '${wanted}'; choose from ${[...targets.keys()].join(", ")}`);
}

function findProcessor(
  { processors }: Spec,
  triple: string,
  target: TargetRow,
  wanted: string | undefined,
): Set<string> {
  if (wanted !== undefined && target.defaultProcessor === undefined) {
    throw new OptionError(`the target ${triple} has no processors to choose from with -mcpu`);
  }
  const name = wanted ?? target.defaultProcessor;
  const features = name === undefined ? [] : processors.get(name);
  if (features) return new Set(features);
  throw new OptionError(`unknown processor '${name}'${didYouMean(name ?? "", processors.keys())}`);
}

function withImpliedOptions({ buildOptions }: Spec, given: readonly string[]): Set<string> {
  // Of two that contradict each other the later counts, so a repeated one takes its last place.
  const all = new Set(given.filter((name, index) => given.lastIndexOf(name) === index));
  for (const name of all) {
    const row = buildOptions.get(name);
    const flags = (): string[] => [...buildOptions.keys()].map((known) => `-${known}`);
    if (!row) throw new OptionError(`unknown option '-${name}'${didYouMean(`-${name}`, flags())}`);
    for (const implied of row.implies ?? []) all.add(implied);
  }
  return all;
}
