// Attributes once parsed. The spec says what each applies to and does; the compiler knows only the effects.

import { unmetBy, type AttributeRow } from "../../../../common/attributes.ts";
import { didYouMean } from "../../../../common/nearest.ts";
import type { AttributeEffect, AttributeSubject } from "../../../../common/tables.ts";
import { VECTOR_WIDTHS } from "../../../../common/terms.ts";
import type { Location } from "../../../base/sources.ts";
import { hasMark, withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Attribute, type Expr, type Variable } from "../../../ir/tree.ts";
import {
  BOOL,
  elementOf,
  ERROR,
  isArithmetic,
  isNumeric,
  Qual,
  spaceOf,
  TypeKind,
  vectorOf,
  VOID,
  type Type,
} from "../../../ir/types.ts";
import type { Sema } from "./sema.ts";

const MAX_ALIGNMENT = 2 ** 29;

/** Where attributes can stand, each with the subjects by which the spec names it. */
const SITES = {
  kernel: ["kernel", "function"],
  function: ["function"],
  block: ["block"],
  variable: ["variable"],
  "static variable": ["static_variable", "variable"],
  parameter: ["parameter", "variable"],
  member: ["member"],
  enumerator: ["member"],
  record: ["type"],
  enumeration: ["type"],
  typedef: ["type"],
  "type name": ["type"],
  namespace: ["type"],
  loop: ["loop"],
  statement: ["statement"],
} satisfies Record<string, AttributeSubject[]>;

export type Site = keyof typeof SITES;

const FUNCTIONS: readonly Site[] = ["kernel", "function"];
const VARIABLES: readonly Site[] = ["variable", "static variable"];

export const siteOf = ({ quals }: Variable): Site =>
  spaceOf(quals) === Qual.Global || spaceOf(quals) === Qual.Constant ? "static variable" : "variable";

/** Where the front end carries out each effect. One that builds a type is carried out before there is a site. */
const EFFECT_SITES: { readonly [Effect in AttributeEffect]?: readonly Site[] } = {
  // A function has no address, so any alignment is as good as another.
  align: [...FUNCTIONS, ...VARIABLES, "member", "record", "typedef"],
  pack: ["member", "record", "enumeration"],
  overlap: ["member"],
  overload: FUNCTIONS,
  target: [...FUNCTIONS, "block"],
  unroll: ["loop"],
  deprecate: [...FUNCTIONS, ...VARIABLES, "parameter", "member", "enumerator", "record", "typedef"],
  must_use: [...FUNCTIONS, "record"],
  may_be_unused: Object.keys(SITES) as Site[],
  no_side_effects: FUNCTIONS,
  alias: ["function", ...VARIABLES],
  host: FUNCTIONS,
  device: [...FUNCTIONS, ...VARIABLES],
  kernel: FUNCTIONS,
  shared: VARIABLES,
  launch_bounds: ["kernel"],
  no_return: FUNCTIONS,
  entry_point: FUNCTIONS,
  export: FUNCTIONS,
  special_parameter: ["record"],
  overlay: ["member"],
};

/** These leave nothing in a module for a mark to be put on. */
const TRACELESS: readonly Site[] = ["enumerator", "enumeration", "typedef", "type name", "namespace"];

/** Keeps the attributes that have their effect at a site. Each of the rest will draw a warning. */
export function applicable(s: Sema, attributes: readonly Attribute[], site: Site): readonly Attribute[] {
  if (attributes.length === 0) return attributes;
  return attributes.filter((attribute) => {
    const { name, row, at } = attribute;
    if (!SITES[site].some((subject) => row.subjects.includes(subject))) return refuse(s, attribute);
    const isEffective =
      (row.effect === undefined || EFFECT_SITES[row.effect]?.includes(site)) &&
      !(row.marks && TRACELESS.includes(site)) &&
      !(hasMark(attribute, "LinkageType") && (site === "variable" || site === "parameter"));
    if (isEffective) s.notices.withdraw(at);
    else s.notices.reword(at, `attribute '${name}' has no effect on this ${site}`);
    return isEffective;
  });
}

/** OpenCL C makes it an error to misplace an attribute of its own. */
function refuse(s: Sema, attribute: Attribute): false {
  const { name, row, at } = attribute;
  const message = `attribute '${name}' applies only to a ${row.subjects.join(" or ").replace("_", " ")}`;
  s.notices.reword(at, message);
  if (s.isRestricted && (hasMark(attribute, "ExecutionMode") || row.effect === "unroll")) {
    s.notices.withdraw(at);
    s.error("declaration", at, message);
  }
  return false;
}

