// What the spec says about a dialect, and about its macros and attributes.

import { dialectKey, type OpenCLDialect, type Side } from "../../common/dialects.ts";
import { formatVersion } from "../../common/gate.ts";
import { callablesOf } from "../model/catalog.ts";
import { emptyHeadersOf, rowsIn, type DialectSettings } from "../model/dialects.ts";
import type { Model, Resolved } from "../model/model.ts";
import { distinct } from "./notation.ts";
import { attributeTopic, macroTopic, topic, type Facts, type Topic } from "./topic.ts";

const namesIn = (dialect: string, rows: Resolved<unknown>): string[] => rowsIn(dialect, rows).map(([name]) => name);

export const dialectNames = ({ dialects, dialectMacros, dialectAttributes }: Model): string[] =>
  [...dialects.keys()].flatMap((name) => [name, ...namesIn(name, dialectMacros), ...namesIn(name, dialectAttributes)]);

const openclFacts = ({ standards, driverExtension, hiddenMacros, atomicOperators }: OpenCLDialect): Facts => ({
  standards: Object.entries(standards).map(
    ([name, version]) => `-cl-std=${name}, with the gates of OpenCL C ${formatVersion(version)}`,
  ),
  "OpenCL C's": "every builtin, type, constant and extension, under its own name",
  "not defined": hiddenMacros,
  "on atomics": Object.entries(atomicOperators).map(([operator, builtin]) => `${operator} is ${builtin}`),
  "from source": driverExtension && `on a driver with ${driverExtension}; a module needs no such extension`,
});

/** The dialect that a word names: as -x or -cl-std takes it, or as the extension of drivers that read it. */
function dialectMeantBy({ dialects }: Model, word: string): string {
  const isMeant = ({ opencl }: DialectSettings): boolean =>
    opencl !== undefined && (Object.hasOwn(opencl.standards, word) || opencl.driverExtension === word);
  return [...dialects].find(([, { row }]) => isMeant(row))?.[0] ?? word;
}

export function dialectTopic(model: Model, word: string): Topic | undefined {
  const name = dialectMeantBy(model, word);
  const declared = model.scope.dialects.find(name);
  const row = model.dialects.get(name)?.row;
  if (!declared || !row) return undefined;
  const calls = (caller: Side): string =>
    Object.entries(row.calls[caller])
      .map(([callee, verdict]) => `${callee}: ${verdict}`)
      .join(", ");
  const sides = {
    "gates as in": `OpenCL C ${formatVersion(row.version)}`,
    "OpenCL C's": [row.openclPrefix, ...row.sharedPrefixes].map((prefix) => `${prefix}*`),
    unmarked: row.unmarked,
    "host calls": calls("host"),
    "device calls": calls("device"),
    "both calls": calls("both"),
  };
  return topic(declared, "C++ dialect", declared.entry.summary, {
    flags: `-x ${name}`,
    suffixes: row.suffixes,
    prelude: row.prelude,
    ...(row.opencl ? openclFacts(row.opencl) : sides),
    imports: row.imports ? "allowed" : "refused",
    hooks: row.hooks && Object.values(row.hooks),
    attributes: namesIn(name, model.dialectAttributes),
    macros: namesIn(name, model.dialectMacros),
    builtins: distinct(callablesOf(model, name).map(({ overload }) => overload.name)),
    "read as empty": emptyHeadersOf(name, model.scope.files),
  });
}

/** A macro that stands for an attribute brings that along. What several dialects share comes once. */
export function topicsInDialects(model: Model, name: string, dialects: readonly string[]): Topic[] {
  const found = dialects.flatMap((dialect) => {
    const macro = model.dialectMacros.get(dialectKey(dialect, name));
    const wrapped = macro?.row.values.flatMap(([text]) => text.match(/(?<=__attribute__\(\()\w+/) ?? []) ?? [];
    const attributes = [name, ...wrapped].flatMap((one) => dialectAttributeTopic(model, dialect, one) ?? []);
    return [...(macro ? [macroTopic(model, name, macro)] : []), ...attributes];
  });
  return [...new Map(found.map((one) => [`${one.name} ${one.source}`, one])).values()];
}

function dialectAttributeTopic(model: Model, dialect: string, name: string): Topic | undefined {
  const key = dialectKey(dialect, name);
  const declared = model.scope.dialectAttributes.find(key);
  return declared && attributeTopic(model, { ...declared, name }, model.dialectAttributes.get(key)?.row);
}
