// The resolved model: everything that the spec says, checked, in the form that the emitters and the audit read.

import type { AddressSpaceRow } from "../../common/address-spaces.ts";
import type { PragmaRow } from "../../common/attributes.ts";
import { parseVersion, type Gate } from "../../common/gate.ts";
import type * as Rows from "../../common/tables.ts";
import { extensionKey } from "../../common/tables.ts";
import type { Faults, Place, SpecFile } from "../source.ts";
import { resolveAddressSpace } from "./address-spaces.ts";
import { resolveAttribute, resolvePragma } from "./attributes.ts";
import { namesOf, resolveBuiltin, shippedBuiltin, type Builtin, type Overload } from "./builtins.ts";
import { resolveConstructs, type Construct } from "./constructs.ts";
import { declareNames } from "./declarations.ts";
import { checkDialectFile, resolveDialect, type DialectSettings } from "./dialects.ts";
import { resolveExtensions } from "./extensions.ts";
import { mergeGates, resolveFeatureRows, resolveNamedGates, type GateContribution } from "./features.ts";
import { Grammar } from "./grammar.ts";
import { resolveGuarantees, type StatedGuarantee } from "./guarantees.ts";
import { resolveBuildOption, resolveConstant, resolveMacro, resolveTarget, withImplied } from "./language.ts";
import { Lowerings } from "./lowerings.ts";
import { resolveMap } from "./maps.ts";
import type { Declared, Namespace } from "./namespace.ts";
import { Speller } from "./patterns.ts";
import { resolveRequirements, type Requirement } from "./requirements.ts";
import type { Scope } from "./scope.ts";
import { ModelGrammar } from "./typed-grammar.ts";
import { resolveType } from "./types.ts";
import { resolveTypings, type Typing } from "./typings.ts";
import { expand } from "./variables.ts";
import { Witnesses } from "./witness.ts";

export type Resolved<Row> = ReadonlyMap<string, { readonly row: Row; readonly place: Place }>;

export interface Model {
  readonly scope: Scope;
  readonly versions: readonly number[];
  readonly features: Resolved<Rows.FeatureRow>;
  readonly gates: ReadonlyMap<string, Gate>;
  readonly gateContributions: readonly GateContribution[];
  readonly types: Resolved<Rows.TypeRow>;
  readonly addressSpaces: Resolved<AddressSpaceRow>;
  readonly constants: Resolved<Rows.ConstantRow>;
  readonly macros: Resolved<Rows.MacroRow>;
  readonly attributes: Resolved<Rows.AttributeRow>;
  /** By the text that a program writes. */
  readonly pragmas: Resolved<PragmaRow>;
  readonly dialects: Resolved<DialectSettings>;
  /** These two are by `dialectKey`. */
  readonly dialectMacros: Resolved<Rows.MacroRow>;
  readonly dialectAttributes: Resolved<Rows.AttributeRow>;
  readonly buildOptions: Resolved<Rows.BuildOptionRow>;
  readonly targets: Resolved<Rows.TargetRow>;
  readonly targetFeatures: Resolved<readonly string[]>;
  readonly processors: Resolved<readonly string[]>;
  /** OpenCL C's and the dialects'. */
  readonly builtins: readonly Builtin[];
  /** For each overload that adds rules to another, that other. */
  readonly extended: ReadonlyMap<Overload, Overload>;
  readonly requirements: readonly Requirement[];
  readonly typings: readonly Typing[];
  readonly constructs: readonly Construct[];
  readonly guarantees: readonly StatedGuarantee[];
  readonly speller: Speller;
  readonly witnesses: Witnesses;
  /** As `witnesses`, supposing that some extension could open any named gate. */
  readonly hopefulWitnesses: Witnesses;
}

