// Spec files and generated files on disk.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { decodeText } from "../common/text.ts";
import type { CheckedSpec } from "./check.ts";
import type { GeneratedFiles } from "./generate.ts";
import type { SpecText } from "./load.ts";
import { namesOf } from "./model/builtins.ts";
import { SpecFile } from "./source.ts";

const portable = (path: string): string => path.split(sep).join("/");

/** The files under a folder, in an order that no file system changes. */
function filesUnder(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map(portable);
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

const readBuiltIn = (root: string, path: string): string => decodeText(readFileSync(join(root, path)));

export function readBuiltInSpec(root: string): SpecText[] {
  const paths = filesUnder(join(root, "spec")).flatMap((name) => (/\.ya?ml$/.test(name) ? `spec/${name}` : []));
  return paths.map((path) => ({ path, text: readBuiltIn(root, path) }));
}

export const HEADERS_FOLDER = "spec/dialects/include";

/** By "FOLDER/NAME". What editors leave beside a file is no header. */
export function readHeaders(root: string): Map<string, string> {
  const folder = join(root, HEADERS_FOLDER);
  const names = existsSync(folder) ? filesUnder(folder).filter((name) => !/(^|\/)[.#]|[^ -}]/.test(name)) : [];
  return new Map(names.map((name) => [name, readBuiltIn(folder, name).replace(/\r\n?/g, "\n")]));
}

const SHIPPED_SPEC = "dist/spec.json";

type ShippedFile = Pick<SpecFile, "path" | "document" | "builtinNames">;

/** The built-in spec as it was when the package was built, which spares a layer the parsing of it. */
export function loadShippedSpec(root: string): SpecFile[] {
  const shipped = JSON.parse(readFileSync(join(root, SHIPPED_SPEC), "utf8")) as ShippedFile[];
  return shipped.map(({ path, document, builtinNames }) =>
    Object.assign(new SpecFile(path, document, () => readBuiltIn(root, path)), { builtinNames }),
  );
}

export function saveShippedSpec(root: string, { files, model }: CheckedSpec): void {
  const shipped = [...files].map((file): ShippedFile => {
    const builtinNames = model.builtins.filter(({ place }) => place.file === file).map(namesOf);
    return { path: file.path, document: file.document, builtinNames };
  });
  writeAtomically(join(root, SHIPPED_SPEC), JSON.stringify(shipped));
}

export function writeAtomically(path: string, data: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, data);
  renameSync(temporary, path);
}

/** The paths in `folder` that are missing, different, or left over from an earlier run. */
export function stalePaths(folder: string, output: GeneratedFiles): string[] {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const present = existsSync(folder) ? filesUnder(folder) : [];
  const leftOver = present.filter(
    (name) => !output.has(name) && /^(#|\/\/) Written by `clspec generate`/.test(read(name)),
  );
  return [
    ...[...output.keys()].filter((name) => !present.includes(name) || read(name) !== output.get(name)),
    ...leftOver,
  ];
}

/** Touches only what is stale, and returns those paths. */
export function writeGenerated(folder: string, output: GeneratedFiles): string[] {
  const stale = stalePaths(folder, output);
  for (const name of stale) {
    const text = output.get(name);
    if (text === undefined) rmSync(join(folder, name));
    else writeAtomically(join(folder, name), text);
  }
  return stale;
}
