// Loads, resolves and checks spec files.

import type { Suite } from "../common/suite.ts";
import { loadSpecFile, type SpecText } from "./load.ts";
import { checkModel } from "./model/checks.ts";
import { stemOf } from "./model/file-example.ts";
import { resolveModel, type Model } from "./model/model.ts";
import { checkTypings } from "./model/rule-checks.ts";
import { suiteOf } from "./model/test-cases.ts";
import { Faults, formatFault, type Fault, type Place, type SpecFile } from "./source.ts";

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

/** What an earlier check has found, and that still holds. */
export interface Precedents {
  fileOf(text: SpecText): SpecFile | undefined;
  /** Those that need no checks of their own, each with its tests. */
  soundFiles(model: Model): ReadonlyMap<SpecFile, Suite | undefined>;
}

function hasTests({ document }: SpecFile): boolean {
  const { builtins, example, attributes, pragmas, types, dialect, dialects } = document;
  return Boolean(builtins ?? example ?? attributes ?? pragmas ?? types ?? (dialect && dialects));
}

/** Throws SpecFaults with every fault in `texts`. `base` holds files known to be sound, which `texts` are a layer on. */
export function checkSpec(
  texts: readonly SpecText[],
  base: readonly SpecFile[] = [],
  precedents?: Precedents,
): CheckedSpec {
  const faults = new Faults();
  const files = new Set(texts.flatMap((text) => precedents?.fileOf(text) ?? loadSpecFile(text, faults) ?? []));
  // Without a file that others build on, every name that it declares would be reported as well.
  const lost = texts.filter(({ path }) => ![...files].some((file) => file.path === path));
  if (lost.some(({ text }) => !/^(extension|builtins):/m.test(text))) throw new SpecFaults(faults.all);

  const model = resolveModel([...base, ...files], faults, base.length > 0);
  const settled = precedents?.soundFiles(model);
  const isChecked = (file: SpecFile): boolean => files.has(file) && !settled?.has(file);
  checkModel(model, isChecked);
  const yielding = [...faults.rivals].filter(([file]) => file.document.provisional && base.includes(file));
  if (yielding.length > 0) return checkWithout(yielding, texts, base);
  checkTypings(model, isChecked);
  const sound = { ...model, builtins: model.builtins.filter(({ broken }) => !broken) };
  const suites = [...files].filter(hasTests).map((file) => settled?.get(file) ?? suiteOf(sound, file));
  if (faults.all.length > 0) throw new SpecFaults(faults.all);
  return { model, files, suites, isLayer: base.length > 0 };
}

/** The whole of the shipped spec with files over it. The model that checks them has only the builtins that they can clash with. */
export function modelOver(shipped: readonly SpecFile[], texts: readonly SpecText[]): Model {
  const files = texts.length > 0 ? checkSpec(texts, shipped).model.scope.files : shipped;
  return resolveModel(files, new Faults());
}

/** Checks again without the provisional files that are in the way, and those that build on them. */
function checkWithout(
  yielding: readonly (readonly [file: SpecFile, rival: Place])[],
  texts: readonly SpecText[],
  base: readonly SpecFile[],
): CheckedSpec {
  const gone = new Set(yielding.map(([file]) => file));
  for (const { path } of gone) for (const file of base) if (file.document.uses?.includes(stemOf(path))) gone.add(file);
  const checked = checkSpec(
    texts,
    base.filter((file) => !gone.has(file)),
  );
  for (const [{ path }, rival] of yielding)
    checked.model.scope.faults.warn(rival, `${path} declares this too, and gives way to it`);
  return checked;
}
