// Drafts a spec file from what a header declares.

import { MEANING_OF_EFFECTS, type Effects } from "../../common/effects.ts";
import type { HeaderContents, Prototype } from "../../common/header.ts";
import type { BuiltinEntry, SpecDocument } from "../documents.ts";
import { groupBy } from "../model/catalog.ts";
import { declareNames, type Declarations } from "../model/declarations.ts";
import { expand } from "../model/variables.ts";
import { Faults, type SpecFile } from "../source.ts";
import { renderDraft, unlessEmpty, type Draft, type Origin } from "./draft.ts";
import { foldOverloads } from "./fold-overloads.ts";
import { Guards, type Setting } from "./guards.ts";
import { itemsOf, mergedPrototype, type Item } from "./header-items.ts";

export interface Header extends Origin {
  readonly extension: string;
  /** Its own, and that of what it includes. */
  readonly text: string;
  readonly versions: readonly number[];
  /** Gives nothing where the header refuses to be read. `defined` is one more macro to define. */
  read(setting: Setting, defined?: string): HeaderContents | undefined;
}

/** `base` is the spec that the draft will be a layer on. Gives nothing if the header declares no function. */
export function draftFromHeader(header: Header, base: readonly SpecFile[]): Draft | undefined {
  return new HeaderDraft(header, declareNames(base, new Faults())).draft();
}

interface Found {
  readonly variants: readonly Item[];
  readonly gate: string | undefined;
}

class HeaderDraft {
  private readonly leftOut = new Set<string>();
  private readonly guards: Guards<Item>;
  private readonly items: Map<string, Item[]>;
  private readonly found: Found[];
  /** The words of its conditions. */
  private readonly tested: string[];

