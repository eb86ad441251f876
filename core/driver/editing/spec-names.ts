// The names that the spec gives a program, and which of them its flags allow.

import { dialectKey, openclNames } from "../../../common/dialects.ts";
import { allOf, anyOf } from "../../../common/gate.ts";
import type { MacroRow } from "../../../common/tables.ts";
import { combinations, numericNamed, VECTOR_WIDTHS, vectorName, type Bindings } from "../../../common/terms.ts";
import { isWord, KEYWORDS } from "../../base/tokens.ts";
import { cxxFrontEnd } from "../../front/cxx/index.ts";
import type { NameKind, Sighting } from "../../front/shared/lookout.ts";
import { namesInstruction } from "../../front/shared/sema/instructions.ts";
import type { Sema } from "../../front/shared/sema/sema.ts";
import { attributeName } from "../../preprocess/predefined.ts";
import type { NamedForm, Spec } from "../../spec/spec.ts";

const sighting = (name: string, kind: NameKind, specName = name): Sighting => ({ name, kind, specName });

/** Whether or not its gate is open. */
export function findInSpec(sema: Sema, name: string): Sighting[] {
  const { spec, dialect, isOpenCL } = sema.environment;
  if (dialect && Object.hasOwn(dialect.macros, name)) return [sighting(name, "macro", dialectKey(dialect.name, name))];
  const isShared = isOpenCL || dialect?.sharedPrefixes.some((prefix) => name.startsWith(prefix));
  const isBorrowed = dialect && !isOpenCL && name.startsWith(dialect.openclPrefix);
  if (!isShared && !isBorrowed) return [];
  const key = isBorrowed ? name.slice(dialect.openclPrefix.length) : name;
  if (spec.macro(key) ?? spec.features.has(key)) return [sighting(name, "macro", key)];
  if (sema.specTypes.declared(key) ?? spec.types.get(key)) return [sighting(name, "type", key)];
  if (spec.constants.get(key)) return [sighting(name, "constant", key)];
  return sema.builtins.formsOf(key).length > 0 || namesInstruction(sema, key) ? [sighting(name, "function", key)] : [];
}

export function findAttribute({ environment }: Sema, name: string): Sighting[] {
  const { spec, dialect } = environment;
  const bare = attributeName(name);
  const own = dialect && dialectKey(dialect.name, bare);
  return environment.attribute(bare) ? [sighting(name, "attribute", own && spec.attributes.get(own) ? own : bare)] : [];
}

export function allowedAttributes(sema: Sema): Sighting[] {
  const { environment } = sema;
  const names = new Set(environment.spec.attributes.keys().map((key) => key.replace(/.*:/, "")));
  return [...names].flatMap((name) =>
    environment.allows(environment.attribute(name)?.gate) ? findAttribute(sema, name) : [],
  );
}

/** The list takes some thousand overloads to make, and is the same from one keystroke to the next. */
const lastList = new WeakMap<Spec, { readonly key: string; readonly names: Sighting[] }>();

export function allowedNames(sema: Sema): Sighting[] {
  const { spec, dialect, configuration, isOpenCL } = sema.environment;
  const key = JSON.stringify(
    [dialect?.name, configuration.choices, configuration.targetFeatures],
    (_, value: unknown) => (value instanceof Set ? [...value] : value),
  );
  const last = lastList.get(spec);
  if (last?.key === key) return last.names;
  const keywords = [...(dialect ? cxxFrontEnd(dialect).keywords : KEYWORDS)].filter(([, kind]) => isWord(kind));
  const names = [
    ...keywords.map(([name]): Sighting => ({ name, kind: "keyword" })),
    ...dialectNames(sema),
    ...(isOpenCL ? openclCNames(sema) : []),
  ];
  lastList.set(spec, { key, names });
  return names;
}

function openclCNames(sema: Sema): Sighting[] {
  const { environment, specTypes } = sema;
  const { spec, configuration, dialect } = environment;
  const hidden = dialect?.opencl?.hiddenMacros ?? [];
  const macros = spec.macroNames().filter((name) => !hidden.includes(name));
  const types = spec.types
    .keys()
    .flatMap((name) => [name, ...(numericNamed(name) ? VECTOR_WIDTHS.map((lanes) => vectorName(name, lanes)) : [])]);
  const ofKind = (kind: NameKind, names: string[]): Sighting[] => names.map((name) => sighting(name, kind));
  return [
    ...ofKind(
      "type",
      types.filter((name) => environment.allows(specTypes.gateOfName(name))),
    ),
    ...ofKind(
      "function",
      openclNames(spec.builtins.keys()).filter((name) => canCall(sema, name)),
    ),
    ...ofKind(
      "constant",
      spec.constants.keys().filter((name) => environment.allows(spec.constants.get(name)?.gate)),
    ),
    ...ofKind("macro", [...macros.filter((name) => isDefined(sema, spec.macro(name))), ...configuration.features]),
  ];
}

function dialectNames(sema: Sema): Sighting[] {
  const { spec, dialect } = sema.environment;
  if (!dialect) return [];
  const prefix = dialectKey(dialect.name, "");
  const builtins = spec.builtins
    .keys()
    .filter((key) => [prefix, ...dialect.sharedPrefixes].some((one) => key.startsWith(one)) && canCall(sema, key));
  const macros = Object.keys(dialect.macros).filter((name) => isDefined(sema, dialect.macros[name]));
  const kindOf = (key: string): NameKind => (spec.formsOf(key)[0].row.variable ? "variable" : "function");
  return [
    ...builtins.map((key) => sighting(key.replace(prefix, ""), kindOf(key), key)),
    ...macros.map((name) => sighting(name, "macro", prefix + name)),
  ];
}

const isDefined = ({ environment }: Sema, row: MacroRow | undefined): boolean =>
  row?.values.some(([, gate]) => environment.allows(gate)) ?? false;

/** Whether some overload has an open gate, and a rule that the target allows. */
function canCall({ environment, builtins, specTypes }: Sema, key: string): boolean {
  const isOpen = ({ row, bindings: named }: NamedForm): boolean => {
    const rules = row.rules.filter(({ when }) => environment.allows(when));
    if (rules.length === 0 || !environment.allows(row.gate)) return false;
    const fits = (bindings: Bindings): boolean => {
      if (!specTypes.satisfies(row.where, bindings)) return false;
      const patterns = [row.result, ...row.parameters.map(({ type }) => type)];
      const gates = patterns.map((pattern) => specTypes.gateOf(specTypes.fromPattern(pattern, bindings)));
      const isLowered = anyOf(...rules.map(({ where }) => specTypes.satisfies(where, bindings)));
      return environment.allows(allOf(isLowered, ...gates));
    };
    return row.deduced !== undefined || combinations(row.axes ?? {}, named).some(fits);
  };
  return builtins.formsOf(key).some(isOpen);
}
