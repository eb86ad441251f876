// What a name means in an expression (C99 6.5.1).

import type { Location } from "../../../base/sources.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { relocated } from "../../../ir/fold.ts";
import { variableExpr, type Expr } from "../../../ir/tree.ts";
import { checkDeprecation } from "../../shared/sema/attributes.ts";
import { refuseTypeAsValue, specName } from "../../shared/sema/primaries.ts";
import type { Entity } from "../../shared/sema/scope.ts";
import type { Sema } from "../../shared/sema/sema.ts";
import { capture } from "./blocks.ts";
import { functionDesignator } from "./function-values.ts";

/** A name that is not being called. `entity` is what the program's scopes have for it. */
export function identifier(s: Sema, name: string, entity: Entity | undefined, at: Location): Expr {
  if (!entity) return specName(s, name, at);
  if (entity.is === "variable") {
    if (entity.attributes.length > 0) checkDeprecation(s, name, entity.attributes, at);
    const isOuter = entity.owner !== s.function?.declaration && entity.owner !== undefined && !hasStaticStorage(entity);
    return isOuter && !s.isUnevaluated ? capture(s, entity, at) : variableExpr(entity, at);
  }
  if (entity.is === "enumerator") {
    checkDeprecation(s, name, entity.attributes, at);
    return relocated(entity.constant, at);
  }
  return entity.is === "typedef" ? refuseTypeAsValue(s, name, at) : functionDesignator(s, name, entity, at);
}
