import type { Location } from "../../../base/sources.ts";
import type { Attribute, Constant, FunctionDecl, Variable } from "../../../ir/tree.ts";
import type { Qualified, Type } from "../../../ir/types.ts";

export interface Typedef extends Qualified {
  readonly is: "typedef";
  readonly attributes: readonly Attribute[];
  readonly at: Location;
}

export interface Enumerator {
  readonly is: "enumerator";
  readonly attributes: readonly Attribute[];
  readonly constant: Constant;
  readonly at: Location;
}

/** More than one only if they are overloadable. */
export interface Functions {
  readonly is: "functions";
  readonly overloads: FunctionDecl[];
  readonly at: Location;
}

export type Entity = Variable | Typedef | Enumerator | Functions;

export interface Tag {
  readonly keyword: string;
  type: Type;
  isDefined: boolean;
  readonly at: Location;
}

/** Holds only what the code at hand declares. The spec is asked when no scope has a name. */
export class Scope {
  names: Map<string, Entity> | undefined = undefined;
  tags: Map<string, Tag> | undefined = undefined;

  constructor(readonly parent?: Scope) {}

  declare(name: string, entity: Entity): void {
    (this.names ??= new Map()).set(name, entity);
  }

  declareTag(name: string, tag: Tag): void {
    (this.tags ??= new Map()).set(name, tag);
  }

  find(name: string): Entity | undefined {
    return this.names?.get(name) ?? this.parent?.find(name);
  }

  findTag(name: string): Tag | undefined {
    return this.tags?.get(name) ?? this.parent?.findTag(name);
  }

  visibleNames(): string[] {
    return [...(this.names?.keys() ?? []), ...(this.parent?.visibleNames() ?? [])];
  }
}
