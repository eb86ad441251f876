// The entries of OpenCLBuiltins.td.

import { allOf, not, type Gate } from "../../../common/gate.ts";
import type { ParameterRow } from "../../../common/tables.ts";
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
import { nested, type Nest } from "./loops.ts";
import type { ClangTypes } from "./types.ts";

/** The entries under one `let`. */
export interface Block {
  readonly settings: string;
  readonly indent: string;
  readonly builtins: BuiltinEntries[];
}

/** Those that come from one entry of the spec. */
interface BuiltinEntries {
  /** Absent where an earlier block has it. */
  readonly summary?: string;
  readonly effects?: string;
  readonly nests: readonly Nest[];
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
  /** The lists of macros that the entries ask for, in TableGen. */
  readonly definitions = new Set<string>();

  constructor(
    private readonly conditions: Conditions,
    private readonly types: ClangTypes,
    private readonly generics: GenericTypes,
    private readonly prefix: string,
  ) {}

  /** In the spec's order. Neighbours with the same settings share a block. */
  of(callables: readonly Callable[]): Block[] {
    const blocks: Block[] = [];
    for (const [builtin, own] of groupBy(callables, (callable) => callable.builtin)) {
      const effects = effectsOf(builtin);
      const declarations = own.flatMap((callable) => this.declarationsOf(callable));
      for (const [index, [settings, same]] of [...groupBy(declarations, (one) => one.settings)].entries()) {
        const indent = settings ? "  " : "";
        if (blocks.at(-1)?.settings !== settings) blocks.push({ settings, indent, builtins: [] });
        blocks.at(-1)?.builtins.push({
          summary: index === 0 ? asLine(builtin.entry.summary) : undefined,
          effects: effects && pascalCase(effects),
          nests: nested(this.folded(same), indent),
        });
      }
    }
    return blocks;
  }

  private folded(declarations: readonly Declaration[]): { name: string; signature: string }[] {
    return [...groupBy(declarations, ({ name, family }) => `${name} ${family}`).values()].flatMap((same) =>
      fold(same.map(({ signature }) => signature)).map((slots) => ({
        name: same[0].name,
        signature: slots.map((slot) => this.generics.spell(slot)).join(", "),
      })),
    );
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
    if (form.row.parameters.some(isConstant))
      this.leftOut.push({ name, reason: "the checks of their constant arguments, which go in Sema", isPart: true });

    const family = form.row.parameters.map((parameter) => parameter.name).join();
    return ways.flatMap(({ types, conditions }) =>
      (typeof conditions === "string" ? [] : conditions).map((condition) => {
        if (condition.isLoose)
          this.leftOut.push({
            name,
            reason: "the parts of their gates that need a macro of opencl-c-base.h",
            isPart: true,
          });
        const signature = types.map((type) => this.types.slotOf(type, condition.macros));
        return { name, family, signature, settings: this.settingsOf(condition, signature) };
      }),
    );
  }

  /** Without the macros that the types bring. */
  private settingsOf({ macros, from, until }: Condition, signature: Signature): string {
    const own = macros.filter((macro) => !signature.some(({ needs }) => needs.includes(macro)));
    return [
      own.length > 0 ? `Extension = ${this.extensionFor(own)}` : [],
      from ? `MinVersion = ${from.def}` : [],
      until ? `MaxVersion = ${until.def}` : [],
    ]
      .flat()
      .join(", ");
  }

  private extensionFor(macros: readonly string[]): string {
    const words = macros.map(pascalCase);
    const def = `${words.includes(this.prefix) ? "" : this.prefix}FuncExt${words.join("_")}`;
    this.definitions.add(`def ${def} : FunctionExtension<"${macros.join(" ")}">;`);
    return def;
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

const isConstant = ({ rules = [], kinds }: ParameterRow): boolean =>
  kinds !== undefined || rules.includes("constant") || rules.includes("power_of_two");
