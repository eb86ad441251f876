// For the build: preprocesses the passages of every header that a dialect ships.

import { headerKey, type Passage } from "../../common/passages.ts";
import { Diagnostics } from "../base/diagnostics.ts";
import { Sources, type SourceFile } from "../base/sources.ts";
import { cxxFrontEnd } from "../front/cxx/index.ts";
import { Atoms } from "../preprocess/atoms.ts";
import { Includes } from "../preprocess/includes.ts";
import { PassageRecorder } from "../preprocess/passage-recorder.ts";
import { Preprocessor } from "../preprocess/preprocessor.ts";
import type { Dialect } from "../spec/dialect.ts";
import { Environment } from "../spec/environment.ts";
import type { Spec } from "../spec/spec.ts";

class PreparingPreprocessor extends Preprocessor {
  readonly passages = new Map<string, Passage[]>();

  protected override passageAt(file: SourceFile, offset: number): Passage | undefined {
    const known = this.passages.get(file.name) ?? [];
    if (known.some(({ start }) => start === offset)) return undefined;
    const passage = new PassageRecorder(this, file, offset).record();
    if (passage) this.passages.set(file.name, [...known, passage]);
    return passage;
  }
}

/** By `headerKey`. */
export function prepareHeaders(spec: Spec): [key: string, passages: Passage[]][] {
  return spec.dialects
    .keys()
    .flatMap((language) =>
      [...passagesOf(spec, language)].map(([name, passages]): [string, Passage[]] => [
        headerKey(language, name),
        passages,
      ]),
    );
}

function passagesOf(spec: Spec, language: string): Map<string, Passage[]> {
  const sources = new Sources();
  const diagnostics = new Diagnostics(sources, {});
  // A header may refuse a dialect, which is no concern here.
  diagnostics.trap = [];
  const environment = new Environment(spec, { language }, diagnostics);
  const dialect = environment.dialect as Dialect;
  const { keywords, intrinsics } = cxxFrontEnd(dialect);
  const includes = new Includes(sources, {}, environment);
  const atoms = new Atoms(keywords, intrinsics);
  const preprocessor = new PreparingPreprocessor(environment, diagnostics, includes, undefined, atoms);
  const headers = dialect.includePaths.flatMap((folder) =>
    spec.headers.keys().flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [])),
  );
  const text = [...dialect.prelude, ...headers].map((name) => `#include <${name}>\n`).join("");
  preprocessor.run([sources.add("<all headers>", text)]);
  return preprocessor.passages;
}
