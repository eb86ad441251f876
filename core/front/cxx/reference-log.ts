// Tells an observer what each declaration and body declares and names. A plain compile has no observer, and keeps no log.

import type { ReadingObserver } from "../shared/front-end.ts";
import type { Cxx } from "./context.ts";
import { Func } from "./model/function.ts";
import type { Entity } from "./model/scope.ts";
import { functionName } from "./model/spell.ts";

export class ReferenceLog {
  private readonly mentions = new Set<object>();
  private readonly known = new Set<object>();
  private declarationsSeen = 0;

  constructor(
    private readonly c: Cxx,
    private readonly observer: ReadingObserver,
  ) {
    observer.begin?.(c.sema);
  }

  mention(entity: Entity | undefined): void {
    if (entity) this.mentions.add(entity);
  }

  /** After a declaration in the namespace at hand. */
  endDeclaration(): void {
    const { names, tags = [] } = this.c.scope;
    const fresh = [...names, ...tags].filter(([, { entity }]) => !this.known.has(entity));
    for (const [, { entity }] of fresh) this.known.add(entity);
    const functions = this.c.declarations.slice(this.declarationsSeen).map(({ func }) => func);
    // A call says which overload counts.
    const others = fresh.map(([, { entity }]) => entity).filter(({ is }) => is !== "functions");
    this.end(fresh.at(-1)?.[0] ?? "", [...functions, ...others]);
  }

  endBody(func: Func): void {
    this.mentions.add(func.template?.pattern ?? func);
    this.end(functionName(func), []);
  }

  private end(name: string, declares: readonly object[]): void {
    const { functionOf, declarations } = this.c;
    this.observer.endDeclaration({ name, declares, mentions: [...this.mentions], functions: [...functionOf.keys()] });
    this.mentions.clear();
    this.declarationsSeen = declarations.length;
  }
}
