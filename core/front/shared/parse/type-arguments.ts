// The spec's types that take arguments, such as a matrix with its element and its shape.

import { describeRange, rangeOf } from "../../../../common/attributes.ts";
import { instanceName } from "../../../../common/terms.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, type Type } from "../../../ir/types.ts";
import { integerArgument } from "./attributes.ts";
import type { Parser } from "./parser.ts";

// type-arguments: '(' (type-name | enumerant | constant) {',' (type-name | enumerant | constant)} ')'
export function typeArguments(p: Parser, name: string, at: Location): Type {
  const { sema } = p;
  const { specTypes } = sema;
  const parameters = specTypes.parametersOf(name) ?? [];
  const wanted = `'${name}' takes (${parameters.map((one) => `${one.kind} ${one.name}`).join(", ")})`;
  const isOpen = sema.require(specTypes.gateOfName(name), at, `type '${name}'`);
  p.descend();
  const args = parameters.map((parameter, index) => {
    if (!p.accept(index === 0 ? Tok.LeftParen : Tok.Comma)) p.fail(wanted);
    return typeArgument(p, `'${parameter.name}' of '${name}'`, parameter.kind);
  });
  if (!p.accept(Tok.RightParen)) p.fail(wanted);
  p.ascend();
  if (!isOpen || !args.every((arg) => arg !== undefined)) return ERROR;
  const broken = specTypes.brokenCondition(name, args);
  return broken
    ? sema.error("type", at, `the arguments of '${name}' must satisfy ${broken}`).type
    : specTypes.named(instanceName(name, args));
}

/** As the name of the instance spells it. Nothing after an error. */
function typeArgument(p: Parser, what: string, kind: string): string | undefined {
  const { sema, at } = p;
  const { grammar } = sema.environment.spec;
  if (kind === "type") {
    const { type } = p.completeTypeName();
    const isUsable =
      type !== ERROR && sema.require(sema.specTypes.valueGate(type), at, `a value of type ${quoted(type)}`);
    return isUsable ? sema.specTypes.nameOf(type) : undefined;
  }
  const value = integerArgument(p, what, kind);
  if (value === undefined) return undefined;
  const range = rangeOf(kind);
  if (range && value >= range[0] && value <= range[1]) return String(value);
  const enumerant = grammar.enumerants.get(`${kind}.${value}`);
  if (enumerant) return sema.require(enumerant.gate, at, `${kind} ${enumerant.name}`) ? enumerant.name : undefined;
  sema.error("type", at, `${what} must be ${range ? describeRange(range) : `a ${kind}`}`);
  return undefined;
}
