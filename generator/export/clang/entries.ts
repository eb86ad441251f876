// The entries of OpenCLBuiltins.td.

import { allOf, not, type Gate } from "../../../common/gate.ts";
import { groupBy, hasPrototype, type Callable } from "../../model/catalog.ts";
import { effectsOf } from "../../model/effects.ts";
import { GENERIC_GATE } from "../../model/patterns.ts";
import { isAddressSpace } from "../../model/variables.ts";
import { distinct } from "../../reference/notation.ts";
import type { Omission } from "../format.ts";
import { asLine, pascalCase } from "../tablegen.ts";
import type { Condition, Conditions } from "./conditions.ts";
import { fold, type Signature } from "./fold.ts";
import type { GenericTypes } from "./generic-types.ts";
import { withLoops, type Entry } from "./loops.ts";
import type { ClangTypes } from "./types.ts";

/** One entry of the spec. */
export interface BuiltinEntries {
  readonly summary: string;
  readonly effects?: string;
  readonly blocks: readonly Block[];
}

/** The entries under one `let`. */
interface Block {
  readonly settings: string;
  readonly entries: readonly Entry[];
}

interface Declaration {
  readonly name: string;
  /** Tells apart the signatures that the spec lists, which stay apart. */
  readonly family: string;
  readonly settings: string;
  readonly signature: Signature;
}

export class Entries {
  readonly leftOut: Omission[] = [];

  constructor(
    private readonly conditions: Conditions,
    private readonly types: ClangTypes,
    private readonly generics: GenericTypes,
  ) {}

  of(callables: readonly Callable[]): BuiltinEntries[] {
    return [...groupBy(callables, ({ builtin }) => builtin)].flatMap(([builtin, own]) => {
      const declarations = own.flatMap((callable) => this.declarationsOf(callable));
      const blocks = [...groupBy(declarations, ({ settings }) => settings)].map((group) => this.block(...group));
      const effects = effectsOf(builtin);
      const summary = asLine(builtin.entry.summary);
      return blocks.length > 0 ? { summary, effects: effects && pascalCase(effects), blocks } : [];
    });
  }

  private block(settings: string, declarations: readonly Declaration[]): Block {
    const folded = [...groupBy(declarations, ({ name, family }) => `${name} ${family}`).values()].flatMap((same) =>
      fold(same.map(({ signature }) => signature)).map((slots) => ({
        name: same[0].name,
        signature: slots.map((slot) => this.generics.spell(slot)).join(", "),
      })),
    );
    return { settings, entries: withLoops(folded, settings ? "  " : "") };
  }

  private declarationsOf(callable: Callable): Declaration[] {
    const { form, overload } = callable;
    const { name, result, parameters } = overload;
    const written = [result, ...parameters];
    const refusal = hasPrototype(callable)
      ? written.map((type) => this.types.refusalOf(type)).find(Boolean)
      : "no prototype can declare them, so they need an entry in Builtins.td and checks in Sema";
    if (refusal !== undefined) return this.omit(name, refusal);

    const given = distinct(written.flatMap((type) => this.types.impliedBy(type)));
    const ways = withSpaces(written).map(([types, gate]) => ({
      types,
      conditions: this.conditions.of(allOf(overload.gate, gate), given),
    }));
    const reasons = ways.flatMap(({ conditions }) => (typeof conditions === "string" ? conditions : []));
    if (reasons.length === ways.length) return this.omit(name, reasons[0]);
    if (form.row.parameters.some(({ rules = [] }) => rules.includes("constant") || rules.includes("power_of_two")))
      this.omit(name, "they are declared, but Sema must check their constant arguments");

    const family = form.row.parameters.map((parameter) => parameter.name).join();
    return ways.flatMap(({ types, conditions }) =>
      (typeof conditions === "string" ? [] : conditions).map((condition) => {
        const signature = types.map((type) => this.types.slotOf(type, condition.macros));
        return { name, family, signature, settings: settingsOf(condition, signature) };
      }),
    );
  }

  private omit(name: string, reason: string): [] {
    this.leftOut.push({ name, reason });
    return [];
  }
}

/** A pointer without an address space is generic where that exists, and private elsewhere. */
function withSpaces(types: readonly string[]): [types: readonly string[], gate: Gate][] {
  const isBare = (type: string): boolean => type.endsWith("*") && !type.split(" ").some(isAddressSpace);
  if (!types.some(isBare)) return [[types, true]];
  const within = (space: string): string[] =>
    types.map((type) => (isBare(type) ? type.replace(/\S+ \*$/, `${space} $&`) : type));
  return [
    [within("generic"), GENERIC_GATE],
    [within("private"), not(GENERIC_GATE)],
  ];
}

/** Without the macros that the types bring. */
function settingsOf({ macros, from, until }: Condition, signature: Signature): string {
  const own = macros.filter((macro) => !signature.some(({ needs }) => needs.includes(macro)));
  return [
    own.length > 0 ? `Extension = FunctionExtension<"${own.join(" ")}">` : [],
    from ? `MinVersion = ${from.def}` : [],
    until ? `MaxVersion = ${until.def}` : [],
  ]
    .flat()
    .join(", ");
}
