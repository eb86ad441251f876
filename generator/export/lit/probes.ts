// A probe is a function that takes an overload's parameters, calls it, and returns its result.

import type { Callable } from "../../model/catalog.ts";
import type { Model } from "../../model/model.ts";
import { probeOf } from "../../model/test-cases.ts";
import type { Witness } from "../../model/witness.ts";
import { Guards } from "../../reference/c-guards.ts";

/** FileCheck's time grows with the square of a file's probes. */
const PROBES_IN_A_FILE = 250;

export const inFiles = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / PROBES_IN_A_FILE) }, (_, index) =>
    items.slice(index * PROBES_IN_A_FILE, (index + 1) * PROBES_IN_A_FILE),
  );

export const targetAttribute = ({ targetFeatures }: Witness): string =>
  targetFeatures.length > 0 ? `__attribute__((target("${targetFeatures.join()}"))) ` : "";

/** On one line, where any error about it stands. */
export function probeCode({ form, overload }: Callable, index: number, setup: Witness, checksResult = false): string {
  const list = /\((.*)\)$/.exec(probeOf(form, overload).slice(overload.result.length))?.[1];
  const items = list ? list.split(", ") : [];
  const parameters = items.flatMap((item, i) => (item.startsWith("[") ? [] : `${item} a${i}`));
  const call = `${overload.name}(${items.map((item, i) => (item.startsWith("[") ? item.slice(1, -1) : `a${i}`)).join(", ")})`;
  const check = `_Static_assert(__builtin_types_compatible_p(__typeof__(${call}), ${overload.result}), ""); `;
  const head = `${targetAttribute(setup)}${overload.result} probe_${index}(${parameters.join(", ") || "void"})`;
  return `${head} { ${checksResult ? check : ""}${overload.result === "void" ? "" : "return "}${call}; }`;
}

/** The pragmas that the probes' types and the witness need. */
export function preludeOf(model: Model, callables: readonly Callable[], { pragmas = [] }: Witness): string {
  const words = callables.flatMap(({ overload }) => `${overload.result} ${overload.parameters}`.match(/\w+/g) ?? []);
  const enabling = (name: string): string => `#ifdef ${name}\n#pragma OPENCL EXTENSION ${name} : enable\n#endif\n`;
  const extensions = new Guards(model).extensionsBehindWords(words);
  return [...extensions.map(enabling), ...pragmas.map((text) => `#pragma ${text}\n`)].join("");
}
