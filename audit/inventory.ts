// Everything that a program can use: the overloads, with how each is lowered, and the rest of what a spec declares.

import type { AttributeRow } from "../common/attributes.ts";
import { dialectKey } from "../common/dialects.ts";
import { allOf, type Gate } from "../common/gate.ts";
import { instructionCalledBy } from "../common/instruction-calls.ts";
import { interpolate } from "../common/terms.ts";
import { gateOfMarks } from "../generator/model/attributes.ts";
import type { Rule } from "../generator/model/builtins.ts";
import { callablesOfEveryLanguage, groupBy, qualifiedName, type Callable } from "../generator/model/catalog.ts";
import { dialectsOf, rowsIn } from "../generator/model/dialects.ts";
import { isExtension } from "../generator/model/extensions.ts";
import { stemOf } from "../generator/model/file-example.ts";
import { gateOfFile } from "../generator/model/gates.ts";
import type { Model } from "../generator/model/model.ts";
import type { Place, SpecFile } from "../generator/source.ts";
import type { SubjectKind } from "./report.ts";

export interface Item extends Callable {
  /** The rules that come down to an instruction or an intrinsic. */
  readonly native: readonly Rule[];
  readonly portable: readonly Rule[];
}

/** What a program can use besides an overload. */
export interface Extra {
  readonly kind: Exclude<SubjectKind, "overload">;
  readonly name: string;
  readonly place: Place;
  readonly gate: Gate;
  readonly dialect?: string;
  /** Why it is only declared. */
  readonly unsupported?: string;
  /** For rules that extend a builtin or an operator. */
  readonly item?: Item;
}

/** Something that has a level. */
export type Subject = Item | Extra;

export interface Inventory {
  readonly items: readonly Item[];
  readonly extras: readonly Extra[];
}

export const inventoryOf = (subjects: readonly Subject[]): Inventory => ({
  items: subjects.filter((subject) => "overload" in subject),
  extras: subjects.filter((subject) => "kind" in subject),
});

export const itemOf = (subject: Subject): Item | undefined => ("overload" in subject ? subject : subject.item);

export const placeOf = (subject: Subject): Place => ("overload" in subject ? subject.builtin.place : subject.place);

export const fileOf = (subject: Subject): SpecFile => placeOf(subject).file;

export const nameOf = (subject: Subject): string => ("overload" in subject ? qualifiedName(subject) : subject.name);

export const isDeclaredOnly = ({ overload }: Item): boolean => overload.rules.length === 0;

export const inOpenCL = <One extends Subject>(subjects: readonly One[]): One[] =>
  subjects.filter(({ dialect }) => dialect === undefined);

export function takeInventory(model: Model): Inventory {
  const intrinsics = intrinsicsOf(model);
  const isIntrinsic = (word: string): boolean =>
    intrinsics.has(word) || instructionCalledBy(model.scope.grammar.callPrefixes, word) !== undefined;
  const classified = (callable: Callable): Item => {
    const { rules } = callable.overload;
    const portable = rules.filter((rule) => isPortable(callable, rule, isIntrinsic));
    return { ...callable, portable, native: rules.filter((rule) => !portable.includes(rule)) };
  };
  const items = callablesOfEveryLanguage(model).map(classified);
  const rules = extendingOverloads(model).map((callable): Extra => {
    const { builtin, overload, dialect } = callable;
    const { place } = builtin;
    return {
      kind: "rule",
      name: qualifiedName(callable),
      place,
      gate: overload.gate,
      dialect,
      item: classified(callable),
    };
  });
  const extras = [...declarationsOf(model), ...rules];
  return { items, extras: [...extras, ...behavioursOf(model, new Set([...items, ...extras].map(fileOf)))] };
}

const extendingOverloads = ({ builtins }: Model): Callable[] =>
  builtins
    .filter(({ entry }) => isExtension(entry) && !entry.internal)
    .flatMap((builtin) => {
      const dialect = dialectsOf(builtin.place.file).at(0);
      return builtin.forms.flatMap((form) => form.overloads.map((overload) => ({ builtin, form, overload, dialect })));
    });

function declarationsOf({
  scope,
  types,
  attributes,
  pragmas,
  dialectAttributes,
  dialects,
  constructs,
}: Model): Extra[] {
  const mark = (kind: Extra["kind"], name: string, row: AttributeRow, place: Place): Extra => {
    return { kind, name, place, gate: allOf(row.gate, gateOfMarks(scope, row)), unsupported: row.unsupported };
  };
  return [
    ...[...types].map(([name, { row, place }]): Extra => ({ kind: "type", name, place, gate: row.gate ?? true })),
    ...[...attributes].map(([name, { row, place }]) => mark("attribute", name, row, place)),
    ...[...pragmas].map(([name, { row, place }]) => mark("pragma", name, row, place)),
    ...constructs.map(({ row, place }): Extra => ({ kind: "construct", name: row.name, place, gate: row.gate })),
    ...[...dialects.keys()].flatMap((dialect) =>
      rowsIn(dialect, dialectAttributes).map(([name, { row, place }]) => ({
        ...mark("attribute", dialectKey(dialect, name), row, place),
        dialect,
      })),
    ),
  ];
}

/** A file that declares nothing to use may still change what programs do, and then its example stands for it. */
function behavioursOf({ scope }: Model, declaring: ReadonlySet<SpecFile>): Extra[] {
  return scope.files
    .filter((file) => file.document.example !== undefined && !declaring.has(file))
    .map((file) => ({
      kind: "behaviour",
      name: file.document.extension ?? stemOf(file.path),
      place: file.root.at("example"),
      gate: gateOfFile(scope, file),
    }));
}

export const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

/** The builtins that stand for one target's function, or for an instruction that only bodies may use. */
function intrinsicsOf({ builtins }: Model): Set<string> {
  const intrinsic = builtins.filter(({ entry }) =>
    entry.lower?.some((rule) => rule.import ?? (entry.internal && rule.op)),
  );
  return new Set(intrinsic.flatMap(({ forms }) => forms.flatMap((form) => form.overloads.map(({ name }) => name))));
}

/** A body that wraps an intrinsic or an instruction is no more portable than that is. */
function isPortable(
  { builtin, form, overload }: Callable,
  rule: Rule,
  isIntrinsic: (word: string) => boolean,
): boolean {
  const body = builtin.entry.lower?.[rule.index].body;
  if (body === undefined) return false;
  const words = wordsOf(interpolate(body, { ...form.words, ...overload.bindings }));
  return !words.some(isIntrinsic);
}

/** The overloads of each builtin, in the order of their names. */
export const byName = <One extends Subject>(subjects: readonly One[]): [string, One[]][] =>
  [...groupBy(subjects, nameOf)].sort(([a], [b]) => (a < b ? -1 : 1));
