// Finding a template's arguments from how it is used (C++17 17.8.2.1 to 17.8.2.3, 10.1.7.4, 16.3.1.8).

import type { Fault, Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, Qual, TypeKind, type Qualified, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, listElement } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";
import { typeArgument, type Argument, type Template } from "../model/template.ts";
import {
  AUTO,
  CV_AND_SPACE,
  decayed,
  formOf,
  isReference,
  plain,
  referenceTo,
  referent,
  UNKNOWN,
  withoutNoexcept,
} from "../model/types.ts";
import { isOverloadSet, selectFunction, typeOfFunction } from "./callees.ts";
import { deducible, Deduction } from "./deduction.ts";
import { guidesOf, specializeFunction } from "./function-templates.ts";
import { deduceList, takesList } from "./initializer-lists.ts";
import { bestOf, consider, type Call, type Candidate } from "./overloads.ts";
import { explicitArguments } from "./template-arguments.ts";
import { isList, isRvalue, placedType, type BracedList, type Operand } from "./values.ts";

/** Deduces from one argument of a call, once references, arrays and qualifiers are adjusted. */
function matchArgument(c: Cxx, deduction: Deduction, parameter: Type, arg: Operand): boolean {
  const pattern = referent(plain(parameter));
  const form = formOf(pattern.type);
  if (isList(arg)) {
    const listed = form?.is === "specialization" ? listElement(form) : undefined;
    if (listed) return arg.items.every((item) => matchArgument(c, deduction, listed, item));
    const element =
      form?.is === "array" ? form.element : pattern.type.kind === TypeKind.Array ? pattern.type.element : undefined;
    const length: Argument = { is: "value", value: fold.constant(c.types.size, BigInt(arg.items.length), arg.at) };
    return (
      !element ||
      (arg.items.every((item) => matchArgument(c, deduction, element, item)) &&
        (form?.is !== "array" || deduction.argument(form.length, length)))
    );
  }
  const func = isOverloadSet(arg) ? selectFunction(c, arg) : undefined;
  if (isOverloadSet(arg) && !func) return true;
  const actual = func ? plain(typeOfFunction(c, func)) : placedType(c, arg);
  if (!isReference(parameter)) return deduction.type(pattern, plain(decayed(c.types, actual)), true);
  const isForwarding =
    parameter.quals & Qual.Expiring && !pattern.quals && (form?.is === "parameter" || form?.is === "auto");
  return deduction.type(pattern, isForwarding && !isRvalue(arg) ? plain(referenceTo(c.types, actual)) : actual, true);
}

/** The specialisation that a call's arguments select. `reasons` collects why there is none. */
export function deduceCall(
  c: Cxx,
  template: Template,
  { args, templateArgs = [] }: Call,
  reasons?: Remark[],
): Func | undefined {
  const reject = (why: string, at = template.at): undefined => {
    reasons?.push([`candidate template '${functionName(template.pattern as Func)}': ${why}`, at]);
    return undefined;
  };
  const given = explicitArguments(template, templateArgs);
  if (!given) return reject("it does not take these template arguments");
  const deduction = new Deduction(
    c,
    template.parameters,
    false,
    given.map((one) => (one?.is === "pack" ? undefined : one)),
  );
  const { parameters, isVariadic } = (template.pattern as Func).signature;
  const isOpen = (type: Type): boolean =>
    type === ERROR || deducible(typeArgument(plain(type))).some((index) => !given[index] || given[index].is === "pack");

  let next = 0;
  for (const [i, { type, isExpansion, defaultArgument }] of parameters.entries()) {
    if (isExpansion) {
      const pattern = typeArgument(plain(type));
      const [index] = deducible(pattern).filter((one) => template.parameters[one].isPack);
      const fixed = given[index]?.is === "pack" ? given[index].items : [];
      const rest = args.slice(next, i === parameters.length - 1 ? undefined : next + fixed.length);
      const match = (k: number): boolean =>
        k < fixed.length ? !!(deduction.args[index] = fixed[k]) : matchArgument(c, deduction, type, rest[k]);
      if (!deduction.expansion(pattern, Math.max(rest.length, fixed.length), match))
        return reject("the arguments do not fit its parameter pack");
      next += rest.length;
    } else if (next >= args.length) {
      if (!defaultArgument) return reject("there are too few arguments");
    } else if (isOpen(type) && !matchArgument(c, deduction, type, args[next])) {
      return reject(`argument ${next + 1} does not fit its parameter, or disagrees with an earlier one`);
    } else {
      next++;
    }
  }
  if (next < args.length && !isVariadic) return reject("there are too many arguments");
  const faults: Fault[] = [];
  const func = specializeFunction(c, template, finished(template, deduction, given), faults, reasons !== undefined);
  return func ?? reject(faults[0]?.message ?? "substitution fails", faults[0]?.at);
}

