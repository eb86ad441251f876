// What another compiler's macros tell of it: what it has already, and where something new could exist.

import { inlineGates } from "../../../common/configuration.ts";
import { allOf, anyOf, leavesOf, mapLeaves, not, operandsOf, type Gate } from "../../../common/gate.ts";
import type { Model } from "../../model/model.ts";
import { Guards } from "../../reference/c-guards.ts";
import { extensionOf } from "../../reference/selection.ts";
import type { SpecFile } from "../../source.ts";

export class Conditions {
  readonly guards: Guards;
  private readonly hasShippedFiles: boolean;

  constructor(private readonly model: Model) {
    this.guards = new Guards(model);
    this.hasShippedFiles = model.scope.files.some(({ builtinNames }) => builtinNames);
  }

  /** A user's file that names no extension has no macro, and no other compiler has what it declares. */
  private isForeign({ document, builtinNames }: SpecFile): boolean {
    return document.extension === undefined && this.hasShippedFiles && !builtinNames;
  }

  /** Whether a compiler may lack what the file declares, and still be given it. */
  isAddition(file: SpecFile): boolean {
    return extensionOf(this.model, file) !== undefined || this.isForeign(file);
  }

  /** Where a compiler has something of `file` by itself. */
  native(gate: Gate | undefined, file: SpecFile): Gate {
    return !this.isForeign(file) && this.inMacros(gate, (atom) => (this.kindOf(atom) === "spirv" ? false : atom));
  }

  /** Where it would exist if the compiler had the file's extension and features, and those that open its named gates. */
  wanted(gate: Gate | undefined, file: SpecFile): Gate {
    const { scope, gateContributions, features } = this.model;
    const isOwn = (name: string): boolean => scope.atoms.find(name)?.place.file === file;
    const openers = gateContributions.flatMap(
      ({ name, file: other }) => (isOwn(name) && other.document.extension) || [],
    );
    const supposed = (atom: string): Gate =>
      isOwn(atom) || openers.includes(atom) ? (features.get(atom)?.row.available ?? true) : atom;
    return this.inMacros(gate, (atom) => (this.kindOf(atom) === "spirv" ? atom : supposed(atom)));
  }

  /** Where a rule with this `when` applies. What it asks of SPIR-V is that compiler's affair. */
  applies(when: Gate | undefined): Gate {
    return this.guards.inMacros(when);
  }

  private inMacros(gate: Gate = true, rewrite: (atom: string) => Gate): Gate {
    const inlined = inlineGates(gate, this.model.gates);
    const rewritten = this.guards.inMacros(
      mapLeaves(inlined, (leaf) => (typeof leaf === "string" ? rewrite(leaf) : leaf)),
    );
    return given(rewritten, [">=", "cl", this.model.versions[0]]);
  }

  private kindOf(atom: string): string | undefined {
    return this.model.scope.atoms.find(atom)?.entry.kind;
  }
}

const isA = (gate: Gate, operator: string): boolean => typeof gate === "object" && gate[0] === operator;
export const partsOf = (gate: Gate, operator: "&&" | "||"): Gate[] => (isA(gate, operator) ? operandsOf(gate) : [gate]);

/** The gate, shortened by what follows from `known`. */
export function given(gate: Gate, known: Gate): Gate {
  const facts = partsOf(known, "&&");
  const settled = (part: Gate): Gate => {
    if (facts.some((fact) => implies(fact, part))) return true;
    if (facts.some((fact) => isA(fact, "!") && implies(part, operandsOf(fact)[0]))) return false;
    const operands = operandsOf(part).map(settled);
    if (operands.length === 0) return part;
    return isA(part, "!") ? not(operands[0]) : isA(part, "&&") ? allOf(...operands) : disjunction(...operands);
  };
  return settled(gate);
}

/** All of the gates, without the terms that the others imply. */
export function conjunction(...gates: Gate[]): Gate {
  const whole = allOf(...gates);
  const terms = partsOf(whole, "&&");
  for (const index of terms.keys()) terms[index] = given(terms[index], allOf(...terms.with(index, true)));
  const shorter = allOf(...terms);
  return leavesOf(shorter).length < leavesOf(whole).length ? conjunction(shorter) : shorter;
}

/** Any of the gates, without the terms that imply another. */
export function disjunction(...gates: Gate[]): Gate {
  const terms = partsOf(anyOf(...gates), "||");
  for (const [index, term] of terms.entries())
    if (terms.some((other, i) => i !== index && implies(term, other))) terms[index] = false;
  return anyOf(...terms);
}

/** True only if it does. It finds the plain cases. */
function implies(a: Gate, b: Gate): boolean {
  if (isA(a, "||")) return operandsOf(a).every((part) => implies(part, b));
  if (isA(b, "&&")) return operandsOf(b).every((part) => implies(a, part));
  if (isA(b, "||") && operandsOf(b).some((part) => implies(a, part))) return true;
  if (isA(a, "&&")) return operandsOf(a).some((part) => implies(part, b));
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (a[0] === ">=" && b[0] === ">=") return a[1] === b[1] && a[2] >= b[2];
  return JSON.stringify(a) === JSON.stringify(b);
}
