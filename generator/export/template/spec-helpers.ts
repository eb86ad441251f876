// The helpers that consult the spec. docs/templates.md lists them.

import { parseGate } from "../../model/gates.ts";
import type { Model } from "../../model/model.ts";
import { formatGuard, Guards } from "../../reference/c-guards.ts";
import { mangle } from "../mangle.ts";
import { typeParts } from "../type-parts.ts";
import { fieldOf, isAbsent, listOf, TemplateError, textOf, type Helpers } from "./helper.ts";

export function specHelpers(model: Model): Helpers {
  const guards = new Guards(model);
  const known = new Map<string, string>();
  const conditionOf = (gate: string): string => {
    const condition = known.get(gate) ?? (formatGuard(guards.inMacros(parseGate(model.scope, gate))) || "1");
    known.set(gate, condition);
    return condition;
  };
  return {
    condition: { takes: 1, run: ([gate]) => (isAbsent(gate) ? "1" : conditionOf(textOf(gate))) },
    type: { takes: 1, run: ([name]) => typeParts(model, textOf(name)) },
    overloads: { takes: 1, run: ([builtins]) => overloadsOf(Array.isArray(builtins) ? builtins : [builtins]) },
    mangle: {
      takes: 1,
      settings: ["bits", "generic"],
      run: ([overload], { bits = 64, generic = true }) => {
        if (bits !== 32 && bits !== 64) throw new TemplateError("'bits' must be 32 or 64");
        if (typeof generic !== "boolean") throw new TemplateError("'generic' must be true or false");
        if (!Object.hasOwn(Object(overload), "bindings")) throw new TemplateError("'mangle' takes an overload");
        const parameters = listOf(fieldOf(overload, "parameters")).map(textOf);
        return mangle(model, textOf(fieldOf(overload, "name")), parameters, { addressBits: bits, hasGeneric: generic });
      },
    },
  };
}

const overloadsOf = (builtins: readonly unknown[]): unknown[] =>
  builtins
    .flatMap((builtin) => listOf(fieldOf(builtin, "forms")))
    .flatMap((form) => listOf(fieldOf(form, "overloads")));
