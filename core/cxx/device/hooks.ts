// Asking the runtime's header, through its hooks, how a kernel's special objects are passed. docs/sycl.md has the protocol.

import type { DialectRow } from "../../../common/dialects.ts";
import type { Location } from "../../diagnostics/sources.ts";
import * as fold from "../../sema/fold.ts";
import { quoted } from "../../sema/spell.ts";
import { INVALID, type Expr, type Subobject } from "../../sema/tree.ts";
import { ERROR, VOID, type Type } from "../../sema/types.ts";
import { tryConstant } from "../constant/constants.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import type { Entity } from "../model/scope.ts";
import { flattened, typeArgument } from "../model/template.ts";
import { plain } from "../model/types.ts";
import { call } from "../sema/calls.ts";
import { instantiated } from "../sema/classes.ts";
import { truth } from "../sema/initialization.ts";
import { findIn, findMember, findName } from "../sema/lookup.ts";
import { reference } from "../sema/references.ts";
import { specialization } from "../templates/classes.ts";
import type { Special } from "./subobjects.ts";

export type Hooks = NonNullable<DialectRow["hooks"]>;

export const placeOf = ({ parameter, path, offset, type }: Special): Subobject => ({ parameter, path, offset, type });

export function callHook(c: Cxx, text: string, name: Type, args: readonly Expr[], at: Location): Expr {
  const entity = findName(c, text) ?? { is: "functions", functions: [] };
  return call(c, reference(c, { text, at, entity, args: [typeArgument(plain(name))] }), args, at);
}

export function askForExtras(
  c: Cxx,
  launcher: Expr,
  specials: readonly Special[],
  at: Location,
): { type: Type; origin?: Subobject }[] | undefined {
  if (launcher.type === VOID || launcher.type === ERROR) return launcher.type === VOID ? [] : undefined;
  const ask = (some: readonly Special[]): Type[] | undefined => {
    const { type } = call(
      c,
      launcher,
      some.map(({ object }) => object),
      at,
    );
    const list = classOf(type);
    const args = flattened(list?.args ?? []);
    if (list?.template && args.every((argument) => argument.is === "type"))
      return args.map((argument) => argument.type);
    return void (
      type === ERROR ||
      c.error(
        "type",
        at,
        `the extra parameters must be the type arguments of a class template, which ${quoted(type)} does not have`,
      )
    );
  };
  const all = ask(specials);
  if (!all) return undefined;
  // The protocol gives one list for them all. Asking about each object alone shows which part is whose.
  const parts = specials.length === 1 ? [all] : specials.map((special) => c.attempt(() => ask([special])) ?? []);
  const traced = parts.flatMap((types, i) => types.map((type) => ({ type, origin: placeOf(specials[i]) })));
  return traced.length === all.length && traced.every(({ type }, i) => type === all[i])
    ? traced
    : all.map((type) => ({ type }));
}

export function isOptedIn(c: Cxx, { copyable }: Hooks, type: Type): boolean {
  let trait: Entity | undefined = { is: "namespace", scope: c.global };
  for (const text of copyable.split("::")) trait = trait?.is === "namespace" ? findIn(c, trait.scope, text) : undefined;
  const template = trait?.is === "template" ? trait : undefined;
  const answer = c.attempt(() => {
    const owner = template && classOf(specialization(c, template, [typeArgument(plain(type))], c.at).type);
    const entity = owner && findMember(instantiated(c, owner), "value");
    return c.unevaluated(() =>
      tryConstant(c, entity ? truth(c, reference(c, { text: "value", at: c.at, entity })) : INVALID),
    );
  });
  return answer !== undefined && fold.integerValue(answer) === 1n;
}
