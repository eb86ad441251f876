// A file's own example, and flags under which a program uses an extension.

import { DEFAULT_VERSION } from "../../common/configuration.ts";
import { allOf, formatVersion, parseVersion, type Gate } from "../../common/gate.ts";
import type { ProgramCase } from "../../common/suite.ts";
import type { FileExampleEntry } from "../documents.ts";
import type { SpecFile } from "../source.ts";
import { gateOfFile, resolveGate } from "./gates.ts";
import type { Model } from "./model.ts";
import type { Witness } from "./witness.ts";

export const stemOf = (path: string): string => path.replace(/^.*[/\\]|\.\w+$/g, "");

export const isSpirvExtension = ({ scope }: Model, name: string): boolean =>
  scope.atoms.find(name)?.entry.kind === "spirv";

/** With all that it needs as one gate. */
export function exampleOfFile({ scope }: Model, file: SpecFile): (FileExampleEntry & { gate: Gate }) | undefined {
  const { example } = file.document;
  if (example === undefined) return undefined;
  const entry = typeof example === "string" ? { code: example } : example;
  const when = resolveGate(scope, entry.when, file.root.at("example", "when"));
  return { ...entry, gate: allOf(gateOfFile(scope, file), when) };
}

/** A file that is named after a SPIR-V extension must have an example whose module declares it. */
export function programCase(model: Model, file: SpecFile): ProgramCase | undefined {
  const example = exampleOfFile(model, file);
  if (!example) return undefined;
  const { code, gate, prints, skip_on } = example;
  const place = typeof file.document.example === "string" ? file.root.at("example") : file.root.at("example", "code");
  const declares = [stemOf(file.path)].find((stem) => isSpirvExtension(model, stem));
  const witness = witnessDeclaring(model, gate, declares);
  if (witness) return { line: place.code(code).line, code, flags: witness.flags, declares, prints, skip_on };
  model.scope.faults.add(file.root.at("example"), "no flags give all that this example needs");
  return undefined;
}

/** The fewest flags that open a gate, with a SPIR-V extension allowed and below any version that made it core. */
export function witnessDeclaring(model: Model, gate: Gate, extension?: string): Witness | undefined {
  const core = extension === undefined ? Infinity : coreVersionOf(model, extension);
  const witness = model.witnesses.find(allOf(extension, core === Infinity || ["<", "spirv", core], gate), "defaults");
  return witness && { ...witness, flags: witness.flags || `-cl-std=CL${formatVersion(DEFAULT_VERSION)}` };
}

function coreVersionOf({ scope: { grammar } }: Model, extension: string): number {
  const enumerants = [...grammar.kinds].flatMap(({ name }) => [...grammar.enumerants(name)]);
  const sets = [...grammar.sets].map(({ entry }) => entry);
  const versions = [...grammar.instructions, ...enumerants, ...sets].flatMap(({ entry: { extensions, version } }) =>
    version !== undefined && extensions?.includes(extension) ? parseVersion(version) : [],
  );
  return Math.min(...versions.filter((version) => version > 100));
}
