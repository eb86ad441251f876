// The overloads of builtins, made from the spec's generic forms as calls need them.

import { allOf, type Gate } from "../../../../common/gate.ts";
import { extensionKey, type RuleRow, type TypePattern } from "../../../../common/tables.ts";
import { binding, combinations, splitInstanceName, type Bindings, type Term } from "../../../../common/terms.ts";
import type { Location } from "../../../base/sources.ts";
import { ExprKind, type BuiltinCall, type Expr, type FunctionDecl, type InstructionCall } from "../../../ir/tree.ts";
import {
  haveSameSpace,
  isNumeric,
  ownName,
  TypeKind,
  type BlockType,
  type PointerType,
  type Type,
} from "../../../ir/types.ts";
import type { Region } from "../../../preprocess/regions.ts";
import type { NamedForm } from "../../../spec/spec.ts";
import { Fit, fitOf, isNullPointerConstant } from "./conversions.ts";
import { bestMatches, type Match } from "./overloads.ts";
import type { Sema } from "./sema.ts";

export interface BuiltinOverload {
  readonly name: string;
  readonly form: NamedForm;
  readonly bindings: Bindings;
  readonly result: Type;
  readonly parameters: readonly Type[];
  /** Worked out when first needed. */
  gate: Gate | undefined;
  /** Those of the form's rules whose `where` holds. Likewise. */
  rules: readonly RuleRow[] | undefined;
}

/** A call to a builtin in the program's own code, or an operator there that has a rule. */
export interface BuiltinUse {
  readonly overload: BuiltinOverload;
  readonly at: Location;
  /** The overload whose rule lowers it: the same, or one that extends it. */
  readonly loweredAs: BuiltinOverload;
  /** Absent where the call is not evaluated. */
  readonly rule: RuleRow | undefined;
}

const enum Breadth {
  /** Only those that the arguments' own types select. */
  Exact,
  /** Without those that would have to convert a vector, which nothing does. */
  Plausible,
  All,
}

/** A trie of the calls that have been resolved: by name, then by all that matters about each argument. */
class Choice {
  best: readonly Match<BuiltinOverload>[] | undefined = undefined;
  private children: Map<string | number | boolean, Choice> | undefined = undefined;

  next(key: string | number | boolean): Choice {
    let child = this.children?.get(key);
    if (!child) (this.children ??= new Map()).set(key, (child = new Choice()));
    return child;
  }
}

/** The answers hold while these two stay, since nothing else that a gate reads changes in a compile. */
interface ExtendedNames {
  readonly region: Region;
  readonly targetFeatures: ReadonlySet<string>;
  readonly answers: Map<string, boolean>;
}

export class Builtins {
  readonly uses: BuiltinUse[] = [];
  /** The functions made from `body` and `import` rules. */
  readonly functions = new Map<string, FunctionDecl>();
  private readonly publicForms = new Map<string, readonly NamedForm[]>();
  private readonly expansions = new Map<NamedForm, readonly BuiltinOverload[]>();
  private readonly choices = new Choice();
  private extended: ExtendedNames | undefined;

  constructor(private readonly sema: Sema) {}

  /** Whether an open extension adds rules to that builtin or operator. Every operator asks, so answers are kept. */
  isExtended(name: string): boolean {
    const { region, environment } = this.sema;
    const { targetFeatures } = environment.configuration;
    if (this.extended?.region !== region || this.extended.targetFeatures !== targetFeatures)
      this.extended = { region, targetFeatures, answers: new Map() };
    let answer = this.extended.answers.get(name);
    if (answer === undefined) {
      answer = environment.spec.extended.perLayer(name).some((gate) => environment.allows(gate ?? false));
      this.extended.answers.set(name, answer);
    }
    return answer;
  }

  /** `key` is the same for all the calls that one rule lowers. */
  noteOperation(key: object, call: BuiltinCall | InstructionCall): void {
    const caller = this.sema.function?.declaration;
    if (caller) (caller.operations ??= new Map()).set(key, call);
  }

  formsOf(name: string): readonly NamedForm[] {
    const { spec } = this.sema.environment;
    if (this.sema.specDepth > 0) return spec.formsOf(name);
    let forms = this.publicForms.get(name);
    if (!forms) this.publicForms.set(name, (forms = spec.formsOf(name).filter(({ row }) => !row.internal)));
    return forms;
  }

  rulesOf(overload: BuiltinOverload): readonly RuleRow[] {
    return (overload.rules ??= overload.form.row.rules.filter(({ where }) =>
      this.sema.specTypes.satisfies(where, overload.bindings),
    ));
  }

