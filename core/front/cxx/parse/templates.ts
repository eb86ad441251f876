// Template declarations, explicit specialisations and explicit instantiations (C++17 17.5, 17.7).

import type { Location } from "../../../base/sources.ts";
import { isTypeQualifier, Tok } from "../../../base/tokens.ts";
import type { Type } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import type { Cxx } from "../context.ts";
import { Class, classOf } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Name } from "../model/name.ts";
import { Template, type Header, type Source } from "../model/template.ts";
import { formOf } from "../model/types.ts";
import { instantiated } from "../sema/classes.ts";
import { addFunction, demand, mergeInto } from "../sema/functions.ts";
import { argumentsOf } from "../sema/template-arguments.ts";
import { addInstance } from "../sema/variable-templates.ts";
import { seesClassBody } from "./classes.ts";
import { declaration, declare } from "./declarations.ts";
import { declarator, type Declared } from "./declarators.ts";
import {
  checkFunction,
  earlierDeclaration,
  functionDeclaration,
  functionFrom,
  guidedBy,
  specializationFor,
} from "./functions.ts";
import { closerOf, endOfBody, endOfDeclaration, isPointerOperator, scan } from "./lookahead.ts";
import { peekName, startsName, takeName } from "./names.ts";
import { specifiers } from "./specifiers.ts";
import { templateHeader } from "./template-headers.ts";
import { faultCount, faultSince } from "./tolerance.ts";
import { unnamedStatic } from "./variables.ts";

const seesClassKey = (c: Cxx): boolean => c.sees(Tok.Class) || c.sees(Tok.Struct) || c.sees(Tok.Union);

export function templateDeclaration(c: Cxx, isSpecialization = false): void {
  if (c.scope.home.kind === "block") c.fail("a template cannot be declared inside a function");
  if (c.accept(Tok.Extern)) return externalInstantiation(c);
  if (c.peek(1).kind !== Tok.Less) return explicitInstantiation(c);
  const { scope, isPattern } = c;
  const faultsBefore = faultCount(c);
  const header = templateHeader(c);
  if (header.parameters.length === 0) return explicitSpecialization(c);

  const source = { header, position: c.position, isSpecialization };
  // A second header is that of a member, defined outside its class.
  for (let count = header.parameters.length; c.sees(Tok.Template);) count += templateHeader(c, count).parameters.length;
  if (c.sees(Tok.Using)) aliasTemplate(c, header);
  else if (c.sees(Tok.Friend) && [Tok.Class, Tok.Struct].includes(c.peek(1).kind))
    c.seek(endOfDeclaration(c, c.position));
  else if (!(seesClassKey(c) && classTemplate(c, source))) functionOrVariable(c, source, faultsBefore);
  Object.assign(c, { scope, isPattern });
}

function newTemplate(
  c: Cxx,
  of: Template["of"],
  { text, at }: Pick<Name, "text" | "at">,
  source: Source,
  home = c.scope.home,
): Template {
  c.templateNames.add(text);
  return new Template(of, text, at, home, source);
}

function aliasTemplate(c: Cxx, header: Header): void {
  c.advance();
  const name = { at: c.at, text: c.identifier("a name") };
  attributes(c);
  c.expect(Tok.Assign);
  const template = newTemplate(c, "alias", name, { header, position: c.position });
  c.seek(endOfDeclaration(c, c.position));
  declare(c, name.text, template, name.at);
}

/** Each declaration may add default arguments. */
function mergeDefaults({ parameters }: Template, { header }: Source): void {
  header.parameters.forEach(({ defaultArgument }, i) => {
    if (parameters[i]) parameters[i].defaultArgument ??= defaultArgument;
  });
}

