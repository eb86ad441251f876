// Runs examples on a real runtime, to tell those that pass there from those that are only written down.

import { basename } from "node:path";
import type { Suite } from "../common/suite.ts";
import type { Spec } from "../core/index.ts";
import type { Builtin } from "../generator/model/builtins.ts";
import { dialectsOf } from "../generator/model/dialects.ts";
import type { Model } from "../generator/model/model.ts";
import { examplesOf } from "../generator/model/test-cases.ts";
import type { SpecFile } from "../generator/source.ts";
import { subjectOf, testExamples } from "../harness/examples.ts";
import type { Outcome, Progress } from "../harness/outcome.ts";
import type { Toolchain } from "../harness/toolchain.ts";
import type { Example, Item } from "./inventory.ts";
import { Unusable } from "./unusable.ts";

/** The overloads with an example that passes, and none that fails. */
export function execute(
  model: Model,
  spec: Spec,
  toolchain: Toolchain,
  items: readonly Item[],
  progress: Progress,
): Set<Item> {
  const device = toolchain.runtime.device();
  if (typeof device === "string") throw new Unusable(`cannot run the examples, since ${device}`);
  const files = [...new Set(items.map(({ builtin }) => builtin.place.file))];
  const executed = files.flatMap((file, index) => {
    const own = items.filter(({ builtin }) => builtin.place.file === file);
    const keys = keysByItem(own);
    const suite = suiteFor(model, file, keys);
    const outcomes = testExamples(spec, suite, toolchain, (text) =>
      progress(`[${index + 1}/${files.length}] ${basename(file.path)}: ${text}`),
    );
    const having = (status: Outcome["status"]): Set<string> => keysWith(status, suite, outcomes);
    const [passed, failed] = [having("passed"), having("failed")];
    return [...keys].flatMap(([item, its]) =>
      its.some((key) => passed.has(key)) && !its.some((key) => failed.has(key)) ? item : [],
    );
  });
  progress("");
  return new Set(executed);
}

/** Tells an instance of an example from the others in its file. */
const keyOf = (line: number | undefined, code: string): string => `${line}:${code}`;

function keysByItem(items: readonly Item[]): Map<Item, string[]> {
  const lines = new Map<Example, number>();
  const lineOf = ({ place }: Builtin, example: Example): number => {
    const line = lines.get(example) ?? place.at("examples", example.index).position().line;
    lines.set(example, line);
    return line;
  };
  return new Map(items.map((item) => [item, item.examples.map((one) => keyOf(lineOf(item.builtin, one), one.code))]));
}

function suiteFor(model: Model, file: SpecFile, keys: ReadonlyMap<Item, readonly string[]>): Suite {
  const wanted = new Set([...keys.values()].flat());
  const builtins = new Set([...keys.keys()].map(({ builtin }) => builtin));
  const examples = [...builtins].flatMap((builtin) => examplesOf(model, builtin));
  return {
    spec: file.path,
    extension: file.document.extension,
    dialect: dialectsOf(file).at(0),
    groups: [],
    examples: examples.filter(({ line, code }) => wanted.has(keyOf(line, code))),
  };
}

function keysWith(status: Outcome["status"], suite: Suite, outcomes: readonly Outcome[]): Set<string> {
  const subjects = new Set(outcomes.filter((outcome) => outcome.status === status).map(({ subject }) => subject));
  const examples = suite.examples.filter((one) =>
    one.flags.some((flags) => subjects.has(subjectOf(suite, one, flags))),
  );
  return new Set(examples.map(({ line, code }) => keyOf(line, code)));
}
