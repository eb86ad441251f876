// The generated tables, with their layers seen as one.

import type { AddressSpaceRow } from "../../common/address-spaces.ts";
import { upgradedAttribute, type PragmaRow } from "../../common/attributes.ts";
import type { Vocabulary } from "../../common/configuration.ts";
import type { ConstructRow } from "../../common/constructs.ts";
import type { DialectRow } from "../../common/dialects.ts";
import { anyOf, type Gate } from "../../common/gate.ts";
import type { Guarantee, Guarantees } from "../../common/guarantees.ts";
import { longestFirst, type CallPrefixes } from "../../common/instruction-calls.ts";
import { headerKey, type Passage } from "../../common/passages.ts";
import type * as Rows from "../../common/tables.ts";
import { numericNamed } from "../../common/terms.ts";
import { lineKey } from "../../common/text-rows.ts";
import { meaningIn } from "../../common/typings.ts";
import { Grammar } from "./grammar.ts";
import { detached, LayeredTable } from "./text-table.ts";

/** A generic signature, as one builtin name reaches it. */
export interface NamedForm {
  readonly row: Rows.FormRow;
  readonly bindings: Readonly<Record<string, string>>;
  readonly layer: Rows.Tables;
}

/** A layer repeats the row of a dialect that it adds macros or empty headers to. */
class DialectTable extends LayeredTable<DialectRow> {
  private readonly merged = new Map<string, DialectRow | undefined>();

  override get(name: string): DialectRow | undefined {
    const add = (row: DialectRow | undefined, more: DialectRow | undefined): DialectRow | undefined =>
      row && more
        ? {
            ...row,
            macros: { ...row.macros, ...more.macros },
            emptyHeaders: [...row.emptyHeaders, ...more.emptyHeaders],
          }
        : (row ?? more);
    if (!this.merged.has(name)) this.merged.set(name, this.perLayer(name).reduce(add));
    return this.merged.get(name);
  }

  override keys(): string[] {
    return [...new Set(super.keys())];
  }
}

class AttributeTable extends LayeredTable<Rows.AttributeRow> {
  private readonly upgraded = new Map<string, Rows.AttributeRow>();

  override get(name: string): Rows.AttributeRow | undefined {
    const row = super.get(name);
    if (row && !this.upgraded.has(name)) this.upgraded.set(name, upgradedAttribute(row));
    return this.upgraded.get(name);
  }
}

class TypeTable extends LayeredTable<Rows.TypeRow> {
  /** Whether a layer after this one has taken the name, or that of its lanes. */
  isReplaced(name: string, layer: number): boolean {
    const rows = this.perLayer(name);
    const row = rows[layer];
    if (row?.kind === "vector" && this.isReplaced(row.of, layer)) return true;
    return row !== undefined && rows.findLastIndex(Boolean) > layer;
  }

  override get(name: string): Rows.TypeRow | undefined {
    const row = super.get(name);
    return row?.kind === "vector" && this.isReplaced(name, this.perLayer(name).indexOf(row)) ? undefined : row;
  }
}

const isNamedRows = <Row>(rows: Rows.ByName<Row> | Rows.NamedRows<Row>): rows is Rows.NamedRows<Row> =>
  typeof rows.get === "function";

/** Holds no state of any compilation, so one Spec serves many and keeps what they decoded. */
export class Spec implements Vocabulary {
  readonly versions: readonly number[];
  readonly features: ReadonlyMap<string, Rows.FeatureRow>;
  readonly gates = new Map<string, Gate>();
  /** See Tables.extended. */
  readonly extended: LayeredTable<Gate>;
  readonly buildOptions: ReadonlyMap<string, Rows.BuildOptionRow>;
  readonly targets: ReadonlyMap<string, Rows.TargetRow>;
  readonly types: TypeTable;
  readonly constants: LayeredTable<Rows.ConstantRow>;
  readonly attributes: LayeredTable<Rows.AttributeRow>;
  readonly pragmas: LayeredTable<readonly PragmaRow[]>;
  readonly builtins: LayeredTable<readonly Rows.FormReference[]>;
  readonly processors: LayeredTable<readonly string[]>;
  readonly targetFeatures: LayeredTable<readonly string[]>;
  readonly dialects: LayeredTable<DialectRow>;
  readonly headers: LayeredTable<string>;
  /** Those that the spec declares, by name. */
  readonly addressSpaces: ReadonlyMap<string, AddressSpaceRow>;
  readonly constructs: readonly ConstructRow[];
  readonly languageFeatures: LayeredTable<Gate>;
  readonly callPrefixes: CallPrefixes;
  readonly grammar: Grammar;
  private readonly macros: readonly Rows.NamedRows<Rows.MacroRow>[];
  private readonly guarantees: LayeredTable<readonly Guarantee[]>;
  private readonly forms: LayeredTable<Rows.FormRow>;
  private readonly shared: LayeredTable<unknown>;
  private readonly lines: LayeredTable<number>;
  private readonly meanings = new Map<Rows.InstructionRow, Rows.InstructionClasses[string] | undefined>();
  private readonly formsByName = new Map<string, readonly NamedForm[]>();

