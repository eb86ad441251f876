// A program names few of the declarations in the dialect's own headers, so each waits until its name is looked up.
// A program's own declarations never wait, since their faults must be found whether or not anything uses them.

import { Tok } from "../../../base/tokens.ts";
import { SHIPPED } from "../../../preprocess/includes.ts";
import type { Cxx } from "../context.ts";
import { Access, friendName, type Class } from "../model/class.ts";
import { ASSIGNMENT } from "../model/function.ts";
import { friendKey } from "../model/unread.ts";
import { befriend } from "../sema/access.ts";
import { declaration } from "./declarations.ts";
import { usingDeclaration } from "./namespaces.ts";
import { skim, type Skimmed } from "./skim.ts";
import { tolerantly } from "./tolerance.ts";

/** Passes over the declaration at the cursor, if it can wait. */
export function postpone(c: Cxx): boolean {
  if (!mayWait(c)) return false;
  if (c.sees(Tok.Using) && postponeUsings(c)) return true;
  const skimmed = skim(c, c.position);
  if (!skimmed) return false;

  noteTemplate(c, skimmed);
  readWhenNamed(c, skimmed.name, c.position, skimmed.end, () => tolerantly(c, () => declaration(c, [])));
  c.seek(skimmed.end);
  return true;
}

/** The same for a public function of a class that has no bearing on what kind of class that is. `read` reads one. */
export function postponeMember(c: Cxx, owner: Class, read: () => void): boolean {
  if (owner.access !== Access.Public || owner.dynamism || c.body || !mayWait(c)) return false;
  const skimmed = skim(c, c.position);
  if (skimmed?.of !== "function" || skimmed.name === owner.name || skimmed.name === ASSIGNMENT) return false;
  const { name, isFriend, end } = skimmed;
  // A friend may define what its namespace has declared, which is then found without the class.
  if (isFriend && owner.home.namespace.names.has(name)) return false;

  if (isFriend) befriend(owner, friendName(name));
  else owner.noteAccess(name);
  noteTemplate(c, skimmed);
  readWhenNamed(c, isFriend ? friendKey(name) : name, c.position, end, () => {
    const { access } = owner;
    owner.access = Access.Public;
    read();
    owner.access = access;
  });
  c.seek(end);
  return true;
}

const mayWait = (c: Cxx): boolean => c.sema.diagnostics.sources.fileAt(c.at).name.startsWith(SHIPPED);

/** In the two lists that are consulted without any lookup. */
function noteTemplate(c: Cxx, { name, of, afterHeader, end }: Skimmed): void {
  if (afterHeader === undefined) return;
  c.templateNames.add(name);
  const isGuide = c.textAt(afterHeader) === name;
  if (of !== "other" && !isGuide) c.launches.declared(name, afterHeader, end, of === "class");
}

/** Each name of a list waits by itself. */
function postponeUsings(c: Cxx): boolean {
  const items: { start: number; end: number }[] = [];
  for (let end = c.position; c.kindAt(end) !== Tok.Semicolon;) {
    const start = ++end;
    while (c.kindAt(end) === Tok.Identifier || c.kindAt(end) === Tok.ColonColon) end++;
    const isLast = c.kindAt(end) === Tok.Semicolon;
    if (c.kindAt(end - 2) !== Tok.ColonColon || !(isLast || c.kindAt(end) === Tok.Comma)) return false;
    items.push({ start, end });
  }
  const read = (): unknown => tolerantly(c, () => usingDeclaration(c));
  items.forEach(({ start, end }) => readWhenNamed(c, c.textAt(end - 1), start, end, read));
  c.seek(items[items.length - 1].end + 1);
  return true;
}

function readWhenNamed(c: Cxx, name: string, position: number, end: number, read: () => unknown): void {
  const { scope, isExternC } = c;
  c.unread.add(scope, name, position, () =>
    c.instantiate({ position, scope }, undefined, () => {
      c.isExternC = isExternC;
      read();
      if (c.position > end) throw new RangeError(`the declaration of '${name}' goes on past where its shape ends`);
    }),
  );
}
