// The three tables of builtins: the forms that each name reaches, the forms, and the parts that forms share.

import { leavesOf } from "../../common/gate.ts";
import type { FormReference, LoweringReference, RuleRow, SpecCode } from "../../common/tables.ts";
import { numericNamed, VECTOR_WIDTHS, vectorName } from "../../common/terms.ts";
import type { Builtin, Form } from "../model/builtins.ts";
import { groupBy } from "../model/catalog.ts";
import { builtinKeysOf } from "../model/dialects.ts";
import { expand } from "../model/variables.ts";
import { listsByKey, ownItems, type Layer } from "./layer.ts";
import { distinctNames, fingerprint, wordsIn, type Trait } from "./names.ts";
import { simplified, wordsOfCode } from "./simplify.ts";
import { namedBodies, withoutLine } from "./spec-code.ts";
import type { NotedRow } from "./table-text.ts";

interface OwnedForm {
  readonly builtin: Builtin;
  readonly form: Form;
}

const TRAITS: Trait<OwnedForm>[] = [
  ({ form }) => form.overloads[0].parameters.flatMap(wordsIn),
  ({ form }) => form.row.parameters.map(({ name }) => name),
  ({ form }) => form.overloads.slice(0, 1).flatMap(({ name, result }) => [name, ...wordsIn(result)]),
  ({ form }) => leavesOf(form.row.gate ?? true).flatMap(wordsIn),
  ({ form }) => [`(${form.overloads[0].parameters.join(", ")})`],
  ({ form }) => fingerprint([form.place.file.path, form.words, form.row]),
];

export function formTables(layer: Layer): Record<"builtins" | "forms" | "shared", Iterable<NotedRow>> {
  const all = ownItems(layer, layer.model.builtins).flatMap((builtin) =>
    builtin.forms.map((form) => ({ builtin, form })),
  );
  const named = [...distinctNames(all, ({ builtin, form }) => builtinKeysOf(builtin, form.name)[0], TRAITS)];
  const rows = new FormRows(layer);
  const forms = named.map(([one, key]): NotedRow => [key, rows.of(one.form), one.form.place.file.path]);
  return {
    builtins: listsByKey(named.flatMap(([one, key]) => referencesTo(one, key))),
    forms,
    shared: rows.shared.values(),
  };
}

/** One for each name that the form spells. */
function referencesTo({ builtin, form }: OwnedForm, key: string): [string, FormReference, string][] {
  const holes = [...form.name.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
  const spellings = groupBy(form.overloads, ({ bindings }) => holes.map((hole) => bindings[hole]).join());
  return [...spellings.values()].flatMap(([{ name, bindings }]) => {
    const reference: FormReference =
      holes.length > 0 ? [key, Object.fromEntries(holes.map((hole) => [hole, bindings[hole]]))] : [key];
    return builtinKeysOf(builtin, name).map((called): [string, FormReference, string] => [
      called,
      reference,
      form.place.file.path,
    ]);
  });
}

/** A shorter list of values is as easily read in its place. */
const WORTH_SHARING = 6;

class FormRows {
  readonly shared = new Map<string, NotedRow>();
  private readonly bodyNames: ReadonlyMap<SpecCode, string>;
  private readonly words = new Map<LoweringReference | SpecCode, ReadonlySet<string>>();
  private readonly setNames = new Map<string, [name: string, path: string]>();

  constructor(private readonly layer: Layer) {
    const { scope } = layer.model;
    for (const { reference, lowering } of scope.lowerings.all) this.words.set(reference, new Set(wordsIn(lowering)));
    this.bodyNames = namedBodies(layer);
    for (const code of this.bodyNames.keys()) this.words.set(code, wordsOfCode(layer.model, code.text));
    for (const [code, name] of this.bodyNames) this.shared.set(name, [name, withoutLine(code, name)]);
    for (const { name, place } of scope.sets) {
      const values = expand(scope, name, place.file, []).join();
      if (!this.setNames.has(values)) this.setNames.set(values, [name, place.file.path]);
    }
  }

  of(form: Form): unknown {
    const wordsOf = (rule: RuleRow): ReadonlySet<string> =>
      ("import" in rule ? undefined : this.words.get("op" in rule ? rule.op : rule.body)) ?? new Set();
    const row = simplified(this.layer.model, form, form.row.rules.map(wordsOf));
    const axes = row.axes && Object.entries(row.axes).map(([variable, values]) => [variable, this.share(values)]);
    const rules = row.rules.map((rule): unknown =>
      "body" in rule ? { ...rule, body: { shared: this.bodyNames.get(rule.body) } } : rule,
    );
    return { ...row, axes: axes && Object.fromEntries(axes), rules };
  }

  private share(values: readonly string[]): unknown {
    if (values.length < WORTH_SHARING) return values;
    const [name, path] = this.setNames.get(values.join()) ?? [abbreviated(values)];
    if (name === undefined) return values;
    this.shared.set(name, [name, values, path]);
    return { shared: name };
  }
}

/** As `for:` can write them: "gentype(int, uint)". Nothing unless that gives exactly these values. */
function abbreviated(values: readonly string[]): string | undefined {
  const elements = [...new Set(values.map((value) => numericNamed(value)?.element ?? value))];
  const gives = (widths: readonly number[]): boolean =>
    elements.flatMap((element) => widths.map((lanes) => vectorName(element, lanes))).join() === values.join();
  if (gives([1, ...VECTOR_WIDTHS])) return `gentype(${elements.join(", ")})`;
  return gives(VECTOR_WIDTHS) ? `vectors(${elements.join(", ")})` : undefined;
}