  constructor(
    private readonly header: Header,
    private readonly names: Declarations,
  ) {
    const conditions = header.text.match(/^[ \t]*#[ \t]*(el)?if(.*\\\r?\n)*.*/gm) ?? [];
    const words = conditions.flatMap((line) => line.replace(/^\W*\w+|\/[/*].*/g, "").match(/\b[a-z_]\w*/gi) ?? []);
    this.tested = [...new Set(words)].filter((word) => word !== header.extension && word !== "defined");
    const features = this.tested.filter((word) => this.isFeature(word));
    this.guards = new Guards(header.versions, features, (setting) => this.itemsIn(setting));
    this.items = this.guards.items();
    this.found = [...this.items].map(([key, variants]) => ({ variants, gate: this.guards.gateOf(key) }));
  }

  draft(): Draft | undefined {
    const { header, names } = this;
    const builtins = this.builtins();
    if (builtins.length === 0) return undefined;
    const homes = [...this.guards.used].flatMap((name) => names.atoms.find(name)?.place.file.document.extension ?? []);
    const spec: SpecDocument = {
      format: 1,
      extension: header.extension,
      summary: `Drafted from ${header.source}.`,
      uses: unlessEmpty([...new Set(homes)]),
      types: this.definitions("struct", (struct, gate) => ({ struct, gate })),
      constants: this.definitions("enumerator", (text, gate) => {
        const value = Number(text);
        return { type: value === (value | 0) ? "int" : "long", value, gate };
      }),
      macros: this.macros(),
      builtins,
    };
    for (const [item] of this.items.values()) if (item.is === "other") this.leftOut.add(item.what);
    this.noteClosedGuards();
    return renderDraft(spec, header, [...this.leftOut]);
  }

  private isFeature(word: string): boolean {
    const kind = this.names.atoms.find(word)?.entry.kind;
    return kind === "extension" || kind === "feature";
  }

  private itemsIn(setting: Setting, defined?: string): Map<string, Item> {
    const contents = this.header.read(setting, defined);
    return contents ? itemsOf(contents) : new Map<string, Item>();
  }

  private builtins(): BuiltinEntry[] {
    const sets = coreSets(this.names);
    const all = this.found.flatMap(({ variants, gate }) => {
      const prototypes = variants.flatMap((item) => (item.is === "prototype" ? item.prototype : []));
      if (prototypes.length === 0) return [];
      const prototype = mergedPrototype(prototypes);
      if (prototype.hasBody) this.leftOut.add(`the body of '${prototype.name}'`);
      if (prototype.isVariadic) this.leftOut.add(`the '...' of '${prototype.name}'`);
      return { prototype, gate, effects: this.effectsOf(prototype) };
    });
    const inOrder = all.toSorted(
      ({ prototype: a }, { prototype: b }) => a.file.localeCompare(b.file, "en") || a.line - b.line,
    );
    return [
      ...groupBy(inOrder, ({ prototype, gate, effects }) => `${prototype.name} ${gate} ${effects}`).values(),
    ].flatMap((alike) =>
      foldOverloads(
        alike.map(({ prototype }) => prototype),
        sets,
      ).map((folded) => ({
        ...folded,
        gate: alike[0].gate,
        effects: alike[0].effects,
        summary: "Say what it does.",
        unsupported: "No rule has been written under `lower` yet.",
      })),
    );
  }

  /** Of several, the last in MEANING_OF_EFFECTS promises the least. One without a result can only be that. */
  private effectsOf({ name, result, attributes }: Prototype): Effects | undefined {
    const known = Object.keys(MEANING_OF_EFFECTS) as Effects[];
    const effects = known.slice(result === "void" ? -1 : 0).findLast((one) => attributes.includes(one));
    for (const other of attributes) if (other !== effects) this.leftOut.add(`the attribute '${other}' of '${name}'`);
    return effects;
  }

  /** By name, without those that the spec has already. */
  private named(is: "macro" | "struct" | "enumerator"): [name: string, { value: string; gate?: string }[]][] {
    const { types, macros, constants } = this.names;
    const all = this.found.flatMap(({ variants: [item], gate }) => (item.is === is ? { ...item, gate } : []));
    return [...groupBy(all, ({ name }) => name)].flatMap(([name, some]) => {
      const isKnown =
        [types, macros, constants].some((known) => known.find(name.split("(")[0])) || this.isFeature(name);
      if (isKnown) this.leftOut.add(`the ${is} '${name}', which the spec has already`);
      return isKnown || name === this.header.extension
        ? []
        : [[name, some.map(({ value, gate }) => ({ value, gate }))]];
    });
  }

  private definitions<Entry>(
    is: "struct" | "enumerator",
    make: (value: string, gate: string | undefined) => Entry,
  ): Record<string, Entry> | undefined {
    const entries = this.named(is).map(([name, [first, ...rest]]): [string, Entry] => {
      for (const { gate } of rest) this.leftOut.add(`the ${is} '${name}' as it is where ${gate}`);
      return [name, make(first.value, first.gate)];
    });
    return unlessEmpty(Object.fromEntries(entries));
  }

  private macros(): SpecDocument["macros"] {
    const entries = this.named("macro").flatMap(([name, values]) => {
      // Include guards and shorthands for attributes serve only the header itself.
      if (values.some(({ value }) => value.includes("__attribute__")) || values.every(({ value }) => value === ""))
        return [];
      return [[name, values[0].gate === undefined ? values[0].value : values] as const];
    });
    return unlessEmpty(Object.fromEntries(entries));
  }

  /** No gate can stand for a macro of the header's own choosing. */
  private noteClosedGuards(): void {
    const setting = { version: Math.max(...this.header.versions), without: [] };
    const known = new Set(
      [...this.items.values()].flatMap(([item]) => (item.is === "prototype" ? item.prototype.name : [])),
    );
    const open = this.itemsIn(setting);
    for (const macro of this.tested.filter((word) => !this.isFeature(word) && !this.names.macros.find(word))) {
      const hidden = [...this.itemsIn(setting, macro)].flatMap(([key, item]) => {
        if (open.has(key) || this.items.has(key) || item.is === "other") return [];
        if (item.is !== "prototype") return `'${item.name}'`;
        return `${known.has(item.prototype.name) ? "some overloads of " : ""}'${item.prototype.name}'`;
      });
      if (hidden.length > 0) this.leftOut.add(`${[...new Set(hidden)].join(", ")}, without -D${macro}`);
    }
  }
}

/** The sets that stand beside the scalar types, as opposed to those that one family keeps for itself. */
function coreSets(names: Declarations): Map<string, string[]> {
  const shared = [...names.sets].filter(({ place }) => place.file.document.types?.int);
  return new Map(shared.map(({ name, place }) => [name, expand(names, name, place.file, [])]));
}
