// Reading a function's body, or writing that of a defaulted one.

import type { Remark } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES, withEffect } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { EMPTY, StmtKind, variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, Qual, VOID, type Type } from "../../../ir/types.ts";
import { block, checkLabels } from "../../shared/parse/jumps.ts";
import { FunctionState } from "../../shared/sema/sema.ts";
import type { Cxx } from "../context.ts";
import { describeEntry } from "../device/entry-points.ts";
import { describeKernel } from "../device/kernels.ts";
import { Class, classOf, type Member } from "../model/class.ts";
import { Body, type Func, type Parameter } from "../model/function.ts";
import { Var, type Bookmark, type Entity } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";
import { CV, hasAuto, isReference, plain, UNKNOWN } from "../model/types.ts";
import { spaceOfThis } from "../sema/address-spaces.ts";
import { overloadSet } from "../sema/callees.ts";
import { call } from "../sema/calls.ts";
import { requireComplete } from "../sema/classes.ts";
import { initializeMembers, sourceOfBase } from "../sema/construction.ts";
import { fullEffect } from "../sema/full-expressions.ts";
import { findDefinition } from "../sema/function-templates.ts";
import { declarationOf, objectType, travelsByAddress } from "../sema/functions.ts";
import { findMember } from "../sema/lookup.ts";
import { defaultedEffect, memberDestruction } from "../sema/special-members.ts";
import { address, indirect, initialization } from "../sema/values.ts";
import { checkFunction } from "./functions.ts";
import { initialize, initializer, type Initializer } from "./initializers.ts";
import { takeName, typeNamed } from "./names.ts";
import { expanding } from "./packs.ts";
import { declareParameters } from "./parameters.ts";
import { resultPointer } from "./returns.ts";
import { bracedStatements, handlers } from "./statements.ts";

const MAX_INSTANTIATION_NOTES = 4;

/** Errors in device code are reported at once. Those in any other stay with the function, in case it is emitted. */
export function define(c: Cxx, func: Func, isTrial = false): void {
  if (func.state !== "unread" || func.isDeleted || !(func.isDefaulted || func.builtin || findDefinition(c, func)))
    return;
  func.state = "reading";
  const isEntry = withEffect(func.attributes, "entry_point") !== undefined;
  const trap = func.isStrict && !isTrial ? undefined : func.faults;
  c.instantiate(func.definition ?? { position: c.position, scope: func.home }, undefined, () => {
    c.isTrial = isTrial;
    if (func.template && (func.isKernel || isEntry)) checkFunction(c, func);
    if (!trap || isEntry) c.sema.diagnostics.context.push(...requests(func));
    c.trapping(trap, () => read(c, func));
  });
  if (hasAuto(func.result.type)) func.result = UNKNOWN;
  func.state = "read";
}

/** The uses that led to a specialisation, outermost first. */
function requests(func: Func): Remark[] {
  const notes: Remark[] = [];
  for (
    let one: Func | undefined = func;
    one?.demand && one.definition?.scope.isTemplated && notes.length < MAX_INSTANTIATION_NOTES;
    one = one.demand.by
  )
    notes.unshift([`in the instantiation of '${functionName(one)}', which is used here`, one.demand.at]);
  return notes;
}

function read(c: Cxx, func: Func): void {
  const { definition, signature, at, isMethod, isKernel, attributes } = func;
  const declaration = declarationOf(c, func);
  const body = (c.body = new Body(func, declaration));
  const state = (c.sema.function = new FunctionState(declaration, c.sema.scope, undefined));
  c.enter().function = func;
  const entry = withEffect(attributes, "entry_point");

  if (isMethod) body.object = new Var("this", objectType(c, func) as Type, Qual.Private, at, declaration);

  const variables: Var[] = [];
  declareParameters(c.scope, definition?.signature ?? signature, (parameter, index): Entity => {
    const entity = parameterEntity(c, func, parameter, variables);
    const value = func.knownArguments?.get(index);
    return value ? { is: "value", value } : entity;
  });
  const kernel = entry
    ? c.trapping(undefined, () => describeEntry(c, body, variables, entry))
    : isKernel && !c.isOpenCL
      ? describeKernel(c, func, variables)
      : undefined;
  // An entry point's kernel has no object.
  if (entry) body.object = undefined;

  const out: Stmt[] = [];
  if (definition) written(c, body, out);
  else if (func.builtin) out.push(callOfBuiltin(c, func, variables));
  else synthesized(c, body, variables, out);
  checkLabels(c, state);
  if (hasAuto(func.result.type)) func.result = plain(VOID);
  const hidden = [travelsByAddress(func.result.type) ? resultPointer(c, body) : undefined, body.object];
  declarationOf(c, func).parameters = [...hidden.filter((variable) => variable !== undefined), ...variables];
  declaration.body = block(out);
  if (definition) declaration.pragmas = c.pragmas.regions.within(definition.position, c.position - 1);
  if (kernel && !c.isTrial) c.kernels.set(func, kernel);
}

