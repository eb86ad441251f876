// The examples: a folder each under examples/, with a spec and a kernel.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, SPEC_FILE, type Example, type Language } from "./protocol.ts";

type Entry = Omit<Example, "work"> & { readonly language: Language; readonly flags: string };

/** `root` is the package's folder. */
export function readExamples(root: string): Example[] {
  const read = (...names: string[]): string => readFileSync(join(root, "examples", "playground", ...names), "utf8");
  return (JSON.parse(read("index.json")) as Entry[]).map(({ language, flags, ...about }) => ({
    ...about,
    work: { spec: read(about.name, SPEC_FILE), kernel: read(about.name, LANGUAGES[language].file), language, flags },
  }));
}
