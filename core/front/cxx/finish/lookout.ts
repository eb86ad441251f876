// The names in sight from one token of C++. Each remembers where it became visible, so they can be looked up at the end.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { spell } from "../../../ir/spell.ts";
import { ExprKind } from "../../../ir/tree.ts";
import { Qual, type Qualified } from "../../../ir/types.ts";
import { declare, functionSighting, Lookout, type Sighting } from "../../shared/lookout.ts";
import type { Cxx } from "../context.ts";
import { Access, classOf, type Class } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Entity, Scope } from "../model/scope.ts";
import { scopePrefix } from "../model/spell.ts";
import { patternOf } from "../model/template.ts";
import { referent } from "../model/types.ts";
import { findIn, findName } from "../sema/lookup.ts";

export class CxxLookout extends Lookout<Cxx> {
  private scope: Scope | undefined;

  override get isConfined(): boolean {
    const qualifier = this.parser.watchedQualifier;
    return this.selectsMember || (this.previous === Tok.ColonColon && qualifier !== this.parser.global);
  }

  /** A body is skipped before it is read, and only the reading enters its scopes. */
  passes(): void {
    const { scope, sema } = this.parser;
    if (this.scope && around(scope).length <= around(this.scope).length) return;
    this.scope = scope;
    this.targetFeatures = sema.environment.configuration.targetFeatures;
  }

  protected lookUp(name: string): Sighting[] {
    const { parser: c, holder } = this;
    if (this.isConfined && !holder) return [];
    c.scope = this.scope ?? c.global;
    c.seek(c.watched);
    const entity = holder ? findIn(c, holder, name) : (this.declaredHere(name) ?? findName(c, name));
    return entity ? this.describe(name, entity) : [];
  }

  protected names(): string[] {
    const { holder, scope = this.parser.global } = this;
    const isInReach = (owner: Scope, name: string): boolean =>
      !owner.class ||
      isPublic(owner.class, name) ||
      (!holder?.class && !!scope.enclosingClass) ||
      owner.encloses(scope);
    // No class can follow a dot.
    const namesIn = ({ names, tags }: Scope): string[] => [
      ...names.keys(),
      ...((!this.selectsMember && tags?.keys()) || []),
    ];
    return this.searched()
      .flatMap((one) => namesIn(one).filter((name) => isInReach(one, name)))
      .filter((name) => /^\w+$/.test(name));
  }

  /** The class or namespace that the name has to be in. */
  private get holder(): Scope | undefined {
    if (this.selectsMember) return this.object && classOf(this.object)?.scope;
    return this.previous === Tok.ColonColon ? this.parser.watchedQualifier : undefined;
  }

  /** With their bases, and the namespaces that they use. */
  private searched(): Scope[] {
    const scopes = new Set(this.holder ? [this.holder] : around(this.scope ?? this.parser.global));
    for (const scope of scopes) {
      for (const { type } of scope.class?.bases ?? []) scopes.add((classOf(type) as Class).scope);
      for (const used of scope.usings) scopes.add(used.scope);
    }
    return [...scopes];
  }

  /** A variable is visible only from the end of its declarator. */
  private declaredHere(name: string): Entity | undefined {
    const entity = this.scope?.home.names.get(name)?.entity;
    return entity?.is === "variable" && entity.at === this.at ? entity : undefined;
  }

  private describe(name: string, entity: Entity): Sighting[] {
    switch (entity.is) {
      case "variable": {
        const declared = entity.isPassedByAddress ? referent(entity) : entity;
        return [{ name, kind: "variable", declaration: declare(withoutSpace(declared), name), at: entity.at }];
      }
      case "member": {
        const field = entity.path[entity.path.length - 1];
        return [{ name, kind: "member", declaration: declare(withoutSpace(field), name), at: field.at }];
      }
      case "functions": {
        const own = entity.functions.map((callable) => ofFunction(name, patternOf(callable)));
        return entity.builtin ? [...own, { name, kind: "function", specName: entity.builtin }] : own;
      }
      case "type": {
        const owner = classOf(entity.type);
        if (owner?.name === name) return [{ name, kind: "type", declaration: spell(entity.type), at: owner.at }];
        const declaration = `using ${name} = ${spell(entity.type, entity.quals)}`;
        return [{ name, kind: "type", declaration, at: this.placeOf(name, entity) }];
      }
      case "template": {
        const parameters = entity.parameters.map((one) => one.name + (one.isPack ? "..." : ""));
        const declaration = `${scopePrefix(entity.home)}${name}<${parameters.join(", ")}>`;
        return [{ name, kind: entity.of === "variable" ? "variable" : "type", declaration, at: entity.at }];
      }
      case "value": {
        const { value } = entity;
        const declaration = `${spell(value.type)} ${name}${value.kind === ExprKind.Constant ? ` = ${value.value}` : ""}`;
        return [{ name, kind: "constant", declaration, at: this.placeOf(name, entity) ?? value.at }];
      }
      case "namespace":
        return [{ name, kind: "namespace", declaration: `namespace ${name}`, at: this.placeOf(name, entity) }];
      default:
        return [{ name, kind: "variable" }];
    }
  }

  /** For what keeps no place of its own: the last mention before it became visible. */
  private placeOf(name: string, entity: Entity): Location | undefined {
    const { parser: c } = this;
    const bindings = this.searched().flatMap(({ names, tags }) => [names.get(name), tags?.get(name)]);
    for (let position = bindings.find((one) => one?.entity === entity)?.position ?? 0; position > 0; position--)
      if (c.textAt(position) === name) return c.locationAt(position);
    return undefined;
  }
}

const around = (scope: Scope | undefined): Scope[] => (scope ? [scope, ...around(scope.parent)] : []);

const withoutSpace = ({ type, quals }: Qualified): Qualified => ({ type, quals: quals & ~Qual.Space });

function isPublic({ scope, accessOfName }: Class, name: string): boolean {
  const entity = scope.names.get(name)?.entity;
  return entity?.is === "functions"
    ? entity.functions.some((callable) => patternOf(callable).access === Access.Public)
    : accessOfName.get(name) === Access.Public;
}

function ofFunction(name: string, { at, result, signature, definition }: Func): Sighting {
  const { parameters } = definition?.signature ?? signature;
  const list = parameters.map((one) => declare(withoutSpace(one), one.name) + (one.isExpansion ? "..." : ""));
  return functionSighting({ name, at, result: result.type }, signature.isVariadic ? [...list, "..."] : list);
}
