// A template is a bookmark in the tokens. It is specialised by reading it again with its parameters bound.
//
// Deduction alone needs to see a declaration before the arguments are known. For that, a signature or a partial
// specialisation's arguments are read once as a pattern, with placeholders for the parameters. A body never is.

import type { Location } from "../../../base/sources.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Qualified } from "../../../ir/types.ts";
import { Class } from "./class.ts";
import { denotationOf } from "./denotation.ts";
import type { Func } from "./function.ts";
import { Scope, type Callable, type Entity, type Overloads, type TypeName, type Value } from "./scope.ts";

/** In a pattern: an expression that mentions a parameter. Unless it is just that parameter, it deduces nothing. */
export interface DependentValue {
  readonly is: "dependent";
  /** Its tokens, with each template parameter as `$N` and each function parameter as `#N`. */
  readonly words: readonly string[];
  readonly index?: number;
  /** Reads it again for a mangled name, which few need. */
  readonly terms?: () => readonly Term[];
}

/** One step of a qualified name, as it is written. */
export interface Level {
  readonly name: string;
  readonly args?: readonly Argument[];
}

/** A token of a dependent expression, or one of its operands that takes several. */
export type Term =
  | string
  | Value
  | { readonly is: "sizeof"; readonly operand: Qualified }
  /** `root` is a template's parameter that the name starts with. */
  | { readonly is: "name"; readonly root?: Qualified; readonly levels: readonly Level[] };

export interface ArgumentPack {
  readonly is: "pack";
  readonly items: readonly Argument[];
}

export type Argument =
  | TypeName
  | Value
  | Template
  | ArgumentPack
  | DependentValue
  /** In a pattern: `pattern...`. */
  | { readonly is: "expansion"; readonly pattern: Argument };

export interface TemplateParameter {
  readonly kind: "type" | "value" | "template";
  readonly name: string;
  readonly isPack: boolean;
  /** Its first token. */
  readonly position: number;
  /** For a value, as a pattern. */
  readonly type?: Qualified;
  /** It may come from another declaration, whose names for the parameters it then uses. */
  defaultArgument?: { readonly position: number; readonly header: Header };
}

/** `template <...>`, and the scope that it stands in. */
export interface Header {
  readonly parameters: readonly TemplateParameter[];
  readonly scope: Scope;
}

/** A declaration, from the token after its header. */
export interface Source {
  readonly header: Header;
  readonly position: number;
  /** Whether `template <>` came first, so that it is a member of one specialisation of a class. */
  readonly isSpecialization?: boolean;
}

/** A partial specialisation, or a member defined outside its class template: it applies where `args` match. */
export interface Partial extends Source {
  readonly args: readonly Argument[];
  /** Where the name that has those arguments starts. */
  readonly namePosition: number;
}

export class Template {
  readonly is = "template";
  /** By the key of their arguments. Nothing where substitution failed. */
  readonly instances = new Map<string, Entity | Func | undefined>();
  readonly partials: Partial[] = [];
  readonly outOfLine: Partial[] = [];
  readonly guides: Callable[] = [];
  definition: Source | undefined = undefined;
  /** For a member: whether it has been declared anew for its class, and so takes nothing from the class's template. */
  private isSpecialized = false;
  /** For a class that the language itself defines: gives a specialisation its members. */
  define: ((instance: Class) => void) | undefined = undefined;
  /** For a function. */
  pattern: Func | undefined = undefined;
  /** For a template template parameter in a pattern. */
  index: number | undefined = undefined;
  readonly id = nextId++;

  constructor(
    readonly of: "class" | "alias" | "variable" | "function",
    readonly name: string,
    readonly at: Location,
    readonly home: Scope,
    /** Its first. */
    readonly declaration: Source,
    /** Reads a function template's signature, where that is no ordinary declaration. */
    readonly readSignature?: () => Func,
  ) {}

  /** Takes a declaration of the template itself, which may be its definition. */
  redeclare(source: Source, isDefinition: boolean): void {
    if (source.isSpecialization && !this.isSpecialized) {
      this.isSpecialized = true;
      this.partials.length = 0;
      this.definition = undefined;
    }
    if (isDefinition && this.takes(source)) this.definition = source;
  }

  addPartial(partial: Partial): void {
    if (this.takes(partial)) this.partials.push(partial);
  }

  private takes({ isSpecialization = false }: Source): boolean {
    return isSpecialization || !this.isSpecialized;
  }

  get parameters(): readonly TemplateParameter[] {
    return this.declaration.header.parameters;
  }

  get position(): number {
    return this.declaration.position;
  }
}

let nextId = 0;

export const typeArgument = ({ type, quals }: Qualified): TypeName => ({ is: "type", type, quals });

/** Equal exactly for equal arguments. */
export function keyOf(argument: Argument): string {
  switch (argument.is) {
    case "type":
      return `${argument.type.id}q${argument.quals}`;
    case "value":
      return `=${keyOfValue(argument.value)}:${argument.value.type.id}`;
    case "template":
      return argument.index === undefined ? `t${argument.id}` : `t$${argument.index}`;
    case "pack":
      return `[${keyOfAll(argument.items)}]`;
    case "dependent":
      return `{${argument.words.join(" ")}}`;
    case "expansion":
      return `${keyOf(argument.pattern)}...`;
  }
}

function keyOfValue(value: Expr): string {
  const denoted = denotationOf(value);
  switch (denoted.is) {
    case "number":
      return Object.is(denoted.value, -0) ? "-0" : String(denoted.value);
    case "null":
    case "unknown":
      return denoted.is;
    case "function":
      return `&${identityOf(denoted.target)}`;
    case "object":
      return `&${identityOf(denoted.variable)}${denoted.path}`;
    case "other": {
      // A pattern keeps a name as it is written, where it does not know the parameter. Anything else equals only itself.
      const { variable, overloads, templateArgs = [] } = value as NamingExpr;
      if (overloads) return `(${overloads.functions.map(identityOf).join()})<${keyOfAll(templateArgs)}>`;
      return `#${identityOf(variable ?? value)}`;
    }
  }
}

type NamingExpr = Expr & { variable?: object; overloads?: Overloads; templateArgs?: readonly Argument[] };

const identities = new WeakMap<object, number>();

function identityOf(entity: object): number {
  if (!identities.has(entity)) identities.set(entity, nextId++);
  return identities.get(entity) as number;
}

export const keyOfAll = (args: readonly Argument[]): string => args.map(keyOf).join();

export const flattened = (args: readonly Argument[]): readonly Argument[] =>
  args.some(({ is }) => is === "pack")
    ? args.flatMap((argument) => (argument.is === "pack" ? argument.items : argument))
    : args;

/** The scope in which a header's parameters stand for the arguments. There may be fewer of those, so far. */
export function bind({ parameters, scope }: Header, args: readonly (Argument | undefined)[]): Scope {
  const bound = new Scope("template", scope);
  parameters.forEach(({ name }, i) => {
    if (name && args[i]) bound.declare(name, args[i]);
  });
  return bound;
}

export const patternOf = (callable: Callable): Func =>
  callable.is === "function" ? callable : (callable.pattern as Func);
