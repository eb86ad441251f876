// The tables for one run: the built-in ones, with those of --tables and --spec on top.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Tables } from "../common/tables.ts";
import { Spec } from "../core/spec/spec.ts";
import { lowering } from "../generated/lowering.ts";
import { build, loadTools, packedTablesPath } from "./installation.ts";
import { Failure, reasonOf, writeOutput } from "./io.ts";
import { readSpecs } from "./spec-paths.ts";
import { loadScript } from "./startup/cached-script.ts";
import { unpackTables } from "./startup/packed-tables.ts";

/** What the bundle of a layer exports. */
export interface LayerModule {
  readonly tables: Tables;
  /** The build that made it. */
  readonly digest: string;
  /** Whether it is the built-in spec itself, as opposed to files on top of it. */
  readonly isWhole: boolean;
}

export const LAYER_FILE = "tables.cjs";

export const loadLayer = (path: string, text?: string): LayerModule =>
  loadScript<LayerModule>(path, require, text).exports;

export function loadSpec(specs: readonly string[], tableFolders: readonly string[]): Spec {
  const layers = [...tableFolders.map(storedLayer), ...(specs.length > 0 ? [cachedLayer(specs)] : [])];
  return specOver(layers);
}

let builtIn: Tables | undefined;

export function specOver(layers: readonly LayerModule[]): Spec {
  const whole =
    layers.find(({ isWhole }) => isWhole)?.tables ?? (builtIn ??= unpackTables(packedTablesPath(), lowering));
  return new Spec([whole, ...layers.flatMap(({ isWhole, tables }) => (isWhole ? [] : tables))]);
}

function storedLayer(folder: string): LayerModule {
  const path = join(folder, LAYER_FILE);
  if (!existsSync(path))
    throw new Failure(`'${folder}' holds no tables; make them with 'clspec generate --spec FILE --out ${folder}'`);
  let layer: LayerModule;
  try {
    layer = loadLayer(path);
  } catch (error) {
    throw new Failure(`the tables in '${folder}' cannot be loaded (${reasonOf(error)}); generate them again`);
  }
  if (layer.digest !== build.digest)
    throw new Failure(`the tables in '${folder}' come from another build of clspec; generate them again`);
  return layer;
}

/**
 * A cached file is named by a quick hash, and starts with all that it was made from, so a collision is only a miss.
 * Files appear by renaming, so parallel builds never see part of one.
 */
function cachedLayer(paths: readonly string[]): LayerModule {
  const specs = readSpecs(paths);
  const key = `// ${Buffer.from(JSON.stringify([build.digest, specs])).toString("base64")}\n`;
  const folder = cacheFolder();
  const path = join(folder, `${hash(key)}.cjs`);
  const cached = existsSync(path) ? readFileSync(path, "latin1") : "";
  if (cached.startsWith(key)) return loadLayer(path, cached.slice(key.length));

  const text = loadTools().workspace().bundleSpecs(specs);
  try {
    mkdirSync(folder, { recursive: true });
    writeOutput(path, key + text);
  } catch {
    // Without a cache the compile is only slower.
  }
  return loadLayer(path, text);
}

function cacheFolder(): string {
  const { CLSPEC_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return (
    CLSPEC_CACHE_DIR ||
    join(XDG_CACHE_HOME || LOCALAPPDATA || join(process.getBuiltinModule("node:os").homedir(), ".cache"), "clspec")
  );
}

/** FNV-1a. Loading node:crypto would cost more than the rest of the lookup. */
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return (state >>> 0).toString(16).padStart(8, "0");
}
