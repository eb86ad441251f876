// A model that `clspec export json` wrote, in this version or an earlier one.

import { Ajv } from "ajv";
import { describeJsonFault } from "../../common/json.ts";
import type { ExportedModel } from "../../generated/schemas/model.ts";
import schema from "../../spec/schema/model.json" with { type: "json" };
import { UnreadableSpec, type Side } from "./side.ts";

/** The required keys that version 0.1.0 did not write, by their definition in the schema. */
const LATER_KEYS: Partial<Record<keyof typeof schema.definitions, readonly string[]>> = {
  feature: ["guarantees"],
  attribute: ["marks", "emitGate"],
  builtin: ["name", "names", "examples"],
  form: ["name", "generic", "result", "arguments", "omitted", "variables", "words", "gate"],
  overload: ["bindings"],
  rule: ["kind", "opcodes", "enumerants", "capabilities"],
};

const FIRST_SECTIONS = ["versions", "gates", "features", "types", "constants", "macros", "attributes", "builtins"];

export function parseExported(name: string, text: string): Side {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new UnreadableSpec(name, describeJsonFault(text, error));
  }
  return exportedSide(name, document);
}

export function exportedSide(name: string, document: unknown): Side {
  const isFirstRelease = !Object.hasOwn(Object(document) as object, "selection");
  const isModel = new Ajv({ strict: false }).compile<ExportedModel>(schemaFor(isFirstRelease));
  if (isModel(document)) return { name, model: document, isFirstRelease };
  const { instancePath, message } = isModel.errors?.[0] ?? {};
  throw new UnreadableSpec(name, `not the output of 'clspec export json': ${instancePath || "it"} ${message}`);
}

/** Keys are only ever added, so those of a later version are let pass. */
function schemaFor(isFirstRelease: boolean): object {
  const open = JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === "additionalProperties" && value === false ? undefined : value,
  ) as { required: string[]; definitions: Record<string, { required: string[] }> };
  if (!isFirstRelease) return open;
  for (const [name, later] of Object.entries(LATER_KEYS))
    open.definitions[name].required = open.definitions[name].required.filter((key) => !later.includes(key));
  return { ...open, required: ["format", ...FIRST_SECTIONS, "dialects"] };
}

/** The extensions and dialects that it is limited to. Version 0.1.0 does not say, but then has no type of the core. */
export function selectionOf({ model, isFirstRelease }: Side): readonly string[] {
  if (!isFirstRelease) return model.selection;
  if (model.types.some(({ extension }) => extension === undefined)) return [];
  return [...model.features.flatMap(({ extension }) => extension ?? []), ...model.dialects.map(({ name }) => name)];
}
