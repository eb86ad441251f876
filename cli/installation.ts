// Where the running package is. Every bundle sits in its dist folder.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SpecText } from "../generator/load.ts";
import { Failure, type Exit } from "./io.ts";

/** Filled in when the bundles are made. */
declare const BUILD: {
  readonly version: string;
  /** Of everything that makes tables. */
  readonly digest: string;
  /** A digest of this bundle's hand-written sources alone. */
  readonly sources: string;
  /** The `generatorDigest` when it was bundled. */
  readonly generator: string;
};

export const build = BUILD;
export const packageRoot = (): string => join(__dirname, "..");

export const isCheckout = (): boolean => existsSync(join(packageRoot(), "core"));

export const packedTablesPath = (): string => `${__dirname}/tables.bin`;

/**
 * The files of dist/ fit only each other, and a mix of two builds could miscompile. Each has its build's digest,
 * which whoever loads it passes here.
 */
export function requireSameBuild(part: string, digest: string | undefined): void {
  if (digest === build.digest) return;
  const remedy = isCheckout() ? "run 'npm run build'" : "install clspec again";
  throw new Failure(
    `dist/${part} does not belong to the rest of this build, which may have been interrupted; ${remedy}`,
  );
}

/** What dist/tools.cjs gives the compiler's bundle. */
export interface Tools {
  readonly digest: string;
  readonly run: (command: string, words: readonly string[]) => Exit | Promise<Exit>;
  /** The text of the layer that the files make. */
  readonly bundleSpecs: (specs: readonly SpecText[]) => string;
}

/** Everything but `compile` lives in a bundle of its own, with the libraries that a plain compile must not load. */
export const loadTools = (): Tools => require(join(__dirname, "tools.cjs")) as Tools;
