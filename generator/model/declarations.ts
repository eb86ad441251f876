// Every name that the files declare. Nothing is resolved yet, so files may refer to each other in any order.

import { dialectKey } from "../../common/dialects.ts";
import { VECTOR_WIDTHS, vectorName } from "../../common/terms.ts";
import type * as Entries from "../documents.ts";
import type { Faults, SpecFile } from "../source.ts";
import { checkParameters } from "../syntax/macro.ts";
import { keysOf } from "./dialects.ts";
import { Namespace } from "./namespace.ts";

/** What a plain name in a gate can be. */
export type Atom =
  | { readonly kind: "extension" }
  | { readonly kind: "feature"; readonly feature: Entries.FeatureEntry }
  | { readonly kind: "gate"; readonly gate: Entries.GateText }
  | { readonly kind: "spirv" };

export interface MacroDeclaration {
  readonly parameters?: string[];
  readonly definition: Entries.MacroEntry;
}

export interface Declarations {
  readonly files: readonly SpecFile[];
  readonly faults: Faults;
  readonly atoms: Namespace<Atom>;
  readonly buildOptions: Namespace<Entries.BuildOptionEntry>;
  readonly sets: Namespace<Entries.Cell>;
  readonly types: Namespace<Entries.TypeEntry>;
  readonly addressSpaces: Namespace<NonNullable<Entries.SpecDocument["address_spaces"]>[string]>;
  readonly constants: Namespace<Entries.ConstantEntry>;
  readonly macros: Namespace<MacroDeclaration>;
  readonly attributes: Namespace<Entries.AttributeEntry>;
  readonly pragmas: Namespace<Entries.PragmaEntry>;
  readonly dialects: Namespace<Entries.DialectEntry>;
  /** These two are by `dialectKey`. */
  readonly dialectMacros: Namespace<MacroDeclaration>;
  readonly dialectAttributes: Namespace<Entries.AttributeEntry>;
  readonly maps: Namespace<Entries.MapEntry>;
  readonly targets: Namespace<Entries.TargetEntry>;
  readonly targetFeatures: Namespace<{ implies?: string[] }>;
  readonly processors: Namespace<{ aliases?: string[]; features: string[] }>;
}

export function declareNames(files: readonly SpecFile[], faults: Faults): Declarations {
  const names: Declarations = {
    files,
    faults,
    atoms: new Namespace("feature, extension or gate", faults),
    buildOptions: new Namespace("build option", faults),
    sets: new Namespace("set", faults),
    types: new Namespace("type", faults),
    addressSpaces: new Namespace("address space", faults),
    constants: new Namespace("constant", faults),
    macros: new Namespace("macro", faults),
    attributes: new Namespace("attribute", faults),
    pragmas: new Namespace("pragma", faults),
    dialects: new Namespace("dialect", faults),
    dialectMacros: new Namespace("macro", faults),
    dialectAttributes: new Namespace("attribute", faults),
    maps: new Namespace("map", faults),
    targets: new Namespace("target", faults),
    targetFeatures: new Namespace("target feature", faults),
    processors: new Namespace("processor", faults),
  };
  for (const file of files) declareFile(names, file);
  return names;
}

function declareFile(names: Declarations, file: SpecFile): void {
  const { document, root } = file;
  const [macros, attributes] =
    document.dialect === undefined ? [names.macros, names.attributes] : [names.dialectMacros, names.dialectAttributes];
  if (document.extension) names.atoms.declare(document.extension, { kind: "extension" }, root.at("extension"));
  for (const [name, feature] of Object.entries(document.features ?? {})) {
    names.atoms.declare(name, { kind: "feature", feature }, root.at("features", name));
  }
  for (const [name, gate] of Object.entries(document.gates ?? {})) {
    names.atoms.declare(name, { kind: "gate", gate }, root.at("gates", name));
  }
  document.spirv?.extensions?.forEach((name, index) => {
    // A name alone says nothing that could clash, and a file may be older than the grammar that has it.
    if (names.atoms.find(name)?.entry.kind !== "spirv")
      names.atoms.declare(name, { kind: "spirv" }, root.at("spirv", "extensions", index));
  });
  for (const [name, type] of Object.entries(document.types ?? {})) {
    const vectors = (type.numeric ? VECTOR_WIDTHS : (type.lanes ?? [])).map((lanes) => vectorName(name, lanes));
    names.types.declare(name, type, root.at("types", name), vectors);
  }
  for (const [head, definition] of Object.entries(document.macros ?? {})) {
    names.faults.attempt(root.at("macros", head), () => checkParameters(head));
    const [name, ...parameters] = head.match(/\w+|\.\.\./g) ?? [head];
    const macro = { parameters: head.includes("(") ? parameters : undefined, definition };
    for (const key of keysOf(file, name)) macros.declare(key, macro, root.at("macros", head));
    for (const dialect of document.macros_also_in ?? [])
      names.dialectMacros.declare(dialectKey(dialect, name), macro, root.at("macros", head));
  }
  for (const [name, attribute] of Object.entries(document.attributes ?? {})) {
    for (const key of keysOf(file, name)) attributes.declare(key, attribute, root.at("attributes", name));
  }
  names.buildOptions.declareAll(document.build_options, root.at("build_options"));
  names.pragmas.declareAll(document.pragmas, root.at("pragmas"));
  names.sets.declareAll(document.sets, root.at("sets"));
  names.addressSpaces.declareAll(document.address_spaces, root.at("address_spaces"));
  names.constants.declareAll(document.constants, root.at("constants"));
  names.dialects.declareAll(document.dialects, root.at("dialects"));
  names.maps.declareAll(document.maps, root.at("maps"));
  names.targets.declareAll(document.targets, root.at("targets"));
  names.targetFeatures.declareAll(document.target_features, root.at("target_features"));
  names.processors.declareAll(document.processors, root.at("processors"));
}
