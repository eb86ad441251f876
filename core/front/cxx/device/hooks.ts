// Asking the runtime's header, through its hooks, how a kernel's special objects are passed. docs/sycl.md has the protocol.

import type { DialectRow } from "../../../../common/dialects.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Expr, Subobject } from "../../../ir/tree.ts";
import { ERROR, VOID, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { flattened, typeArgument } from "../model/template.ts";
import { plain } from "../model/types.ts";
import { call } from "../sema/calls.ts";
import { findName } from "../sema/lookup.ts";
import { reference } from "../sema/references.ts";
import { traitValue } from "../sema/traits.ts";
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
    if (type !== ERROR)
      c.error(
        "type",
        at,
        `the extra parameters must be the type arguments of a class template, which ${quoted(type)} does not have`,
      );
    return undefined;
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

export const isOptedIn = (c: Cxx, { copyable }: Hooks, type: Type): boolean => Boolean(traitValue(c, copyable, type));
