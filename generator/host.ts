// All that checking, generating and exporting ask of Node. A bundle for a browser has host.browser.ts in its place.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { decodeText } from "../common/text.ts";

export { dirname, join };

/** `path` leads into the package's folder. */
export const readOwnFile = (path: string): string => decodeText(readFileSync(path));

/** The files under a folder, in an order that no file system changes. */
export function filesUnder(folder: string, isWanted: (name: string) => boolean): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const paths = names.map((name) => name.split(sep).join("/"));
  return paths.filter((path) => isWanted(path) && statSync(join(folder, path)).isFile()).sort();
}

/** In hexadecimal. */
export const digestOf = (algorithm: "sha1" | "sha256", text: string): string =>
  createHash(algorithm).update(text).digest("hex");
