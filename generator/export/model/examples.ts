import { allOf, anyOf } from "../../../common/gate.ts";
import { interpolate } from "../../../common/terms.ts";
import type { ExampleModel } from "../../../generated/schemas/model.ts";
import type { ExampleEntry } from "../../documents.ts";
import type { Builtin } from "../../model/builtins.ts";
import { resolveGate } from "../../model/gates.ts";
import type { Model } from "../../model/model.ts";
import { instancesOf } from "../../model/test-cases.ts";
import { distinct, formatGate } from "../../reference/notation.ts";

export function examplesOf(model: Model, builtin: Builtin): ExampleModel[] {
  return (builtin.entry.examples ?? []).flatMap((item, index) => {
    const example: ExampleEntry = typeof item === "string" ? { code: item } : item;
    return [...instancesOf(model, builtin, example)].map(([filled, { bindings, covered }]) => {
      const { image, skip_on: skipOn, ...rest } = JSON.parse(filled) as Omit<ExampleEntry, "where" | "when">;
      const when = typeof example.when === "string" ? interpolate(example.when, bindings) : example.when;
      const extra = resolveGate(model.scope, when, builtin.place.at("examples", index, "when"));
      return {
        ...rest,
        names: distinct(covered.map(([, { name }]) => name)),
        gate: formatGate(allOf(anyOf(...covered.map(([, { gate }]) => gate)), extra)),
        image: image && {
          type: image.type,
          order: image.order,
          dataType: image.data_type,
          size: image.size,
          pixels: image.pixels,
        },
        skipOn,
      };
    });
  });
}
