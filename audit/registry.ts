// Holds the spec against cl.xml, Khronos's registry of the OpenCL API and its extensions.

import { XMLParser, XMLValidator } from "fast-xml-parser";
import { formatVersion, parseVersion } from "../common/gate.ts";
import type { Model } from "../generator/model/model.ts";
import type { Comparison, Finding } from "./finding.ts";
import { knownLanguageExtensions } from "./groups.ts";
import { Unusable } from "./unusable.ts";

/** Attributes are strings, and every child is a list. */
interface Element {
  readonly name?: string;
  readonly value?: string;
  readonly comment?: string;
  readonly promotedto?: string;
  readonly registry?: Element[];
  readonly enums?: Element[];
  readonly enum?: Element[];
  readonly feature?: Element[];
  readonly extensions?: Element[];
  readonly extension?: Element[];
  readonly require?: Element[];
}

/** The only numbers that a kernel shares with the host: CLK_RGBA is CL_RGBA, but CLK_ADDRESS_CLAMP is its own. */
const SHARED_ENUMERATIONS = /^cl_channel_(order|type)\b/;

export function compareRegistry(model: Model, source: string, text: string): Comparison {
  const registry = parseRegistry(text);
  const extensions = (registry.extensions ?? []).flatMap(({ extension = [] }) => extension);
  const values = new Map(
    (registry.enums ?? []).flatMap((group) => group.enum ?? []).map(({ name, value }) => [name, Number(value)]),
  );
  // An extension may give the host a channel order that has no name in kernels, as the YUV ones do.
  const shared = new Set([
    ...sharedNames(registry.feature ?? []),
    ...sharedNames(extensions).filter((name) => valueOf(model, kernelName(name)) !== undefined),
  ]);
  const findings = [
    ...extensions.flatMap((extension) => compareExtension(model, extension) ?? []),
    ...[...shared].flatMap((name) => compareNumber(model, name, values.get(name) ?? NaN) ?? []),
  ];
  return { against: "registry", source, compared: extensions.length + shared.size, findings };
}

const kernelName = (hostName: string): string => hostName.replace(/^CL_/, "CLK_");

function sharedNames(owners: readonly Element[]): string[] {
  return owners
    .flatMap(({ require = [] }) => require)
    .filter(({ comment = "" }) => SHARED_ENUMERATIONS.test(comment))
    .flatMap((block) => block.enum ?? [])
    .flatMap(({ name }) => name ?? []);
}

function parseRegistry(text: string): Element {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) throw new Unusable(`not XML: line ${verdict.err.line}: ${verdict.err.msg}`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    // Children must not be taken for the attributes of the same name, and no entity is of any use here.
    updateTag: (tag) => !["name", "value", "comment"].includes(tag),
    processEntities: false,
    isArray: (_tag, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  let document: Element;
  try {
    document = parser.parse(text) as Element;
  } catch (error) {
    throw new Unusable(`not XML: ${(error as Error).message}`);
  }
  const [registry] = document.registry ?? [];
  if (!Array.isArray(registry?.extensions)) throw new Unusable("not an OpenCL registry: it has no list of extensions");
  return registry;
}

function compareExtension(model: Model, { name, comment, promotedto }: Element): Finding | undefined {
  if (name === undefined) throw new Unusable("not an OpenCL registry: an extension has no name");
  if (model.features.has(name)) return comparePromotion(model, name, promotedto);
  const adds = knownLanguageExtensions(model).get(name);
  if (adds !== undefined) return { kind: "missing", subject: name, detail: `no spec file describes it: ${adds}` };
  if (model.scope.files.some(({ document }) => document.known_extensions?.other?.includes(name))) return undefined;
  const remark = comment === undefined ? "" : `; the registry says "${comment}"`;
  return { kind: "new extension", subject: name, detail: `the spec does not know it${remark}` };
}

function comparePromotion(model: Model, name: string, promotedTo = ""): Finding | undefined {
  const [, major, minor] = /^CL_VERSION_(\d+)_(\d+)$/.exec(promotedTo) ?? [];
  const theirs = major ? Number(major) * 100 + Number(minor) * 10 : undefined;
  const { core_since: since, same_as: feature } = model.features.get(name)?.place.file.document ?? {};
  const ours = since === undefined ? undefined : parseVersion(since);
  if (ours === theirs) return undefined;
  if (ours === undefined && theirs !== undefined) {
    // Neither an optional feature nor a version of the API alone makes an extension part of the language.
    const isApiOnly = !model.versions.includes(theirs) && theirs < Math.max(...model.versions);
    if (feature !== undefined || isApiOnly) return undefined;
  }
  const spell = (version?: number): string => (version ? `core since ${formatVersion(version)}` : "not core");
  return { kind: "promotion", subject: name, detail: `${spell(theirs)} in the registry, ${spell(ours)} in the spec` };
}

function compareNumber(model: Model, hostName: string, theirs: number): Finding | undefined {
  const subject = kernelName(hostName);
  const ours = valueOf(model, subject);
  if (Number.isNaN(theirs) || Number(ours) === theirs) return undefined;
  const claim = `${hostName} is 0x${theirs.toString(16).toUpperCase()} in the registry`;
  return ours === undefined
    ? { kind: "missing", subject, detail: `${claim}, and the spec lacks it` }
    : { kind: "number", subject, detail: `${claim}, and this is ${ours} in the spec` };
}

/** Of a macro or a constant, as the spec writes it. */
function valueOf({ scope }: Model, name: string): string | number | undefined {
  const [definition] = [scope.macros.find(name)?.entry.definition ?? scope.constants.find(name)?.entry].flat();
  return typeof definition === "object" ? definition.value : definition;
}
