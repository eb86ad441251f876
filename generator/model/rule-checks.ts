// Types every op rule, for each overload that it can serve and under each layout that the options can give.

import { allOf, not, type Gate } from "../../common/gate.ts";
import type { FormRow, TypePattern } from "../../common/tables.ts";
import { combinations, type Bindings } from "../../common/terms.ts";
import { meaningIn, Typings } from "../../common/typings.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import type { Builtin, Form, Overload, Rule } from "./builtins.ts";
import { firesWhen, signatureOf } from "./checks.ts";
import { checkDeclarations } from "./declaration-checks.ts";
import { checkMarks } from "./mark-checks.ts";
import { rowsOf, type Model } from "./model.ts";
import type { OpRule } from "./op-rule.ts";
import { GENERIC_GATE, termsIn } from "./patterns.ts";
import { choicesIn, RuleTyper, StepError, type RuleCall, type RuleValue, type TypingWorld } from "./rule-typer.ts";
import { Shapes, SOME_STRUCT, type Layout } from "./shapes.ts";
import { fromConstantRule } from "./types.ts";

const LAYOUTS: readonly Layout[] = [
  { addressBits: 64, space: "generic" },
  { addressBits: 32, space: "private" },
  { addressBits: 64, space: "private" },
  { addressBits: 32, space: "generic" },
];

/** A deduced variable can be anything, so a rule must take types as unlike as these. */
const DEDUCED_SAMPLES = ["int", "double", "uchar4", SOME_STRUCT];

/** A pack can have any length, and no vector has five lanes. */
const PACK_SAMPLES = ["int", "double", "uint4", "long", "int"];

const gateOfLayout = ({ addressBits, space }: Layout): Gate =>
  allOf(["==", "address_bits", addressBits], space === "generic" ? GENERIC_GATE : not(GENERIC_GATE));

export function worldsOf({ scope, types, speller }: Model): TypingWorld[] {
  const rows = rowsOf(types);
  return LAYOUTS.map((layout) => {
    const shapes = new Shapes(scope.typed, rows, speller, layout);
    const typings = new Typings(scope.typed, (name) => shapes.named(name)?.shape);
    return { grammar: scope.grammar, typed: scope.typed, shapes, typings };
  });
}

export function checkTypings(model: Model, isChecked: (file: SpecFile) => boolean): void {
  const worlds = worldsOf(model);
  // A faulty type would be reported again by each rule that has it.
  if (!checkDeclarations(model, worlds[0], isChecked)) return;
  checkMarks(model, worlds[0], isChecked);
  const checker = new RuleChecker(model, worlds);
  for (const builtin of model.builtins) if (!builtin.broken && isChecked(builtin.place.file)) checker.builtin(builtin);
  for (const [name, { place }] of model.types) if (isChecked(place.file)) checker.fromConstant(name, place);
}

interface Verdict {
  readonly error: StepError | undefined;
  readonly usesLayout: boolean;
}

class RuleChecker {
  /** By a rule's code, and then by all that the rule can see of an overload. */
  private readonly verdicts = new Map<string, Map<string, Verdict>>();

  constructor(
    private readonly model: Model,
    private readonly worlds: TypingWorld[],
  ) {}

  builtin({ forms, place }: Builtin): void {
    for (const form of forms) {
      for (const rule of new Set(form.overloads.flatMap(({ rules }) => rules)))
        if (rule.op) this.rule(form, rule, rule.op, place.at("lower", rule.index, "op"));
    }
  }

  /** The result initialises variables at program scope, so it is a constant. */
  fromConstant(name: string, place: Place): void {
    const { scope } = this.model;
    const op = fromConstantRule(scope, scope.types.get(name, place.file).entry, place);
    if (!op) return;
    const [world] = this.worlds;
    const at = place.at("from_constant");
    const { classes } = scope.grammar;
    // A spec of format 1 may say nothing of classes.
    const makesConstant = (one: string): boolean =>
      Object.keys(classes).length === 0 || meaningIn(classes, scope.typed.instructionNamed(one)) === "constant";
    scope.faults.attempt(at, () => {
      const parameters = [{ ...world.shapes.of("uint", {}), isConstant: true }];
      const last = op.lowering.steps[0].code;
      const isConstant = !("call" in last) || last.call !== "instruction" || op.instructions.every(makesConstant);
      if (!isConstant) throw new SpecError("'from_constant' can use only instructions that make constants");
      const error = faultIn(world, op, { bindings: {}, result: world.shapes.of(name, {}), parameters, pack: [] });
      if (error) this.report(at, error, `making a '${name}'`);
    });
    this.noteUntyped(op, at);
  }

  private rule(form: Form, rule: Rule, op: OpRule, place: Place): void {
    const { row } = form;
    this.noteUntyped(op, place);
    const constants = constantsOf(row, rule);
    const code = JSON.stringify([op.lowering, constants, row.omitted?.map(({ value }) => value), row.pack?.type]);
    const verdicts = this.verdicts.get(code) ?? new Map<string, Verdict>();
    this.verdicts.set(code, verdicts);
    const worlds = this.worldsFor(form, op);
    /** Whether the rule is sound, and would be so under any other layout too. */
    const check = (overload: Overload, bindings: Bindings, world: TypingWorld): boolean => {
      const { shapes } = world;
      const { layoutUses } = shapes;
      const call = callOf(shapes, row, constants, bindings);
      const types = [call.result, ...call.parameters, ...call.pack].map(
        ({ shape, isOpaque }) => shape.text + (isOpaque ? "!" : ""),
      );
      const seen = op.terms.map((term) => world.shapes.value(term, bindings));
      const key = [this.worlds.indexOf(world), ...types, ...seen, ...op.spaces.map((space) => bindings[space])].join();
      const verdict = verdicts.get(key) ?? verdictOn(world, op, call);
      verdicts.set(key, verdict);
      const { error } = verdict;
      if (!error) return !verdict.usesLayout && shapes.layoutUses === layoutUses;
      const { layout } = shapes;
      if (!this.canOccur(allOf(overload.gate, firesWhen(overload, rule)), layout)) return false;
      const deduced = (row.deduced ?? []).map((variable) => ` with ${variable} = ${bindings[variable]}`);
      this.report(place, error, `in '${signatureOf(overload)}'${deduced.join("")}${describeLayout(layout)}`);
      return false;
    };
    this.model.scope.faults.attempt(place, () => {
      for (const overload of form.overloads) {
        if (!overload.rules.includes(rule)) continue;
        for (const bindings of this.samplesOf(row, rule, overload))
          worlds.some((world) => check(overload, bindings, world));
      }
    });
  }

