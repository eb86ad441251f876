// The rules for declaration specifiers that C and C++ have in common (C99 6.7; C++17 10.1).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { innermostElement, integerType, Qual, TypeKind, type Qualified, type Type } from "../../../ir/types.ts";
import type { Parser } from "./parser.ts";

/** The type that `char`, `short`, `int`, `long`, `signed` and `unsigned` make. `long long` is as wide as `long`. */
export function integerFrom(p: Parser, words: readonly Tok[], at: Location): Type {
  let chars = 0,
    shorts = 0,
    ints = 0,
    longs = 0,
    signs = 0;
  for (let i = 0; i < words.length; i++) {
    if (words[i] === Tok.Int) ints++;
    else if (words[i] === Tok.Char) chars++;
    else if (words[i] === Tok.Short) shorts++;
    else if (words[i] === Tok.Long) longs++;
    else signs++;
  }
  if (chars + shorts + longs / 2 > 1 || ints + chars > 1 || signs > 1) return refuseTypeWords(p, at);
  return integerType(chars ? 8 : shorts ? 16 : longs ? 64 : 32, !words.includes(Tok.Unsigned));
}

export const refuseTypeWords = ({ sema }: Parser, at: Location): Type =>
  sema.error("declaration", at, "these type specifiers do not go together").type;

/** At a keyword that starts a type, when the specifiers have one already. */
export const refuseSecondType = (p: Parser): never =>
  p.fail(`'${p.atom.text}' cannot be combined with the type before it`);

/** The specifiers of which a declaration can have only one. */
export const isStorageClass = (kind: Tok): boolean =>
  kind === Tok.Typedef || kind === Tok.Extern || kind === Tok.Static || kind === Tok.Register || kind === Tok.Mutable;

/**
 * Checks the word at the cursor, such as `static` or `inline`. `storage` is the storage class before it, or End.
 * Only a declaration can have such words: a type name, a parameter and a member of a C struct cannot.
 */
export function checkStorageWord(p: Parser, storage: Tok, isAllowed: boolean): boolean {
  const { sema, kind, atom, at } = p;
  const clashes = isStorageClass(kind) && storage !== Tok.End && storage !== kind;
  if (!isAllowed) sema.error("declaration", at, `'${atom.text}' is not allowed here`);
  else if (clashes) sema.error("declaration", at, "a declaration can have only one storage class");
  return isAllowed && !clashes;
}

export function checkRestrict({ sema }: Parser, type: Type, quals: Qual, at: Location): void {
  if (!(quals & Qual.Restrict)) return;
  const { kind } = innermostElement(type);
  if (kind !== TypeKind.Pointer && kind !== TypeKind.Error && kind !== TypeKind.Dependent)
    sema.error("declaration", at, `restrict applies only to pointers, not to ${quoted(type)}`);
}

// typeof: '__typeof__' '(' (type-name | expression) ')'
export function typeOf(p: Parser): Qualified {
  p.advance();
  return p.inParentheses(() =>
    p.seesTypeName() ? p.typeName() : p.typeOfOperand(p.unevaluated(() => p.expression())),
  );
}
