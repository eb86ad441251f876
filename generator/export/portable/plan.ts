// Works out, for each overload, how a header defines it and what that takes of the compiler.

import { allOf, anyOf, not, type Gate } from "../../../common/gate.ts";
import type { PlainCall, PlainWriter } from "../../../common/plain-code.ts";
import type { RuleRow } from "../../../common/tables.ts";
import { numericNamed } from "../../../common/terms.ts";
import type { Overload } from "../../model/builtins.ts";
import { groupBy, hasPrototype, type Callable } from "../../model/catalog.ts";
import { isExtension } from "../../model/extensions.ts";
import type { Model } from "../../model/model.ts";
import { typeDefinition } from "../../reference/c-declarations.ts";
import { distinct } from "../../reference/notation.ts";
import { plainBody, wordsIn, type BodyRule } from "./bodies.ts";
import { Conditions, conjunction } from "./conditions.ts";

export interface Definition {
  /** Where this body is the one to use, and all that it needs is there. */
  readonly when: Gate;
  readonly text: string;
  readonly callees: readonly Plan[];
}

export interface Plan {
  readonly callable: Callable;
  /** Where the compiler has it already. */
  readonly native: Gate;
  /** Where it belongs to its extension. */
  readonly wanted: Gate;
  readonly definitions: readonly Definition[];
  /** Why it has no definition, if a compiler may lack it. */
  readonly obstacle?: string;
  /** Greater than that of anything that it calls. */
  readonly depth: number;
}

/** Where a program that includes the header can call it. */
export const availability = ({ native, definitions }: Plan): Gate =>
  anyOf(native, ...definitions.map(({ when }) => when));

const NO_BODY = "the spec gives no portable body";

/** Such a body may have been written only for the entry's other overloads. */
const isShadowed = ({ rules }: Overload, rule: RuleRow): boolean =>
  rules
    .slice(
      0,
      rules.findIndex(({ row }) => row === rule),
    )
    .some(({ row }) => row.where && !row.when && !row.ifConstant);

export class Planner {
  readonly conditions: Conditions;
  /** Those of OpenCL C, with the internal ones. */
  readonly byName: ReadonlyMap<string, readonly Callable[]>;
  private readonly plans = new Map<Overload, Plan>();
  private readonly bySignature = new Map<string, ReadonlyMap<string, readonly Callable[]>>();

  constructor(
    private readonly model: Model,
    private readonly writer: PlainWriter,
  ) {
    this.conditions = new Conditions(model);
    const builtins = model.builtins.filter(({ entry, place }) => !isExtension(entry) && !place.file.document.dialect);
    const callables = builtins.flatMap((builtin) =>
      builtin.forms.flatMap((form) => form.overloads.map((overload) => ({ builtin, form, overload }))),
    );
    this.byName = groupBy(callables, ({ overload }) => overload.name);
  }

  planOf(callable: Callable): Plan {
    const { builtin, overload } = callable;
    const known = this.plans.get(overload);
    if (known) return known;
    const { file } = builtin.place;
    const native = !builtin.entry.internal && this.conditions.native(overload.gate, file);
    const wanted = this.conditions.wanted(overload.gate, file);
    const bare: Plan = { callable, native, wanted, definitions: [], depth: 0 };
    // A body that leads back here finds no definition.
    this.plans.set(overload, bare);
    if (!builtin.entry.internal && !this.conditions.isAddition(file)) return bare;

    const definitions = this.define(bare);
    const plan: Plan =
      typeof definitions === "string"
        ? { ...bare, obstacle: definitions }
        : {
            ...bare,
            definitions,
            depth: 1 + Math.max(0, ...definitions.flatMap(({ callees }) => callees.map(({ depth }) => depth))),
          };
    this.plans.set(overload, plan);
    return plan;
  }

