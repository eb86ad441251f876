// Function declarations and definitions (C++17 11.4). A body is passed over here, and read when its turn comes.

import type { Fault } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import type { Attribute } from "../../../ir/tree.ts";
import { ERROR, VOID, type Qualified } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { obstacleToEntry } from "../device/entry-points.ts";
import {
  ALLOCATION,
  ASSIGNMENT,
  DEALLOCATION,
  Func,
  ROLE_NAMES,
  type Role,
  type Signature,
} from "../model/function.ts";
import type { Name } from "../model/name.ts";
import type { Callable, Entity, Overloads } from "../model/scope.ts";
import { functionName, spellSignature } from "../model/spell.ts";
import { patternOf, type Template } from "../model/template.ts";
import { CV, hasAuto } from "../model/types.ts";
import { deduceAddress } from "../sema/call-deduction.ts";
import { typeOfFunction } from "../sema/callees.ts";
import { addFunction, areSame, haveSameParameters, mergeInto, reportConflict, siblingsOf } from "../sema/functions.ts";
import { findName, merged } from "../sema/lookup.ts";
import { compareSpecialization } from "../sema/partial-ordering.ts";
import { checkRestrictions } from "../sema/restrictions.ts";
import { markedSide } from "../sema/sides.ts";
import { isCopying } from "../sema/special-members.ts";
import { declarator, type Declared } from "./declarators.ts";
import { endOfBody } from "./lookahead.ts";
import { specifiers } from "./specifiers.ts";

const seesBody = (c: Cxx): boolean => c.sees(Tok.LeftBrace) || c.sees(Tok.Colon) || c.sees(Tok.Try);

/** Reads a function template's declaration as far as its body. */
export function functionHeading(c: Cxx): Func {
  const declared = declarator(c, specifiers(c, "declaration"), "named");
  return declared.signature ? functionFrom(c, declared) : c.fail("expected a function", declared.at);
}

/** A function without a type that has a class template's name is a guide to deducing its arguments. */
export function guidedBy(c: Cxx, name: string): Template | undefined {
  const entity = findName(c, name);
  return entity?.is === "template" && entity.of === "class" ? entity : undefined;
}

/** Takes an `= default` or `= delete`, and notes where a body starts. */
export function functionFrom(c: Cxx, declared: Declared): Func {
  const {
    at,
    attributes,
    scope,
    specifiers: { words, type: written },
  } = declared;
  const { text, qualifier, conversion, unknown } = declared.name as Name;
  const signature = declared.signature as Signature;
  if (unknown?.()) c.abandon();
  const isFriend = words.includes(Tok.Friend);
  const lexical = c.scope.home;
  const home = qualifier ?? (isFriend || lexical.kind === "block" ? lexical.namespace : lexical);
  const role: Role = conversion
    ? "conversion"
    : text === ROLE_NAMES.destructor
      ? "destructor"
      : !written && text === home.class?.name
        ? "constructor"
        : "plain";
  if (!written && role === "plain" && !guidedBy(c, text)) c.fail(`'${text}' has no type`, at);
  if (role !== "plain" && !home.class) c.fail(`a ${role} must be a member of a class`, at);
  if (role !== "plain" && words.includes(Tok.Static)) c.insist("declaration", at, `a ${role} cannot be static`);

  if (lexical.kind === "block" && words.includes(Tok.Static))
    c.error("declaration", at, "a function declared inside another cannot be static");

  const { type, quals } = declared.result as Qualified;
  const func = new Func(
    role === "plain" ? text : ROLE_NAMES[role],
    at,
    home,
    { type, quals: quals & CV },
    signature,
    hasAuto(type),
  );
  func.role = role;
  func.attributes = attributes;
  func.position = c.position;
  func.isMethod =
    !!home.class &&
    (role !== "plain" || !(words.includes(Tok.Static) || text.startsWith(ALLOCATION) || text.startsWith(DEALLOCATION)));
  func.isKernel = words.includes(Tok.Kernel) || withEffect(attributes, "kernel") !== undefined;
  func.isConstexpr = words.includes(Tok.Constexpr);
  func.isExplicit = words.includes(Tok.Explicit);
  func.isInternal = (!home.class && words.includes(Tok.Static)) || home.isUnnamed;
  func.isExternC = (c.isExternC || words.includes(Tok.Kernel)) && !home.class && !func.isInternal;
  if (c.accept(Tok.Assign)) {
    func.isDefaulted = c.sees(Tok.Default);
    func.isDeleted = c.sees(Tok.Delete);
    func.isPure = !!home.class && c.sees(Tok.Number);
    if (!func.isDefaulted && !func.isDeleted && !func.isPure) c.expected("'default' or 'delete'");
    if (func.isDefaulted && !isSpecialMember(func)) c.fail("only a special member function can be defaulted");
    c.advance();
  }
  func.isInline =
    func.isConstexpr || words.includes(Tok.Inline) || (lexical.kind === "class" && (seesBody(c) || func.isDefaulted));
  func.side =
    markedSide(attributes) ?? ((func.isConstexpr && !c.isOpenCL) || func.isDefaulted ? "both" : c.dialect.unmarked);
  if (!func.isKernel && c.pragmas.bothSides.at(declared.specifiers.position) > 0) func.side = "both";
  if (func.isDefaulted) func.isConstexpr = true;
  if ((words.includes(Tok.Virtual) || func.isPure) && home.class) {
    home.class.virtuals.push(func);
    home.class.dynamism ??= { code: "declaration", at, message: "device code has no virtual functions", notes: [] };
  }
  if (seesBody(c)) func.definition = { position: c.position, scope, signature };
  checkRestrictions(c, func, { type, quals });
  c.declarations.push({ start: declared.specifiers.position, written: func, func });
  return func;
}

