// Names by the Itanium C++ ABI (section 5.1), which is how a host finds a kernel.

import { sourceName } from "../../../../common/mangling.ts";
import { floatToBits } from "../../../base/arithmetic.ts";
import type { Program } from "../../../ir/program.ts";
import type { Expr } from "../../../ir/tree.ts";
import {
  Qual,
  spaceOf,
  TypeKind,
  type PointerType,
  type Qualified,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import {
  arrayCode,
  cvCodes,
  parameterCodes,
  referenceCode,
  spaceCode,
  TypeMangler,
} from "../../shared/sema/type-mangler.ts";
import { classOf, enumOf, type Class } from "../model/class.ts";
import { denotationOf, type StaticObject } from "../model/denotation.ts";
import { CALL_OPERATOR, LITERAL_OPERATOR, type Func } from "../model/function.ts";
import { memberPointerOf, pointsToMethod, type MemberPointer } from "../model/member-pointer.ts";
import type { Scope, Var } from "../model/scope.ts";
import { patternOf, type Argument, type Template, type Term } from "../model/template.ts";
import {
  CV,
  CV_AND_SPACE,
  formOf,
  hasAuto,
  isDependent,
  isReference,
  plain,
  pointee,
  type Form,
} from "../model/types.ts";
import { mangleExpression, operatorCode, parameterCode } from "./expressions.ts";

const STD = Symbol("std");

const hasPlainName = ({ isExternC, name, home }: Func): boolean => isExternC || (name === "main" && !home.parent);
const isPlainVariable = ({ home, isExternal, template }: Var): boolean => !home?.parent && isExternal && !template;
const ordinalCode = (ordinal: number): string => `${ordinal > 0 ? ordinal - 1 : ""}_`;

/** Stands for what host code left unknown. Two names that differ only there are refused, as any two alike are. */
const UNKNOWN_CODE = "u7unknown";

/** One step of a qualified name. What has a key can be replaced by its number when it comes again. */
interface Component {
  readonly key: unknown;
  readonly encode: () => string;
  /** For what is local to a function: how many of its name came before it there. */
  readonly ordinal?: number;
}

const templateComponent = (template: Template): Component => ({
  key: template,
  encode: () => sourceName(template.name),
});

export const mangledFunction = (func: Func, program: Program): string =>
  hasPlainName(func) ? func.name : `_Z${new Mangler(program).encoding(func)}`;

export const mangledTypeName = (type: Type, program: Program): string =>
  `_ZTS${new Mangler(program).type(plain(type))}`;

export const mangledVariable = (variable: Var, program: Program): string =>
  isPlainVariable(variable) ? variable.name : `_Z${new Mangler(program).variable(variable)}`;

class Mangler extends TypeMangler {
  protected readonly halfCode: string;
  private readonly isOpenCL: boolean;

  constructor(private readonly program: Program) {
    super();
    this.isOpenCL = program.environment.isOpenCL;
    this.halfCode = this.isOpenCL ? "Dh" : "DF16_";
  }

  encoding(func: Func): string {
    if (hasPlainName(func)) return sourceName(func.name);
    const { home, template, args, role, signature } = func;
    const declared = template?.pattern ?? func;
    const { objectQuals } = signature;
    // clang gives even a static method the default address space.
    const space = this.isOpenCL && func.owner ? objectQuals & Qual.Space || this.program.types.defaultSpace : Qual.None;
    const qualifiers = spaceCode(space) + cvCodes(objectQuals) + referenceCode(objectQuals);
    const own: Component = { key: template, encode: () => this.functionName(declared) };
    const name = this.name(home, template ? [own, this.functionArguments(template, args)] : [own], qualifiers);
    return name + (template && role === "plain" ? this.type(declared.declaredResult) : "") + this.parameters(declared);
  }

  variable(variable: Var): string {
    const { name, home, isExternal, template, args, ordinal } = variable;
    if (isPlainVariable(variable)) return sourceName(name);
    const linkage = !isExternal && home?.kind === "namespace" ? "L" : "";
    const own: Component = { key: template, encode: () => linkage + sourceName(name), ordinal };
    return this.name(home as Scope, template ? [own, this.argumentsComponent(undefined, args)] : [own]);
  }

  /** `last` is what the entity adds to the name of its scope. */
  name(home: Scope, last: readonly Component[], qualifiers = ""): string {
    const local = home.enclosingFunction;
    const context = local ? `Z${this.encoding(local)}E` : "";
    const outer = this.components(home.home);
    const isStd = outer[0]?.key === STD;
    const all = [...outer.slice(isStd ? 1 : 0), ...last];
    const known = all.findLastIndex(({ key }) => this.seen.includes(key));
    let text = known >= 0 ? this.reference(all[known].key) : isStd ? "St" : "";
    for (const { key, encode } of all.slice(known + 1)) {
      text += encode();
      if (key !== undefined) this.seen.push(key);
    }
    const own = all.length > last.length && known < all.length - 1 ? `N${qualifiers}${text}E` : text;
    return local ? context + own + discriminator(all[0].ordinal) : own;
  }

  type({ type, quals }: Qualified): string {
    if (type.kind === TypeKind.Array)
      return this.substitutable(
        `${quals & (CV | Qual.Restrict | Qual.Space)}:${type.id}`,
        () => arrayCode(type) + this.type({ type: type.element, quals }),
      );
    // Private memory is a qualifier with no code.
    const prefix = spaceCode(quals) + cvCodes(quals);
    if (prefix || spaceOf(quals))
      return this.substitutable(
        `${quals & (CV_AND_SPACE | Qual.Restrict)}:${type.id}`,
        () => prefix + this.type(plain(type)),
      );
    const form = formOf(type);
    const [owner, enumeration] = [classOf(type), enumOf(type)];
    if (form?.is === "auto") return form.keepsReference ? "Dc" : "Da";
    if (type.kind === TypeKind.Pointer && type.isNull) return "Dn";
    const target = memberPointerOf(type);
    if (target) return this.substitutable(type, () => `M${this.type(plain(target.owner))}${this.memberType(target)}`);
    const code = enumeration ? undefined : this.scalarCode(type);
    if (code) return code;
    if (this.seen.includes(type)) return this.reference(type);
    if (owner) return this.name(owner.home, this.classComponents(owner));
    if (enumeration) return this.name(enumeration.home, [tagComponent(type, enumeration)]);
    if (form?.is === "specialization" && form.template.index === undefined)
      return this.name(form.template.home, [
        templateComponent(form.template),
        this.argumentsComponent(type, form.args),
      ]);
    return this.substitutable(type, () => (form ? this.dependent(form) : this.compound(type)));
  }

  protected unqualified(type: Type): string {
    return this.type(plain(type));
  }

  protected pointee(pointer: PointerType): string {
    const { type, quals } = pointee(pointer);
    return this.type({ type, quals: quals | (pointer.quals & Qual.Restrict) });
  }

  /** The spec's enumerations, which outside OpenCL are a vendor's types. */
  protected namedScalar({ name }: ScalarType): string {
    return (this.isOpenCL ? "" : "u") + sourceName(name);
  }

  protected unknown(): string {
    return UNKNOWN_CODE;
  }

  private argumentsComponent(key: unknown, args: readonly Argument[]): Component {
    return { key, encode: () => this.arguments(args) };
  }

  /** Templates may differ only in a parameter's type, so that is said where the argument does not show it. */
  private functionArguments({ parameters }: Template, args: readonly Argument[]): Component {
    const declared = (argument: Argument, index: number): string => {
      const { type, isPack } = parameters[index];
      const isImplied = !type || !(hasAuto(type.type) || isDependent(type.type));
      return (isImplied ? "" : `${isPack ? "Tp" : ""}Tn${this.type(type)}`) + this.argument(argument);
    };
    return { key: undefined, encode: () => `I${args.map(declared).join("")}E` };
  }

  private dependent(form: Exclude<Form, { is: "auto" }>): string {
    switch (form.is) {
      case "parameter":
        return parameterCode(form.index);
      case "specialization":
        return (
          this.substitutable(`$t${form.template.index}`, () => parameterCode(form.template.index ?? 0)) +
          this.arguments(form.args)
        );
      case "member":
        return `N${this.type(plain(form.of)).replace(/^N(.*)E$/, "$1")}${sourceName(form.name)}${form.args ? this.arguments(form.args) : ""}E`;
      case "array":
        return `A${this.value(form.length)}_${this.type(plain(form.element))}`;
      case "decltype":
        return `D${form.operand.is === "dependent" && form.operand.words.length === 1 ? "t" : "T"}${this.value(form.operand)}E`;
    }
  }

  private value(argument: Argument): string {
    return argument.is === "dependent"
      ? mangleExpression(argument, (term) => this.term(term))
      : this.argument(argument);
  }

  private term(term: Exclude<Term, string>): string {
    if (term.is === "value") return this.literal(term.value);
    if (term.is === "sizeof") return `st${this.type(term.operand)}`;
    const root = term.root && this.type(plain(term.root.type));
    const levels = term.levels.map(({ name, args }) => sourceName(name) + (args ? this.arguments(args) : ""));
    const last = levels.pop() as string;
    if (levels.length === 0) return root ? `sr${root}${last}` : last;
    return `sr${root ? `N${root}` : ""}${levels.join("")}E${last}`;
  }

  private literal(value: Expr): string {
    const { type } = value;
    const denoted = denotationOf(value);
    const asArgument = (expression: string): string => (expression.startsWith("L") ? expression : `X${expression}E`);
    switch (denoted.is) {
      case "number":
        if (memberPointerOf(type)) return this.memberAddress(type, BigInt(denoted.value));
        return `L${this.type(plain(type))}${numberCode(denoted.value, type.size)}E`;
      case "null":
        return `L${this.type(plain(type))}0E`;
      case "function":
        return asArgument(`${isReference(type) ? "" : "ad"}L_Z${this.encoding(denoted.target)}E`);
      case "object":
        return asArgument(this.address(denoted, type as PointerType));
      case "unknown":
      case "other":
        return `L${UNKNOWN_CODE}0E`;
    }
  }

  /** A method's type is never the same as another function's, so it takes a number that nothing refers to. */
  private memberType({ member }: MemberPointer): string {
    if (member.type.kind !== TypeKind.Function) return this.type(member);
    return this.substitutable(Symbol(), () => this.compound(member.type));
  }

  private memberAddress(type: Type, value: bigint): string {
    const { owner, member, methods } = memberPointerOf(type) as MemberPointer;
    if (value === (pointsToMethod(type) ? 0n : -1n)) return `L${this.type(plain(type))}0E`;
    const { members, scope } = classOf(owner) as Class;
    const field = members.find((one) => one.name && one.type === member.type && BigInt(one.offset) === value);
    const method = pointsToMethod(type) ? methods[Number(value) - 1] : undefined;
    if (method?.owner?.type === owner) return `XadL_Z${this.encoding(method)}EE`;
    if (field)
      return `XadL_Z${this.name(scope, [{ key: undefined, encode: () => sourceName(field.name as string) }])}EE`;
    return `L${this.type(plain(type))}${numberCode(value, type.size)}E`;
  }

  /** A cast is written only where the variable or its part does not give the pointer's type. */
  private address({ variable, object, path, offset, isPastEnd }: StaticObject, type: PointerType): string {
    const wanted = pointee(type);
    const own = { type: object.type, quals: variable.quals & (this.isOpenCL ? CV_AND_SPACE : CV) };
    const needsCast = own.type !== wanted.type || (!path && own.quals !== wanted.quals);
    const prefix = (needsCast ? `cv${this.type(plain(type))}` : "") + (isReference(type) ? "" : "ad");
    if (!path) return `${prefix}L_Z${this.variable(variable)}E`;
    const part = this.type(needsCast ? own : wanted);
    return `${prefix}so${part}L_Z${this.variable(variable)}E${offset || ""}${isPastEnd ? "p" : ""}E`;
  }

  private argument(argument: Argument): string {
    switch (argument.is) {
      case "type":
        return this.type(argument);
      case "value":
        return this.literal(argument.value);
      case "template":
        return argument.index === undefined
          ? this.name(argument.home, [templateComponent(argument)])
          : parameterCode(argument.index);
      case "pack":
        return `J${argument.items.map((item) => this.argument(item)).join("")}E`;
      case "dependent":
        return `X${this.value(argument)}E`;
      case "expansion":
        return argument.pattern.is === "type"
          ? this.expansion(argument.pattern)
          : `Xsp${this.value(argument.pattern)}E`;
    }
  }

  private expansion(pattern: Qualified): string {
    return this.substitutable(`...${pattern.quals}:${pattern.type.id}`, () => `Dp${this.type(pattern)}`);
  }

  private arguments(args: readonly Argument[]): string {
    return `I${args.map((argument) => this.argument(argument)).join("")}E`;
  }

  private parameters({ signature: { parameters, isVariadic } }: Func): string {
    const codes = parameters.map(({ type, isExpansion }) =>
      isExpansion ? this.expansion(plain(type)) : this.type(plain(type)),
    );
    return parameterCodes(codes, isVariadic);
  }

  private functionName({ name, role, result, isInternal, home, signature, isMethod }: Func): string {
    if (role !== "plain")
      return role === "conversion" ? `cv${this.type(result)}` : role === "constructor" ? "C1" : "D1";
    if (name.startsWith(LITERAL_OPERATOR)) return `li${sourceName(name.slice(LITERAL_OPERATOR.length))}`;
    const operator = /^operator ?(\W+|(?<= ).+)$/.exec(name)?.[1];
    if (operator) return operatorCode(operator, signature.parameters.length + Number(isMethod));
    return (isInternal && !home.class && !home.isUnnamed ? "L" : "") + sourceName(name);
  }

  /** From the outermost namespace, or from the function that it is local to. */
  private components(scope: Scope): Component[] {
    const { class: owner, parent, name, kind } = scope;
    if (owner) return [...this.components(owner.home.home), ...this.classComponents(owner)];
    if (kind !== "namespace" || !parent) return [];
    const key = name === "std" && !parent.parent ? STD : scope;
    return [...this.components(parent), { key, encode: () => sourceName(name || "_GLOBAL__N_1") }];
  }

  private classComponents(owner: Class): Component[] {
    const { template, args, type, lambda, scope, ordinal } = owner;
    if (template) return [templateComponent(template), this.argumentsComponent(type, args)];
    if (!lambda) return [tagComponent(type, owner)];
    const operator = scope.names.get(CALL_OPERATOR)?.entity;
    const parameters = (): string =>
      operator?.is === "functions" ? this.parameters(patternOf(operator.functions[0])) : "v";
    return [{ key: type, encode: () => `Ul${parameters()}E${ordinalCode(ordinal)}` }];
  }
}

const tagComponent = (key: Type, { name, ordinal }: Pick<Class, "name" | "ordinal">): Component =>
  name ? { key, encode: () => sourceName(name), ordinal } : { key, encode: () => `Ut${ordinalCode(ordinal)}` };

const discriminator = (ordinal = 0): string =>
  ordinal === 0 ? "" : ordinal <= 10 ? `_${ordinal - 1}` : `__${ordinal - 1}_`;

const numberCode = (value: bigint | number, size: number): string =>
  typeof value === "bigint"
    ? String(value).replace("-", "n")
    : floatToBits(value, 8 * size)
        .toString(16)
        .padStart(2 * size, "0");
