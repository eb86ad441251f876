// A probe is a function that takes an overload's parameters, calls it, and returns its result.

import type { Effects } from "../common/effects.ts";
import type { OverloadGroup, Setup } from "../common/suite.ts";
import { CAST_OPERATOR } from "../common/tables.ts";
import { compile, parseCompileFlags, type CompileOptions, type CompileResult, type Spec } from "../core/index.ts";
import { dialectSource, type DialectSource } from "./dialect-source.ts";

export interface Probe {
  /** Arguments that cannot be parameters stand in brackets. */
  readonly signature: string;
  /** The instructions that the call must become. */
  readonly emits: readonly string[];
  readonly effects?: Effects;
  /** Leaves out the check of the result type, which costs a second call. */
  readonly onlyCalls?: boolean;
}

export const PROBE_FILE = "probes.cl";
export const WRONG_RESULT = "wrong result type";

export function probesOf({ calls }: OverloadGroup): Probe[] {
  return calls.flatMap(({ emits, effects, overloads }) =>
    overloads.split("; ").map((signature) => ({ signature, effects, emits: emits.split(" ").filter(Boolean) })),
  );
}

/** Probe `i` is the function probe_i, on line i + 1. */
export function probeSource(
  probes: readonly Probe[],
  { targetFeatures, pragmas = [] }: Setup,
  dialect?: DialectSource,
): string {
  const attribute = targetFeatures.length > 0 ? `__attribute__((target("${targetFeatures.join()}"))) ` : "";
  const lines = probes.map(({ signature, onlyCalls }, index) => {
    const [, result, name, list] = /^(.*?) (operator cast|operator\W+?|\w+)\((.*)\)$/.exec(signature) ?? [];
    const items = list === "" ? [] : list.split(", ");
    const parameters = items.flatMap((item, i) => (item.startsWith("[") ? [] : `${item} a${i}`));
    const args = items.map((item, i) => (item.startsWith("[") ? item.slice(1, -1) : `a${i}`));
    const head = `${attribute}${result} probe_${index}(${parameters.join(", ") || "void"})`;
    if (dialect) return `${dialect.probe(head, result, name, args.join(", "), WRONG_RESULT)}\n`;
    const call = useOf(name, result, args);
    const check = `_Static_assert(__builtin_types_compatible_p(__typeof__(${call}), ${result}), "${WRONG_RESULT}");`;
    return `${head} { ${onlyCalls ? "" : check} return ${call}; }\n`;
  });
  return (
    (dialect?.probePrelude ?? "") + pragmas.map((text) => `_Pragma(${JSON.stringify(text)}) `).join("") + lines.join("")
  );
}

function useOf(name: string, result: string, args: readonly string[]): string {
  if (name === CAST_OPERATOR) return `(${result})${args[0]}`;
  const operator = /^operator(\W+)$/.exec(name)?.[1];
  if (operator === undefined) return `${name}(${args.join(", ")})`;
  return args.length === 1 ? operator + args[0] : args.join(` ${operator} `);
}

export function compileProbes(
  spec: Spec,
  probes: readonly Probe[],
  setup: Setup,
  options: CompileOptions = {},
): CompileResult {
  const flags = parseCompileFlags(setup.flags.split(" "));
  const dialect = dialectSource(spec, options.language ?? flags.language);
  return compile(spec, probeSource(probes, setup, dialect), {
    ...flags,
    fileName: PROBE_FILE,
    errorLimit: 0,
    library: true,
    ...options,
  });
}
