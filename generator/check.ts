// Loads, resolves and checks spec files.

import type { Suite } from "../common/suite.ts";
import { loadSpecFile, type SpecText } from "./load.ts";
import { checkModel } from "./model/checks.ts";
import { resolveModel, type Model } from "./model/model.ts";
import { checkTypings } from "./model/rule-checks.ts";
import { suiteOf } from "./model/test-cases.ts";
import { Faults, formatFault, type Fault, type SpecFile } from "./source.ts";

export interface CheckedSpec {
  readonly model: Model;
  /** The files that were checked, as opposed to those that they build on. */
  readonly files: ReadonlySet<SpecFile>;
  readonly suites: readonly Suite[];
  readonly isLayer: boolean;
}

export class SpecFaults extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(formatFault).join("\n"));
  }
}

const hasTests = ({ document: { builtins, example, attributes, pragmas, dialect, dialects } }: SpecFile): boolean =>
  Boolean(builtins ?? example ?? attributes ?? pragmas ?? (dialect && dialects));

/** Throws SpecFaults with every fault in `texts`. `base` holds files known to be sound, which `texts` are a layer on. */
export function checkSpec(texts: readonly SpecText[], base: readonly SpecFile[] = []): CheckedSpec {
  const faults = new Faults();
  const files = new Set(texts.flatMap((text) => loadSpecFile(text, faults) ?? []));
  // Without a file that others build on, every name that it declares would be reported as well.
  const lost = texts.filter(({ path }) => ![...files].some((file) => file.path === path));
  if (lost.some(({ text }) => !/^(extension|builtins):/m.test(text))) throw new SpecFaults(faults.all);

  const model = resolveModel([...base, ...files], faults, base.length > 0);
  checkModel(model, (file) => files.has(file));
  checkTypings(model, (file) => files.has(file));
  const sound = { ...model, builtins: model.builtins.filter(({ broken }) => !broken) };
  const suites = [...files].filter(hasTests).map((file) => suiteOf(sound, file));
  if (faults.all.length > 0) throw new SpecFaults(faults.all);
  return { model, files, suites, isLayer: base.length > 0 };
}

/** The whole of the shipped spec with files over it. The model that checks them has only the builtins that they can clash with. */
export function modelOver(shipped: readonly SpecFile[], texts: readonly SpecText[]): Model {
  const layer = texts.length > 0 ? checkSpec(texts, shipped).files : [];
  return resolveModel([...shipped, ...layer], new Faults());
}