  gateOf(overload: BuiltinOverload): Gate {
    if (overload.gate !== undefined) return overload.gate;
    const { form, result, parameters } = overload;
    const { specTypes } = this.sema;
    const gates = parameters.map((type) => specTypes.gateOf(type));
    return (overload.gate = allOf(form.row.gate, specTypes.gateOf(result), ...gates));
  }

  isOpen(overload: BuiltinOverload): boolean {
    return this.sema.environment.allows(this.gateOf(overload));
  }

  /** The best overloads for the arguments. One behind a closed gate comes back only if no open one will do. */
  resolve(name: string, args: readonly Expr[]): readonly Match<BuiltinOverload>[] {
    let choice = this.choices.next(name).next(this.sema.specDepth > 0);
    for (let i = 0; i < args.length; i++) {
      const arg = args[i];
      choice = choice.next(3 * arg.type.id + (isNullPointerConstant(arg) ? 2 : arg.kind === ExprKind.Constant ? 1 : 0));
    }
    if (choice.best) return choice.best;

    // Most calls match exactly, and then the arguments say what the variables are.
    const exact = this.matches(name, args, Breadth.Exact).find(
      ({ fits, candidate }) => fits.every((fit) => fit === Fit.Exact) && this.isOpen(candidate),
    );
    const best = exact ? [exact] : this.search(name, args);
    // Gates may differ from one function to the next only through target features.
    if (best.length === 1 && this.sema.environment.processorFeatures.size === 0) choice.best = best;
    return best;
  }

  /** Overloads that take as many arguments. */
  matches(name: string, args: readonly Expr[], breadth = Breadth.All): Match<BuiltinOverload>[] {
    const matches: Match<BuiltinOverload>[] = [];
    this.formsOf(name).forEach((form) => {
      const { parameters, pack } = form.row;
      if (args.length < parameters.length || (args.length > parameters.length && !pack)) return;
      const fixed = this.deduce(form, parameters, args, breadth);
      if (!fixed) return;
      this.overloads(name, form, fixed).forEach((candidate) => {
        matches.push({ candidate, fits: args.map((arg, index) => this.fit(candidate, arg, index)) });
      });
    });
    if (this.sema.environment.spec.layers.length === 1) return matches;
    const all = matches.map(({ candidate }) => candidate);
    return matches.filter(({ candidate }) => !this.isReplaced(candidate, all));
  }

  /** Whether a later layer has an open overload with the same parameters. */
  private isReplaced({ form, parameters }: BuiltinOverload, all: readonly BuiltinOverload[]): boolean {
    const { layers } = this.sema.environment.spec;
    const isLater = (other: BuiltinOverload): boolean =>
      other.form.layer !== form.layer && layers.indexOf(other.form.layer) > layers.indexOf(form.layer);
    const isAlike = (other: BuiltinOverload): boolean =>
      other.parameters.length === parameters.length && other.parameters.every((type, i) => type === parameters[i]);
    return all.some((other) => isLater(other) && isAlike(other) && this.isOpen(other));
  }

  /** The overloads that have exactly these types. */
  withTypes(name: string, result: Type, parameters: readonly Type[]): BuiltinOverload[] {
    const types = [...parameters, result].map((type) => ({ type }));
    const all = this.formsOf(name).flatMap((form) => {
      if (form.row.parameters.length !== parameters.length) return [];
      const fixed = this.deduce(form, [...form.row.parameters, { type: form.row.result }], types, Breadth.Exact);
      return (fixed ? this.overloads(name, form, fixed) : []).filter(
        (overload) =>
          overload.result === result && overload.parameters.every((type, index) => type === parameters[index]),
      );
    });
    return all.filter((overload) => !this.isReplaced(overload, all));
  }

  private search(name: string, args: readonly Expr[]): Match<BuiltinOverload>[] {
    const all = this.matches(name, args, Breadth.Plausible);
    const best = bestMatches(all);
    if (best.length === 1 && (this.sema.specDepth > 0 || this.isOpen(best[0].candidate))) return best;
    const open = bestMatches(all.filter(({ candidate, fits }) => !fits.includes(Fit.None) && this.isOpen(candidate)));
    const isSound = open.length === 1 && !open[0].fits.includes(Fit.Dubious);
    return isSound || (open.length > 0 && best.length > 1) ? open : best;
  }

