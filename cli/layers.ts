// The tables for one run: the built-in ones, with those of --tables and --spec on top.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { isReadableLayer, LAYER_FILE, type Layer } from "../common/layer.ts";
import type { Tables } from "../common/tables.ts";
import { Spec } from "../core/index.ts";
import { lowering } from "../generated/lowering.ts";
import { build, loadTools, packageRoot, packedTablesPath, requireSameBuild } from "./installation.ts";
import { Failure, readText, reasonOf } from "./io.ts";
import { cached } from "./layer-cache.ts";
import { readSpecs } from "./spec-paths.ts";
import { loadScript } from "./startup/cached-script.ts";
import { unpackTables } from "./startup/packed-tables.ts";

/** `path` is for stack traces. */
export const loadLayer = (text: string, path = join(packageRoot(), LAYER_FILE)): Layer =>
  loadScript<Layer>(path, require, text).exports;

export function loadSpec(specs: readonly string[], tableFolders: readonly string[]): Spec {
  const layers = [...tableFolders.map(storedLayer), ...(specs.length > 0 ? [cachedLayer(specs)] : [])];
  return specOver(layers);
}

let builtIn: Tables | undefined;

const builtInTables = (): Tables => (builtIn ??= unpackTables(packedTablesPath(), lowering));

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

function storedLayer(folder: string): Layer {
  const path = join(folder, LAYER_FILE);
  if (!existsSync(path))
    throw new Failure(`'${folder}' holds no tables; make them with 'clspec generate --spec FILE --out ${folder}'`);
  let layer: Layer;
  try {
    layer = loadLayer(readText(path), path);
  } catch (error) {
    throw new Failure(`the tables in '${folder}' cannot be loaded (${reasonOf(error)}); generate them again`);
  }
  if (!isReadableLayer(layer))
    throw new Failure(
      `the tables in '${folder}' are damaged, or come from another build of clspec with a newer format; generate them again`,
    );
  return layer;
}

function cachedLayer(paths: readonly string[]): Layer {
  const specs = readSpecs(paths);
  const generate = (): string => {
    const tools = loadTools();
    requireSameBuild("tools.cjs", tools.digest);
    return tools.bundleSpecs(specs);
  };
  return loadLayer(cached(JSON.stringify([build.digest, specs]), generate));
}
