// Declarations that wait to be read until something asks for their name.
//
// Nothing can tell that from their having been read in turn. Once a name has been asked for, all its declarations up to
// the present have been read, in order. While one in a namespace is being read, the present is where it stands. A class
// is defined at one moment, so its members are all in the past.

import type { Binding, Scope } from "./scope.ts";

interface Declaration {
  readonly position: number;
  readonly read: () => void;
}

/** What a friend waits under in its class, where it is no member. */
export const friendKey = (name: string): string => `friend ${name}`;

export class Unread {
  private present = Infinity;
  /** For each scope and name. */
  private readonly queues = new Map<Scope, Map<string, Declaration[]>>();
  /** Those that were asked for in the past, and go on from there. */
  private readonly unfinished = new Set<Declaration[]>();

  /** `read` may add to this name in this scope, and to no other. */
  add(scope: Scope, name: string, position: number, read: () => void): void {
    const queues = this.queues.get(scope) ?? this.watch(scope);
    const queue = queues.get(name);
    if (queue?.length) queue.push({ position, read });
    else if (scope.names.has(name) || scope.tags?.has(name)) read();
    else queues.set(name, [{ position, read }]);
  }

  ask(scope: Scope, name: string): void {
    const queue = this.queues.get(scope)?.get(name);
    if (!queue?.length) return;
    if (scope.class) queue.splice(0).forEach(({ read }) => read());
    else this.catchUp(queue);
  }

  private watch(scope: Scope): Map<string, Declaration[]> {
    const queues = new Map<string, Declaration[]>();
    const ask = (name: string): void => this.ask(scope, name);
    this.queues.set(scope, queues);
    scope.names = new WatchedNames(scope.names, ask, queues);
    scope.tags = new WatchedNames(scope.tags, ask, queues);
    return queues;
  }

  private catchUp(queue: Declaration[]): void {
    const { present, unfinished } = this;
    while (queue.length > 0 && queue[0].position < present) {
      const { position, read } = queue.shift() as Declaration;
      this.present = position;
      read();
      this.present = present;
      unfinished.forEach((other) => this.catchUp(other));
    }
    if (queue.length > 0) unfinished.add(queue);
    else unfinished.delete(queue);
  }
}

/** A scope's table, which says each name that it is asked for before it answers. */
class WatchedNames extends Map<string, Binding> {
  constructor(
    known: ReadonlyMap<string, Binding> | undefined,
    private readonly ask: (name: string) => void,
    private readonly waiting: ReadonlyMap<string, unknown>,
  ) {
    super();
    known?.forEach((binding, name) => super.set(name, binding));
  }

  override get(name: string): Binding | undefined {
    this.ask(name);
    return super.get(name);
  }

  override has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  override set(name: string, binding: Binding): this {
    this.ask(name);
    return super.set(name, binding);
  }

  /** Listing the names reads nothing. */
  override keys(): MapIterator<string> {
    const waiting = [...this.waiting.keys()].filter((name) => !name.startsWith(friendKey("")));
    return new Set([...waiting, ...super.keys()]).keys();
  }

  override values(): MapIterator<Binding> {
    this.askAll();
    return super.values();
  }

  override [Symbol.iterator](): MapIterator<[string, Binding]> {
    this.askAll();
    return super.entries();
  }

  private askAll(): void {
    for (const name of this.waiting.keys()) this.ask(name);
  }
}