export function checkDeprecation(
  s: Sema,
  name: string,
  attributes: readonly Attribute[] | undefined,
  at: Location,
): void {
  const deprecation = attributes && withEffect(attributes, "deprecate");
  if (deprecation) s.notice("deprecated-declarations", at, [`'${name}' is deprecated`, ...deprecation.args].join(": "));
}

/** For an expression whose value nothing takes. It has just been read, from the token at `start`. */
export function checkDiscarded(s: Sema, expr: Expr, start: number): void {
  s.lint?.discarded(expr, start);
  if (expr.kind !== ExprKind.Call) return;
  const { callee, type, at } = expr;
  const ofType = type.kind === TypeKind.Record ? type.attributes : undefined;
  if (type !== VOID && (withEffect(callee.attributes, "must_use") ?? withEffect(ofType ?? [], "must_use")))
    s.notice("unused-result", at, `the result of '${callee.name}' should be used`);
}

/** Whether the arguments make sense for what the attribute does. */
export function checkArguments(s: Sema, { name, row, args, at }: Attribute): boolean {
  const fault = args.map((arg, index) => faultOf(s, row, row.arguments?.[index] ?? "", arg)).find(Boolean);
  if (fault) s.error("declaration", at, `attribute '${name}' needs ${fault}`);
  return !fault;
}

function faultOf(s: Sema, row: AttributeRow, kind: string, arg: Attribute["args"][number]): string | undefined {
  if (typeof arg === "string") return undefined;
  if (typeof arg === "object") {
    const isUsable = !row.marks || arg === ERROR || (isNumeric(arg) && arg !== BOOL && !elementOf(arg).declared);
    if (!isUsable) return "an integer, floating-point or vector type";
    const unmet = isNumeric(arg) ? unmetBy(kind, arg.name) : undefined;
    return unmet && `a type that is ${unmet}`;
  }
  if (row.effect === "align" && (arg < 1 || arg > MAX_ALIGNMENT || arg & (arg - 1))) return "a power of two";
  const unmet = unmetBy(kind, arg);
  if (unmet) return `a value that is ${unmet}`;
  return s.environment.spec.grammar.enumerantsIn(kind, arg).includes(undefined)
    ? `a ${kind}, which ${arg} is not`
    : undefined;
}

export function vectorized(s: Sema, type: Type, attributes: readonly Attribute[]): Type {
  const attribute = withEffect(attributes, "vector") ?? withEffect(attributes, "vector_bytes");
  if (!attribute || type === ERROR) return type;
  const { row, args, at } = attribute;
  s.notices.withdraw(at);
  if (!isArithmetic(type) || type === BOOL)
    return s.error("declaration", at, `${quoted(type)} cannot be the element of a vector`).type;
  const lanes = Number(args[0]) / (row.effect === "vector" ? 1 : type.size);
  const widths: readonly number[] = type.declared ? (type.declared.row.lanes ?? []) : VECTOR_WIDTHS;
  if (widths.includes(lanes)) {
    const vector = vectorOf(type, lanes);
    if (row.effect === "vector_bytes") s.gnuVectors.add(vector);
    return vector;
  }
  const choice = widths.length > 0 ? `choose from ${widths.join(", ")}` : `${quoted(type)} has no vectors`;
  return s.error("declaration", at, `a vector cannot have ${lanes} elements; ${choice}`).type;
}

/** Applies target("a,no-b"). Adding a feature adds what it implies, and removing one removes what implies it. */
export function targetFeaturesWith(
  s: Sema,
  inherited: ReadonlySet<string>,
  attributes: readonly Attribute[],
): ReadonlySet<string> {
  if (!withEffect(attributes, "target")) return inherited;
  const { targetFeatures, processors } = s.environment.spec;
  const features = new Set(inherited);
  for (const { row, args, at } of attributes) {
    if (row.effect !== "target") continue;
    for (const item of String(args[0])
      .split(",")
      .map((text) => text.trim())
      .filter(Boolean)) {
      const removed = item.startsWith("no-") && !targetFeatures.get(item) ? item.slice("no-".length) : undefined;
      const name = removed ?? item;
      const implied = name.startsWith("arch=") ? processors.get(name.slice("arch=".length)) : targetFeatures.get(name);
      if (!implied)
        s.error("declaration", at, `unknown target feature '${name}'${didYouMean(name, targetFeatures.keys())}`);
      else if (removed === undefined) for (const one of implied) features.add(one);
      else for (const one of features) if (targetFeatures.get(one)?.includes(removed)) features.delete(one);
    }
  }
  return features;
}