  /** What waits for an extension to open a named gate is held to any layout. */
  private canOccur(gate: Gate, layout: Layout): boolean {
    const { witnesses, hopefulWitnesses } = this.model;
    return !!(witnesses.find(gate) ? witnesses : hopefulWitnesses).find(allOf(gate, gateOfLayout(layout)));
  }

  /** One layout serves for a rule that has no pointer and nothing as wide as one. */
  private worldsFor({ row }: Form, op: OpRule): TypingWorld[] {
    const words = JSON.stringify([row.result, row.parameters, row.axes, op.lowering]).match(/\w+/g) ?? [];
    const kinds = [...new Set(words)].map((word) => (word === "pointer" ? word : this.model.types.get(word)?.row.kind));
    const varies = kinds.some((kind) => kind !== undefined && kind !== "numeric" && kind !== "enum");
    return varies ? this.worlds : this.worlds.slice(0, 1);
  }

  /** The overload's bindings; and more for deduced variables, where the conditions let them get to this rule. */
  private samplesOf(row: FormRow, rule: Rule, { bindings, rules }: Overload): Bindings[] {
    const { where } = row;
    // A type's other arguments, such as its rows, keep their one sample.
    const deduced = (row.deduced ?? []).filter((variable) => this.worlds[0].shapes.named(bindings[variable]));
    if (deduced.length === 0) return [bindings];
    const fixed = Object.fromEntries(Object.entries(bindings).filter(([variable]) => !deduced.includes(variable)));
    const samples = DEDUCED_SAMPLES.flatMap((type) =>
      combinations(Object.fromEntries(deduced.map((one) => [one, [type]])), fixed),
    );
    const conditions = [where, rule.row.where].filter((term) => term !== undefined);
    const isFirstChoice = rules.indexOf(rule) === 0 || rules.every(({ row }) => row.where === undefined);
    const holds = (sample: Bindings): boolean => {
      try {
        for (const type of [row.result, ...row.parameters.map(({ type }) => type)]) this.checkInstances(type, sample);
        return conditions.every((term) => this.worlds[0].shapes.value(term, sample) === true);
      } catch (error) {
        if (error instanceof SpecError) return false;
        throw error;
      }
    };
    return isFirstChoice ? samples.filter(holds) : [bindings];
  }

  /** Throws if a type in the pattern does not take those arguments. */
  private checkInstances(pattern: TypePattern, bindings: Bindings): void {
    const { speller, types } = this.model;
    for (const term of termsIn(pattern))
      if (typeof term === "object" && types.has(term[0])) speller.spell(term, bindings);
  }

  private report(place: Place, { message, word, step, typings }: StepError, occasion: string): void {
    this.model.scope.faults.add(
      place.at(step),
      `${message}, ${occasion}${choicesIn(typings)}`,
      word === "" ? undefined : word,
    );
  }

  private noteUntyped({ instructions }: OpRule, place: Place): void {
    const { faults, typed } = this.model.scope;
    for (const name of instructions) {
      if (typed.typingsOf(name).length === 0)
        faults.warn(place, `${name} has no entry under 'spirv.typings', so its operands are taken on trust`, name);
    }
  }
}

function verdictOn(world: TypingWorld, op: OpRule, call: RuleCall): Verdict {
  const { layoutUses } = world.shapes;
  return { error: faultIn(world, op, call), usesLayout: world.shapes.layoutUses > layoutUses };
}

function faultIn(world: TypingWorld, { lowering }: OpRule, call: RuleCall): StepError | undefined {
  try {
    new RuleTyper(world, call).run(lowering);
    return undefined;
  } catch (error) {
    if (error instanceof StepError) return error;
    throw error;
  }
}

/** For each parameter that calls give, whether it is constant wherever the rule applies. */
const constantsOf = ({ parameters }: FormRow, { row }: Rule): boolean[] =>
  parameters.map(
    ({ rules = [] }, index) =>
      rules.includes("constant") || rules.includes("power_of_two") || (row.ifConstant?.includes(index) ?? false),
  );

function callOf(shapes: Shapes, row: FormRow, constants: readonly boolean[], bindings: Bindings): RuleCall {
  const of = (type: TypePattern): RuleValue => shapes.of(type, bindings);
  const given = row.parameters.map(({ type }, index) => ({ ...of(type), isConstant: constants[index] }));
  const omitted = (row.omitted ?? []).map(({ type, value }) => ({
    ...of(type),
    isConstant: true,
    values: [value >>> 0],
  }));
  const pack = row.pack ? PACK_SAMPLES.map((sample) => of(row.pack?.type ?? sample)) : [];
  return { bindings, result: of(row.result), parameters: [...given, ...omitted], pack };
}

function describeLayout({ addressBits, space }: Layout): string {
  return (addressBits === 32 ? " with 32-bit addresses" : "") + (space === "private" ? " and no generic space" : "");
}
