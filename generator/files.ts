// The package's own spec files and headers on disk.

import type { CheckedSpec } from "./check.ts";
import { filesUnder, join, readOwnFile } from "./host.ts";
import type { SpecText } from "./load.ts";
import { namesOf } from "./model/builtins.ts";
import { allLowerable } from "./model/features.ts";
import { SpecFile } from "./source.ts";
import { hasSpecName } from "./spec-names.ts";

const readBuiltIn = (root: string, path: string): string => readOwnFile(join(root, path));

export function readBuiltInSpec(root: string): SpecText[] {
  const paths = filesUnder(join(root, "spec"), hasSpecName).map((name) => `spec/${name}`);
  return paths.map((path) => ({ path, text: readBuiltIn(root, path) }));
}

export const HEADERS_FOLDER = "spec/dialects/include";

/** By "FOLDER/NAME". What editors leave beside a file is no header. */
export function readHeaders(root: string): Map<string, string> {
  const folder = join(root, HEADERS_FOLDER);
  const names = filesUnder(folder, (name) => !/(^|\/)[.#]|[^ -}]/.test(name));
  return new Map(names.map((name) => [name, readBuiltIn(folder, name).replace(/\r\n?/g, "\n")]));
}

const SHIPPED_SPEC = "dist/spec.json";

type ShippedFile = Pick<SpecFile, "path" | "document" | "builtinNames" | "lowerable">;

export interface ShippedSpec {
  /** The build that it belongs to. */
  readonly digest: string;
  readonly files: readonly ShippedFile[];
}

/** The built-in spec as it was when the package was built, which spares a layer the parsing of it. */
export function loadShippedSpec(root: string, checkBuild?: (digest: string) => void): SpecFile[] {
  const { digest, files } = JSON.parse(readBuiltIn(root, SHIPPED_SPEC)) as ShippedSpec;
  checkBuild?.(digest);
  return files.map(({ path, document, ...known }) =>
    Object.assign(new SpecFile(path, document, () => readBuiltIn(root, path)), known),
  );
}

/** What the generator reads of the package, by path, for a bundle that has no disk. */
export function packageFiles(root: string, shipped: string): Record<string, string> {
  const templates = filesUnder(join(root, "templates"), (name) => /\.(hbs|yaml)$/.test(name));
  return Object.fromEntries([
    ...readBuiltInSpec(root).map(({ path, text }) => [path, text] as const),
    ...templates.map((name) => [`templates/${name}`, readBuiltIn(root, `templates/${name}`)] as const),
    [SHIPPED_SPEC, shipped],
  ]);
}

export const shippedFilesOf = ({ files, model }: CheckedSpec): ShippedFile[] =>
  [...files].map((file) => {
    const { path, document } = file;
    const own = model.builtins.filter(({ place }) => place.file === file);
    return { path, document, builtinNames: own.map(namesOf), lowerable: document.extension && allLowerable(own) };
  });
