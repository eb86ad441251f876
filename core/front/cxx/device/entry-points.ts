// Functions that an attribute makes into kernels.

import { withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import { variableExpr, type Attribute, type Stmt, type Subobject, type Variable } from "../../../ir/tree.ts";
import { ERROR, Qual, type Type } from "../../../ir/types.ts";
import { stringLiteral } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { mangledTypeName } from "../mangle/names.ts";
import { classOf, THIS } from "../model/class.ts";
import type { Body, Func } from "../model/function.ts";
import type { Kernel } from "../model/kernel.ts";
import { Var } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";
import { isReference } from "../model/types.ts";
import { call } from "../sema/calls.ts";
import { requireComplete } from "../sema/classes.ts";
import { discarded, fullEffect } from "../sema/full-expressions.ts";
import { travelsByAddress } from "../sema/functions.ts";
import { named, withQuals } from "../sema/values.ts";
import { askForExtras, callHook, isOptedIn, placeOf, type Hooks } from "./hooks.ts";
import { passedParameter } from "./kernels.ts";
import { SubobjectWalk } from "./subobjects.ts";

/** What an entry function cannot do, in words that follow "cannot". */
export function obstacleToEntry(func: Func): string | undefined {
  if (func.deducesResult) return "have a deduced result";
  if (func.role !== "plain") return `be a ${func.role}`;
  if (func.signature.isVariadic) return "be variadic";
  if (func.isConstexpr) return "be constexpr";
  if (func.isDeleted) return "be deleted";
  return withEffect(func.attributes, "no_return") && "be noreturn";
}

/** Reads, as the first part of the body at hand, what its kernel does before it. Nothing after an error. */
export function describeEntry(c: Cxx, body: Body, own: readonly Var[], { args, at }: Attribute): Kernel | undefined {
  const { func } = body;
  const name = args[0] as Type;
  if (!classOf(name)) {
    if (name !== ERROR) c.error("declaration", at, `a kernel's name must be a class, not ${quoted(name)}`);
    return undefined;
  }
  const other = c.kernelNames.get(name);
  if (other) {
    c.error("declaration", func.demand?.at ?? at, `${quoted(name)} is already the name of a kernel`, [
      "that kernel is here",
      other.demand?.at ?? other.at,
    ]);
    return undefined;
  }
  c.kernelNames.set(name, func);

  const hooks = c.dialect.hooks as Hooks;
  const walk = new SubobjectWalk(c, (type) => isOptedIn(c, hooks, type));
  const prologue: Stmt[] = [];
  const objects = own.map((variable) =>
    withQuals(named(variableExpr(variable, variable.at)), (quals) => quals & ~Qual.Const),
  );
  const parameters: Variable[] = own.map((variable, parameter) => {
    const { type } = objects[parameter];
    const self = classOf(type)?.lambda?.captures.get(THIS);
    if (self?.isImplicit)
      c.error("name", self.member.at, "a kernel cannot capture 'this' implicitly; [*this] copies the object");
    if (self?.isImplicit || type === ERROR || !requireComplete(c, type, variable.at) || classOf(type)?.fault)
      walk.isValid = false;
    else
      walk.visit(
        { parameter, type, object: objects[parameter], path: variable.name || `#${parameter + 1}`, offset: 0 },
        variable.at,
      );
    return passedParameter(c, variable, prologue, isReference(variable.type) ? type : undefined);
  });
  if (!walk.isValid) return undefined;

  const symbol = mangledTypeName(name, c.sema);
  const explained = <Result>(why: string, work: () => Result): Result => {
    c.sema.diagnostics.context.push([`'${functionName(func)}' is a kernel's entry point, so ${why}`, at]);
    const result = work();
    c.sema.diagnostics.context.pop();
    return result;
  };
  const asked = explained(
    `'${hooks.launch}' is called with its name and arguments, and the result with its special objects`,
    () => {
      const text = stringLiteral(c.sema, [...new TextEncoder().encode(symbol)], at);
      return c.unevaluated(() =>
        askForExtras(c, callHook(c, hooks.launch, name, [text, ...objects], at), walk.specials, at),
      );
    },
  );
  if (!asked) return undefined;

  const origins = new Map<Variable, Subobject>();
  const extras = asked.map(({ type, origin }, i) => {
    if (isReference(type) || !requireComplete(c, type, at) || travelsByAddress(type))
      c.error(
        "type",
        at,
        `'${hooks.launch}' asks for a kernel parameter of type ${quoted(type)}, which cannot be passed`,
      );
    const extra = new Var(`extra${i + 1}`, type, Qual.Private, at, body.declaration);
    const passed = passedParameter(c, extra, prologue);
    parameters.push(passed);
    if (origin) origins.set(passed, origin);
    return variableExpr(extra, at);
  });
  if (extras.length > 0) {
    const specials = walk.specials.map(({ object }) => object);
    const why = `'${hooks.specials}' is called with its special objects, and the result with the extra parameters`;
    const handing = explained(why, () => call(c, callHook(c, hooks.specials, name, specials, at), extras, at));
    prologue.push(fullEffect(c, discarded(c, handing)));
  }
  return { symbol: () => symbol, parameters, prologue, origins, specials: walk.specials.map(placeOf) };
}