function parameterEntity(c: Cxx, { fault }: Func, parameter: Parameter, variables: Var[]): Entity {
  const { name, type, quals, at, attributes = NO_ATTRIBUTES } = parameter;
  const isUsable = type !== ERROR && (isReference(type) || requireComplete(c, type, at));
  const isIndirect = travelsByAddress(type);
  const variable = new Var(
    name,
    isIndirect ? c.types.pointer(type, (quals & CV) | Qual.Reference) : isUsable ? type : ERROR,
    quals | Qual.Private,
    at,
    c.body?.declaration,
  );
  variable.isPassedByAddress = isIndirect;
  variable.attributes = attributes;
  if (!isUsable) variable.fault = fault;
  variables.push(variable);
  return variable;
}

const objectOf = ({ object, func }: Body): Expr => indirect(variableExpr(object as Var, func.at));

// body: ['try'] [':' member-initializers] compound {handler}
function written(c: Cxx, body: Body, out: Stmt[]): void {
  const { role, owner } = body.func;
  const { at } = c;
  const hasHandlers = c.accept(Tok.Try);
  if (role === "constructor") out.push(memberInitializers(c, body, owner as Class));
  if (role === "destructor")
    out.push({ kind: StmtKind.Cleanup, body: EMPTY, cleanup: memberDestruction(c, owner as Class, objectOf(body)) });
  bracedStatements(c, out);
  if (hasHandlers) handlers(c, at);
}

/**
 * member-initializers: name (arguments | braced-list) ['...'] {',' …}
 *
 * They run in the order of the members, so each is only noted at first.
 */
function memberInitializers(c: Cxx, body: Body, owner: Class): Stmt {
  const given = new Map<Member | Class, Bookmark>();
  const note = (): void => {
    const member = c.peek(1).kind === Tok.ColonColon ? undefined : findMember(owner, c.atom.text);
    const { at } = c;
    let type: Type | undefined;
    if (member?.is === "member") c.advance();
    else type = typeNamed(c, takeName(c)).type;
    const target =
      member?.is === "member"
        ? member.path.at(-1)
        : classOf(type ?? ERROR) === owner
          ? owner
          : owner.bases.find((base) => base.type === type);
    if (target) given.set(target, c.bookmark);
    else if (type && type !== ERROR)
      c.error("name", at, `${quoted(type)} is not a direct base of ${quoted(owner.type)}`);
    if (!c.sees(Tok.LeftParen) && !c.sees(Tok.LeftBrace)) c.expected("'(' or '{'");
    c.skipBalanced();
  };
  if (c.accept(Tok.Colon))
    do expanding(c, note);
    while (c.accept(Tok.Comma));
  const source = (target: Member | Class): (() => Expr) | undefined => {
    const bookmark = given.get(target);
    return bookmark && ((): Expr => c.replay(bookmark, () => memberValue(c, target)));
  };
  const delegated = c.placing(spaceOfThis(c, body.func), () => source(owner)?.());
  return fullEffect(
    c,
    delegated ? initialization(objectOf(body), delegated) : initializeMembers(c, owner, objectOf(body), source),
  );
}

/** A constructor that delegates may be making a base. */
function memberValue(c: Cxx, target: Member | Class): Expr {
  const written = initializer(c) as Initializer;
  const mayBeBase = target instanceof Class || target.isBase;
  const args = mayBeBase && written.args.length === 1 ? [sourceOfBase(c, written.args[0], target.type)] : written.args;
  return initialize(c, { ...written, args }, target.type);
}

function callOfBuiltin(c: Cxx, { name, at, builtin }: Func, parameters: readonly Var[]): Stmt {
  const callee = overloadSet({ name, at, overloads: { is: "functions", functions: [], builtin } });
  const args = parameters.map((parameter) => variableExpr(parameter, at));
  return { kind: StmtKind.Return, at, value: call(c, callee, args, at) };
}

function synthesized(c: Cxx, body: Body, [other]: readonly Var[], out: Stmt[]): void {
  const { role, at } = body.func;
  const object = objectOf(body);
  const source = other && indirect(variableExpr(other, at));
  out.push(fullEffect(c, defaultedEffect(c, body.func, object, source)));
  if (role === "plain")
    out.push({ kind: StmtKind.Return, at, value: fold.convert(address(c, object), body.func.result.type) });
}
