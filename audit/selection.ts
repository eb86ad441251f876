// The name filter.

import { qualifiedName } from "../generator/model/catalog.ts";
import type { Group } from "./groups.ts";

/** Each pattern is a whole name, in which `*` stands for any text. With none, everything is selected. */
export class Selection {
  private readonly expressions: readonly RegExp[];

  constructor(readonly patterns: readonly string[]) {
    this.expressions = patterns.map((pattern) => {
      const literals = pattern.split(/\*+/).map((text) => text.replace(/\W/g, "\\$&"));
      return new RegExp(`^${literals.join(".*")}$`);
    });
  }

  has(name: string): boolean {
    return this.patterns.length === 0 || this.expressions.some((expression) => expression.test(name));
  }

  /** The patterns that match none of the names. */
  strays(names: readonly string[]): string[] {
    return this.patterns.filter((_, index) => !names.some((name) => this.expressions[index].test(name)));
  }

  /** A selected group stays whole, as do those of a selected dialect, and any other keeps its selected builtins. */
  narrow(groups: readonly Group[]): Group[] {
    return groups.flatMap((group) => {
      if (this.has(group.name) || (group.kind === "dialect" && this.has(group.name.split("/")[0]))) return group;
      const items = group.items.filter((item) => this.has(item.overload.name) || this.has(qualifiedName(item)));
      const extras = group.extras.filter(({ name }) => this.has(name));
      const { kind, name, summary, counts } = group;
      return items.length + extras.length > 0 ? { kind, name, summary, items, extras, counts } : [];
    });
  }
}
