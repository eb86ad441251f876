// A call to a builtin once its overload is chosen: the gate, the arguments, and the rule that lowers it.

import { writtenName } from "../../../../common/dialects.ts";
import { allOf, anyOf } from "../../../../common/gate.ts";
import {
  extensionKey,
  type CapabilityNeed,
  type ParameterRow,
  type RuleRow,
  type SpecCode,
} from "../../../../common/tables.ts";
import { interpolate } from "../../../../common/terms.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted, spell, spellList } from "../../../ir/spell.ts";
import { ExprKind, FunctionDecl, INVALID, Variable, type Expr } from "../../../ir/tree.ts";
import { DOUBLE, ERROR, FLOAT, isNumeric, LONG, Qual, TypeKind, type ScalarType } from "../../../ir/types.ts";
import { brokenRule, requireEnumerants } from "./argument-rules.ts";
import type { BuiltinOverload } from "./builtins.ts";
import { assignable, converted, promote } from "./conversions.ts";
import { extensionOf } from "./extended-rules.ts";
import { inOpenCLFormat } from "./formats.ts";
import { stringText } from "./primaries.ts";
import type { Sema } from "./sema.ts";

export const signatureOf = ({ result, name, parameters, form }: BuiltinOverload): string =>
  `${spell(result)} ${name}(${spellList(parameters) || "void"}${form.row.pack ? ", ..." : ""})`;

export function callBuiltin(s: Sema, declared: BuiltinOverload, written: readonly Expr[], at: Location): Expr {
  const { name, result: type, parameters } = declared;
  const isOperator = declared.form.row.extends;
  const extension = isOperator ? undefined : extensionOf(s, name, type, written, parameters);
  const overload = extension && s.builtins.isOpen(declared) ? extension : declared;
  const { form, bindings } = overload;
  const rule = chooseRule(s, overload, written, at);
  const args = rule && convertArguments(s, overload, rule, written, at);
  if (!args) return INVALID;
  if (!isOperator) s.watcher?.called(declared, at);
  if (s.specDepth === 0)
    s.builtins.uses.push({ overload: declared, at, loweredAs: overload, rule: s.isUnevaluated ? undefined : rule });
  if ("op" in rule) {
    const call: Expr = {
      kind: ExprKind.Builtin,
      type,
      at,
      name,
      layer: form.layer,
      lowering: rule.op,
      bindings,
      version: rule.version,
      args,
      texts: textsOf(form.row.parameters, args),
      form: declared.form.row,
    };
    s.builtins.noteOperation(rule.op, call);
    return call;
  }

  const callee = functionFor(s, overload, rule, args, at);
  if (!s.isUnevaluated) s.function?.declaration.calls.set(callee, at);
  return { kind: ExprKind.Call, type, at, callee, args };
}

const isText = ({ kinds }: ParameterRow): boolean => kinds?.includes("string") ?? false;

const textsOf = (parameters: readonly ParameterRow[], args: readonly Expr[]): (string | undefined)[] | undefined =>
  parameters.some(isText) ? parameters.map((one, i) => (isText(one) ? stringText(args[i]) : undefined)) : undefined;

const takes = ({ ifConstant }: RuleRow, args: readonly Expr[]): boolean =>
  !ifConstant || ifConstant.every((i) => i >= args.length || fold.isConstant(args[i]));

/** The first rule that the target allows, and whose capabilities the devices have. */
export function openRule(s: Sema, overload: BuiltinOverload, args: readonly Expr[]): RuleRow | undefined {
  const { environment, specTypes } = s;
  const isTaken = ({ anyOf, where }: CapabilityNeed): boolean =>
    environment.devicesTake(anyOf) || !specTypes.satisfies(where, overload.bindings);
  return s.builtins
    .rulesOf(overload)
    .find((rule) => takes(rule, args) && environment.allows(rule.when) && (rule.capabilities?.every(isTaken) ?? true));
}

/** The rule to lower a call by. Otherwise reports, in one message, everything that the call lacks. */
export function chooseRule(
  s: Sema,
  overload: BuiltinOverload,
  args: readonly Expr[],
  at: Location,
): RuleRow | undefined {
  const name = writtenName(overload.name);
  const { environment, builtins } = s;
  const fits = (one: RuleRow): boolean => takes(one, args);
  // If the devices take none, lowering says which capability the first one lacks.
  const rule =
    openRule(s, overload, args) ?? builtins.rulesOf(overload).find((one) => fits(one) && environment.allows(one.when));
  const gate = s.specDepth > 0 || builtins.gateOf(overload);
  if (rule && environment.allows(gate)) {
    environment.observer?.passed(gate, at, `'${name}'`);
    environment.observer?.choseRule(rule.when ?? true, at, `'${name}'`);
    return rule;
  }

  const fitting = builtins.rulesOf(overload).filter(fits);
  const lowerable = fitting.length === 0 || anyOf(...fitting.map(({ when }) => when ?? true));
  if (environment.require(allOf(gate, lowerable), at, `'${name}'`)) {
    s.error("gate", at, `'${signatureOf(overload)}' has no lowering to SPIR-V`, [
      overload.form.row.unsupported ?? "the spec gives no rule for it",
    ]);
  }
  return undefined;
}

