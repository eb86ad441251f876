// The names that can stand in each value of a spec file.

import { ACCESS_QUALIFIERS, ADDRESS_SPACES, TERM_FUNCTIONS } from "../../common/terms.ts";
import { namesOf, plainName } from "../model/builtins.ts";
import type { Atom } from "../model/declarations.ts";
import { QUANTITIES } from "../model/gates.ts";
import { parseOperands } from "../model/grammar.ts";
import type { Model } from "../model/model.ts";
import { PRIMITIVE_NAMES } from "../model/op-rule.ts";
import type { Cursor, Schema } from "./cursor.ts";

export interface Suggestion {
  readonly name: string;
  readonly kind: "key" | "value" | "instruction" | "enumerant" | "type" | "gate" | "function" | "constant";
  readonly detail?: string;
}

const all = (names: Iterable<string>, kind: Suggestion["kind"], detail?: string): Suggestion[] =>
  [...names].map((name) => ({ name, kind, detail }));

export class Vocabulary {
  constructor(private readonly model: Model) {}

  /** `schemas` are those of the value. */
  at({ keys, lead }: Cursor, schemas: readonly Schema[]): Suggestion[] {
    const { scope } = this.model;
    if (schemas.some(({ $ref }) => $ref?.endsWith("/gate"))) return this.inGate(lead);
    const [key, outer] = keys.filter((one) => typeof one === "string").reverse();
    if (outer === "for" || outer === "sets")
      return [...all(scope.sets.names(), "type", "set"), ...this.types(), ...this.instructions(), ...this.enumerants()];
    if (outer === "values" || outer === "flags" || outer === "operands") return this.enumerants();
    if (keys[0] === "constructs") return [...this.instructions(), ...this.enumerants()];
    switch (key) {
      case "op":
      case "emit":
      case "opaque":
      case "scalar":
      case "from_constant":
        return this.inRule(lead);
      case "signature":
      case "where":
      case "types":
      case "type":
      case "alias":
      case "atomic":
      case "struct":
        return this.inType();
      case "body":
      case "code":
      case "example":
      case "examples":
        return this.inCode();
      case "requires":
      case "uses":
      case "same_as":
      case "guarantees":
        return this.atoms("extension", "feature", "spirv");
      case "enables":
        return this.atoms("gate");
      case "extensions":
      case "spirv_extensions":
        return this.atoms("spirv");
      case "capability":
      case "capabilities":
      case "unless":
        return this.enumerants(["Capability"]);
      case "instructions":
        return this.instructions();
      case "enumerants":
      case "storage_class":
      case "execution_mode":
        return this.enumerants();
      case "operands":
      case "parameters":
      case "arguments":
      case "kind":
        return all(scope.grammar.kinds.names(), "type", "operand kind");
      default:
        return [];
    }
  }

  private inGate(lead: string): Suggestion[] {
    const { targetFeatures, targets } = this.model.scope;
    if (/\btarget\($/.test(lead)) return all(targetFeatures.names(), "gate", "target feature");
    if (/\btriple\($/.test(lead)) return all(targets.names(), "gate", "target");
    return [...all(QUANTITIES.map(String), "constant"), ...this.atoms("extension", "feature", "gate", "spirv")];
  }

  /** An operand that takes an enumerant is offered only those of its kind. */
  private inRule(lead: string): Suggestion[] {
    const { grammar, maps } = this.model.scope;
    const { callee, index } = innermostCall(lead);
    const operands = parseOperands(grammar.instructions.find(callee)?.entry.operands);
    const kind = operands.filter((one) => !one.kind.startsWith("IdResult"))[index]?.kind ?? "";
    const fitting = this.enumerants([kind.replace(/^Id/, "")]);
    const mapNames = all(maps.names(), "constant", "map");
    if (fitting.length > 0) return [...fitting, ...mapNames];
    const calls = [...this.instructions(), ...all(PRIMITIVE_NAMES, "function", "primitive")];
    return [...calls, ...this.inType(), ...mapNames, ...this.enumerants()];
  }

  private inType(): Suggestion[] {
    const qualifiers = [...ADDRESS_SPACES, ...this.model.scope.addressSpaces.names(), ...ACCESS_QUALIFIERS];
    return [...this.types(), ...all(TERM_FUNCTIONS.keys(), "function", "type function"), ...all(qualifiers, "value")];
  }

  private inCode(): Suggestion[] {
    const { builtins, scope } = this.model;
    const names = builtins.flatMap(namesOf).filter((key) => key === plainName(key) && /^\w+$/.test(key));
    const constants = [...scope.constants.names(), ...scope.macros.names()];
    return [...this.types(), ...all(new Set(names), "function", "builtin"), ...all(constants, "constant")];
  }

  private types(): Suggestion[] {
    return all(this.model.scope.types.names(), "type");
  }

  private atoms(...kinds: Atom["kind"][]): Suggestion[] {
    const wanted = [...this.model.scope.atoms].filter(({ entry }) => kinds.includes(entry.kind));
    return wanted.map(({ name, entry }) => ({ name, kind: "gate", detail: ATOM_NOUNS[entry.kind] }));
  }

  private instructions(): Suggestion[] {
    const { instructions } = this.model.scope.grammar;
    const operandsOf = (name: string): string | undefined => instructions.find(name)?.entry.operands?.join(", ");
    return instructions.names().map((name) => ({ name, kind: "instruction", detail: operandsOf(name) }));
  }

  private enumerants(kinds = this.model.scope.grammar.kinds.names()): Suggestion[] {
    const { grammar } = this.model.scope;
    return kinds.flatMap((kind) =>
      grammar.kinds.find(kind) ? all(grammar.enumerants(kind).names(), "enumerant", kind) : [],
    );
  }
}

const ATOM_NOUNS = { extension: "extension", feature: "feature", gate: "named gate", spirv: "SPIR-V extension" };

/** The call whose parenthesis is the last still open, and the number of its operands so far. */
function innermostCall(text: string): { callee: string; index: number } {
  const open: { callee: string; index: number }[] = [];
  for (const [mark, callee] of text.replace(/<[^<>]*>/g, "").matchAll(/([\w.]*)\(|[),]/g)) {
    if (mark === ")") open.pop();
    else if (mark !== ",") open.push({ callee, index: 0 });
    else if (open.length > 0) open[open.length - 1].index++;
  }
  return open.at(-1) ?? { callee: "", index: 0 };
}
