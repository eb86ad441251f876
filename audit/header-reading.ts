// A header as our front end sees it: in each language version, once with every extension and feature and once with none.

import { basename, dirname, join } from "node:path";
import type { Configuration } from "../common/configuration.ts";
import type { Prototype } from "../common/header.ts";
import { readHeader, type CompileOptions, type Diagnostic, type Spec } from "../core/index.ts";
import { BUILT_IN_HEADERS } from "../core/preprocess/includes.ts";
import { configurationOf } from "../generator/model/catalog.ts";
import type { Model } from "../generator/model/model.ts";

export interface Header {
  readonly path: string;
  readonly text: string;
  /** For what it includes. */
  readonly readFile?: (path: string) => string | undefined;
}

export interface Reading {
  readonly configuration: Configuration;
  /** Whether every extension and feature was on, as opposed to none. */
  readonly isFull: boolean;
  readonly prototypes: readonly Prototype[];
  /** The names of function-like macros, which may stand in for builtins. */
  readonly macros: ReadonlySet<string>;
  readonly errors: readonly Diagnostic[];
}

export function readingsOf(model: Model, spec: Spec, header: Header): Reading[] {
  const options = optionsFor(header);
  return [true, false].flatMap((isFull) =>
    model.versions.map((version) =>
      read(spec, header.text, options, configurationOf(model, version, [["all", isFull]])),
    ),
  );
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

function read(spec: Spec, text: string, options: CompileOptions, configuration: Configuration): Reading {
  const { version, requests: extensions, triple: target } = configuration.choices;
  const { prototypes, macros, diagnostics } = readHeader(spec, text, { ...options, version, extensions, target });
  return {
    configuration,
    isFull: extensions[0][1],
    prototypes,
    macros: new Set(Object.keys(macros).flatMap((head) => /^\w+(?=\()/.exec(head) ?? [])),
    // A type whose gate is closed is the spec's way to hide an overload, and no fault of the header.
    errors: diagnostics.filter(({ code }) => code !== "gate"),
  };
}