function convertArguments(
  s: Sema,
  overload: BuiltinOverload,
  rule: RuleRow,
  written: readonly Expr[],
  at: Location,
): Expr[] | undefined {
  const { form, bindings, parameters } = overload;
  const name = writtenName(overload.name);
  const { pack, omitted } = form.row;
  const args = written.map((arg, index) => {
    const isPacked = index >= parameters.length;
    const type = isPacked ? pack?.type && s.specTypes.fromPattern(pack.type, bindings) : parameters[index];
    const value = !type
      ? promotedArgument(s, arg)
      : type.kind === TypeKind.Block
        ? arg
        : assignable(s, arg, type, "pass");
    const asked = isPacked ? pack : form.row.parameters[index];
    if (!asked || !(asked.rules ?? asked.kinds) || value.type === ERROR) return value;
    const subject = `argument ${index + 1} of '${name}'`;
    const fault = brokenRule(s, asked, arg, value);
    if (fault) return s.error("call", arg.at, `${subject} must be ${fault}`);
    const isOperand = "op" in rule && asked.rules?.includes("constant");
    return isOperand && !requireEnumerants(s, asked.kinds ?? [], value, subject) ? INVALID : value;
  });
  if (args.some((arg) => arg.type === ERROR)) return undefined;

  const format = form.row.parameters.findIndex(({ rules }) => rules?.includes("c_format"));
  if (format >= 0) {
    args.push(...inOpenCLFormat(s, args.splice(format)));
    if (args.includes(INVALID)) return undefined;
  }
  if (pack?.rules?.includes("one_per_block_parameter")) {
    const [wanted] = args.flatMap(({ type }) => (type.kind === TypeKind.Block ? type.signature.parameters.length : []));
    const given = args.length - parameters.length;
    if (given !== wanted) {
      s.error(
        "call",
        at,
        `'${name}' needs one further argument for each of the block's ${wanted} parameters, not ${given}`,
      );
      return undefined;
    }
  }
  if (!omitted) return args;
  const defaults = omitted.map(({ type, value }) =>
    converted(fold.constant(LONG, BigInt(value), at), s.specTypes.fromPattern(type, bindings)),
  );
  args.splice(parameters.length, 0, ...defaults);
  return args;
}

/** C's default argument promotions, with float standing in where there is no double. */
function promotedArgument(s: Sema, arg: Expr): Expr {
  const { type } = arg;
  if (type.kind === TypeKind.Float)
    return fold.convert(arg, s.environment.allows(s.specTypes.gateOf(DOUBLE)) ? DOUBLE : FLOAT);
  if (isNumeric(type) || type.kind === TypeKind.Pointer) return promote(arg);
  return s.error("call", arg.at, `${quoted(type)} cannot be passed as a variadic argument`);
}

/** The function behind an `import` rule, or that of a `body` rule compiled for this overload. */
function functionFor(
  s: Sema,
  overload: BuiltinOverload,
  rule: Exclude<RuleRow, { op: unknown }>,
  args: readonly Expr[],
  at: Location,
): FunctionDecl {
  const { name, form, bindings, result } = overload;
  const type = s.types.function(
    result,
    args.map((arg) => arg.type),
  );
  const declared = [...form.row.parameters, ...(form.row.omitted ?? [])];
  // A body is specialised on the constants that SPIR-V wants to see: scopes, orders and the like.
  const fixed = args.map((arg, i) =>
    arg.kind === ExprKind.Constant && (declared[i]?.rules ?? (arg.type as ScalarType).underlying) ? arg : undefined,
  );
  const features = s.environment.configuration.targetFeatures;
  const formsKey = form.row.extends ? extensionKey(name) : name;
  const key =
    "import" in rule
      ? `${rule.import} ${type.id}`
      : `${formsKey} ${s.environment.spec.formsOf(formsKey).indexOf(form)} ${type.id} ${form.row.rules.indexOf(rule)} ${fixed.map((arg) => arg?.value).join()} ${[...features].join()}`;
  const known = s.builtins.functions.get(key);
  if (known) return known;

  const declaration = new FunctionDecl("import" in rule ? rule.import : name, type, at, features);
  declaration.isFromSpec = true;
  declaration.form = form.row;
  s.builtins.functions.set(key, declaration);
  if ("import" in rule) return Object.assign(declaration, { passesValues: true });

  if (s.specDepth >= LIMITS.specBodyDepth)
    s.diagnostics.fatal("limit", at, `spec bodies call each other more than ${LIMITS.specBodyDepth} deep`);
  declaration.isStatic = true;
  declaration.parameters = type.parameters.map((one, i) => {
    const quals = fixed[i] ? Qual.Private | Qual.Const : Qual.Private;
    return Object.assign(new Variable(declared[i]?.name ?? "", one, quals, 0, declaration), { initializer: fixed[i] });
  });
  const all = { ...rule.words, ...bindings };
  const code: SpecCode = { ...rule.body, text: interpolate(rule.body.text, all) };
  s.inSpecCode([`in the spec's body for '${signatureOf(overload)}', called here`, at], () => {
    s.specCodeParser.body(s, code, new Map(Object.entries(all)), declaration);
  });
  return declaration;
}