  constructor(readonly layers: readonly Rows.Tables[]) {
    const merged = <Row>(part: (layer: Rows.Tables) => Rows.ByName<Row> | Rows.Entries<Row>): Map<string, Row> =>
      new Map(layers.map(part).flatMap((rows) => (Array.isArray(rows) ? rows : Object.entries(rows))));
    this.versions = layers.findLast((layer) => layer.versions.length > 0)?.versions ?? [];
    this.features = merged((layer) => layer.features);
    this.macros = layers.map(({ macros }) => (isNamedRows(macros) ? macros : new Map(Object.entries(macros))));
    this.buildOptions = merged((layer) => layer.buildOptions);
    this.targets = merged((layer) => layer.targets);
    for (const { gates } of layers)
      for (const name in gates)
        this.gates.set(name, this.gates.has(name) ? anyOf(this.gates.get(name), gates[name]) : gates[name]);
    this.extended = new LayeredTable(layers.map((layer) => layer.extended ?? ""));
    this.types = new TypeTable(layers.map((layer) => layer.types));
    this.constants = new LayeredTable(layers.map((layer) => layer.constants));
    this.attributes = new AttributeTable(layers.map((layer) => layer.attributes));
    this.pragmas = new LayeredTable(layers.map((layer) => layer.pragmas ?? ""));
    this.builtins = new LayeredTable(layers.map((layer) => layer.builtins));
    this.forms = new LayeredTable(layers.map((layer) => layer.forms));
    this.shared = new LayeredTable(layers.map((layer) => layer.shared));
    this.lines = new LayeredTable(layers.map((layer) => layer.lines ?? ""));
    this.processors = new LayeredTable(layers.map((layer) => layer.processors));
    this.targetFeatures = new LayeredTable(layers.map((layer) => layer.targetFeatures));
    this.dialects = new DialectTable(layers.map((layer) => layer.dialects ?? ""));
    this.headers = new LayeredTable(layers.map((layer) => layer.headers ?? ""));
    this.addressSpaces = new Map(layers.flatMap((layer) => layer.addressSpaces ?? []).map((row) => [row.name, row]));
    this.constructs = layers.flatMap((layer) => layer.constructs ?? []);
    this.guarantees = new LayeredTable(layers.map((layer) => layer.guarantees ?? ""));
    this.languageFeatures = new LayeredTable(layers.map((layer) => layer.languageFeatures ?? ""));
    this.callPrefixes = longestFirst(layers.flatMap((layer) => layer.callPrefixes ?? []));
    this.grammar = new Grammar(layers.map((layer) => layer.grammar));
  }

  readonly guaranteesOf: Guarantees = (name) => this.guarantees.perLayer(name).flatMap((rows) => rows ?? []);

  /** What its class means, if that is anything special. */
  meaningOf(row: Rows.InstructionRow): Rows.InstructionClasses[string] | undefined {
    if (!this.meanings.has(row))
      this.meanings.set(
        row,
        this.layers.map((layer) => meaningIn(layer.instructionClasses ?? {}, row)).findLast(Boolean),
      );
    return this.meanings.get(row);
  }

  macro(name: string): Rows.MacroRow | undefined {
    const { macros } = this;
    let row;
    for (let i = macros.length - 1; i >= 0 && row === undefined; i--) row = macros[i].get(name);
    return row;
  }

  macroNames(): string[] {
    return this.macros.flatMap((rows) => [...rows.keys()]);
  }

  /** Only the whole spec, which is the first layer, has headers. */
  passagesOf(dialect: string, fileName: string): readonly Passage[] | undefined {
    return this.layers[0].passagesOf?.(headerKey(dialect, fileName));
  }

  formsOf(name: string): readonly NamedForm[] {
    let forms = this.formsByName.get(name);
    if (forms === undefined) {
      const found: NamedForm[] = (forms = []);
      this.builtins.perLayer(name).forEach((references, index) =>
        references?.forEach((reference) => {
          const row = this.inflate(this.forms.perLayer(reference[0])[index] as Rows.FormRow, index);
          const form = { row, bindings: reference[1] ?? {}, layer: this.layers[index] };
          if (!this.namesReplacedType(form, index)) found.push(form);
        }),
      );
      if (forms.length > 0) this.formsByName.set(detached(name), forms);
    }
    return forms;
  }

  /** The address space that an attribute spells. */
  spaceOfAttribute(name: string): AddressSpaceRow | undefined {
    return [...this.addressSpaces.values()].find(({ attribute }) => attribute === name);
  }

  layerOfType(name: string): Rows.Tables {
    return this.layers[this.types.perLayer(name).findLastIndex((row) => row !== undefined)];
  }

  /** The line of its YAML file at which the code starts. */
  lineOf({ file, name, line }: Rows.SpecCode): number {
    return line ?? this.lines.get(lineKey(file, name ?? "")) ?? 1;
  }

  private namesReplacedType({ row, bindings }: NamedForm, layer: number): boolean {
    if (layer === this.layers.length - 1) return false;
    const words = JSON.stringify([row.result, row.parameters.map(({ type }) => type), row.axes, bindings]).match(
      /\w+/g,
    );
    return (words ?? []).some((word) => !numericNamed(word) && this.types.isReplaced(word, layer));
  }

  /** Puts the shared parts in their places. The row is this Spec's own copy, and every name of the form has the same. */
  private inflate(row: Rows.FormRow, layer: number): Rows.FormRow {
    const fill = (holder: Record<string, unknown>, key: string): void => {
      const { shared } = (holder[key] ?? {}) as { shared?: string };
      if (shared !== undefined) holder[key] = this.shared.perLayer(shared)[layer];
    };
    for (const variable in row.axes) fill(row.axes, variable);
    row.rules.forEach((rule) => fill(rule as object as Record<string, unknown>, "body"));
    return row;
  }
}
