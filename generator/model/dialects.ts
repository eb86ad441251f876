// C++ dialects, and the names that their files declare.

import { dialectKey, type DialectRow, type OpenCLDialect } from "../../common/dialects.ts";
import { allOf, parseVersion } from "../../common/gate.ts";
import { extensionKey } from "../../common/tables.ts";
import type { DialectEntry, SpecDocument } from "../documents.ts";
import { SpecError, type SpecFile } from "../source.ts";
import type { Builtin } from "./builtins.ts";
import { isExtension, isOperator } from "./extensions.ts";
import type { Model } from "./model.ts";
import type { Declared } from "./namespace.ts";
import { GENERIC_GATE } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import type { Finder } from "./witness.ts";

/** What a dialect's own entry says. Any of its files may add macros and empty headers. */
export type DialectSettings = Omit<DialectRow, "macros" | "emptyHeaders">;

/** These would be OpenCL C's as well. */
const SHARED_SECTIONS: readonly (keyof SpecDocument)[] = ["extension", "types", "constants", "pragmas", "example"];

/** None for a file of OpenCL C. */
export const dialectsOf = ({ document }: SpecFile): string[] => [document.dialect ?? []].flat();

/** The keys under which a file's name stands in the tables. */
export function keysOf(file: SpecFile, name: string): string[] {
  return file.document.dialect === undefined ? [name] : dialectsOf(file).map((dialect) => dialectKey(dialect, name));
}

/** Spec bodies are OpenCL C, so what only they can call keeps its plain name. */
export function builtinKeysOf({ entry, place }: Builtin, name: string): string[] {
  const keys = entry.internal || isOperator(name) ? [name] : keysOf(place.file, name);
  return isExtension(entry) ? keys.map(extensionKey) : keys;
}

/** The rows under one dialect's keys, by their plain names. */
export function rowsIn<Row>(dialect: string, rows: Iterable<readonly [string, Row]>): [string, Row][] {
  const prefix = dialectKey(dialect, "");
  return [...rows].flatMap(([key, row]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), row]] : []));
}

export const emptyHeadersOf = (dialect: string, files: Iterable<SpecFile>): string[] =>
  [...files].flatMap((file) => (dialectsOf(file).includes(dialect) ? (file.document.empty_headers ?? []) : []));

function knownVersion({ files }: Scope, text: string | number, key: string): number {
  const version = parseVersion(text);
  if (files.some(({ document }) => document.versions?.map(parseVersion).includes(version))) return version;
  throw new SpecError(`there is no OpenCL C ${text}`, key);
}

export function resolveDialect(scope: Scope, declared: Declared<DialectEntry>): DialectSettings {
  const { name, entry } = declared;
  const version = knownVersion(scope, entry.version, "version");
  for (const other of scope.dialects) {
    if (other.name === name) break;
    const taken = entry.suffixes?.find((suffix) => other.entry.suffixes?.includes(suffix));
    if (taken) throw new SpecError(`the suffix '${taken}' belongs to ${other.name}`, taken);
    const others = Object.keys(other.entry.opencl?.standards ?? {}).map((one) => one.toUpperCase());
    const standard = Object.keys(entry.opencl?.standards ?? {}).find((one) => others.includes(one.toUpperCase()));
    if (standard) throw new SpecError(`the standard '${standard}' belongs to ${other.name}`, standard);
  }
  return {
    suffixes: entry.suffixes ?? [],
    version,
    includePaths: entry.include_paths ?? [],
    prelude: entry.prelude ?? [],
    ...sidesAndPrefix(entry),
    sharedPrefixes: entry.shared_prefixes ?? [],
    attributeScopes: entry.attribute_scopes,
    imports: entry.imports ?? false,
    hooks: entry.hooks,
    opencl: resolveOpenCL(scope, declared),
  };
}

const ONLY_DEVICE_CALLS = { host: "error", device: "ok", both: "ok", launch: "error" } as const;

function sidesAndPrefix(entry: DialectEntry): Pick<DialectRow, "openclPrefix" | "unmarked" | "calls"> {
  const { opencl_prefix: openclPrefix, unmarked, calls } = entry;
  if (entry.opencl) {
    const surplus = ["opencl_prefix", "shared_prefixes", "unmarked", "calls", "hooks"].find((key) => key in entry);
    if (surplus) throw new SpecError(`'${surplus}' cannot go with 'opencl', which has no prefix and no host`, surplus);
    const row = ONLY_DEVICE_CALLS;
    return { openclPrefix: "", unmarked: "device", calls: { host: row, device: row, both: row } };
  }
  if (openclPrefix !== undefined && unmarked && calls) return { openclPrefix, unmarked, calls };
  const missing = ["opencl_prefix", "unmarked", "calls"].find((key) => !(key in entry));
  throw new SpecError(`'${missing}' is missing, which a dialect without 'opencl' needs`);
}

function resolveOpenCL(
  scope: Scope,
  { entry: { opencl, version }, place }: Declared<DialectEntry>,
): DialectRow["opencl"] {
  if (!opencl) return undefined;
  const { driver_extension: driverExtension, hidden_macros: hiddenMacros = [] } = opencl;
  const standards = Object.entries(opencl.standards).map(
    ([key, text]) => [key, knownVersion(scope, text, key)] as const,
  );
  if (!standards.some(([, one]) => one === parseVersion(version)))
    throw new SpecError(`no standard takes the gates of OpenCL C ${version}`, "version");
  for (const macro of hiddenMacros) scope.macros.get(macro, place.file);
  return {
    standards: Object.fromEntries(standards),
    driverExtension,
    hiddenMacros,
    atomicOperators: opencl.atomic_operators ?? {},
  };
}

/** Finds flags in the language of a file. A dialect has one version, and its headers count on the default features. */
export function witnessesFor({ dialects, witnesses }: Model, file: SpecFile): Finder {
  const [name] = dialectsOf(file);
  const { version, opencl } = dialects.get(name)?.row ?? {};
  if (version === undefined) return witnesses;
  if (opencl) return standardWitnesses(witnesses, opencl);
  return {
    find(gate) {
      const witness = witnesses.find(allOf(gate, ["==", "cl", version], GENERIC_GATE), "defaults");
      return witness && { ...witness, flags: `-x ${name} ${witness.flags.replace(/-cl-std=\S+ ?/, "")}`.trim() };
    },
  };
}

function standardWitnesses(witnesses: Finder, opencl: OpenCLDialect): Finder {
  return {
    find(gate) {
      for (const [standard, version] of Object.entries(opencl.standards)) {
        const witness = witnesses.find(allOf(gate, ["==", "cl", version]), "defaults");
        if (witness) return { ...witness, flags: witness.flags.replace(/-cl-std=\S+/, `-cl-std=${standard}`) };
      }
      return undefined;
    },
  };
}

export function checkDialectFile({ dialects, faults }: Scope, file: SpecFile): void {
  const { document, root } = file;
  for (const name of dialectsOf(file)) faults.attempt(root.at("dialect"), () => dialects.get(name, file));
  for (const name of document.macros_also_in ?? [])
    faults.attempt(root.at("macros_also_in"), () => dialects.get(name, file));
  for (const section of document.dialect === undefined ? [] : SHARED_SECTIONS) {
    if (section in document)
      faults.add(root.at(section), `'${section}' belongs in a file without the key 'dialect'`, section);
  }
}
