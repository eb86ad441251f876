// Declaring and initialising variables (C++17 11.6).

import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { ExprKind, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, haveSameSpace, isArithmetic, Qual, TypeKind, type Qualified, type Type } from "../../../ir/types.ts";
import { applicable, siteOf } from "../../shared/sema/attributes.ts";
import { areCompatible } from "../../shared/sema/conversions.ts";
import type { Cxx } from "../context.ts";
import type { Class } from "../model/class.ts";
import { Var, type Entity } from "../model/scope.ts";
import { CV, DECLTYPE_AUTO, hasAuto, isReference, UNKNOWN } from "../model/types.ts";
import { deduceAuto, deduceClass } from "../sema/call-deduction.ts";
import { applyOutOfLine } from "../sema/class-templates.ts";
import { requireComplete } from "../sema/classes.ts";
import { requireConstant, tryConstant } from "../sema/constants.ts";
import { defaultInitialize } from "../sema/initialization.ts";
import { deduceList } from "../sema/initializer-lists.ts";
import { hostValue, isList, type Operand } from "../sema/values.ts";
import { declare } from "./declarations.ts";
import type { Declared } from "./declarators.ts";
import { assignmentExpression } from "./expressions.ts";
import { initialize, initializer, type Initializer } from "./initializers.ts";
import { endOfItem } from "./lookahead.ts";
import { declaredType } from "./specifiers.ts";
import { checkStatic, declareLocal, placeStatic, storageOf, type Storage } from "./storage.ts";
import { faultCount, faultSince } from "./tolerance.ts";

/** `given` stands for an initialiser that the source leaves to the language, as in a range-for. */
export function variableDeclaration(
  c: Cxx,
  declared: Declared,
  out: Stmt[],
  faultsBefore = faultCount(c),
  given?: Initializer,
): Var | undefined {
  const { text = "", qualifier, unknown } = declared.name ?? {};
  const home = qualifier ?? c.scope.home;
  if (unknown?.()) c.abandon();
  // In a block, `extern` only names the variable of the namespace.
  const isLocalExtern = home.kind === "block" && declared.specifiers.words.includes(Tok.Extern);
  const outer = isLocalExtern ? home.namespace.names.get(text)?.entity : undefined;
  if (
    outer?.is === "variable" &&
    !outer.isSizedAtLaunch &&
    !conflicts(outer.type, declared.type) &&
    !c.sees(Tok.Assign)
  ) {
    applicable(c.sema, declared.attributes, siteOf(outer));
    home.declare(text, outer, c.position);
    return outer;
  }
  const publish = (entity: Entity): void =>
    qualifier || isRedeclarable(home.names.get(text)?.entity)
      ? home.declare(text, entity, home.names.get(text)?.position)
      : declare(c, text, entity, declared.at);
  if (!(home.class && !qualifier && c.scope.isTemplated)) return define(c, declared, out, faultsBefore, publish, given);

  // A template's static member is read only if it is used.
  const { bookmark } = c;
  let entity: Entity | undefined;
  const force = (): Entity | undefined => {
    if (entity) return entity;
    applyOutOfLine(c, home.class as Class);
    const defined = home.names.get(text)?.entity;
    if (defined?.is !== "lazy") return defined;
    c.trapping([], () =>
      c.instantiate(bookmark, undefined, () => define(c, declared, [], 0, (made) => (entity = made))),
    );
    return entity;
  };
  home.declare(text, { is: "lazy", force });
  c.seek(endOfItem(c, c.position));
  return undefined;
}

const isRedeclarable = (entity: Entity | undefined): boolean =>
  entity?.is === "variable" && (!entity.isDefined || entity.isSizedAtLaunch);

/** A variable template's specialisation, which no scope holds. */
export function unnamedStatic(c: Cxx, declared: Declared): Entity {
  let entity: Entity | undefined;
  define(c, declared, [], faultCount(c), (made) => (entity = made));
  return entity as Entity;
}

function define(
  c: Cxx,
  declared: Declared,
  out: Stmt[],
  faultsBefore: number,
  publish: (entity: Entity) => void,
  given?: Initializer,
): Var {
  const isConstexpr = declared.specifiers.words.includes(Tok.Constexpr);
  const reading = <Result>(read: () => Result): Result =>
    c.within(declared.scope, () => (isConstexpr ? c.unevaluated(read) : read()));

  const deduced = hasAuto(declared.type) ? reading(() => deducedType(c, declared, given)) : undefined;
  const storage = storageOf(c, { ...declared, ...deduced?.type });
  const variable = variableFor(c, declared, deduced?.type ?? declared, storage);
  publish(variable);
  let written = deduced ? deduced.initializer : given;
  try {
    if (!deduced) written ??= reading(() => initializer(c));
  } catch (error) {
    // The name stays declared, and must not pass for a variable that starts as zero.
    if (storage.isStatic) variable.fault = faultSince(c, faultsBefore);
    throw error;
  }

  const value = reading(() =>
    c.placing(storage.destination, () => firstValue(c, declared, variable, written, storage)),
  );
  const constant = value && constantOf(c, variable, value, storage);
  if (value) variable.initializer = constant ?? (storage.isStatic ? undefined : value);
  // A constant pointer to a function is only another name for it.
  if (constant?.kind === ExprKind.Function && variable.quals & Qual.Const) {
    c.scope.home.declare(variable.name, { is: "value", value: constant }, c.position);
    return variable;
  }
  if (storage.isStatic) checkStatic(c, variable);
  const fault = faultSince(c, faultsBefore);
  if (storage.isStatic) placeStatic(c, variable, declared, value !== undefined && !constant, fault);
  else declareLocal(c, variable, out);
  if (variable.type === ERROR) variable.fault = fault;
  return variable;
}

