// Variables (C++17 11.6), and the memory that each kind lives in.

import type { Fault } from "../../diagnostics/diagnostics.ts";
import { Tok } from "../../preprocess/tokens.ts";
import { withEffect } from "../../sema/attributes.ts";
import { variableExpr } from "../../sema/lvalues.ts";
import { EMPTY, ExprKind, StmtKind, type Stmt } from "../../sema/tree.ts";
import { ERROR, innermostElement, isArithmetic, Qual, spaceOf, TypeKind, type Qualified } from "../../sema/types.ts";
import { requireConstant, tryConstant } from "../constant/constants.ts";
import type { Cxx } from "../context.ts";
import { mangledVariable } from "../device/mangle.ts";
import { isHostCode } from "../device/sides.ts";
import { classOf, type Class } from "../model/class.ts";
import { Var, type Entity } from "../model/scope.ts";
import { CV, DECLTYPE_AUTO, hasAuto, isReference, referent, UNKNOWN } from "../model/types.ts";
import { isEmpty, requireComplete } from "../sema/classes.ts";
import { defaultInitialize } from "../sema/initialization.ts";
import { destruction } from "../sema/special-members.ts";
import { isGlvalue, isList, withCleanups, type Operand } from "../sema/values.ts";
import { deduceAuto, deduceClass } from "../templates/call-deduction.ts";
import { applyOutOfLine } from "../templates/classes.ts";
import { checkAttributes } from "./attributes.ts";
import { declare, faultCount, faultSince } from "./declarations.ts";
import type { Declared } from "./declarators.ts";
import { assignmentExpression } from "./expressions.ts";
import { initialize, initializer, type Initializer } from "./initializers.ts";
import { endOfItem } from "./lookahead.ts";
import { declaredType } from "./specifiers.ts";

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
  const {
    attributes,
    at,
    specifiers: { words },
  } = declared;
  const isConstexpr = words.includes(Tok.Constexpr);
  const isShared = withEffect(attributes, "shared") !== undefined;
  const isStatic =
    c.scope.home.kind !== "block" || isShared || words.includes(Tok.Static) || words.includes(Tok.Extern);
  const reading = <Result>(read: () => Result): Result =>
    c.within(declared.scope, () => (isConstexpr ? c.unevaluated(read) : read()));

  const isDeduced = hasAuto(declared.type);
  const early = isDeduced ? reading(() => deducedType(c, declared, given)) : undefined;
  const { type, quals } = early?.type ?? declared;
  const space = isShared ? Qual.Local : isStatic ? Qual.Global : Qual.Private;
  const variable =
    earlierVariable(c, declared) ??
    new Var(
      declared.name?.text ?? "",
      type,
      (quals & ~Qual.Space) | space | (isConstexpr && !isReference(type) ? Qual.Const : 0),
      at,
      c.body?.declaration,
    );
  variable.attributes = [...variable.attributes, ...attributes];
  if (c.body) checkAttributes(c, attributes, "variable");
  if (variable.type.size < 0) variable.type = type;
  publish(variable);

  const written = early ? early.initializer : (given ?? reading(() => initializer(c)));
  const isOnlyDeclared =
    !written &&
    (words.includes(Tok.Extern) || (c.scope.kind === "class" && !words.includes(Tok.Inline) && !isConstexpr));
  variable.isSizedAtLaunch = isShared && words.includes(Tok.Extern);
  if (written && isShared) c.insist("declaration", at, `shared variable '${variable.name}' cannot have an initializer`);
  const isOpenArray = type.kind === TypeKind.Array && type.length < 0;
  if (
    type !== ERROR &&
    !isOnlyDeclared &&
    !requireComplete(c, isOpenArray && written ? type.element : variable.type, at)
  )
    variable.type = ERROR;
  if (isReference(type) && !written && !isOnlyDeclared)
    c.error("declaration", at, `reference '${variable.name}' must be initialized`);

  // Shared memory is never initialised, whatever the constructors of its type.
  const value = reading(() =>
    written
      ? initialize(c, written, variable.type)
      : isOnlyDeclared || isShared || variable.initializer
        ? undefined
        : defaultInitialize(c, variable.type, at),
  );
  if (value && isOpenArray) variable.type = value.type;
  variable.isDefined = !isOnlyDeclared || !!variable.initializer;
  const isForDevice = withEffect(variable.attributes, "device") !== undefined;
  if (value) {
    const what = `the initializer of '${variable.name}'`;
    const mustBeConstant = isConstexpr || (isStatic && (isForDevice || c.body?.func.side === "device"));
    const mayBeConstant = isStatic || ((quals & CV) === Qual.Const && isArithmetic(type));
    const constant = mustBeConstant
      ? requireConstant(c, value, what, !isConstexpr)
      : mayBeConstant
        ? tryConstant(c, value)
        : undefined;
    variable.initializer = constant ?? (isStatic ? undefined : value);
    // A constant pointer to a function is only another name for it.
    if (constant?.kind === ExprKind.Overloads && variable.quals & Qual.Const)
      return (c.scope.home.declare(variable.name, { is: "value", value: constant }, c.position), variable);
  }
  const fault = faultSince(c, faultsBefore);
  if (isStatic) placeStatic(c, variable, declared, value !== undefined && !variable.initializer, fault);
  else declareLocal(c, variable, written, out);
  if (variable.type === ERROR) variable.fault = fault;
  return variable;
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
  if (deduces) return { type: { ...deduceClass(c, deduces, items, at), quals: declared.quals }, initializer: written };
  if (items.length !== 1)
    c.error("declaration", at, `'${declared.name?.text}' needs one initializer to take its type from`);
  return { type: items.length === 1 ? deduceAuto(c, declared, items[0]) : UNKNOWN, initializer: written };
}

