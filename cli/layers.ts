// The tables for one run: the built-in ones, with those of --tables and --spec on top.

import { join } from "node:path";
import { isReadableLayer, LAYER_FILE, type Layer } from "../common/layer.ts";
import type { Tables } from "../common/tables.ts";
import { Spec } from "../core/index.ts";
import type { SpecText } from "../generator/load.ts";
import { build, loadTools, packageRoot, packedTablesPath, requireSameBuild } from "./installation.ts";
import { Failure, readText, reasonOf, statIfPresent } from "./io.ts";
import { cached } from "./layer-cache.ts";
import { readSpecs } from "./spec-paths.ts";
import { loadScript } from "./startup/cached-script.ts";
import { unpackTables } from "./startup/packed-tables.ts";

/** `path` is for stack traces. */
export const loadLayer = (text: string, path = join(packageRoot(), LAYER_FILE)): Layer =>
  loadScript<Layer>(path, require, text).exports;

let builtInSpec: Spec | undefined;

const MAX_RECENT_SPECS = 8;

/** By the texts that they were made from, the last used last. A spec remembers what its compiles have decoded. */
const recentSpecs = new Map<string, Spec>();

/** The files are read every time, so that the resident compiler sees each edit. */
export function loadSpec(specPaths: readonly string[], tableFolders: readonly string[]): Spec {
  if (specPaths.length + tableFolders.length === 0) return (builtInSpec ??= specOver([]));
  const stored = tableFolders.map(readStored);
  const specs = specPaths.length > 0 ? readSpecs(specPaths) : [];
  const key = JSON.stringify([stored, specs]);
  const spec =
    recentSpecs.get(key) ?? specOver([...stored.map(storedLayer), ...(specs.length > 0 ? [cachedLayer(specs)] : [])]);
  recentSpecs.delete(key);
  recentSpecs.set(key, spec);
  if (recentSpecs.size > MAX_RECENT_SPECS) recentSpecs.delete([...recentSpecs.keys()][0]);
  return spec;
}

let builtIn: Tables | undefined;

const builtInTables = (): Tables => (builtIn ??= unpackTables(packedTablesPath()));

/** The first release had these parts in its code, so a whole spec that it generated takes them from this one's. */
function completed(tables: Tables): Tables {
  if (tables.guarantees !== undefined) return tables;
  const { pragmas, guarantees, languageFeatures, callPrefixes, instructionClasses } = builtInTables();
  return { pragmas, guarantees, languageFeatures, callPrefixes, instructionClasses, ...tables };
}

export function specOver(layers: readonly Layer[]): Spec {
  const stored = layers.find(({ isWhole }) => isWhole);
  const whole = stored ? completed(stored.tables) : builtInTables();
  return new Spec([whole, ...layers.flatMap(({ isWhole, tables }) => (isWhole ? [] : tables))]);
}

interface StoredTables {
  readonly folder: string;
  readonly text: string;
}

function readStored(folder: string): StoredTables {
  const path = join(folder, LAYER_FILE);
  if (!statIfPresent(path))
    throw new Failure(`'${folder}' holds no tables; make them with 'clspec generate --spec FILE --out ${folder}'`);
  return { folder, text: readText(path) };
}

function storedLayer({ folder, text }: StoredTables): Layer {
  let layer: Layer;
  try {
    layer = loadLayer(text, join(folder, LAYER_FILE));
  } catch (error) {
    throw new Failure(`the tables in '${folder}' cannot be loaded (${reasonOf(error)}); generate them again`);
  }
  if (!isReadableLayer(layer))
    throw new Failure(
      `the tables in '${folder}' are damaged, or come from another build of clspec with a newer format; generate them again`,
    );
  return layer;
}

function cachedLayer(specs: readonly SpecText[]): Layer {
  const generate = (): string => {
    const tools = loadTools();
    requireSameBuild("tools.cjs", tools.digest);
    return tools.bundleSpecs(specs);
  };
  return loadLayer(cached(JSON.stringify([build.digest, specs]), generate));
}
