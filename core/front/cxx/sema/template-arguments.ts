// From the arguments that are written or deduced to one for each parameter (C++17 17.3).

import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, isArithmetic, TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { denotationOf } from "../model/denotation.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import type { Value } from "../model/scope.ts";
import { bind, Template, typeArgument, type Argument, type Header, type TemplateParameter } from "../model/template.ts";
import { hasAuto, isDependent, isDependentArgument, isReference, plain } from "../model/types.ts";
import { deduceAuto } from "./call-deduction.ts";
import { requireConstant } from "./constants.ts";
import { implicitConversion, Rank } from "./conversions.ts";
import { copyInitialize } from "./initialization.ts";
import { checkNarrowing } from "./narrowing.ts";
import { named } from "./values.ts";

const suits = (parameter: TemplateParameter | undefined, { is }: Argument): boolean =>
  !!parameter && (is === "expansion" || is === parameter.kind || (parameter.kind === "value" && is === "dependent"));

/** Gives each parameter what is written for it, the rest going to a pack. Nothing if they do not suit. */
export function explicitArguments(
  { parameters }: Template,
  written: readonly Argument[],
): (Argument | undefined)[] | undefined {
  const pack = parameters.findIndex(({ isPack }) => isPack);
  if (!written.every((argument, i) => suits(parameters[pack >= 0 ? Math.min(i, pack) : i], argument))) return undefined;
  return pack < 0 || written.length <= pack
    ? [...written]
    : [...written.slice(0, pack), { is: "pack", items: written.slice(pack) }];
}

/** Reads part of a template's declaration with the arguments that are known so far. */
export function substitute<Result>(
  c: Cxx,
  header: Header,
  position: number,
  args: readonly (Argument | undefined)[],
  read: () => Result,
): Result {
  return c.instantiate({ position, scope: bind(header, args) }, undefined, () => {
    c.isPattern = args.some((argument) => argument && isDependentArgument(argument));
    return read();
  });
}

/** Fills in the defaults, and converts each value to its parameter's type. Nothing after an error. */
export function completeArguments(
  c: Cxx,
  header: Header,
  partial: readonly (Argument | undefined)[],
  at: Location,
): Argument[] | undefined {
  const { diagnostics } = c.sema;
  const faultsBefore = diagnostics.trap?.length;
  const args: Argument[] = [];
  for (const [i, parameter] of header.parameters.entries()) {
    const { name, isPack, defaultArgument: fallback } = parameter;
    let argument: Argument | undefined = partial[i] ?? (isPack ? { is: "pack", items: [] } : undefined);
    argument ??=
      fallback && substitute(c, fallback.header, fallback.position, args, () => c.reread.templateArgument(c));
    if (!argument) {
      c.error("type", at, `nothing gives the template parameter ${name ? `'${name}'` : i + 1} an argument`);
      return undefined;
    }
    // Substitution stops at its first failure, which may be all that keeps the next default from recursing.
    if (diagnostics.isStrict && diagnostics.trap?.length !== faultsBefore) return undefined;
    const convert = (one: Argument): Argument =>
      one.is === "value" ? converted(c, header, parameter, one, args) : one;
    args.push(argument.is === "pack" ? { is: "pack", items: argument.items.map(convert) } : convert(argument));
  }
  return args;
}

function converted(
  c: Cxx,
  header: Header,
  parameter: TemplateParameter,
  argument: Value,
  earlier: readonly Argument[],
): Argument {
  let declared = parameter.type;
  if (!declared || argument.value.type === ERROR) return argument;
  const written = argument.written ?? named(argument.value);
  if (hasAuto(declared.type)) declared = deduceAuto(c, declared, written);
  else if (isDependent(declared.type))
    declared = substitute(c, header, parameter.position, earlier, () => c.reread.valueParameter(c));
  const { type } = declared;
  if (isDependent(type)) return argument;
  const value = isReference(type) ? written : named(argument.value);
  if (value.type === type && value.kind === ExprKind.Constant) return { is: "value", value };
  checkNarrowing(c, value, type);
  return { is: "value", value: c.unevaluated(() => constantArgument(c, value, type)) };
}

/** Equal arguments come out in one form, and what has no such form is refused. */
function constantArgument(c: Cxx, value: Expr, type: Type): Expr {
  const what = "a template argument";
  if (type !== ERROR && !isArithmetic(type) && type.kind !== TypeKind.Pointer)
    return c.error("type", value.at, `${what} cannot be a value of type ${quoted(type)}`);
  if (type.kind === TypeKind.Pointer && c.zeroLiterals.has(value))
    return c.error("type", value.at, `${what} for a pointer cannot be 0; write nullptr`);
  if (memberPointerOf(type) && value.type !== c.nullptr && implicitConversion(c, value, type)?.rank === Rank.Conversion)
    return c.error("type", value.at, `${what} of type ${quoted(type)} must be a member of that very class`);
  const constant = requireConstant(c, copyInitialize(c, value, type), what, { resolvesAddresses: true });
  if (constant.type === ERROR) return INVALID;
  if (denotationOf(constant).is === "other")
    return c.error("type", value.at, `${what} can point only to a function or to a variable that has a name`);
  return constant.kind === ExprKind.Function ? { ...constant, type } : constant;
}

/** The arguments of a class, alias or variable template, from those that are written. */
export function argumentsOf(
  c: Cxx,
  template: Template,
  written: readonly Argument[],
  at: Location,
): readonly Argument[] | undefined {
  // How many arguments an expansion stands for is not known yet, and neither are a template template parameter's.
  const packAt = template.parameters.findIndex(({ isPack }) => isPack);
  if (template.index !== undefined || written.some(({ is }, i) => is === "expansion" && (packAt < 0 || i < packAt)))
    return written;
  const given = explicitArguments(template, written);
  if (given) return completeArguments(c, template.declaration.header, given, at);
  const wanted = template.parameters.map(({ kind, isPack }) => kind + (isPack ? "..." : "")).join(", ");
  c.error("type", at, `the template '${template.name}' takes <${wanted}>`, ["it is declared here", template.at]);
  return undefined;
}

export const placeholders = (c: Cxx, parameters: readonly TemplateParameter[]): Argument[] =>
  parameters.map((parameter, i) => placeholder(c, parameter, i));

export function placeholder(c: Cxx, { kind, name, isPack }: TemplateParameter, index: number): Argument {
  const header = { parameters: [], scope: c.global };
  const pattern: Argument =
    kind === "type"
      ? typeArgument(plain(c.dependentTypes.of({ is: "parameter", index, isPack })))
      : kind === "value"
        ? { is: "dependent", words: [`$${index}`], index }
        : Object.assign(new Template("class", name, 0, c.global, { header, position: 0 }), { index });
  return isPack ? { is: "pack", items: [{ is: "expansion", pattern }] } : pattern;
}
