// Where the running package is. Every bundle sits in its dist folder.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type * as Tools from "./tools.ts";

/** Filled in when the bundles are made: the package's version, and a digest of everything that makes tables. */
declare const BUILD: { readonly version: string; readonly digest: string };

export const build = BUILD;
export const packageRoot = (): string => join(__dirname, "..");

export const isCheckout = (): boolean => existsSync(join(packageRoot(), "core"));

export const packedTablesPath = (): string => `${__dirname}/tables.bin`;

/** Everything but `compile` lives in a bundle of its own, with the libraries that a plain compile must not load. */
export const loadTools = (): typeof Tools => require(join(__dirname, "tools.cjs")) as typeof Tools;
