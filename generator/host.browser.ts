// host.ts without Node. The package's files come with the bundle, and its folder is "".

import { sha1 } from "@noble/hashes/legacy";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type * as Host from "./host.ts";

/** Filled in when the bundle is made. */
declare const PACKAGE_FILES: Readonly<Record<string, string>>;

export const join: typeof Host.join = (...parts) => parts.filter(Boolean).join("/");

export const dirname: typeof Host.dirname = (path) => path.split("/").slice(0, -1).join("/");

export const readOwnFile: typeof Host.readOwnFile = (path) => {
  if (!Object.hasOwn(PACKAGE_FILES, path)) throw new Error(`'${path}' is not in the bundle`);
  return PACKAGE_FILES[path];
};

export const filesUnder: typeof Host.filesUnder = (folder, isWanted) =>
  Object.keys(PACKAGE_FILES)
    .flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : []))
    .filter(isWanted)
    .sort();

export const digestOf: typeof Host.digestOf = (algorithm, text) => bytesToHex({ sha1, sha256 }[algorithm](text));
