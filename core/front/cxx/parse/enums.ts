// Enumerations (C++17 10.2).

import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { INVALID, type Attribute } from "../../../ir/tree.ts";
import {
  BOOL,
  enumType,
  ERROR,
  INT,
  integerType,
  isInteger,
  LONG,
  UCHAR,
  UINT,
  ULONG,
  type Qualified,
  type ScalarType,
} from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import { underlyingType } from "../../shared/sema/enumerations.ts";
import type { Cxx } from "../context.ts";
import { enumOf, type Enum } from "../model/class.ts";
import { Scope } from "../model/scope.ts";
import { scopePrefix } from "../model/spell.ts";
import { typeArgument } from "../model/template.ts";
import { plain } from "../model/types.ts";
import { integerConstant } from "../sema/constants.ts";
import { typeOrdinal } from "../sema/ordinals.ts";
import { asScalar } from "../sema/user-conversions.ts";
import { valueOf } from "../sema/values.ts";
import { declare } from "./declarations.ts";
import { typeId } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";
import { takeName, typeNamed } from "./names.ts";

const machineType = (type: ScalarType): ScalarType => (type === BOOL ? UCHAR : (type.underlying ?? type));

const holds = (type: ScalarType, value = 0n): boolean => fold.constant(type, value, 0).value === value;

const firstToHold = (types: readonly ScalarType[], values: readonly (bigint | undefined)[]): ScalarType =>
  types.find((type) => values.every((value) => holds(type, value))) ?? ULONG;

// enum: 'enum' ['class' | 'struct'] attributes [name] [':' type] ['{' enumerators '}']
export function enumSpecifier(c: Cxx): Qualified {
  c.advance();
  const isScoped = c.accept(Tok.Class) || c.accept(Tok.Struct);
  const before = attributes(c);
  const next = c.sees(Tok.Identifier) ? c.peek(1).kind : c.kind;
  if (!isScoped && next !== Tok.LeftBrace && next !== Tok.Colon) return typeNamed(c, takeName(c, { wanted: "type" }));
  const {
    at,
    scope: { home },
  } = c;
  const name = c.sees(Tok.Identifier) ? c.identifier("") : "";
  const base = c.accept(Tok.Colon) ? typeId(c).type : isScoped ? INT : undefined;
  if (base && !isInteger(base))
    return base === ERROR ? c.abandon() : c.fail(`an enumeration cannot be based on ${quoted(base)}`, at);

  const known = home.tags?.get(name)?.entity;
  let type = known?.is === "type" && enumOf(known.type) ? (known.type as ScalarType) : undefined;
  if (known && !type) c.fail(`'${name}' is not an enumeration`, at);
  if (type && c.sees(Tok.LeftBrace) && enumOf(type)?.isDefined) c.fail(`redefinition of ${quoted(type)}`, at);
  if (!type) {
    const scope = new Scope("enum", c.scope, name);
    const info: Enum = {
      name,
      home,
      scope,
      isScoped,
      isFixed: base !== undefined,
      underlying: base ?? INT,
      ordinal: typeOrdinal(c, name, home),
    };
    type = Object.assign(enumType(scopePrefix(home) + (name || "(unnamed enum)"), machineType(info.underlying)), {
      enum: info,
    });
    if (name) home.declareTag(name, typeArgument(plain(type)), c.position - 1);
  }
  if (c.accept(Tok.LeftBrace)) enumerators(c, type, before);
  return plain(type);
}

// enumerator: name attributes ['=' constant]
function enumerators(c: Cxx, type: ScalarType, before: readonly Attribute[]): void {
  const ownAttributes = new Map<string, readonly Attribute[]>();
  const info = enumOf(type) as Enum;
  info.isDefined = true;
  const values = new Map<string, bigint | undefined>();
  const { isFixed } = info;
  /** Until the closing brace, each is a plain integer, of the type of its value or of the one before. */
  let plainType = info.underlying;
  const valueAs = (as: ScalarType, value: bigint | undefined) =>
    ({ is: "value", value: value === undefined ? INVALID : fold.constant(as, value, c.at) }) as const;

  for (let value: bigint | undefined = -1n; !c.sees(Tok.RightBrace);) {
    const name = c.identifier("an enumerator");
    ownAttributes.set(name, applicable(c.sema, attributes(c), "enumerator"));
    const read = (): bigint | undefined => {
      const written = valueOf(c, asScalar(c, c.nested(conditionalExpression)));
      if (!isFixed && isInteger(written.type)) plainType = written.type;
      return integerConstant(c, written, "an enumerator's value");
    };
    value = c.accept(Tok.Assign)
      ? c.within(info.scope, () => c.unevaluated(read))
      : value === undefined
        ? value
        : value + 1n;
    values.set(name, value);
    const isHeld = plainType === BOOL ? (value ?? 0n) <= 1n : holds(plainType, value);
    if (!isFixed && !isHeld && plainType.bits < 64) plainType = integerType(2 * plainType.bits, plainType.signed);
    info.scope.declare(name, valueAs(plainType, value));
    if (!c.accept(Tok.Comma)) break;
  }
  const { at } = c;
  c.expect(Tok.RightBrace);
  const isPacked = withEffect(applicable(c.sema, attributes(c, before), "enumeration"), "pack") && !isFixed;
  const all = [...values.values()];
  // One without negative values is unsigned, but is promoted to a signed type that holds them all.
  if (isPacked)
    info.underlying = underlyingType(
      all.map((value) => value ?? 0n),
      true,
    );
  else if (!isFixed) info.underlying = firstToHold(all.some((value = 0n) => value < 0n) ? [INT, LONG] : [UINT], all);
  const { bits, signed, size, align } = info.underlying;
  const promotion = isFixed || isPacked ? machineType(info.underlying) : firstToHold([INT, UINT, LONG], all);
  Object.assign(type, { bits, signed, size, align, underlying: promotion, enumerators: values });
  for (const [name, value] of values) {
    const enumerator = { ...valueAs(type, value), attributes: ownAttributes.get(name) };
    info.scope.declare(name, enumerator);
    if (!info.isScoped) declare(c, name, enumerator, at);
  }
}
