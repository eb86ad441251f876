// Generates a checkout's own spec, and does again only what an edit can have reached.

import { checkSpec, type CheckedSpec, type Precedents } from "../generator/check.ts";
import type { Suite } from "../common/suite.ts";
import type { SpecCode } from "../common/tables.ts";
import type { SpecDocument } from "../generator/documents.ts";
import { emitCode, type EmittedCode } from "../generator/emit/code.ts";
import type * as Outlines from "../generator/emit/outline.ts";
import { emitSuites } from "../generator/emit/suites.ts";
import { typescriptFiles, type FileTexts, type Outline } from "../generator/emit/typescript.ts";
import { readBuiltInSpec, readHeaders } from "../generator/files.ts";
import type { GeneratedFiles } from "../generator/generate.ts";
import { withUnixLines, type SpecText } from "../generator/load.ts";
import { shareOf } from "../generator/model/example-share.ts";
import type { Model } from "../generator/model/model.ts";
import { borrowedBy } from "../generator/model/test-cases.ts";
import { SpecFile } from "../generator/source.ts";
import { digestOf, Memo } from "./memo.ts";

/** `generator` is the `generatorDigest` of the code that is running. */
export function generateCheckout(root: string, generator: string): { code: EmittedCode; files: GeneratedFiles } {
  const kept = new KeptChecks(root, generator);
  const checked = checkSpec(readBuiltInSpec(root), [], kept);
  const code = emitCode(checked, readHeaders(root));
  kept.keep(checked);
  const sources = typescriptFiles(code, (outline) => keptOutline(root, generator, outline));
  return { code, files: new Map([...sources, ...emitSuites(checked.suites, root)]) };
}

function keptOutline(root: string, generator: string, outline: Outline): FileTexts {
  const memo = new Memo<FileTexts>(root, "outline");
  const texts = memo.get("outline", {
    run: () => ({
      value: (require("../generator/emit/outline.ts") as typeof Outlines).writeOutline(outline),
      reads: [],
    }),
    stateOf: () => [generator, JSON.stringify(outline)],
  });
  memo.save();
  return texts;
}

/** Placing the code is all that emitting needs a file's YAML for. */
interface Parsed {
  readonly document: SpecDocument;
  readonly codes: [key: string, code: SpecCode][];
}

class KeptChecks implements Precedents {
  private readonly parsed: Memo<Parsed>;
  private readonly verdicts: Memo<{ readonly suite?: Suite }>;
  /** For each file, a digest of all that its checks and its tests follow from. */
  private readonly states = new Map<SpecFile, string>();

  constructor(
    root: string,
    private readonly generator: string,
  ) {
    this.parsed = new Memo(root, "documents");
    this.verdicts = new Memo(root, "checks");
  }

  fileOf({ path, text: savedText }: SpecText): SpecFile | undefined {
    const text = withUnixLines(savedText);
    const parsed = this.parsed.recall(path, this.stateOfText(text));
    if (!parsed) return undefined;
    const file = new SpecFile(path, parsed.document, () => text);
    for (const [key, code] of parsed.codes) file.codes.set(key, code);
    return file;
  }

  /** A file depends on all of the spec that is not a builtin, and on little else. */
  soundFiles(model: Model): Map<SpecFile, Suite | undefined> {
    const { files } = model.scope;
    const besidesBuiltins = files.map(({ path, document }) => [path, { ...document, builtins: null, example: null }]);
    const features = [...model.features].map(([name, { row }]) => [name, row]);
    const ground = digestOf([JSON.stringify([besidesBuiltins, features, [...model.gates]])]);
    const sound = new Map<SpecFile, Suite | undefined>();
    for (const file of files) {
      const state = digestOf([ground, this.stateOfText(file.text), JSON.stringify(borrowedBy(model, file))]);
      const verdict = this.verdicts.recall(file.path, state);
      this.states.set(file, state);
      if (verdict) sound.set(file, verdict.suite);
    }
    return sound;
  }

  /** Comes after emitting. Only a share of the examples is written out, so only that is kept. */
  keep({ suites }: CheckedSpec): void {
    for (const [file, state] of this.states) {
      const { path, text, document, codes } = file;
      const suite = suites.find(({ spec }) => spec === path);
      this.parsed.remember(path, this.stateOfText(text), () => ({ document, codes: [...codes] }));
      this.verdicts.remember(path, state, () => ({ suite: suite && { ...suite, examples: shareOf(suite.examples) } }));
    }
    this.parsed.save();
    this.verdicts.save();
  }

  private stateOfText(text: string): string {
    return digestOf([this.generator, text]);
  }
}
