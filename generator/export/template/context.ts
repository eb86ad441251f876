// What a template sees: the exported model, made easier to walk.

import type { BuiltinModel, ExportedModel } from "../../../generated/schemas/model.ts";
import schema from "../../../spec/schema/model.json" with { type: "json" };
import { groupBy } from "../../model/catalog.ts";

interface Schema {
  readonly $ref?: string;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
}

const DEFINITIONS = schema.definitions as Readonly<Record<string, Schema>>;

/** `builtins` has one item for each name of each entry, and `entries` has them whole, as the JSON does. */
export function templateContext(model: ExportedModel): object {
  const complete = withEveryField(model, schema as Schema) as ExportedModel;
  const split = <Language extends Pick<ExportedModel, "builtins">>(language: Language): Language => ({
    ...language,
    entries: language.builtins,
    builtins: language.builtins.flatMap(byName),
  });
  return { ...split(complete), dialects: complete.dialects.map(split) };
}

/** An optional field is there even when it has no value, which tells it from a misspelt one. */
function withEveryField(value: unknown, { $ref, items, properties }: Schema): unknown {
  if (value === undefined) return undefined;
  if ($ref) return withEveryField(value, DEFINITIONS[$ref.slice($ref.lastIndexOf("/") + 1)]);
  if (items) return (value as unknown[]).map((item) => withEveryField(item, items));
  if (!properties) return value;
  const fields = value as Readonly<Record<string, unknown>>;
  return Object.fromEntries(Object.keys(properties).map((key) => [key, withEveryField(fields[key], properties[key])]));
}

function byName(entry: BuiltinModel): BuiltinModel[] {
  const forms = entry.forms.flatMap((form) =>
    [...groupBy(form.overloads, ({ name }) => name)].map(([name, overloads]) => ({
      name,
      form: { ...form, overloads },
    })),
  );
  return [...groupBy(forms, ({ name }) => name)].map(([name, own]) => ({
    ...entry,
    name,
    forms: own.map(({ form }) => form),
    examples: entry.examples.filter(({ names }) => names.includes(name)),
  }));
}
