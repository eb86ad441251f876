// Drafts a spec file from what a header declares.

import { Document, isMap, isScalar, visit } from "yaml";
import type { HeaderContents, Prototype } from "../../common/header.ts";
import type { SpecDocument } from "../documents.ts";
import { declareNames, type Declarations } from "../model/declarations.ts";
import { expand } from "../model/variables.ts";
import { Faults, type SpecFile } from "../source.ts";
import { foldOverloads } from "./fold-overloads.ts";

export interface Draft {
  readonly extension: string;
  readonly source: string;
  /** The path of the schema, for an editor. */
  readonly schema: string;
}

const unlessEmpty = <Entries extends object>(entries: Entries): Entries | undefined =>
  Object.keys(entries).length > 0 ? entries : undefined;

/** `base` is the spec that the draft will be a layer on. Names that it already has are left out. */
export function draftFromHeader(
  header: HeaderContents,
  { extension, source, schema }: Draft,
  base: readonly SpecFile[],
): string {
  const names = declareNames(base, new Faults());
  const sets = coreSets(names);
  const byName = new Map<string, Prototype[]>();
  for (const prototype of header.prototypes)
    byName.set(prototype.name, [...(byName.get(prototype.name) ?? []), prototype]);
  const fresh = <Value, Entry>(
    entries: Readonly<Record<string, Value>>,
    make: (value: Value) => Entry,
  ): Record<string, Entry> | undefined => {
    const isKnown = (name: string): boolean =>
      name === extension || [names.types, names.macros, names.constants].some((known) => known.find(name));
    return unlessEmpty(
      Object.fromEntries(
        Object.entries(entries).flatMap(([name, value]) => (isKnown(name) ? [] : [[name, make(value)]])),
      ),
    );
  };
  // Include guards and shorthands for attributes serve only the header itself.
  const macros = Object.entries(header.macros).filter(([, text]) => text !== "" && !text.includes("__attribute__"));

  const draft: SpecDocument = {
    format: 1,
    extension,
    summary: `Drafted from ${source}.`,
    types: fresh(header.structs, (struct) => ({ struct })),
    constants: fresh(header.enumerators, (value) => ({ type: value === (value | 0) ? "int" : "long", value })),
    macros: fresh(Object.fromEntries(macros), (text) => text),
    builtins: [...byName.values()]
      .flatMap((overloads) => foldOverloads(overloads, sets))
      .map((folded) => ({
        ...folded,
        summary: "Say what it does.",
        unsupported: "No rule has been written under `lower` yet.",
      })),
  };
  const document = new Document(draft, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === "for" && isMap(value)) value.flow = true;
    },
  });
  return `# yaml-language-server: $schema=${schema}\n${document.toString({ lineWidth: 0, flowCollectionPadding: false })}`;
}

/** The sets that stand beside the scalar types, as opposed to those that one family keeps for itself. */
function coreSets(names: Declarations): Map<string, string[]> {
  const shared = [...names.sets].filter(({ place }) => place.file.document.types?.int);
  return new Map(shared.map(({ name, place }) => [name, expand(names, name, place.file, [])]));
}

/** Where one header, read with 64-bit and with 32-bit pointers, differs in an integer, it wrote size_t or its like. */
export function withPointerSizedTypes(wide: readonly Prototype[], narrow: readonly Prototype[]): Prototype[] {
  const unify = (a: string, b = a): string => {
    if (a === b) return a;
    return a.replace("ulong", "uint") === b
      ? a.replace("ulong", "size_t")
      : a.replace("long", "int") === b
        ? a.replace("long", "ptrdiff_t")
        : a;
  };
  const twins = new Map(narrow.map((one, index) => [`${one.name} ${one.line} ${index}`, one]));
  return wide.map((one, index) => {
    const twin = twins.get(`${one.name} ${one.line} ${index}`);
    const parameters = one.parameters.map(({ name, type }, i) => ({
      name,
      type: unify(type, twin?.parameters[i]?.type),
    }));
    return { ...one, result: unify(one.result, twin?.result), parameters };
  });
}
