// Format strings. OpenCL's are a subset of C's, and a runtime prints anything at all for the rest, so a known format is
// respelled within that subset or refused.

import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  CHAR,
  elementOf,
  INT,
  isInteger,
  isNumeric,
  lanesOf,
  LONG,
  Qual,
  spaceOf,
  TypeKind,
} from "../../../ir/types.ts";
import { converted, rvalue } from "./conversions.ts";
import { stringLiteral } from "./primaries.ts";
import type { Sema } from "./sema.ts";

/** A conversion of C, POSIX or OpenCL. It matches at every `%`, with no specifier at the end of the text. */
const CONVERSION = new RegExp(
  String.raw`%(?<position>\d+\$)?(?<flags>[-+ #0']*)(?<width>\*|\d*)(?<precision>\.(?:\*|\d*))?` +
    String.raw`(?<vector>v\d+)?(?<length>h[hl]?|ll?|[Ljqtz])?(?<specifier>[^]?)`,
  "g",
);

interface Conversion {
  readonly position?: string;
  readonly flags: string;
  readonly width: string;
  readonly precision?: string;
  readonly vector?: string;
  readonly length?: string;
  readonly specifier: string;
}

/** The length modifier of a vector, by the bits in its lanes. */
const LANE_LENGTHS: Readonly<Record<number, string>> = { 8: "hh", 16: "h", 32: "hl", 64: "l" };

const takesInteger = ({ specifier }: Conversion): boolean => /[diouxXc]/.test(specifier);
const takesFloat = ({ specifier }: Conversion): boolean => /[aAeEfFgG]/.test(specifier);

/** The bytes, one to a character, of a literal or of a constant that was initialised with one. */
export function knownString(expr: Expr): string | undefined {
  if (expr.kind === ExprKind.Address || expr.kind === ExprKind.Convert) {
    const isSecondLevel = expr.kind === ExprKind.Address && expr.operand.type.kind !== TypeKind.Array;
    return expr.type.kind === TypeKind.Pointer && !isSecondLevel ? knownString(expr.operand) : undefined;
  }
  if (expr.kind !== ExprKind.Variable) return undefined;
  const { variable } = expr;
  const { initializer, quals, type } = variable;
  const isFixed = (quals & Qual.Const || spaceOf(quals) === Qual.Constant) && !(quals & Qual.Volatile);
  // A host may write to a variable that it can find by name.
  if (!initializer || !isFixed || (hasStaticStorage(variable) && variable.symbol !== undefined)) return undefined;
  if (type.kind === TypeKind.Pointer) return knownString(initializer);
  if (type.kind !== TypeKind.Array || type.element !== CHAR || initializer.kind !== ExprKind.Composite)
    return undefined;
  let text = "";
  for (const element of initializer.elements) {
    const byte = element ? fold.integerValue(element) : 0n;
    if (byte === undefined) return undefined;
    text += String.fromCharCode(Number(byte) & 0xff);
  }
  return text.includes("\0") ? text.slice(0, text.indexOf("\0")) : text;
}

/** The address of a literal with the bytes that `knownString` gives. */
export function literalWith(s: Sema, text: string, { at }: Expr): Expr {
  const bytes = text.split("").map((character) => character.charCodeAt(0));
  return rvalue(s, stringLiteral(s, bytes, at));
}

/** A format and its promoted arguments, as OpenCL can print them. */
export function inOpenCLFormat(s: Sema, [format, ...args]: readonly Expr[]): Expr[] {
  const text = knownString(format);
  if (text === undefined) return [format, ...args];
  const speller = new Speller(s, format, args);
  const respelled = text.replace(CONVERSION, (written, ...rest) => speller.respell(written, rest.at(-1) as Conversion));
  if (speller.isRefused) return [INVALID];
  const [extra] = speller.waiting;
  if (speller.waiting.length > 0)
    s.diagnostics.warn("format-extra-args", extra.at, "the format has no conversion for this argument");
  const literal = literalWith(s, respelled, format);
  // Nothing converts from the constant address space, and every runtime can print from there.
  const isConstant = literal.type.kind === TypeKind.Pointer && spaceOf(literal.type.quals) === Qual.Constant;
  const isElsewhere = format.type.kind === TypeKind.Pointer && spaceOf(format.type.quals) !== Qual.Constant;
  return [isConstant && isElsewhere ? literal : converted(literal, format.type), ...speller.passed, ...speller.waiting];
}

/** What C or POSIX has in the conversion, and OpenCL cannot be made to print. */
function unprintablePart({ position, flags, length, specifier }: Conversion): string | undefined {
  if (position) return "numbered arguments";
  if (flags.includes("'")) return "grouping of digits";
  if (/[CS]/.test(specifier) || (length && /[cs]/.test(specifier))) return "wide characters";
  if (/[bB]/.test(specifier)) return "binary output";
  return specifier === "n" ? "count of the characters written" : undefined;
}

class Speller {
  readonly passed: Expr[] = [];
  isRefused = false;

