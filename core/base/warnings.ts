// The names of warnings, their groups, and what a list of -W flags makes of each. All of it follows clang.

import { didYouMean } from "../../common/nearest.ts";
import { clangWarnings } from "./clang-warnings.ts";

/** For what the language forbids, and compilers accept. */
export const PEDANTIC = "pedantic";
export const UNKNOWN_OPTION = "unknown-warning-option";

/** Stands for every warning. */
const EVERYTHING = "everything";

/** Those that clang has no name for. */
const OWN = `divergent-barrier divergent-return double-literal format-runtime-string indirect-recursion
  missing-vector-elements no-device-code unchecked-instruction`;

const OFF_BY_DEFAULT = `${PEDANTIC} bitwise-op-parentheses bool-operation char-subscripts conditional-uninitialized
  double-literal double-promotion float-conversion float-equal for-loop-analysis implicit-float-conversion
  implicit-int-conversion implicit-int-float-conversion infinite-recursion int-in-bool-context logical-op-parentheses
  misleading-indentation missing-field-initializers self-assign shorten-64-to-32 sign-compare sign-conversion
  sometimes-uninitialized switch-enum tautological-bitwise-compare tautological-overlap-compare
  tautological-unsigned-zero-compare uninitialized unused-but-set-parameter unused-but-set-variable
  unused-const-variable unused-function unused-label unused-parameter unused-variable`;

/** Each group with its members, as far as they lead to a warning that clspec has. A group may be a warning too. */
const GROUPS = `
  all: most parentheses switch switch-bool misleading-indentation;
  most: bool-operation char-subscripts double-literal for-loop-analysis format infinite-recursion int-in-bool-context
    return-type self-assign sizeof-array-argument string-plus-int tautological-compare uninitialized unknown-pragmas
    unused;
  extra: initializer-overrides missing-field-initializers sign-compare unused-but-set-parameter unused-parameter;
  CL4: all extra;
  address: pointer-bool-conversion string-compare tautological-pointer-compare;
  attributes: ignored-attributes unknown-attributes;
  bool-conversion: pointer-bool-conversion;
  bool-conversions: bool-conversion;
  c++0x-compat: c++11-compat;
  c++0x-narrowing: c++11-narrowing;
  c++11-compat: c++11-narrowing;
  c++11-compat-pedantic: c++11-compat;
  c99-designator: initializer-overrides;
  c99-extensions: c99-designator;
  conversion: bool-conversion constant-conversion float-conversion implicit-float-conversion implicit-int-conversion
    literal-conversion sign-conversion;
  cpp: #warnings;
  dangling: return-stack-address;
  deprecated: deprecated-declarations;
  div-by-zero: division-by-zero;
  format: format-extra-args format-insufficient-args format-invalid-specifier;
  implicit-float-conversion: implicit-int-float-conversion;
  implicit-int-conversion: shorten-64-to-32;
  implicit-int-float-conversion: implicit-const-int-float-conversion;
  incompatible-pointer-types: incompatible-pointer-types-discards-qualifiers;
  loop-analysis: for-loop-analysis;
  narrowing: c++11-narrowing;
  non-gcc: conversion literal-range sign-compare;
  override-init: initializer-overrides;
  parentheses: bitwise-conditional-parentheses bitwise-op-parentheses dangling-else logical-not-parentheses
    logical-op-parentheses parentheses-equality shift-op-parentheses;
  pedantic-macros: macro-redefined;
  pragmas: ignored-pragmas unknown-pragmas;
  return-local-addr: return-stack-address;
  sequence-point: unsequenced;
  tautological-compare: tautological-bitwise-compare tautological-constant-compare tautological-overlap-compare
    tautological-pointer-compare;
  tautological-constant-compare: tautological-constant-out-of-range-compare;
  tautological-constant-in-range-compare: type-limits;
  type-limits: tautological-unsigned-zero-compare;
  uninitialized: sometimes-uninitialized;
  unused: unused-but-set-variable unused-function unused-label unused-value unused-variable;
  unused-value: unevaluated-expression unused-comparison unused-result;
  unused-variable: unused-const-variable`;

const wordsOf = (text: string): string[] => text.trim().split(/:?\s+/);

let groups: ReadonlyMap<string, readonly string[]> | undefined;
let offByDefault: ReadonlySet<string> | undefined;

function covers(name: string, code: string): boolean {
  groups ??= new Map(GROUPS.split(";").map((line) => [wordsOf(line)[0], wordsOf(line).slice(1)]));
  return name === code || (groups.get(name)?.some((member) => covers(member, code)) ?? false);
}

/** A flag as it follows -W. Without a name, `error` is about all warnings. A bare -W is -Wextra. */
function parseFlag(flag: string): { isNegated: boolean; isError: boolean; name: string | undefined } {
  const [, no, error, rest] = /^(no-)?(error(?:[=-]|$))?(.*)/s.exec(flag || "extra") as RegExpExecArray;
  return { isNegated: no !== undefined, isError: error !== undefined, name: error === "error" ? undefined : rest };
}

/** Nothing if the warning is off. A later flag overrides an earlier one. */
export function severityOf(code: string, flags: readonly string[]): "warning" | "error" | undefined {
  let isOn: boolean | undefined;
  let isOwnError: boolean | undefined;
  let allAreOn = false;
  let allAreErrors = false;
  for (const flag of flags) {
    const { isNegated, isError, name } = parseFlag(flag);
    if (name === undefined) allAreErrors = !isNegated;
    else if (flag === EVERYTHING) allAreOn = true;
    else if (name !== EVERYTHING && !covers(name, code)) continue;
    else if (!isError) isOn = !isNegated;
    else if (isNegated) isOwnError = false;
    else isOn = isOwnError = true;
  }
  isOn ??= allAreOn || !(offByDefault ??= new Set(wordsOf(OFF_BY_DEFAULT))).has(code);
  return isOn ? ((isOwnError ?? allAreErrors) ? "error" : "warning") : undefined;
}

/** Whether the flags ask for warnings from system headers too. */
export const showsSystemHeaders = (flags: readonly string[]): boolean =>
  flags.lastIndexOf("system-headers") > flags.lastIndexOf("no-system-headers");

const allNames = (): string => ` ${EVERYTHING} fatal-errors system-headers ${OWN} ${clangWarnings()}`;

let spacedNames: string | undefined;

export function isWarningName(name: string): boolean {
  spacedNames ??= allNames().replaceAll("\n", " ");
  return /^\S+$/.test(name) && spacedNames.includes(` ${name} `);
}

/** What to say of a flag that names no warning. */
export function faultOfFlag(flag: string): string | undefined {
  const { name } = parseFlag(flag);
  // These take a size, or hand options to an assembler, a linker or a preprocessor.
  if (name === undefined || /^((frame-)?larger-than[=-]|[alp],)/.test(name) || isWarningName(name)) return undefined;
  const prefix = `-W${flag.slice(0, flag.length - name.length)}`;
  const known = wordsOf(allNames()).map((other) => prefix + other);
  return `unknown warning option '-W${flag}'${didYouMean(`-W${flag}`, known)}`;
}