/** Settles who can use a variable with static storage, and whether a host can find it. */
function placeStatic(
  c: Cxx,
  variable: Var,
  { specifiers: { words }, name }: Declared,
  isDynamic: boolean,
  fault: Fault | undefined,
): void {
  const { type, quals, attributes } = variable;
  const home = name?.qualifier ?? c.scope.home;
  const isMarked = withEffect(attributes, "device") !== undefined || spaceOf(quals) === Qual.Local;
  const isConstant = (quals & Qual.Const || isEmpty(innermostElement(type))) && !isDynamic && variable.isDefined;
  const isInDeviceCode = !!c.body && !isHostCode(c) && c.dialect.unmarked === "host" && !isDynamic;
  variable.side = isMarked || isInDeviceCode ? "device" : isConstant ? "both" : "host";
  variable.fault = fault;
  if (fault && isMarked && home.kind === "namespace" && !c.scope.isTemplated) c.raise(fault);
  if (!isMarked || home.kind !== "namespace" || spaceOf(quals) === Qual.Local || variable.symbol || c.scope.isTemplated)
    return;
  variable.home = c.isExternC ? c.global : home;
  variable.isExternal = !words.includes(Tok.Static) && (!(quals & Qual.Const) || words.includes(Tok.Extern));
  variable.symbol = mangledVariable(variable);
  c.sema.unit.variables.push(variable);
}

/** A cleanup with an empty body stands for the rest of its block. */
function declareLocal(c: Cxx, variable: Var, written: Initializer | undefined, out: Stmt[]): void {
  const temporaries = c.body?.temporaries.splice(0) ?? [];
  const [source] = written?.args ?? [];
  // A reference keeps alive the temporary that it binds.
  const { type } = referent(variable);
  const bindsTemporary =
    isReference(variable.type) && source && (isList(source) || !isGlvalue(source) || source.type !== type);
  const kept = bindsTemporary && classOf(type)?.hasTrivialDestructor === false ? temporaries.pop() : undefined;
  out.push(withCleanups({ kind: StmtKind.Declaration, variable }, temporaries));
  const cleanup = kept?.destroy ?? destruction(c, variableExpr(variable, variable.at));
  if (cleanup) out.push({ kind: StmtKind.Cleanup, body: EMPTY, cleanup });
}

/** One that the language declares, and the program cannot name. */
export function hiddenVariable(c: Cxx, type: Qualified, given: Initializer, out: Stmt[]): Var {
  const specifiers = { ...type, words: [], attributes: [] };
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
