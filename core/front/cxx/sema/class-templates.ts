// Specialising class and alias templates (C++17 17.5.5, 17.5.7, 17.7.1).

import type { Fault } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Cxx } from "../context.ts";
import { Class } from "../model/class.ts";
import type { TypeName } from "../model/scope.ts";
import { className } from "../model/spell.ts";
import {
  bind,
  flattened,
  keyOfAll,
  typeArgument,
  type Argument,
  type Partial,
  type Source,
  type Template,
} from "../model/template.ts";
import { isDependentArgument, isOpaque, plain, UNKNOWN } from "../model/types.ts";
import { Deduction } from "./deduction.ts";
import { isMoreSpecialized } from "./partial-ordering.ts";
import { argumentsOf, placeholders, substitute } from "./template-arguments.ts";

/** The type that `name<written>` stands for. A class is only declared by this. */
export function specialization(c: Cxx, template: Template, written: readonly Argument[], at: Location): TypeName {
  const args = argumentsOf(c, template, written, at);
  if (!args) return typeArgument(UNKNOWN);
  const isPattern = template.index !== undefined || args.some(isDependentArgument);
  if (isPattern && (template.of === "class" || args === written))
    return typeArgument(plain(c.dependentTypes.of({ is: "specialization", template, args })));
  const key = keyOfAll(args);
  const known = template.instances.get(key);
  if (known) return known as TypeName;

  if (template.of === "alias") {
    const { header, position } = template.declaration;
    const { trap, errorCount } = c.sema.diagnostics;
    const faultsBefore = trap?.length;
    const aliased = typeArgument(substitute(c, header, position, args, () => c.reread.aliasedType(c)));
    // A failure has to fail again the next time.
    if (trap?.length === faultsBefore && c.sema.diagnostics.errorCount === errorCount)
      template.instances.set(key, aliased);
    return aliased;
  }
  const instance = Object.assign(new Class(template.name, template.home, template.at), { template, args });
  instance.hasOpaqueArguments = args.some(isOpaque);
  instance.type.alias = className(instance);
  template.instances.set(key, typeArgument(plain(instance.type)));
  return template.instances.get(key) as TypeName;
}

/** The arguments of a partial specialisation or an out-of-line member for which it is about `args`. */
function match(c: Cxx, { header, args: pattern }: Partial, args: readonly Argument[]): Argument[] | undefined {
  const deduction = new Deduction(c, header.parameters, true);
  if (!deduction.list(pattern, args)) return undefined;
  const found = header.parameters.map(
    ({ isPack }, i) => deduction.args[i] ?? (isPack ? ({ is: "pack", items: [] } as const) : undefined),
  );
  return found.every((argument) => argument !== undefined) ? found : undefined;
}

/** As `match`. What deduces nothing, such as an enable_if, shows only when the arguments are read again. */
function fit(
  c: Cxx,
  template: Template,
  partial: Partial,
  args: readonly Argument[],
  at: Location,
): Argument[] | undefined {
  const own = match(c, partial, args);
  const reread = (): readonly Argument[] | undefined => {
    c.scope.subject = template.name;
    return argumentsOf(c, template, c.reread.specializedArguments(c), at);
  };
  const result = own && c.attempt(() => substitute(c, partial.header, partial.namePosition, own, reread));
  return result && keyOfAll(result) === keyOfAll(args) ? own : undefined;
}

/** The definition that serves these arguments, and its own. */
export function selectDefinition(
  c: Cxx,
  template: Template,
  args: readonly Argument[],
  at: Location,
): [Source | undefined, readonly Argument[]] {
  const matching = template.partials.flatMap((partial): [Partial, Argument[]][] => {
    const own = fit(c, template, partial, args, at);
    return own ? [[partial, own]] : [];
  });
  const unbeaten = (field: typeof matching, beats: (a: Partial, b: Partial) => boolean): typeof matching =>
    field.filter(([one]) => !field.some(([other]) => other !== one && beats(other, one)));
  const takes = (general: Partial, special: Partial): boolean => !!fit(c, template, general, special.args, at);
  // Deduction alone settles most, but cannot tell `<N, -N>` from `<N, M>`.
  const best = unbeaten(
    unbeaten(matching, (a, b) => isMoreSpecialized(c, a, b)),
    (a, b) => takes(b, a) && !takes(a, b),
  );
  if (best.length > 1) c.error("type", at, `more than one partial specialisation of '${template.name}' matches`);
  return best[0] ?? [template.definition, args];
}

export function instantiateClass(c: Cxx, instance: Class): void {
  const { template, args, isSpecialized, home, at } = instance;
  if (home.class) applyOutOfLine(c, home.class);
  if (!template || isSpecialized || instance.state !== "declared") return;
  if (template.define) return template.define(instance);
  const faults: Fault[] = [];
  const reason = [`in the instantiation of ${quoted(instance.type)}`, c.at] as const;
  c.trapping(faults, () => {
    const [source, own] = selectDefinition(c, template, args, at);
    instance.partial = template.partials.find((partial) => partial === source);
    if (source)
      c.instantiate({ position: source.position, scope: bind(source.header, own) }, reason, () =>
        c.reread.classDefinition(c, instance),
      );
  });
  instance.fault ??= faults[0];
  if (c.isOpenCL && instance.fault && !instance.hasOpaqueArguments) c.raise(instance.fault);
}

/** Reads, for one specialisation, the members that are defined outside the template of it or of a class around it. */
export function applyOutOfLine(c: Cxx, owner: Class): void {
  const { template, args, home, isSpecialized } = owner;
  while (
    template &&
    !isSpecialized &&
    owner.state === "complete" &&
    owner.definitionsApplied < template.outOfLine.length
  ) {
    const member = template.outOfLine[owner.definitionsApplied++];
    const own = isOfAnother(c, member, template, owner) ? undefined : match(c, member, args);
    const read = (): void => {
      c.scope.yieldsToMembers = true;
      c.reread.memberDefinition(c);
    };
    if (own) c.trapping([], () => substitute(c, member.header, member.position, own, read));
  }
  if (home.class) applyOutOfLine(c, home.class);
}

/** Whether a member is written for the primary template or a partial specialisation that `owner` is not made from. */
function isOfAnother(c: Cxx, member: Partial, template: Template, { partial, at }: Class): boolean {
  if (template.partials.length === 0) return false;
  const primary = argumentsOf(c, template, flattened(placeholders(c, template.parameters)), at) ?? [];
  const isNamed = (args: readonly Argument[]): boolean => keyOfAll(args) === keyOfAll(member.args);
  return !isNamed(partial?.args ?? primary) && [primary, ...template.partials.map(({ args }) => args)].some(isNamed);
}
