// Rewrites the keys that general forms have replaced, so that the rest of the generator knows one spelling.
// The schema marks each as deprecated, which keeps it out of the derived types and lets editors accept it.

import type { AttributeEntry, GateText, OptionalEntry, SpecDocument } from "./documents.ts";

const EMITTED_KINDS = {
  execution_mode: "ExecutionMode",
  function_control: "FunctionControl",
  decoration: "Decoration",
};

type OldAttribute = AttributeEntry & Partial<Record<keyof typeof EMITTED_KINDS, string>>;
type OldOptional = OptionalEntry & { given?: GateText; omitted?: GateText };

/** The schema must have accepted the document. */
export function migrate({ attributes = {}, builtins = [] }: SpecDocument): void {
  for (const name in attributes) attributes[name] = withEmit(attributes[name]);
  builtins.forEach(({ optional = {} }) => {
    for (const name in optional) optional[name] = withGates(optional[name]);
  });
}

function withEmit(old: OldAttribute): AttributeEntry {
  const entry = { ...old };
  for (const key of Object.keys(EMITTED_KINDS).reverse() as (keyof typeof EMITTED_KINDS)[]) {
    if (old[key] !== undefined) entry.emit = [`${EMITTED_KINDS[key]}.${old[key]}`, entry.emit ?? []].flat();
    entry[key] = undefined;
  }
  return entry;
}

function withGates({ given, omitted, ...entry }: OldOptional): OptionalEntry {
  const fallback = typeof entry.default === "object" ? entry.default : { value: entry.default };
  return { ...entry, gate: both(entry.gate, given), default: { ...fallback, gate: both(fallback.gate, omitted) } };
}

const both = (a: GateText | undefined, b: GateText | undefined): GateText | undefined =>
  a === undefined || b === undefined ? (a ?? b) : `(${a}) && (${b})`;
