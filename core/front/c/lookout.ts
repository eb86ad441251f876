// The names in sight from one token of OpenCL C.

import type { Location } from "../../base/sources.ts";
import { isTagKeyword } from "../../base/tokens.ts";
import { spell } from "../../ir/spell.ts";
import type { FunctionDecl } from "../../ir/tree.ts";
import { TypeKind, type Field, type Type } from "../../ir/types.ts";
import { declare, functionSighting, Lookout, type Sighting } from "../shared/lookout.ts";
import type { Entity, Scope, Tag } from "../shared/sema/scope.ts";

/** A scope keeps its names in order, so a count of them tells those that came before the token. */
interface Level {
  readonly scope: Scope;
  readonly names: number;
  readonly tags: number;
}

export class CLookout extends Lookout {
  private levels: Level[] | undefined;
  private visible: Map<string, Sighting[]> | undefined;

  override get isConfined(): boolean {
    return this.selectsMember || isTagKeyword(this.previous);
  }

  /** A second visit is that of the recovery from an error, which has left the token's scope. */
  passes(): void {
    if (this.levels) return;
    this.levels = levelsOf(this.parser.sema.scope);
    this.targetFeatures = this.parser.sema.environment.configuration.targetFeatures;
  }

  protected lookUp(name: string): Sighting[] {
    return this.sightings().get(name) ?? [];
  }

  protected names(): Iterable<string> {
    return this.sightings().keys();
  }

  private sightings(): Map<string, Sighting[]> {
    if (this.visible) return this.visible;
    const visible = (this.visible = new Map<string, Sighting[]>());
    for (const found of this.selectsMember ? fieldsOf(this.object).map(ofField) : this.inScopes())
      if (!visible.has(found[0].name)) visible.set(found[0].name, found);
    return visible;
  }

  private inScopes(): Sighting[][] {
    const before = <Item extends { at: Location }>(
      all: Map<string, Item> | undefined,
      count: number,
    ): [string, Item][] => [...(all ?? [])].filter(([, { at }], index) => index < count || at === this.at);
    return (this.levels ?? levelsOf(this.parser.sema.scope)).flatMap(({ scope, names, tags }) =>
      isTagKeyword(this.previous)
        ? before(scope.tags, tags).map(([name, tag]) => ofTag(name, tag))
        : before(scope.names, names).map(([name, entity]) => ofEntity(name, entity)),
    );
  }
}

const levelsOf = (scope: Scope | undefined): Level[] =>
  scope ? [{ scope, names: scope.names?.size ?? 0, tags: scope.tags?.size ?? 0 }, ...levelsOf(scope.parent)] : [];

/** With those of its anonymous members. */
const fieldsOf = (type: Type | undefined): Field[] =>
  type?.kind === TypeKind.Record
    ? type.fields.flatMap((field) => (field.name === undefined ? fieldsOf(field.type) : field))
    : [];

function ofField(field: Field): Sighting[] {
  const { name = "", at } = field;
  return [{ name, kind: "member", declaration: declare(field, name), at }];
}

const ofTag = (name: string, { keyword, at }: Tag): Sighting[] => [
  { name, kind: "type", declaration: `${keyword} ${name}`, at },
];

function ofEntity(name: string, entity: Entity): Sighting[] {
  const { at } = entity;
  switch (entity.is) {
    case "variable":
      return [{ name, kind: "variable", declaration: declare(entity, name), at }];
    case "enumerator":
      return [{ name, kind: "constant", declaration: `${name} = ${entity.constant.value}`, at }];
    case "typedef": {
      const { type } = entity;
      const isOwnName = type.kind === TypeKind.Record && type.alias === name;
      const written = isOwnName ? `${type.isUnion ? "union" : "struct"} {…} ${name}` : declare(entity, name);
      return [{ name, kind: "type", declaration: `typedef ${written}`, at }];
    }
    case "functions":
      return entity.overloads.map(ofFunction);
  }
}

function ofFunction({ name, at, type, parameters, isKernel }: FunctionDecl): Sighting {
  const list = type.parameters.map((one, i) =>
    parameters[i] ? declare(parameters[i], parameters[i].name) : spell(one),
  );
  return functionSighting({ name, at, result: type.result, isKernel }, list);
}
