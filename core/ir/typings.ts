// Holds what a program asks of an instruction or an enumerant to the spec's typings.

import type { Shape } from "../../common/shapes.ts";
import { Typings, type Misfit } from "../../common/typings.ts";
import type { Diagnostics, Remark } from "../base/diagnostics.ts";
import type { Location } from "../base/sources.ts";
import type { Program } from "./program.ts";
import { shapeOfType } from "./shapes.ts";
import { ERROR } from "./types.ts";

export function typingsFor({ environment, specTypes }: Pick<Program, "environment" | "specTypes">): Typings {
  const { grammar } = environment.spec;
  const shapeNamed = (name: string): Shape | undefined => {
    const type = specTypes.named(name);
    return type === ERROR ? undefined : shapeOfType(grammar, type);
  };
  return new Typings(grammar, shapeNamed);
}

const knownToFit = new WeakMap<Program["environment"], Set<string>>();

/** A program makes the same few uses many times, so one that fits is checked once. `key` tells uses apart. */
export function misfitOfUse(
  program: Pick<Program, "environment" | "specTypes">,
  key: string,
  check: (typings: Typings) => Misfit | undefined,
): Misfit | undefined {
  let known = knownToFit.get(program.environment);
  if (!known) knownToFit.set(program.environment, (known = new Set()));
  if (known.has(key)) return undefined;
  const misfit = check(typingsFor(program));
  if (!misfit) known.add(key);
  return misfit;
}

/** `subject` is how the program names what is at fault. */
export function reportMisfit(diagnostics: Diagnostics, at: Location, misfit: Misfit, subject = misfit.name): void {
  const remarks = (misfit.typings ?? []).map((text): Remark => [`${misfit.name} is ${text}`]);
  diagnostics.error("call", at, `${subject} ${misfit.problem}`, ...remarks);
}