/** A new one, unless this declares an earlier one again. */
function variableFor(c: Cxx, declared: Declared, { type, quals }: Qualified, storage: Storage): Var {
  const { name, attributes, at } = declared;
  const constness = storage.isConstexpr && !isReference(type) ? Qual.Const : Qual.None;
  const earlier = earlierVariable(c, declared);
  const hasMoved = earlier && c.isOpenCL && !haveSameSpace(earlier.quals, storage.space);
  if (earlier && (hasMoved || (!name?.qualifier && conflicts(earlier.type, type))))
    c.error("declaration", at, `conflicting types for '${earlier.name}'`, ["previous declaration is here", earlier.at]);
  const variable =
    earlier ??
    new Var(name?.text ?? "", type, (quals & ~Qual.Space) | storage.space | constness, at, c.body?.declaration);
  variable.attributes = [...variable.attributes, ...applicable(c.sema, attributes, siteOf(variable))];
  if (variable.type.size < 0) variable.type = type;
  variable.isSizedAtLaunch = storage.space === Qual.Local && storage.isExtern;
  return variable;
}

const conflicts = (a: Type, b: Type): boolean => a !== ERROR && b !== ERROR && !areCompatible(a, b);

/** What the variable starts with, if this declaration gives it anything. That completes an array of unknown length. */
function firstValue(
  c: Cxx,
  { at }: Declared,
  variable: Var,
  written: Initializer | undefined,
  { space, isExtern, isOnlyDeclaration }: Storage,
): Expr | undefined {
  const { type, name } = variable;
  variable.isDefined = !!written || !isOnlyDeclaration || !!variable.initializer;
  if (!written && isOnlyDeclaration) return undefined;

  if (written && space === Qual.Local)
    c.insist("declaration", at, `${c.isOpenCL ? "local" : "shared"} variable '${name}' cannot have an initializer`);
  else if (written && isExtern && c.scope.home.kind === "block")
    c.error("declaration", at, `extern variable '${name}' cannot have an initializer here`);
  const isOpenArray = type.kind === TypeKind.Array && type.length < 0;
  if (type !== ERROR && !requireComplete(c, isOpenArray && written ? type.element : type, at)) variable.type = ERROR;
  if (isReference(type) && !written) c.error("declaration", at, `reference '${name}' must be initialized`);
  // Shared memory is never initialised, whatever the constructors of its type.
  if (!written)
    return space === Qual.Local || variable.initializer ? undefined : defaultInitialize(c, variable.type, at);

  const value = initialize(c, written, variable.type);
  if (isOpenArray) variable.type = value.type;
  return value;
}

/** The value as a constant, where it must be one or it helps that it is. */
function constantOf(c: Cxx, variable: Var, value: Expr, { isConstexpr, isStatic }: Storage): Expr | undefined {
  const { name, type, quals, attributes } = variable;
  const isForDevice = withEffect(attributes, "device") !== undefined || c.body?.func.side === "device";
  if (isStatic && c.isOpenCL && !isConstexpr)
    return requireConstant(c, value, `nothing runs before a kernel, so the initializer of '${name}'`, {
      takesAnyFunction: true,
    });
  if (isConstexpr || (isStatic && isForDevice))
    return requireConstant(c, value, `the initializer of '${name}'`, { takesAnyFunction: !isConstexpr });
  return isStatic || ((quals & CV) === Qual.Const && isArithmetic(type)) ? tryConstant(c, value) : undefined;
}

function earlierVariable(c: Cxx, { name }: Declared): Var | undefined {
  const entity = (name?.qualifier ?? c.scope.home).names.get(name?.text ?? "")?.entity;
  return entity?.is === "variable" && (name?.qualifier || !entity.isDefined) && !name?.args ? entity : undefined;
}

function deducedType(
  c: Cxx,
  declared: Declared,
  given: Initializer | undefined,
): { type: Qualified; initializer: Initializer | undefined } {
  const {
    at,
    specifiers: { deduces },
  } = declared;
  if (declared.type === DECLTYPE_AUTO && c.accept(Tok.Assign)) {
    const { expr, type } = declaredType(c, assignmentExpression);
    return { type, initializer: { form: "copy", args: [expr], at } };
  }
  const written = given ?? initializer(c);
  const [first] = written?.args ?? [];
  const items: readonly Operand[] =
    first && isList(first) && (deduces || written?.form === "list") ? first.items : (written?.args ?? []);
  const list = first && isList(first) && written?.form !== "direct" ? first : undefined;
  if (deduces)
    return { type: { ...deduceClass(c, deduces, items, at, list), quals: declared.quals }, initializer: written };
  if (list && written?.form === "copy") {
    const whole = hostValue(deduceList(c, list).type, list.at);
    return { type: deduceAuto(c, declared, whole), initializer: written };
  }
  if (items.length !== 1)
    c.error("declaration", at, `'${declared.name?.text}' needs one initializer to take its type from`);
  return { type: items.length === 1 ? deduceAuto(c, declared, items[0]) : UNKNOWN, initializer: written };
}

/** One that the language declares, and the program cannot name. */
export function hiddenVariable(c: Cxx, type: Qualified, given: Initializer, out: Stmt[]): Var {
  const specifiers = { ...type, words: [], attributes: [], position: c.position };
  const declared = {
    ...type,
    name: undefined,
    at: given.at,
    specifiers,
    attributes: [],
    isPack: false,
    scope: c.scope,
  };
  return define(c, declared, out, faultCount(c), () => undefined, given);
}