/** Reports what must be right even before anything uses the function. */
export function checkFunction(c: Cxx, func: Func): void {
  const { isKernel, isMethod, result, attributes, at, fault, side, definition, signature } = func;
  const isEntry = withEffect(attributes, "entry_point") !== undefined;
  if (fault && (side === "device" || isEntry)) c.raise(fault);
  const obstacle =
    (isKernel || isEntry) && result.type !== VOID && result.type !== ERROR && !func.deducesResult && !c.isPattern
      ? "return a value"
      : isKernel && (isMethod || signature.isVariadic)
        ? isMethod
          ? "be a non-static member"
          : "be variadic"
        : isEntry &&
          (definition && c.kindAt(definition.position) === Tok.Try
            ? "have a function-try-block"
            : obstacleToEntry(func));
  if (obstacle)
    c.insist("declaration", at, `${isKernel ? "kernel" : "entry point"} '${functionName(func)}' cannot ${obstacle}`);
}

/** The earlier declaration of the same function or template. One with a qualified name must have one. */
export function earlierDeclaration(c: Cxx, callable: Callable, isQualified: boolean): Callable | undefined {
  const func = patternOf(callable);
  const siblings = siblingsOf(func);
  const exact =
    siblings.find((other) => areSame(other, callable)) ??
    (func.owner && isQualified ? siblings.find((other) => areSame(other, callable, true)) : undefined);
  if (exact || !isQualified) return exact;
  // A dependent or unknown type can be spelled in more ways than patterns are compared in.
  const alike = siblings.filter(
    (other) =>
      other.is === callable.is && patternOf(other).signature.parameters.length === func.signature.parameters.length,
  );
  return alike.length === 1 ? alike[0] : c.fail(`'${spellSignature(func)}' matches no declaration there`, func.at);
}

/** Whether a body ended the declaration. `isSpecialization` is for one after `template <>`. */
export function functionDeclaration(
  c: Cxx,
  declared: Declared,
  fault: Fault | undefined,
  isSpecialization = false,
): boolean {
  const func = Object.assign(functionFrom(c, declared), { fault });
  const record = c.declarations[c.declarations.length - 1];
  const { definition } = func;
  const { qualifier, args } = declared.name as Name;
  if (definition && c.scope.home.kind === "block") c.fail("a function cannot be defined inside another");
  if (definition) c.seek(endOfBody(c, c.position));
  // Its class has noted a friend's name already.
  const isFriend = declared.specifiers.words.includes(Tok.Friend);
  if (isFriend && !definition) return false;
  if (c.isOpenCL && func.signature.isVariadic && c.sema.builtins.formsOf(func.name).some(({ row }) => row.pack))
    return definition !== undefined;

  let target = func;
  const specialized = (isSpecialization || args) && specializationFor(c, func, declared);
  if (specialized) {
    const isRestated = ({ name }: Attribute): boolean => func.attributes.some((own) => own.name === name);
    for (const { at } of specialized.attributes.filter(isRestated)) c.sema.notices.withdraw(at);
    target = Object.assign(specialized, {
      isSpecialized: true,
      isInline: func.isInline,
      isDeleted: func.isDeleted,
      attributes: [...specialized.attributes.filter((one) => !isRestated(one)), ...func.attributes],
      definition,
      at: func.at,
    });
  } else if (isSpecialization && !func.owner) {
    c.fail(`no template '${func.name}' has this specialisation`, func.at);
  } else if (!declared.specifiers.type && func.role === "plain") {
    guidedBy(c, func.name)?.guides.push(func);
  } else {
    const earlier = earlierDeclaration(c, func, qualifier !== undefined) as Func | undefined;
    if (earlier) {
      if (definition && earlier.definition && !isSpecialization && !earlier.isSpecialized && !fault)
        reportConflict(c, earlier, func, `redefinition of '${spellSignature(func)}'`, "previous definition is here");
      mergeInto(c, (target = earlier), func);
      if (definition && !(earlier.isSpecialized && !isSpecialization))
        Object.assign(earlier, { definition, at: func.at, isSpecialized: isSpecialization });
    } else if (isFriend) c.scope.home.class?.friends.push(func);
    else addFunction(c, func);
  }
  record.func = target;
  // The function belongs to the namespace, but in the block it hides the others there.
  const { home: lexical } = c.scope;
  if (lexical.kind === "block") {
    const own: Overloads = { is: "functions", functions: [target] };
    lexical.declare(func.name, merged(own, lexical.names.get(func.name)?.entity) as Entity);
  }
  checkFunction(c, target);
  // What a template declares is read only if it is used, and so is what a shipped header does.
  if (definition && !c.scope.isTemplated && !c.isShipped(func.at)) c.agenda.push(target);
  return definition !== undefined;
}

/** The specialisation that an explicit specialisation or instantiation is about. */
export function specializationFor(c: Cxx, func: Func, { name }: Declared): Func | undefined {
  const visible = name?.entity?.is === "functions" ? name.entity.functions : [];
  const found = [...new Set([...siblingsOf(func), ...visible])].flatMap((one) => {
    const instance =
      one.is === "template" &&
      deduceAddress(c, one, name?.args ?? [], func.deducesResult ? undefined : typeOfFunction(c, func));
    return instance && haveSameParameters(instance, func) ? instance : [];
  });
  return found.reduce<Func | undefined>(
    (best, one) =>
      best && compareSpecialization(c, best.template as Template, one.template as Template, Infinity) < 0 ? best : one,
    undefined,
  );
}

function isSpecialMember(func: Func): boolean {
  if (!func.isMethod) return false;
  if (func.role === "plain") return func.name === ASSIGNMENT && isCopying(func);
  return func.signature.parameters.length === 0 || isCopying(func);
}
