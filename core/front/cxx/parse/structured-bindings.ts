// Structured bindings (C++17 11.5): names for the parts of one hidden variable.

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { variableExpr, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, TypeKind } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, type Class, type Member } from "../model/class.ts";
import type { Overloads, Var } from "../model/scope.ts";
import { typeArgument, type Argument } from "../model/template.ts";
import { AUTO, isReference, plain, referenceTo } from "../model/types.ts";
import { overloadSet } from "../sema/callees.ts";
import { call } from "../sema/calls.ts";
import { copyOfArray } from "../sema/initialization.ts";
import { findMember } from "../sema/lookup.ts";
import { memberAccess } from "../sema/references.ts";
import { elementAt } from "../sema/special-members.ts";
import { traitMember, traitValue } from "../sema/traits.ts";
import { expiring, indirect, isList, isRvalue, named, qualifiedType, subobject } from "../sema/values.ts";
import { declare } from "./declarations.ts";
import { initializer, type Initializer } from "./initializers.ts";
import type { Specifiers } from "./specifiers.ts";
import { hiddenVariable } from "./variables.ts";

export const seesBindings = (c: Cxx): boolean =>
  (c.sees(Tok.Ampersand) || c.sees(Tok.AndAnd) ? c.peek(1).kind : c.kind) === Tok.LeftBracket;

// structured-binding: specifiers ['&' | '&&'] '[' name {',' name} ']' initializer
export function structuredBinding(c: Cxx, specifiers: Specifiers, out: Stmt[], given?: Initializer): void {
  const { at, kind } = c;
  const base = { type: AUTO, quals: specifiers.quals };
  const type = c.accept(Tok.LeftBracket) ? base : plain(referenceTo(c.types, base, kind === Tok.AndAnd));
  if (type !== base) c.seek(c.position + 2);
  const names: string[] = [];
  do names.push(c.identifier("a name"));
  while (c.accept(Tok.Comma));
  c.expect(Tok.RightBracket);

  const written = given ?? initializer(c) ?? c.expected("an initializer");
  const [first] = written.args;
  const source = written.form === "list" && isList(first) && first.items.length === 1 ? first.items[0] : first;
  const isArrayCopy = type === base && source && !isList(source) && source.type.kind === TypeKind.Array;
  const whole = isArrayCopy
    ? hiddenVariable(
        c,
        { type: source.type, quals: qualifiedType(source).quals | specifiers.quals },
        { form: "direct", args: [copyOfArray(c, source, written.form !== "copy", at)], at },
        out,
      )
    : hiddenVariable(c, type, written, out);
  const shape = named(variableExpr(whole, at)).type;
  const fields = fieldsOf(classOf(shape));
  const tupleSize = classOf(shape) && traitValue(c, "std::tuple_size", shape);
  const count = shape.kind === TypeKind.Array ? shape.length : Number(tupleSize ?? fields.length);
  if (shape !== ERROR && count !== names.length)
    c.error("declaration", at, `${quoted(shape)} has ${count} parts, but ${names.length} names are given`);
  else if (tupleSize !== undefined) return names.forEach((name, i) => bindElement(c, name, whole, i, out));
  const part = (object: Expr, i: number): Expr =>
    i >= count
      ? c.unknown(`'${names[i]}'`, object.at || at)
      : shape.kind === TypeKind.Array
        ? elementAt(c, object, fold.constant(c.types.ptrdiff, BigInt(i), at))
        : named(fields[i].reduce((outer, member) => subobject(c, outer, member), object));
  names.forEach((name, i) => {
    const member = fields.at(i)?.at(-1);
    const declared = member && isReference(member.type) ? plain(member.type) : undefined;
    declare(c, name, { is: "part", whole, select: (object) => part(object, i), declared }, at);
  });
}

/** What `get<index>` gives for something like a tuple is held by a hidden reference of its own. */
function bindElement(c: Cxx, name: string, whole: Var, index: number, out: Stmt[]): void {
  const { at, type } = whole;
  const held = variableExpr(whole, at);
  const object = isReference(type) ? indirect(held) : expiring(c, held);
  const args: Argument[] = [{ is: "value", value: fold.constant(c.types.size, BigInt(index), at) }];
  const entity = findMember(classOf(object.type) as Class, "get");
  const overloads: Overloads = { is: "functions", functions: [] };
  const element =
    entity?.is === "functions" && entity.functions.some(({ is }) => is === "template")
      ? call(c, memberAccess(c, object, { text: "get", at, entity, args }), [], at)
      : call(c, overloadSet({ name: "get", at, overloads, templateArgs: args, isUnqualified: true }), [object], at);
  const trait = traitMember(c, "std::tuple_element", [...args, typeArgument(qualifiedType(object))], "type");
  if (trait?.is !== "type") c.error("declaration", at, `std::tuple_element has no type for '${name}'`);
  const declared = trait?.is === "type" ? trait : plain(ERROR);
  const reference = declared.type === ERROR ? ERROR : referenceTo(c.types, declared, isRvalue(element));
  const part = hiddenVariable(c, plain(reference), { form: "copy", args: [element], at }, out);
  declare(c, name, { is: "part", whole: part, select: (object) => object, declared }, at);
}

/** The data members of a class and its bases, each with the way to it. */
function fieldsOf(owner: Class | undefined): Member[][] {
  return (owner?.members ?? []).flatMap((member) =>
    member.isBase ? fieldsOf(classOf(member.type)).map((path) => [member, ...path]) : [[member]],
  );
}
