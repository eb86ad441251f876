// A header as our front end sees it. In each language version it is read with every extension and feature, with none,
// and, if it belongs to a compiler, with those whose macros that compiler defines.

import { basename, dirname, join } from "node:path";
import type { Configuration } from "../common/configuration.ts";
import type { FeatureRequest } from "../common/features.ts";
import type { Prototype } from "../common/header.ts";
import { BUILT_IN_HEADERS, readHeader, type CompileOptions, type Diagnostic, type Spec } from "../core/index.ts";
import { configurationOf } from "../generator/model/catalog.ts";
import type { Model } from "../generator/model/model.ts";
import type { Claim } from "./trial/claims.ts";

export interface Header {
  readonly path: string;
  readonly text: string;
  /** For what it includes. */
  readonly readFile?: (path: string) => string | undefined;
  /** Those of the compiler that it belongs to, whose predefined macros decide what it declares. */
  readonly claims?: readonly Claim[];
}

export type Setting = "all extensions" | "no extension" | "the compiler's macros";

export interface Reading {
  /** Where to look up what the spec declares. */
  readonly configuration: Configuration;
  readonly setting: Setting;
  readonly prototypes: readonly Prototype[];
  /** The names of function-like macros, which may stand in for builtins. */
  readonly macros: ReadonlySet<string>;
  readonly errors: readonly Diagnostic[];
}

export function readingsOf(model: Model, spec: Spec, header: Header): Reading[] {
  const options = optionsFor(header);
  const reading = (setting: Setting, ours: Configuration, theirs = ours): Reading => ({
    configuration: ours,
    setting,
    ...read(spec, header.text, options, theirs),
  });
  const uniform = (setting: Setting, on: boolean): Reading[] =>
    model.versions.map((version) => reading(setting, configurationOf(model, version, [["all", on]])));

  // A compiler that has an extension in one version should have it in each that the spec allows.
  const claims = header.claims?.toSorted((a, b) => a.version - b.version) ?? [];
  const everClaimed = claims
    .flatMap(({ claimed }) => claimed.choices.requests)
    .filter(([name]) => model.scope.atoms.find(name)?.entry.kind === "extension");
  const asCompiled = claims.map(({ version, claimed }) => {
    const requests: FeatureRequest[] = [...claimed.choices.requests, ...everClaimed];
    return reading(
      "the compiler's macros",
      configurationOf(model, version, requests),
      configurationOf(model, version, claimed.choices.requests),
    );
  });
  return [...uniform("all extensions", true), ...uniform("no extension", false), ...asCompiled];
}

/** The front end skips the standard headers, whose types it has. Their macros may still steer this one. */
function optionsFor({ path, text, readFile = () => undefined }: Header): CompileOptions {
  const directivesOf = (source = ""): string =>
    (source.replace(/\/\*[^]*?\*\//g, " ").match(/^[ \t]*#(.*\\\r?\n)*.*/gm) ?? []).join("\n");
  const standard = new Map(
    BUILT_IN_HEADERS.filter((name) => name !== basename(path) && text.includes(`"${name}"`)).map((name) => [
      `/macros of ${name}`,
      directivesOf(readFile(join(dirname(path), name))),
    ]),
  );
  return {
    fileName: path,
    forcedIncludes: [...standard.keys()],
    readFile: (wanted) => standard.get(wanted) ?? readFile(wanted),
    spirvExtensions: [["all", true]],
    suppressWarnings: true,
  };
}

function read(
  spec: Spec,
  text: string,
  options: CompileOptions,
  configuration: Configuration,
): Omit<Reading, "configuration" | "setting"> {
  const { version, requests: extensions, triple: target } = configuration.choices;
  const { prototypes, macros, diagnostics } = readHeader(spec, text, { ...options, version, extensions, target });
  return {
    prototypes,
    macros: new Set(Object.keys(macros).flatMap((head) => /^\w+(?=\()/.exec(head) ?? [])),
    // A type whose gate is closed is the spec's way to hide an overload, and no fault of the header.
    errors: diagnostics.filter(({ code }) => code !== "gate"),
  };
}
