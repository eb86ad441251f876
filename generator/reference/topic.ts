// A few labelled facts about a name, and the topics that OpenCL C and the dialects have in common.

import type { AttributeRow } from "../../common/attributes.ts";
import type { Gate } from "../../common/gate.ts";
import type { MacroRow } from "../../common/tables.ts";
import type { AttributeEntry, PragmaEntry } from "../documents.ts";
import { emissionsOf, gateOfMarks } from "../model/attributes.ts";
import { dialectsOf } from "../model/dialects.ts";
import type { Model } from "../model/model.ts";
import type { Declared } from "../model/namespace.ts";
import type { Place, SpecFile } from "../source.ts";
import { flagsFor, listed, needsOf, oneLine, sourceOf } from "./notation.ts";

export interface Topic {
  readonly name: string;
  readonly kind: string;
  readonly summary?: string;
  readonly source: string;
  readonly facts: readonly Fact[];
}

export interface Fact {
  readonly label: string;
  readonly values: readonly string[];
}

/** By label. Those without a value are left out. */
export type Facts = Record<string, string | number | false | undefined | readonly string[]>;

export function topic(
  { name, place }: { name: string; place: Place },
  kind: string,
  summary: string | undefined,
  facts: Facts,
): Topic {
  const stated = Object.entries(facts).flatMap(([label, value]) => {
    const values = value === false || value === undefined ? [] : [value].flat().map((one) => oneLine(String(one)));
    return values.length > 0 ? { label, values } : [];
  });
  return { name, kind, summary: summary && oneLine(summary), source: sourceOf(place), facts: stated };
}

/** "macro", or "macro of hip and sycl". */
export const kindIn = (file: SpecFile, noun: string): string =>
  file.document.dialect === undefined ? noun : `${noun} of ${listed(dialectsOf(file))}`;

export const gated = (model: Model, gate: Gate | undefined, file?: SpecFile): Facts => ({
  needs: needsOf(model, gate),
  flags: flagsFor(model, gate, file),
});

export function macroTopic(model: Model, name: string, { row, place }: { row: MacroRow; place: Place }): Topic {
  const { parameters, values } = row;
  const head = parameters ? `${name}(${parameters.join(", ")})` : name;
  const cases = values.map(([text, gate]) => `${text} with ${needsOf(model, gate)}`);
  const facts =
    values.length === 1 ? { value: values[0][0], ...gated(model, values[0][1], place.file) } : { value: cases };
  return topic({ name: head, place }, kindIn(place.file, "macro"), undefined, facts);
}

/** For a pragma too. */
export function attributeTopic(
  model: Model,
  declared: Declared<AttributeEntry | PragmaEntry>,
  row: AttributeRow | undefined,
  noun = "attribute",
): Topic {
  const { entry, place } = declared;
  const { summary, arguments: args, effect, unsupported } = entry;
  const hinted = row?.isHint ? gateOfMarks(model.scope, row) : true;
  return topic(declared, kindIn(place.file, noun), summary, {
    "applies to": row?.subjects,
    setting: "setting" in entry && entry.setting,
    arguments: args,
    effect: effect ?? (unsupported && `none: ${unsupported}`),
    emits: emissionsOf(entry),
    ...gated(model, row?.gate, place.file),
    "has effect": hinted !== true && `with ${needsOf(model, hinted)}`,
  });
}