/** With `onlyRivals`, a built file's builtins are resolved only if the other files declare one of their names too. */
export function resolveModel(files: readonly SpecFile[], faults: Faults, onlyRivals = false): Model {
  const names = declareNames(files, faults);
  const grammar = new Grammar(names);
  const typed = new ModelGrammar(grammar);
  const scope: Scope = { ...names, grammar, typed, lowerings: new Lowerings(), requirements: [] };
  const typings = resolveTypings(scope);
  typed.add(typings);
  scope.requirements.push(...resolveRequirements(scope));
  const resolve = <Entry, Row>(
    declared: Namespace<Entry>,
    work: (scope: Scope, one: Declared<Entry>) => Row,
  ): Resolved<Row> =>
    new Map(
      [...declared].flatMap((one) => {
        const row = faults.attempt(one.place, () => work(scope, one));
        return row === undefined ? [] : [[one.name, { row, place: one.place }] as const];
      }),
    );

  for (const file of files) checkDialectFile(scope, file);
  resolve(scope.sets, (_, { name, place }) => expand(scope, name, place.file, []));
  resolve(scope.maps, (_, { name, place }) => resolveMap(scope, name, place.file));
  const types = resolve(scope.types, resolveType);
  const targets = resolve(scope.targets, resolveTarget);
  const addressSpaces = resolve(scope.addressSpaces, resolveAddressSpace);
  const speller = new Speller(rowsOf(types), rowsOf(addressSpaces));
  const builtins = onlyRivals
    ? ownAndRivals(scope, speller)
    : files.flatMap((file) => builtinsOf(scope, speller, file));
  const gateContributions = resolveNamedGates(scope);
  const gates = mergeGates(gateContributions);
  const features = resolveFeatureRows(scope, builtins, gates);
  const versions = files.flatMap(({ document }) => document.versions?.map(parseVersion) ?? []).sort((a, b) => a - b);
  const world = { versions, features, gates, targets: rowsOf(targets) };

  return {
    scope,
    versions,
    features: resolve(scope.atoms, (_, { name }) => features.get(name)) as Resolved<Rows.FeatureRow>,
    gates,
    gateContributions,
    types,
    addressSpaces,
    constants: resolve(scope.constants, resolveConstant),
    macros: resolve(scope.macros, resolveMacro),
    attributes: resolve(scope.attributes, resolveAttribute),
    pragmas: resolve(scope.pragmas, resolvePragma),
    dialects: resolve(scope.dialects, resolveDialect),
    dialectMacros: resolve(scope.dialectMacros, resolveMacro),
    dialectAttributes: resolve(scope.dialectAttributes, resolveAttribute),
    buildOptions: resolve(scope.buildOptions, resolveBuildOption),
    targets,
    targetFeatures: resolve(scope.targetFeatures, (_, { name, place }) => withImplied(scope, [name], place.file)),
    processors: resolve(scope.processors, (_, { entry, place }) => withImplied(scope, entry.features, place.file)),
    builtins,
    extended: resolveExtensions(scope, speller, builtins),
    requirements: scope.requirements,
    constructs: resolveConstructs(scope),
    typings,
    guarantees: resolveGuarantees(scope),
    speller,
    witnesses: new Witnesses(world),
    hopefulWitnesses: new Witnesses({ ...world, gates: new Map() }),
  };
}

export const rowsOf = <Row>(resolved: Resolved<Row>): Map<string, Row> =>
  new Map([...resolved].map(([name, { row }]) => [name, row]));

function builtinsOf(scope: Scope, speller: Speller, file: SpecFile, isWanted?: (index: number) => boolean): Builtin[] {
  const resolve = file.isShipped ? shippedBuiltin : resolveBuiltin;
  return (file.document.builtins ?? []).flatMap((entry, index) =>
    (isWanted?.(index) ?? true) ? resolve(scope, speller, entry, file.root.at("builtins", index)) : [],
  );
}

function ownAndRivals(scope: Scope, speller: Speller): Builtin[] {
  const own = scope.files.flatMap((file) => (file.builtinNames ? [] : builtinsOf(scope, speller, file)));
  const others = [...scope.types, ...scope.constants, ...scope.macros, ...scope.dialectMacros].filter(
    ({ place }) => !place.file.builtinNames,
  );
  // What a layer extends must be there to be checked against, while other rules for the same thing are no rivals.
  const names = own.flatMap(namesOf).map((name) => name.replace(extensionKey(""), ""));
  const taken = new Set([...names, ...others.map(({ name }) => name)]);
  const rivals = scope.files.flatMap((file) =>
    builtinsOf(scope, speller, file, (index) => file.builtinNames?.[index].some((name) => taken.has(name)) ?? false),
  );
  return [...rivals, ...own];
}