  /** The bindings that the name and the arguments settle; nothing if they rule the form out. */
  private deduce(
    { row, bindings }: NamedForm,
    parameters: readonly { readonly type: TypePattern }[],
    args: readonly { readonly type: Type }[],
    breadth: Breadth,
  ): Bindings | undefined {
    let found = bindings;
    for (let index = 0; index < parameters.length; index++) {
      const pattern = parameters[index].type;
      for (const [variable, value] of argumentsOfInstance(pattern, args[index].type)) {
        const isOpen = row.deduced?.includes(variable) || row.axes?.[variable]?.includes(value);
        if (isOpen && !Object.hasOwn(found, variable)) found = binding(found, variable, value);
      }
      const subject = subjectOf(pattern, args[index].type);
      if (!subject || Object.hasOwn(found, subject.variable)) continue;
      const { variable, type } = subject;
      const axis = row.axes?.[variable];
      const selects =
        breadth === Breadth.Plausible
          ? pattern === variable && type.kind === TypeKind.Vector
          : breadth === Breadth.Exact;
      if (row.deduced?.includes(variable)) found = binding(found, variable, this.sema.specTypes.nameOf(type));
      else if (!selects || !axis || !isNumeric(type)) continue;
      else if (axis.includes(type.name)) found = binding(found, variable, type.name);
      else if (breadth === Breadth.Exact) return undefined;
    }
    return row.deduced?.some((variable) => !Object.hasOwn(found, variable)) ? undefined : found;
  }

  private overloads(name: string, form: NamedForm, fixed: Bindings): readonly BuiltinOverload[] {
    const isWhole = fixed === form.bindings;
    let overloads = isWhole ? this.expansions.get(form) : undefined;
    if (overloads) return overloads;
    const { specTypes } = this.sema;
    const { axes = {}, where, result, parameters } = form.row;
    overloads = combinations(axes, fixed)
      .filter((bindings) => specTypes.satisfies(where, bindings))
      .map((bindings) => ({
        name: form.row.extends ? name.replace(extensionKey(""), "") : name,
        form,
        bindings,
        result: specTypes.fromPattern(result, bindings),
        parameters: parameters.map(({ type }) => specTypes.fromPattern(type, bindings)),
        gate: undefined,
        rules: undefined,
      }));
    if (isWhole) this.expansions.set(form, overloads);
    return overloads;
  }

  private fit({ form: { row }, parameters, bindings }: BuiltinOverload, arg: Expr, index: number): Fit {
    if (index >= parameters.length) {
      return row.pack?.type === undefined
        ? Fit.Exact
        : fitOf(arg, this.sema.specTypes.fromPattern(row.pack.type, bindings));
    }
    const type = parameters[index];
    if (type.kind === TypeKind.Block)
      return arg.type.kind === TypeKind.Block && this.blockFits(arg.type, type) ? Fit.Exact : Fit.None;
    if (!row.parameters[index].rules?.includes("exact")) return fitOf(arg, type);
    return arg.type === type || (arg.type.kind === TypeKind.Int && arg.type.underlying === type) ? Fit.Exact : Fit.None;
  }

  /** A block parameter's own parameter, if it has one, stands for one or more. */
  private blockFits({ signature: given }: BlockType, { signature: wanted }: BlockType): boolean {
    const [each] = wanted.parameters as readonly (PointerType | undefined)[];
    if (given.result !== wanted.result || (given.parameters.length === 0) !== (each === undefined)) return false;
    return given.parameters.every(
      (type) =>
        type.kind === TypeKind.Pointer &&
        haveSameSpace(type.quals, each?.quals ?? 0) &&
        (type.pointee === each?.pointee || this.sema.has("typed_block_arguments")),
    );
  }
}

const NO_ARGUMENTS: readonly [string, string][] = [];

/** Where a pattern is a type with arguments, and `type` is one of its kind: the words of the one beside those of the other. */
function argumentsOfInstance(pattern: TypePattern, type: Type): readonly [variable: string, value: string][] {
  if (typeof pattern !== "object") return NO_ARGUMENTS;
  if ("pointer" in pattern)
    return type.kind === TypeKind.Pointer ? argumentsOfInstance(pattern.pointer, type.pointee) : NO_ARGUMENTS;
  const instance = pattern instanceof Array ? splitInstanceName(ownName(type) ?? "") : undefined;
  const terms = pattern as readonly Term[];
  if (!instance || instance.name !== terms[0]) return NO_ARGUMENTS;
  return instance.args.map((value, index) => [String(terms[index + 1]), value]);
}

/** The variable that a parameter's pattern is about, and the part of the argument's type that it would be. */
function subjectOf(pattern: TypePattern, type: Type): { variable: string; type: Type } | undefined {
  if (typeof pattern === "string") return { variable: pattern, type };
  if (typeof pattern !== "object" || pattern instanceof Array) return undefined;
  if ("pointer" in pattern && type.kind === TypeKind.Pointer) return subjectOf(pattern.pointer, type.pointee);
  return "packet" in pattern && type.kind === TypeKind.Opaque && type.packet
    ? subjectOf(pattern.packet, type.packet)
    : undefined;
}