  constructor(
    private readonly s: Sema,
    private readonly format: Expr,
    readonly waiting: Expr[],
  ) {}

  respell(written: string, conversion: Conversion): string {
    if (written === "%%" || this.isRefused) return written;
    const { width, precision, vector = "", specifier } = conversion;
    const unprintable = unprintablePart(conversion);
    if (unprintable) return this.refuse(this.format, `'${written}' cannot be printed: OpenCL has no ${unprintable}`);
    if (!takesInteger(conversion) && !takesFloat(conversion) && !/[sp]/.test(specifier))
      return this.asText("format-invalid-specifier", written, "is not a conversion");
    if (this.waiting.length <= Number(width === "*") + Number(precision === ".*"))
      return this.asText("format-insufficient-args", written, "lacks an argument");

    const field = this.field(written, conversion);
    const [arg] = this.waiting.splice(0, 1);
    const length = vector ? this.passVector(written, conversion, arg) : this.passScalar(written, conversion, arg);
    return `%${field}${vector}${length}${specifier}`;
  }

  /** The flags, width and precision, with numbers for the stars. */
  private field(written: string, { flags, width, precision = "" }: Conversion): string {
    if (width === "*") {
      // The sign of a negative width reads as the flag that it stands for. A width of 0 would read as a flag too.
      const value = this.star(written, "width");
      width = value === 0 ? "" : String(value);
    }
    if (precision === ".*") {
      const value = this.star(written, "precision");
      precision = value < 0 ? "" : `.${value}`;
    }
    return flags + width + precision;
  }

  private star(written: string, what: string): number {
    const [arg] = this.waiting.splice(0, 1);
    const value = fold.integerValue(arg);
    if (value === undefined)
      this.refuse(arg, `the ${what} of '${written}' must be an integer constant: OpenCL reads it from the format`);
    return Number(BigInt.asIntN(32, value ?? 0n));
  }

  /** Gives OpenCL's length modifier. */
  private passScalar(written: string, conversion: Conversion, arg: Expr): string {
    const { length = "", specifier } = conversion;
    const { type } = arg;
    if (takesInteger(conversion)) {
      const isLong = /[tz]/.test(length) ? this.s.environment.target.addressBits === 64 : /^[lLjq]/.test(length);
      const wanted = isLong ? LONG : INT;
      const fits = isInteger(type) && type.size === wanted.size;
      if (!fits) this.mismatch(written, `an integer of ${wanted.bits} bits`, arg);
      // A runtime finds each argument by the sizes that the format gives to those before it.
      this.passed.push(isInteger(type) && !fits ? fold.convert(arg, wanted) : arg);
      return isLong ? "l" : /^hh?$/.test(length) ? length : "";
    }
    if (takesFloat(conversion)) {
      if (type.kind !== TypeKind.Float) this.mismatch(written, "a floating-point number", arg);
    } else if (type.kind !== TypeKind.Pointer) {
      this.mismatch(written, specifier === "s" ? "a string" : "a pointer", arg);
    } else if (specifier === "s") {
      this.passed.push(this.asLiteral(written, arg));
      return "";
    }
    this.passed.push(arg);
    return "";
  }

  /** Gives the length modifier, which OpenCL requires and programs often leave out. */
  private passVector(written: string, conversion: Conversion, arg: Expr): string {
    const { type } = arg;
    this.passed.push(arg);
    if (isNumeric(type) && `v${lanesOf(type)}` === conversion.vector) {
      const lane = elementOf(type);
      const length = LANE_LENGTHS[lane.bits];
      const isOfItsKind = isInteger(lane) ? takesInteger(conversion) : takesFloat(conversion);
      if (isOfItsKind && (conversion.length ?? length) === length) return length;
    }
    this.mismatch(written, "a vector of another type", arg);
    return conversion.length ?? "";
  }

  private asLiteral(written: string, arg: Expr): Expr {
    const text = knownString(arg);
    if (text !== undefined) return literalWith(this.s, text, arg);
    const message = `OpenCL defines '${written}' only for a string literal, so a runtime may not print this`;
    this.s.diagnostics.warn("format-runtime-string", arg.at, message);
    return arg;
  }

  private mismatch(written: string, wanted: string, arg: Expr): void {
    // The user wrote a float, though it has been promoted since.
    const isPromoted = arg.kind === ExprKind.Convert && arg.at === arg.operand.at && arg.type.kind === TypeKind.Float;
    const { at, type } = isPromoted ? arg.operand : arg;
    this.s.diagnostics.warn("format", at, `'${written}' prints ${wanted}, but the argument is ${quoted(type)}`);
  }

  private asText(code: string, written: string, fault: string): string {
    this.s.diagnostics.warn(code, this.format.at, `'${written.trimEnd()}' ${fault}, and is printed as it stands`);
    return written.replaceAll("%", "%%");
  }

  private refuse({ at }: Expr, message: string): string {
    this.s.error("call", at, message);
    this.isRefused = true;
    return "";
  }
}