  /** The extensions' types, constants and macros that some code uses, each after those that it needs. */
  additionsIn(code: string, found = new Set<string>(), seen = new Set<string>()): Set<string> {
    for (const word of wordsIn(code)) {
      const text = seen.has(word) ? undefined : this.definingText(word);
      seen.add(word);
      if (text !== undefined) this.additionsIn(text, found, seen).add(word);
    }
    return found;
  }

  private define({ callable, native, wanted }: Plan): Definition[] | string {
    const { overload } = callable;
    const rules = overload.rules.flatMap(({ row }) => ("body" in row && !row.ifConstant ? row : []));
    if (rules.length === 0) return NO_BODY;
    if (!this.byName.get(overload.name)?.every(hasPrototype)) return "only a compiler can declare such a builtin";

    const definitions: Definition[] = [];
    let obstacle = "the body needs what only a compiler with the extension has";
    for (const rule of rules) {
      const definition = this.defineBy(rule, callable);
      if (typeof definition === "string") {
        obstacle = isShadowed(overload, rule) ? NO_BODY : definition;
        continue;
      }
      const when = conjunction(wanted, definition.when, ...definitions.map((earlier) => not(earlier.when)));
      if (conjunction(when, not(native)) !== false) definitions.push({ ...definition, when });
    }
    return definitions.length > 0 ? definitions : obstacle;
  }

  private defineBy(rule: BodyRule, callable: Callable): Definition | string {
    const body = plainBody(this.writer, callable, rule);
    if (typeof body === "string") return body;
    const { result, parameters } = callable.overload;
    const code = `${result} ${parameters.join()} ${body.text}`;
    const texts = [...this.additionsIn(code)].map((name) => this.definingText(name));
    const words = distinct(wordsIn([code, ...texts].join(" ")));
    const choices = body.calls.map((call) => this.candidatesFor(call).map((callee) => this.planOf(callee)));
    const when = allOf(
      this.conditions.applies(rule.when),
      ...words.map((word) => this.needOf(word)),
      ...choices.map((plans) => anyOf(...plans.map(availability))),
    );
    return { when, text: body.text, callees: distinct(choices.flat()) };
  }

  /** The overload that the call resolved to, and the one with generic pointers, which some versions have in its place. */
  private candidatesFor({ name, parameters }: PlainCall): readonly Callable[] {
    const overloads = this.byName.get(name) ?? [];
    const signatures =
      this.bySignature.get(name) ??
      groupBy(overloads, ({ form, overload }) =>
        this.writer.parametersOf({ row: form.row, bindings: overload.bindings }).join(),
      );
    this.bySignature.set(name, signatures);
    const generic = parameters.map((type) => type.replace(/\b(global|local|private)\b/, "generic"));
    const found = distinct([parameters.join(), generic.join()]).flatMap((key) => signatures.get(key) ?? []);
    // The model has only samples of the overloads that take any type.
    return found.length > 0 ? found : overloads.filter(({ form }) => form.row.deduced);
  }

  /** Where the type, constant or macro of that name is there. */
  private needOf(word: string): Gate {
    const { types, constants, macros } = this.model;
    const element = numericNamed(word.replace(/^(as|convert)_/, ""))?.element;
    const declared = types.get(element ?? word) ?? constants.get(word) ?? macros.get(word);
    if (!declared) return true;
    const { row, place } = declared;
    const gate = "values" in row ? anyOf(...row.values.map(([, own = true]) => own)) : row.gate;
    const isBrought = this.definingText(word) !== undefined;
    return isBrought ? this.conditions.wanted(gate, place.file) : this.conditions.native(gate, place.file);
  }

  /** Nothing unless the header can supply that name. */
  definingText(name: string): string | undefined {
    const { types, constants, macros } = this.model;
    const { row, place } = types.get(name) ?? constants.get(name) ?? macros.get(name) ?? {};
    if (!row || !place || !this.conditions.isAddition(place.file)) return undefined;
    if ("values" in row) return row.followsPragmas ? undefined : row.values.map(([text]) => text).join(" ");
    return "kind" in row ? typeDefinition(row, []) : row.type;
  }
}
