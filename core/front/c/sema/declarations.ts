// Declaring typedefs, variables and functions (C99 6.7; OpenCL C, "Address Space Qualifiers").

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { requestedAlignment, withEffect } from "../../../ir/attributes.ts";
import { literalOf } from "../../../ir/blocks.ts";
import { quoted, spell } from "../../../ir/spell.ts";
import { firstDynamicPart, hasStaticStorage } from "../../../ir/static-values.ts";
import { FunctionDecl, Variable, type Attribute, type Expr, type NamedType } from "../../../ir/tree.ts";
import {
  ERROR,
  Qual,
  spaceOf,
  TypeKind,
  UNNAMED_ENUM,
  VOID,
  withAlignment,
  type FunctionType,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import { applicable, siteOf, targetFeaturesWith } from "../../shared/sema/attributes.ts";
import { areCompatible } from "../../shared/sema/conversions.ts";
import { checkKernelParameter, checkPlacement, variableSpace, type Standing } from "../../shared/sema/restrictions.ts";
import type { Entity, Functions } from "../../shared/sema/scope.ts";
import type { Sema } from "../../shared/sema/sema.ts";
import { mangle } from "./mangle.ts";

/** One declarator with the specifiers before it. */
export interface Declaration extends Qualified {
  /** Empty in an abstract declarator. */
  readonly name: string;
  readonly at: Location;
  /** Typedef, Extern or Static; End for none. */
  readonly storage: Tok;
  readonly isKernel: boolean;
  readonly isInline: boolean;
  readonly attributes: readonly Attribute[];
  /** The name that its specifiers give their type, if they do. */
  readonly namedType: NamedType | undefined;
  /** For an array whose length is not a constant. */
  readonly length: Expr | undefined;
  /** For a function. */
  readonly parameters: readonly Declaration[];
  readonly isVariadic: boolean;
}

function redeclared(
  s: Sema,
  { name, at }: Pick<Declaration, "name" | "at">,
  previous: { at: Location },
  message = `redefinition of '${name}'`,
): void {
  s.error("declaration", at, message, ["previous declaration is here", previous.at]);
}

/** Puts a name in the current scope, unless it is taken. */
export function declareName(s: Sema, name: string, entity: Entity): void {
  const previous = s.scope.names?.get(name);
  if (previous && previous !== entity) redeclared(s, { name, at: entity.at }, previous);
  else s.scope.declare(name, entity);
}

function refuseFunctionSpecifiers(s: Sema, { isKernel, isInline, at }: Declaration): void {
  if (isKernel || isInline) s.error("declaration", at, `only a function can be ${isKernel ? "a kernel" : "inline"}`);
}

export function declareTypedef(s: Sema, declaration: Declaration): void {
  const { name, type, quals, at, attributes: written, isVariadic } = declaration;
  refuseFunctionSpecifiers(s, declaration);
  if (isVariadic) s.error("declaration", at, "OpenCL C has no variadic functions");
  const attributes = applicable(s, written, "typedef");
  const align = requestedAlignment(attributes);
  const previous = s.scope.names?.get(name);
  if (previous?.is === "typedef" && previous.type === type) return;
  if (type.kind === TypeKind.Record && type.tag === undefined) type.alias ??= name;
  if (type.kind === TypeKind.Int && type.name === UNNAMED_ENUM) type.alias ??= name;

  declareName(s, name, { is: "typedef", type, quals: align ? withAlignment(quals, align) : quals, at, attributes });
}

/** The variable is in scope from here on, which includes its own initialiser. */
export function declareVariable(s: Sema, declaration: Declaration): Variable {
  const { name, at, storage } = declaration;
  const isStatic = !s.function || storage !== Tok.End;
  refuseFunctionSpecifiers(s, declaration);
  const isPlaced =
    declaration.type !== ERROR && checkPlacement(s, declaration.type, isStatic ? "program_scope" : "variable", at);
  const type = isPlaced ? declaration.type : ERROR;
  const quals =
    (declaration.quals & ~Qual.Space) |
    (isPlaced ? variableSpace(s, declaration, standingOf(s, storage)) : Qual.Private);

  const hasLinkage = !s.function || storage === Tok.Extern;
  if (!hasLinkage && withEffect(declaration.attributes, "alias"))
    s.error("declaration", at, "a local variable cannot be an alias");
  let variable = hasLinkage ? earlierVariable(s, declaration, quals) : undefined;
  if (!variable) {
    variable = new Variable(name, type, quals, at, hasLinkage ? undefined : s.function?.declaration);
    variable.isDefined = false;
    variable.isExternal = hasLinkage && storage !== Tok.Static;
    if (hasLinkage) s.linked.set(name, variable);
    if (hasLinkage) s.unit.variables.push(variable);
  }
  variable.isDefined ||= storage !== Tok.Extern;
  if (declaration.attributes.length > 0)
    variable.attributes = [...variable.attributes, ...applicable(s, declaration.attributes, siteOf(variable))];
  declareName(s, name, variable);
  return variable;
}

function standingOf({ function: state, scope }: Sema, storage: Tok): Standing {
  if (!state || storage !== Tok.End) return storage === Tok.Extern ? "extern" : "static";
  return state.declaration.isKernel && scope === state.scope ? "kernel" : "block";
}

function earlierVariable(s: Sema, declaration: Declaration, quals: Qual): Variable | undefined {
  const previous = s.linked.get(declaration.name);
  if (previous?.is !== "variable") return undefined;
  if (!areCompatible(previous.type, declaration.type) || spaceOf(previous.quals) !== spaceOf(quals)) {
    redeclared(s, declaration, previous, `conflicting types for '${declaration.name}'`);
  } else if (previous.type.size < 0) {
    previous.type = declaration.type;
  }
  return previous;
}

/** Completes a variable's declaration, with the initialiser that it has or lacks. */
export function defineVariable(
  s: Sema,
  variable: Variable,
  declaration: Declaration,
  initializer: Expr | undefined,
): void {
  const { name, at } = declaration;
  const space = spaceOf(variable.quals);
  const reject = (message: string, where = at): void => {
    s.error("declaration", where, message);
  };
  if (variable.type === ERROR || initializer?.type === ERROR) {
    if (variable.type.size < 0) variable.type = ERROR;
    return;
  }

  if (!initializer) {
    if (declaration.storage === Tok.Extern || withEffect(variable.attributes, "alias")) return;
    if (variable.type.size < 0) reject(`variable '${name}' has incomplete type ${quoted(variable.type)}`);
    else if (variable.type.kind === TypeKind.Block) reject(`block variable '${name}' must be initialized`);
    else if (space === Qual.Constant && !variable.initializer)
      reject(`variable '${name}' in the constant address space must be initialized`);
    if (variable.type.size < 0) variable.type = ERROR;
    return;
  }
  if (variable.initializer) return redeclared(s, declaration, variable);
  if (space === Qual.Local) return reject(`variable '${name}' in the local address space cannot have an initializer`);
  if (declaration.storage === Tok.Extern && s.function)
    return reject(`extern variable '${name}' cannot have an initializer here`);
  if (variable.type.kind === TypeKind.Block) {
    const captures = literalOf(initializer)?.info.captures;
    if (!captures || (hasStaticStorage(variable) && captures.size > 0))
      return reject(`'${name}' must be initialized with a block that is known when it is compiled`);
  } else if (hasStaticStorage(variable)) {
    const dynamic = firstDynamicPart(initializer);
    if (dynamic)
      return dynamic.type === ERROR
        ? undefined
        : reject("initializer element is not a compile-time constant", dynamic.at || at);
  }
  if (variable.type.size < 0) variable.type = initializer.type;
  variable.initializer = initializer;
  variable.isDefined = true;
}

/** Nothing for a prototype that only repeats a variadic builtin, as programs do for printf. */
export function declareFunction(s: Sema, declaration: Declaration, type: FunctionType): FunctionDecl | undefined {
  const { name, at, storage, isKernel } = declaration;
  if (declaration.isVariadic) {
    if (s.builtins.formsOf(name).some(({ row }) => row.pack)) return undefined;
    s.error("declaration", at, "OpenCL C has no variadic functions");
  }
  if (name === "main") s.error("declaration", at, "a function cannot be called 'main'");
  if (type.parameters.length > LIMITS.parameters)
    s.error("limit", at, `a function can have at most ${LIMITS.parameters} parameters`);
  if (s.function && storage === Tok.Static)
    s.error("declaration", at, "a function declared inside another cannot be static");

  const known = s.linked.get(name);
  const functions: Functions = known?.is === "functions" ? known : { is: "functions", overloads: [], at };
  const isOverloadable = withEffect(declaration.attributes, "overload") !== undefined;
  const made = new FunctionDecl(name, type, at, s.environment.processorFeatures);
  made.parameters = parameterVariables(declaration.parameters, made);
  const sameParameters = ({ parameters }: FunctionType): boolean => sameTypes(parameters, type.parameters);
  const previous = functions.overloads.find(
    (other) => sameParameters(other.type) || !(other.isOverloadable && isOverloadable),
  );
  const conflicts = previous && !(sameParameters(previous.type) && sameTypes([previous.type.result], [type.result]));
  if (conflicts)
    redeclared(
      s,
      declaration,
      previous,
      `conflicting types for '${name}': '${spell(type)}' here, '${spell(previous.type)}' before`,
    );
  if (!previous) functions.overloads.push(made);
  if (!previous) s.unit.functions.push(made);
  s.linked.set(name, functions);
  declareName(s, name, functions);

  const merged = previous && !conflicts ? previous : made;
  if (merged === previous && storage === Tok.Static && !previous.isStatic)
    redeclared(s, declaration, previous, `static declaration of '${name}' follows a non-static one`);
  merged.isKernel ||= isKernel;
  merged.isStatic ||= storage === Tok.Static;
  merged.isInline &&= declaration.isInline && storage !== Tok.Extern;
  merged.isOverloadable ||= isOverloadable;
  // A kernel keeps its own name, even if it is overloadable.
  if (isOverloadable) merged.symbol = () => (merged.isKernel ? name : mangle(name, type.parameters));
  const attributes = applicable(s, declaration.attributes, merged.isKernel ? "kernel" : "function");
  if (attributes.length > 0) merged.attributes = [...merged.attributes, ...attributes];
  merged.targetFeatures = targetFeaturesWith(s, merged.targetFeatures, attributes);
  if (isKernel) checkKernel(s, merged, declaration);
  return merged;
}

const sameTypes = (a: readonly Type[], b: readonly Type[]): boolean =>
  a.length === b.length && a.every((type, i) => type === b[i] || type === ERROR || b[i] === ERROR);

function checkKernel(s: Sema, kernel: FunctionDecl, { parameters, at }: Declaration): void {
  if (kernel.type.result !== VOID && kernel.type.result !== ERROR)
    s.error("declaration", at, "a kernel must return void");
  if (kernel.isStatic) s.error("declaration", at, "a kernel cannot be static");
  parameters.forEach((parameter) => checkKernelParameter(s, parameter));
}

export function parameterVariables(parameters: readonly Declaration[], owner: FunctionDecl): Variable[] {
  return parameters.map(({ name, type, quals, at, attributes, namedType }, index) => {
    const variable = new Variable(name, type, (quals & ~Qual.Space) | Qual.Private, at, owner);
    // A definition keeps what its prototype said.
    const earlier = owner.parameters.at(index)?.attributes;
    variable.attributes = earlier?.length ? [...earlier, ...attributes] : attributes;
    variable.namedType = namedType;
    return variable;
  });
}

/** Prepares a declared function for its body. A second definition gets a stand-in, so that its body is still checked. */
export function startDefinition(
  s: Sema,
  declared: FunctionDecl | undefined,
  declaration: Declaration,
  type: FunctionType,
): FunctionDecl {
  if (!declared) s.error("declaration", declaration.at, "OpenCL C has no variadic functions");
  if (declared?.body) redeclared(s, declaration, declared);
  const definition =
    declared && !declared.body
      ? declared
      : new FunctionDecl(declaration.name, type, declaration.at, s.environment.processorFeatures);
  definition.isKernel ||= declaration.isKernel;
  definition.at = declaration.at;
  definition.parameters = parameterVariables(declaration.parameters, definition);
  const checkComplete = ({ type: one, at }: { type: Type; at: Location }): void => {
    if (one.size < 0 && one !== VOID)
      s.error("declaration", at, `a function definition cannot use incomplete type ${quoted(one)}`);
  };
  definition.parameters.forEach(checkComplete);
  checkComplete({ type: type.result, at: declaration.at });
  return definition;
}
