// The one walk over a kernel's parameter. It finds the special objects in it, and whatever cannot be passed at all.

import type { Location } from "../../../base/sources.ts";
import { withEffect } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted, spell } from "../../../ir/spell.ts";
import type { Expr, Subobject } from "../../../ir/tree.ts";
import { innermostElement, TypeKind, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { isReference } from "../model/types.ts";
import { elementAt } from "../sema/special-members.ts";
import { subobject } from "../sema/values.ts";

export interface Special extends Subobject {
  readonly object: Expr;
}

interface Surroundings {
  /** The union that it is in, if any. */
  readonly union?: Type;
  /** Whether a class around it answers for how it is copied. */
  readonly isVouchedFor?: boolean;
}

export class SubobjectWalk {
  /** Depth first, bases before fields, and a special object after those inside it. */
  readonly specials: Special[] = [];
  isValid = true;

  constructor(
    private readonly c: Cxx,
    /** Whether the program says that a class can be copied as bytes, whatever its constructors. */
    private readonly isOptedIn: (type: Type) => boolean,
  ) {}

  visit(place: Special, at: Location, around: Surroundings = {}): void {
    const { c } = this;
    const { type, object, path, offset } = place;
    if (isReference(type)) return this.reject(place, at, "is a reference, which cannot be passed to a kernel");
    const owner = classOf(innermostElement(type));
    if (!owner) return;
    if (type.kind === TypeKind.Array) {
      // Elements are alike, so if the first has nothing special then none has.
      for (let i = 0, found = -1; i < type.length && this.isValid && this.specials.length > found; i++) {
        found = this.specials.length;
        const element = elementAt(c, object, fold.constant(c.types.ptrdiff, BigInt(i), at));
        this.visit(
          {
            ...place,
            type: type.element,
            object: element,
            path: `${path}[${i}]`,
            offset: offset + i * type.element.size,
          },
          at,
          around,
        );
      }
      return;
    }
    const isSpecial = withEffect(owner.attributes, "special_parameter") !== undefined;
    const isVouchedFor = around.isVouchedFor || isSpecial || (!owner.isTriviallyCopyable && this.isOptedIn(type));
    if (isSpecial && around.union)
      this.reject(place, at, `is special, so it cannot be inside the union ${quoted(around.union)}`);
    if (!isVouchedFor && owner.copiesItself) this.reject(place, at, "is not trivially copyable");

    for (const member of owner.members) {
      const step = member.isBase ? `.(base ${spell(member.type)})` : member.name ? `.${member.name}` : "";
      const part = {
        ...place,
        type: member.type,
        object: subobject(c, object, member),
        path: path + step,
        offset: offset + member.offset,
      };
      this.visit(part, member.at, { union: around.union ?? (owner.type.isUnion ? type : undefined), isVouchedFor });
    }
    if (isSpecial) this.specials.push(place);
  }

  private reject({ path, type }: Special, at: Location, why: string): void {
    this.isValid = false;
    this.c.error("type", at, `kernel argument '${path}' of type ${quoted(type)} ${why}`);
  }
}
