// Emits the tables that sema reads.

import { createHash } from "node:crypto";
import { VariableDeclarationKind, type SourceFile } from "ts-morph";
import type { FormReference, FormRow, Tables } from "../../common/tables.ts";
import { groupBy } from "../model/catalog.ts";
import { builtinKeysOf } from "../model/dialects.ts";
import { mergeGates } from "../model/features.ts";
import { dialectRows } from "./dialects.ts";
import { ownItems, ownRows, type Layer } from "./layer.ts";
import { literal, record, textTable, typescriptFile, verbatim } from "./typescript.ts";

export function emitTables(layer: Layer): string {
  const { model, files } = layer;
  const { forms, builtins } = indexForms(layer);
  const shared = new SharedParts();
  const processors = ownItems(layer, model.scope.processors).flatMap(({ name, entry }) =>
    [name, ...(entry.aliases ?? [])].map((spelling) => [spelling, model.processors.get(name)?.row] as const),
  );
  const declaresVersions = [...files].some(({ document }) => document.versions);
  const parts: Record<Exclude<keyof Tables, "grammar" | "lowering" | "headers">, string> = {
    versions: literal(declaresVersions ? model.versions : []),
    features: record(ownRows(layer, model.features)),
    gates: record(mergeGates(model.gateContributions.filter(({ file }) => files.has(file)))),
    macros: record(ownRows(layer, model.macros)),
    buildOptions: record(ownRows(layer, model.buildOptions)),
    targets: record(ownRows(layer, model.targets)),
    types: textTable(ownRows(layer, model.types)),
    constants: textTable(ownRows(layer, model.constants)),
    attributes: textTable([...ownRows(layer, model.attributes), ...ownRows(layer, model.dialectAttributes)]),
    pragmas: textTable(
      groupBy(
        ownRows(layer, model.pragmas).map(([, row]) => row),
        ({ pattern }) => pattern[0],
      ),
    ),
    builtins: textTable(builtins),
    forms: textTable([...forms].map(([key, row]) => [key, shared.extract(row)])),
    shared: textTable(shared.rows),
    processors: textTable(processors),
    targetFeatures: textTable(ownRows(layer, model.targetFeatures)),
    dialects: textTable(dialectRows(layer)),
    constructs: literal(ownItems(layer, model.constructs).map(({ row }) => row)),
  };
  return typescriptFile("tables.ts", (file) => {
    file.addImportDeclarations([
      { isTypeOnly: true, namedImports: ["Tables"], moduleSpecifier: `${layer.common}/tables.ts` },
      { namedImports: ["grammar"], moduleSpecifier: "./grammar.ts" },
      { namedImports: ["headers"], moduleSpecifier: "./headers.ts" },
      { namedImports: ["lowering"], moduleSpecifier: "./lowering.ts" },
    ]);
    addTables(file, "tables", "Tables", parts, ["grammar", "headers", "lowering"]);
  });
}

/** Declares each part as a constant, and exports an object of them all. */
export function addTables(
  file: SourceFile,
  name: string,
  type: string,
  parts: Record<string, string>,
  imported: string[] = [],
): void {
  const declarationKind = VariableDeclarationKind.Const;
  const whole = `{ ${[...Object.keys(parts), ...imported].join(", ")} }`;
  file.addVariableStatements([
    ...Object.entries(parts).map(([part, initializer]) => ({
      declarationKind,
      declarations: [{ name: part, type: `${type}["${part}"]`, initializer: verbatim(file, initializer) }],
      trailingTrivia: "\n\n",
    })),
    { declarationKind, isExported: true, declarations: [{ name, type, initializer: whole }] },
  ]);
}

function indexForms(layer: Layer): { forms: Map<string, FormRow>; builtins: Map<string, FormReference[]> } {
  const forms = new Map<string, FormRow>();
  const builtins = new Map<string, FormReference[]>();
  const all = ownItems(layer, layer.model.builtins).flatMap((builtin) =>
    builtin.forms.map((form) => ({ builtin, ...form })),
  );
  for (const { builtin, name, row, overloads } of all) {
    const [stem] = builtinKeysOf(builtin, name);
    let key = stem;
    for (let n = 2; forms.has(key); n++) key = `${stem}#${n}`;
    forms.set(key, row);

    const holes = [...name.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
    const seen = new Set<string>();
    for (const overload of overloads) {
      const bindings = Object.fromEntries(holes.map((hole) => [hole, overload.bindings[hole]]));
      if (seen.has(JSON.stringify(bindings))) continue;
      seen.add(JSON.stringify(bindings));
      for (const called of builtinKeysOf(builtin, overload.name))
        builtins.set(called, [...(builtins.get(called) ?? []), holes.length > 0 ? [key, bindings] : [key]]);
    }
  }
  return { forms, builtins };
}

/** Below this many characters, a reference would save nothing. */
const WORTH_SHARING = 60;

class SharedParts {
  readonly rows = new Map<string, unknown>();

  extract(row: FormRow): unknown {
    const axes = row.axes && Object.entries(row.axes).map(([variable, values]) => [variable, this.share(values)]);
    const rules = row.rules.map((rule) => ("body" in rule ? { ...rule, body: this.share(rule.body) } : rule));
    return { ...row, axes: axes && Object.fromEntries(axes), rules };
  }

  /** Keyed by content, so that adding a builtin changes no other row. */
  private share(part: unknown): unknown {
    const text = JSON.stringify(part);
    if (text.length < WORTH_SHARING) return part;
    const key = createHash("sha256").update(text).digest("hex").slice(0, 10);
    this.rows.set(key, part);
    return { shared: key };
  }
}
