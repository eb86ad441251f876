// `for:` variables. Those that range over types, address spaces or numbers stay generic, as axes that the compiler
// walks. Any other value is a word: it is substituted into the text, and gives a variant of the entry.

import { didYouMean } from "../../common/nearest.ts";
import {
  ADDRESS_SPACES,
  numericNamed,
  VECTOR_WIDTHS,
  vectorName,
  type Axes,
  type Bindings,
} from "../../common/terms.ts";
import type { BuiltinEntry, Cell } from "../documents.ts";
import { SPEC_LIMITS } from "../limits.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import { checkDepth } from "../syntax/scanner.ts";
import type { Declarations } from "./declarations.ts";

export interface Variant {
  readonly words: Bindings;
  readonly axes: Axes;
  readonly deduced: readonly string[];
}

export const isAddressSpace = (word: string): boolean => (ADDRESS_SPACES as readonly string[]).includes(word);

/** A standard space, or one that the spec declares. */
export const namesSpace = (names: Declarations, word: string, from: SpecFile): boolean =>
  isAddressSpace(word) || names.addressSpaces.reaches(word, from);

export function variantsOf(names: Declarations, entry: BuiltinEntry, place: Place): Variant[] | undefined {
  let variants: Variant[] = [{ words: {}, axes: {}, deduced: [] }];
  for (const [key, domain] of Object.entries(entry.for ?? {})) {
    const variables = key.split(/, */);
    const next = names.faults.attempt(place.at("for", key), () => {
      const rows = variables.length === 1 ? [[domain as Cell]] : rowsOf(domain, variables);
      const extend = (some: Variant[], row: Cell[]): Variant[] =>
        variables.reduce((done, variable, i) => bind(names, done, variable, row[i], entry, place.file), some);
      let count = 0;
      const counted = (some: Variant[]): Variant[] => {
        checkCount((count += some.reduce((sum, { axes }) => sum + sizeOf(axes), 0)));
        return some;
      };
      return variants.flatMap((variant) => rows.flatMap((row) => counted(extend([variant], row))));
    });
    if (!next) return undefined;
    variants = next;
  }
  return variants;
}

function checkCount(count: number): void {
  if (count > SPEC_LIMITS.combinations)
    throw new SpecError(`these variables have more than ${SPEC_LIMITS.combinations} combinations`);
}

const sizeOf = (axes: Axes): number => Object.values(axes).reduce((size, values) => size * values.length, 1);

function rowsOf(domain: unknown, variables: string[]): Cell[][] {
  const fits = Array.isArray(domain) && domain.every((row) => Array.isArray(row) && row.length === variables.length);
  if (!fits) throw new SpecError(`expected a list of rows, each with ${variables.length} values`);
  return domain as Cell[][];
}

function bind(
  names: Declarations,
  variants: Variant[],
  variable: string,
  cell: Cell,
  entry: BuiltinEntry,
  file: SpecFile,
): Variant[] {
  const spellsName = [entry.signature].flat().some((text) => text.includes(`{${variable}}`));
  if (cell === "any" && !spellsName)
    return variants.map((variant) => ({ ...variant, deduced: [...variant.deduced, variable] }));
  const values = [...new Set(expand(names, cell, file, []))];
  const isGeneric = (value: string): boolean =>
    /^\d+$/.test(value) || namesSpace(names, value, file) || value === "bool" || names.types.reaches(value, file);
  if (values.every(isGeneric) && !mustBeText(variable, entry)) {
    return variants.map((variant) => ({ ...variant, axes: { ...variant.axes, [variable]: values } }));
  }
  // A variable used as a type cannot be a word, so the word must be a misspelt type or set.
  const stray = values.find((value) => !isGeneric(value) && /^\w+$/.test(value) && !/^(read|write)_/.test(value));
  const usedAsType = new RegExp(`(?<![\\w{])${variable}\\s+\\*?[\\w{]`).test([entry.signature].flat().join());
  if (stray !== undefined && usedAsType && !["void", "const", "volatile"].includes(stray)) {
    for (const declared of [names.sets, names.types]) if (declared.find(stray)) declared.get(stray, file);
    const known = [...names.sets.names(), ...names.types.names(), ...ADDRESS_SPACES];
    throw new SpecError(`unknown type or set '${stray}'${didYouMean(stray, known)}`, stray);
  }
  checkCount(variants.length * values.length);
  return variants.flatMap((variant) =>
    values.map((value) => ({ ...variant, words: { ...variant.words, [variable]: value } })),
  );
}

/** Only the compiler fills holes in names and bodies. Holes anywhere else are filled here, one variant per value. */
function mustBeText(variable: string, entry: BuiltinEntry): boolean {
  const rules = entry.lower?.map((rule) => ({ ...rule, body: undefined }));
  const types = [entry.signature]
    .flat()
    .map((text) => text.replace(/[\w{}]+\s*\((?=[^()]*(\([^()]*\)[^()]*)*\);?\s*$)/, "("));
  return JSON.stringify([types, entry.gate, entry.where, entry.optional, entry.arguments, rules]).includes(
    `{${variable}}`,
  );
}

/** A cell's values: sets are opened, and `gentype(S)` and `vectors(S, widths…)` widen the scalars of S. */
export function expand(
  names: Declarations,
  cell: Cell,
  file: SpecFile,
  within: string[],
  opened = new Map<string, string[]>(),
): string[] {
  if (Array.isArray(cell)) return cell.flatMap((item) => expand(names, item, file, within, opened));
  const text = String(cell);
  if (names.sets.reaches(text, file)) {
    if (within.includes(text)) throw new SpecError(`set '${text}' contains itself`, text);
    const { entry, place } = names.sets.get(text, file);
    checkDepth(within.length);
    const values = opened.get(text) ?? [...new Set(expand(names, entry, place.file, [...within, text], opened))];
    opened.set(text, values);
    return values;
  }
  if (!/^(gentype|vectors)\(/.test(text)) return [text];

  const [form, scalars, ...listed] = parseCondition(text) as readonly [string, string, ...number[]];
  const widths = listed.length > 0 ? listed : form === "gentype" ? [1, ...VECTOR_WIDTHS] : VECTOR_WIDTHS;
  return expand(names, scalars, file, within, opened).flatMap((scalar) => {
    const declared = names.types.find(scalar);
    if (declared?.name === scalar && declared.entry.scalar !== undefined) {
      const own = [1, ...(names.types.get(scalar, file).entry.lanes ?? [])];
      return widths.filter((lanes) => own.includes(lanes)).map((lanes) => vectorName(scalar, lanes));
    }
    if (numericNamed(scalar)?.lanes !== 1) {
      const known = [...names.sets.names(), ...names.types.names()];
      throw new SpecError(`'${scalar}' is not a scalar type or a set of them${didYouMean(scalar, known)}`, scalar);
    }
    return widths.map((lanes) => vectorName(scalar, lanes));
  });
}

/** Replaces each word variable, whether it stands alone or in braces. */
export function substitute(text: string, words: Bindings): string {
  if (Object.keys(words).length === 0) return text;
  return text.replace(/\{(\w+)\}|\w+/g, (whole, braced: string | undefined) => {
    const name = braced ?? whole;
    return Object.hasOwn(words, name) ? words[name] : whole;
  });
}
