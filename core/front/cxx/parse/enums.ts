// Enumerations (C++17 10.2).

import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { INVALID, type Attribute } from "../../../ir/tree.ts";
import {
  enumType,
  ERROR,
  INT,
  isInteger,
  LONG,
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
import { declare } from "./declarations.ts";
import { typeId } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";
import { takeName, typeNamed } from "./names.ts";

const machineType = (type: ScalarType): ScalarType => type.underlying ?? type;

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
    const info: Enum = { name, home, scope, isScoped, underlying: base ?? INT, ordinal: typeOrdinal(c, name, home) };
    type = Object.assign(enumType(scopePrefix(home) + (name || "(unnamed enum)"), machineType(info.underlying)), {
      enum: info,
    });
    if (name) home.declareTag(name, typeArgument(plain(type)), c.position - 1);
  }
  if (c.accept(Tok.LeftBrace)) enumerators(c, type, base !== undefined, before);
  return plain(type);
}

// enumerator: name attributes ['=' constant]
function enumerators(c: Cxx, type: ScalarType, isFixed: boolean, before: readonly Attribute[]): void {
  const ownAttributes = new Map<string, readonly Attribute[]>();
  const info = enumOf(type) as Enum;
  info.isDefined = true;
  const values = new Map<string, bigint | undefined>();
  const fitting = (all: readonly (bigint | undefined)[]): ScalarType =>
    isFixed
      ? info.underlying
      : ([INT, UINT, LONG].find((one) => all.every((value = 0n) => fold.constant(one, value, 0).value === value)) ??
        ULONG);
  const valueAs = (as: ScalarType, value: bigint | undefined) =>
    ({ is: "value", value: value === undefined ? INVALID : fold.constant(as, value, c.at) }) as const;

  for (let value: bigint | undefined = -1n; !c.sees(Tok.RightBrace);) {
    const name = c.identifier("an enumerator");
    ownAttributes.set(name, applicable(c.sema, attributes(c), "enumerator"));
    const read = (): bigint | undefined => integerConstant(c, c.nested(conditionalExpression), "an enumerator's value");
    value = c.accept(Tok.Assign)
      ? c.within(info.scope, () => c.unevaluated(read))
      : value === undefined
        ? value
        : value + 1n;
    values.set(name, value);
    // Until the closing brace, each is a plain integer.
    info.scope.declare(name, valueAs(fitting([value]), value));
    if (!c.accept(Tok.Comma)) break;
  }
  const { at } = c;
  c.expect(Tok.RightBrace);
  const isPacked = withEffect(applicable(c.sema, attributes(c, before), "enumeration"), "pack") && !isFixed;
  const all = [...values.values()];
  info.underlying = isPacked
    ? underlyingType(
        all.map((value) => value ?? 0n),
        true,
      )
    : fitting(all);
  const { bits, signed, size, align } = info.underlying;
  Object.assign(type, { bits, signed, size, align, underlying: machineType(info.underlying) });
  for (const [name, value] of values) {
    const enumerator = { ...valueAs(type, value), attributes: ownAttributes.get(name) };
    info.scope.declare(name, enumerator);
    if (!info.isScoped) declare(c, name, enumerator, at);
  }
}