/** What could not be deduced from an unknown argument is unknown too. */
function finished(
  { parameters }: Template,
  deduction: Deduction,
  given: readonly (Argument | undefined)[],
): (Argument | undefined)[] {
  return parameters.map(({ isPack, defaultArgument }, i) => {
    const isLost = deduction.metUnknown && !isPack && !defaultArgument;
    return deduction.args[i] ?? given[i] ?? (isLost ? deduction.unknown(i) : undefined);
  });
}

/** The specialisation that has a function type, or that its explicit arguments are enough for. */
export function deduceAddress(
  c: Cxx,
  template: Template,
  templateArgs: readonly Argument[],
  wanted?: Type,
): Func | undefined {
  const given = explicitArguments(template, templateArgs);
  if (!given) return undefined;
  const pattern = template.pattern as Func;
  const deduction = new Deduction(c, template.parameters, true, [...given]);
  const result = pattern.deducesResult && wanted?.kind === TypeKind.Function ? wanted.result : pattern.result.type;
  if (
    wanted &&
    !deduction.type(
      plain(c.types.function(result, pattern.parameterTypes, pattern.signature.isVariadic)),
      plain(withoutNoexcept(c.types, wanted)),
    )
  )
    return undefined;
  return specializeFunction(c, template, finished(template, deduction, given));
}

/** The specialisation of `template <…> operator T()` that gives a type. */
export function deduceConversion(c: Cxx, template: Template, to: Type): Func | undefined {
  const deduction = new Deduction(c, template.parameters, false);
  const matches = deduction.type(
    plain(referent((template.pattern as Func).result).type),
    plain(referent(plain(to)).type),
  );
  return matches ? specializeFunction(c, template, deduction.args) : undefined;
}

/** A type with `auto` in it, as an initialiser decides it. */
export function deduceAuto(c: Cxx, declared: Qualified, from: Operand): Qualified {
  const deduction = new Deduction(c, [{ kind: "type", isPack: false }], false);
  const [found] = matchArgument(c, deduction, declared.type, from) ? deduction.args : [];
  if (found?.is !== "type") {
    const source = isList(from) ? "a list in braces" : quoted(from.type);
    if (!deduction.metUnknown) c.error("type", from.at, `cannot deduce ${quoted(declared.type)} from ${source}`);
    return UNKNOWN;
  }
  const substitute = ({ type, quals }: Qualified): Qualified => {
    if (type === AUTO) return { type: found.type, quals: quals | found.quals };
    if (type.kind !== TypeKind.Pointer) return { type, quals };
    const target = substitute({ type: type.pointee, quals: type.quals & CV_AND_SPACE });
    const made = isReference(type)
      ? referenceTo(c.types, target, (type.quals & Qual.Expiring) !== 0)
      : c.types.pointer(target.type, target.quals);
    return { type: made, quals };
  };
  return substitute(declared);
}

/** The specialisation of a class template that a constructor's arguments select. `list` is any braces around them. */
export function deduceClass(
  c: Cxx,
  template: Template,
  args: readonly Operand[],
  at: Location,
  list?: BracedList,
): Qualified {
  const [only] = args;
  if (args.length === 1 && !isList(only) && classOf(only.type)?.template === template) return plain(only.type);
  if (list && listElement({ template, args: [typeArgument(UNKNOWN)] })) return deduceList(c, list);
  const takers = list ? [...template.guides, ...guidesOf(c, template)].filter(takesList) : [];
  const [taker] = bestOf(
    c,
    takers.flatMap((guide) => consider(c, guide, { args: [list as BracedList] }) ?? []),
  );
  if (taker) return plain((taker.callee as Func).result.type);
  const viable = (guides: readonly Callable[]): Candidate[] =>
    guides.flatMap((guide) => consider(c, guide, { args }) ?? []);
  const written = viable(template.guides);
  const best = bestOf(c, [...written, ...viable(guidesOf(c, template))]);
  // Of two that are equally good, the program's own guide wins over a constructor's.
  for (const field of [best.filter((one) => written.includes(one)), best]) {
    const results = new Set(field.map(({ callee }) => (callee as Func).result.type));
    if (results.size === 1) return plain([...results][0]);
  }
  c.error("type", at, `cannot deduce the template arguments of '${template.name}' from these arguments`);
  return UNKNOWN;
}
