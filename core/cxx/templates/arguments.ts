// From the arguments that are written or deduced to one for each parameter (C++17 17.3).

import type { Location } from "../../diagnostics/sources.ts";
import { ExprKind, INVALID } from "../../sema/tree.ts";
import { ERROR } from "../../sema/types.ts";
import { requireConstant } from "../constant/constants.ts";
import type { Cxx } from "../context.ts";
import type { Value } from "../model/scope.ts";
import { bind, type Argument, type Header, type Template, type TemplateParameter } from "../model/template.ts";
import { hasAuto, isDependent, isDependentArgument } from "../model/types.ts";
import { templateArgument } from "../parse/template-arguments.ts";
import { valueParameter } from "../parse/template-headers.ts";
import { copyInitialize } from "../sema/initialization.ts";
import { checkNarrowing } from "../sema/narrowing.ts";
import { deduceAuto } from "./call-deduction.ts";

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
  const args: Argument[] = [];
  for (const [i, parameter] of header.parameters.entries()) {
    const { name, isPack, defaultArgument: fallback } = parameter;
    let argument: Argument | undefined = partial[i] ?? (isPack ? { is: "pack", items: [] } : undefined);
    argument ??=
      fallback && substitute(c, fallback.header, fallback.position, args, () => c.nested(templateArgument, ">"));
    if (!argument)
      return void c.error("type", at, `nothing gives the template parameter ${name ? `'${name}'` : i + 1} an argument`);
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
  const { value } = argument;
  let declared = parameter.type;
  if (!declared || value.type === ERROR) return argument;
  if (hasAuto(declared.type)) declared = deduceAuto(c, declared, value);
  else if (isDependent(declared.type))
    declared = substitute(c, header, parameter.position, earlier, () => valueParameter(c));
  const { type } = declared;
  if (value.type === type && value.kind === ExprKind.Constant) return argument;
  checkNarrowing(c, value, type);
  const constant = c.unevaluated(() =>
    requireConstant(c, isDependent(type) ? value : copyInitialize(c, value, type), "a template argument"),
  );
  return { is: "value", value: constant.type === ERROR ? INVALID : constant };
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
  return void c.error("type", at, `the template '${template.name}' takes <${wanted}>`, [
    "it is declared here",
    template.at,
  ]);
}