/** False if the keyword only starts the type of a function or variable. */
function classTemplate(c: Cxx, source: Source): boolean {
  const { position: start } = c;
  c.advance();
  attributes(c);
  const { position: namePosition } = c;
  const name = takeName(c, { leavesTemplate: true, wanted: "type" });
  // A member template's partial specialisation has arguments without the word `template` before them.
  if (name.dependent && c.sees(Tok.Less)) return outOfLine(c, source, name);
  const isDefinition = seesClassBody(c);
  if (!isDefinition && !c.sees(Tok.Semicolon)) {
    c.seek(start);
    return false;
  }
  if (name.dependent) return outOfLine(c, source, name);
  c.seek(scan(c, c.position, (kind) => kind === Tok.Semicolon) + 1);

  const home = name.qualifier ?? c.scope.home;
  const known = name.args ? name.entity : home.names.get(name.text)?.entity;
  if (known?.is !== "template" && (name.args ?? name.unknown)) {
    c.error("declaration", name.at, `'${name.text}' is not a template`);
    return true;
  }
  const template = known?.is === "template" ? known : newTemplate(c, "class", name, source, home);
  if (template !== known) home.declare(name.text, template, start);
  c.launches.declared(name.text, start, c.position, true);
  if (name.args) {
    if (isDefinition) addPartial(c, template, source, name, namePosition);
    return true;
  }
  mergeDefaults(template, source);
  const scope = name.qualifier && source.header.scope.rebasedOn(home);
  template.redeclare(scope ? { ...source, header: { ...source.header, scope } } : source, isDefinition);
  return true;
}

function addPartial(
  c: Cxx,
  template: Template,
  source: Source,
  { args: written = [], at }: Name,
  namePosition: number,
): void {
  const args = argumentsOf(c, template, written, at);
  if (args) template.addPartial({ ...source, args, namePosition });
}

/** Keeps a member's definition with its class template, to be read for each specialisation that needs it. */
function outOfLine(c: Cxx, source: Source, { dependent, text, at }: Name): true {
  let form = formOf(dependent as Type);
  while (form?.is === "member") form = formOf(form.of);
  if (form?.is !== "specialization") c.fail(`'${text}' is not a member of a class template`, at);
  c.seek(endOfDeclaration(c, c.position));
  form.template.outOfLine.push({ ...source, args: form.args, namePosition: 0 });
  for (const name of [text, form.template.name]) c.launches.declared(name, source.position, c.position);
  return true;
}

function functionOrVariable(c: Cxx, source: Source, faultsBefore: number): void {
  const base = specifiers(c, "declaration");
  const { position: start } = c;
  while (isPointerOperator(c.kind) || isTypeQualifier(c.kind)) c.advance();
  const { position: namePosition } = c;
  const peeked = startsName(c) && !c.sees(Tok.Operator) ? peekName(c).name : undefined;
  if (peeked?.dependent) {
    outOfLine(c, source, peeked);
    return;
  }
  c.seek(start);

  const declared = declarator(c, base, "named");
  const name = declared.name as Name;
  if (declared.signature)
    return functionTemplate(
      c,
      source,
      declared,
      Object.assign(functionFrom(c, declared), { fault: faultSince(c, faultsBefore) }),
    );
  // A function that C++20 constrains can look like a variable up to here.
  const after = c.sees(Tok.LeftParen) || c.sees(Tok.LeftBrace) ? closerOf(c, c.position) + 1 : c.position;
  if (!c.sees(Tok.Assign) && c.kindAt(after) !== Tok.Semicolon)
    c.fail("expected ';' after a variable template; constraints need C++20", c.locationAt(after));
  if (name.args && name.entity?.is === "template") addPartial(c, name.entity, source, name, namePosition);
  else if (!name.qualifier) declare(c, name.text, newTemplate(c, "variable", name, source), name.at);
  else if (name.entity?.is === "template") name.entity.redeclare(source, !c.sees(Tok.Semicolon));
  c.seek(scan(c, c.position, (kind) => kind === Tok.Semicolon) + 1);
}

