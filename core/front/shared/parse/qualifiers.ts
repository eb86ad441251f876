// What qualifies a type: const and its like, address spaces, access qualifiers and `pipe`.

import { ACCESS_QUALIFIERS } from "../../../../common/terms.ts";
import type { Location } from "../../../base/sources.ts";
import { isTypeQualifier, isWord, Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute } from "../../../ir/tree.ts";
import {
  ERROR,
  haveSameSpace,
  Qual,
  spaceName,
  spaceOf,
  subSpace,
  subSpaceOf,
  TypeKind,
  type Type,
} from "../../../ir/types.ts";
import { attributes } from "./attributes.ts";
import type { Parser } from "./parser.ts";

const QUALIFIERS = new Map<Tok, Qual>([
  [Tok.Const, Qual.Const],
  [Tok.Volatile, Qual.Volatile],
  [Tok.Restrict, Qual.Restrict],
  [Tok.Private, Qual.Private],
  [Tok.Global, Qual.Global],
  [Tok.Constant, Qual.Constant],
  [Tok.Local, Qual.Local],
  [Tok.Generic, Qual.Generic],
]);

export const qualifierOf = (kind: Tok): Qual => QUALIFIERS.get(kind) ?? Qual.None;

/** Reads one. `earlier` is any that the same specifiers have had. */
export function accessQualifier(p: Parser, earlier: string | undefined): string {
  const { kind } = p;
  const at = p.advance();
  if (earlier) p.sema.error("declaration", at, "a type can have only one access qualifier");
  return kind === Tok.ReadOnly ? "read_only" : kind === Tok.WriteOnly ? "write_only" : "read_write";
}

export function mergeQualifiers(p: Parser, quals: Qual, added: Qual, at: Location): Qual {
  if (!spaceOf(quals) || !spaceOf(added) || haveSameSpace(quals, added)) return quals | added;
  p.sema.error(
    "declaration",
    at,
    `a type cannot be in both the ${spaceName(quals)} and the ${spaceName(added)} address space`,
  );
  return quals;
}

/** A space that the spec declares is a keyword only before a word or a star, since programs may use its name. */
export function namesSubSpace(p: Parser, ahead: number): boolean {
  const { text } = p.peek(ahead);
  if (!p.sema.environment.spec.addressSpaces.has(text) || p.declares(text)) return false;
  const { kind } = p.peek(ahead + 1);
  return kind === Tok.Star || (isWord(kind) && kind !== Tok.Attribute);
}

export const seesQualifier = (p: Parser): boolean =>
  p.kind === Tok.Identifier ? namesSubSpace(p, 0) : isTypeQualifier(p.kind);

/** Reads attributes among qualifiers. Those that spell an address space go into `quals`. */
export function qualifyingAttributes(p: Parser, holder: { attributes: readonly Attribute[] }, quals: Qual): Qual {
  const all = attributes(p, holder.attributes);
  holder.attributes = all.filter(({ row }) => row.effect !== "address_space");
  for (const { name, row, at } of all) {
    const space = row.effect === "address_space" && p.sema.environment.spec.spaceOfAttribute(name);
    if (!space) continue;
    p.sema.notices.withdraw(at);
    quals = mergeQualifiers(p, quals, subSpace(space), at);
  }
  return quals;
}

/** Reads one qualifier and adds it to `quals`. */
export function qualifier(p: Parser, quals: Qual): Qual {
  const { kind, atom } = p;
  const at = p.advance();
  if (kind === Tok.Identifier) {
    const space = p.sema.specTypes.space(atom.text);
    p.sema.require(subSpaceOf(space)?.gate, at, `the ${atom.text} address space`);
    return mergeQualifiers(p, quals, space, at);
  }
  if (kind === Tok.Generic) p.sema.requireConstruct("generic_address_space", at, "the generic address space");
  return mergeQualifiers(p, quals, qualifierOf(kind), at);
}

/** `pipe` is a keyword only before a type, since programs for OpenCL C 1.x may use the name. */
export const startsPipe = (p: Parser, ahead: number): boolean =>
  isWord(p.peek(ahead + 1).kind) && p.peek(ahead + 1).kind !== Tok.Attribute && !p.declares("pipe");

export function pipeOf({ sema }: Parser, packet: Type, at: Location): Type {
  if (!sema.requireConstruct("pipes", at, "a pipe") || packet === ERROR) return ERROR;
  const isData = packet.size >= 0 && packet.kind !== TypeKind.Opaque && packet.kind !== TypeKind.Block;
  return isData
    ? sema.specTypes.pipe(packet)
    : sema.error("declaration", at, `a pipe cannot carry ${quoted(packet)}`).type;
}

export function withAccess({ sema }: Parser, type: Type, access: string, at: Location): Type {
  if (type === ERROR) return type;
  if (type.kind !== TypeKind.Opaque || type.row.access?.[access] === undefined) {
    return sema.error(
      "declaration",
      at,
      `${type.kind === TypeKind.Opaque ? `'${type.name}'` : quoted(type)} cannot be ${access}`,
    ).type;
  }
  // read_only is also what a type has by default, so any access can replace it.
  if (type.access !== access && type.access !== ACCESS_QUALIFIERS[0])
    return sema.error("declaration", at, "a type can have only one access qualifier").type;
  sema.require(type.row.access[access], at, `type '${access} ${type.name}'`);
  return sema.specTypes.withAccess(type, access);
}