function functionTemplate(
  c: Cxx,
  source: Source,
  { name, specifiers: { words, type } }: Declared,
  pattern: Func,
): void {
  const isDefinition = pattern.definition !== undefined;
  if (isDefinition) c.seek(endOfBody(c, c.position));
  else c.expect(Tok.Semicolon, "at the end of the declaration");
  let template = Object.assign(
    newTemplate(c, "function", { text: pattern.name, at: pattern.at }, source, pattern.home),
    { pattern },
  );
  if (!type && pattern.role === "plain") {
    guidedBy(c, pattern.name)?.guides.push(template);
    return;
  }
  const isFriend = words.includes(Tok.Friend);
  if (isFriend && !isDefinition) return;
  checkFunction(c, pattern);
  c.launches.declared(
    pattern.role === "plain" ? pattern.name : (pattern.owner?.name ?? ""),
    source.position,
    c.position,
  );

  const earlier = earlierDeclaration(c, template, name?.qualifier !== undefined);
  if (earlier?.is === "template") {
    mergeDefaults(earlier, source);
    mergeInto(c, earlier.pattern as Func, pattern);
    template = earlier as typeof template;
  } else if (isFriend) c.scope.home.class?.friends.push(template);
  else addFunction(c, template);
  template.redeclare(source, isDefinition);
}

function explicitSpecialization(c: Cxx): void {
  if (c.sees(Tok.Template)) return c.nested(() => templateDeclaration(c, true));
  if (seesClassKey(c)) return declaration(c, []);
  const faultsBefore = faultCount(c);
  const declared = declarator(c, specifiers(c, "declaration"), "named");
  const { entity, args: written, at, qualifier, text } = declared.name as Name;
  if (declared.signature) {
    if (functionDeclaration(c, declared, faultSince(c, faultsBefore), true)) return;
  } else {
    const variable = unnamedStatic(c, declared);
    const args = entity?.is === "template" && written ? argumentsOf(c, entity, written, at) : undefined;
    if (args && entity?.is === "template") addInstance(c, entity, args, variable);
    else qualifier?.declare(text, variable);
  }
  c.expect(Tok.Semicolon, "at the end of the declaration");
}

/** An explicit instantiation is a use, and may be the only one that a kernel has. */
function explicitInstantiation(c: Cxx): void {
  const at = c.advance();
  const base = specifiers(c, "declaration");
  const owner = c.sees(Tok.Semicolon) && base.type ? classOf(base.type) : undefined;
  if (owner) {
    demandMembers(c, owner, at);
  } else {
    const target = instantiatedFunction(c, declarator(c, base, "named"));
    if (target) instantiateHere(c, target, at);
  }
  c.expect(Tok.Semicolon, "at the end of the declaration");
}

function instantiateHere(c: Cxx, func: Func, at: Location): void {
  func.isInstantiatedElsewhere = false;
  demand(c, func, at);
}

function instantiatedFunction(c: Cxx, declared: Declared): Func | undefined {
  const func = declared.signature && functionFrom(c, declared);
  if (!func) return undefined;
  const target = specializationFor(c, func, declared) ?? (func.owner ? earlierDeclaration(c, func, true) : undefined);
  return target?.is === "function" ? target : c.fail(`no template '${func.name}' has this specialisation`, declared.at);
}

/** After `extern`. The kernels that such a host function launches are another file's, but the device needs its own code. */
function externalInstantiation(c: Cxx): void {
  const end = endOfDeclaration(c, c.position);
  c.advance();
  const target = c.trapping([], () => {
    const base = specifiers(c, "declaration");
    return c.sees(Tok.Semicolon) ? undefined : instantiatedFunction(c, declarator(c, base, "named"));
  });
  if (target?.side === "host" && !target.isInline) target.isInstantiatedElsewhere = true;
  c.seek(end);
}

/** All that are not templates themselves, and those of its nested classes. */
function demandMembers(c: Cxx, owner: Class, at: Location): void {
  const { scope, constructors, conversions, destructor } = instantiated(c, owner);
  const named = [...scope.names.values()].flatMap(({ entity }) => (entity.is === "functions" ? entity.functions : []));
  for (const member of [...constructors, ...conversions, ...named, destructor])
    if (member?.is === "function" && !member.isDefaulted) instantiateHere(c, member, at);
  for (const { entity } of scope.tags?.values() ?? []) {
    const nested = entity.is === "type" ? classOf(entity.type) : undefined;
    if (nested?.home.class === owner) demandMembers(c, nested, at);
  }
}
