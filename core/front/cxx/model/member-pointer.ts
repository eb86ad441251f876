// Pointers to members, as integers of the sizes that the Itanium ABI gives them.
//
// One to data is the member's offset, and null is -1. One to a method has in its high half what to add to `this`. Its
// low half is not an address, which a device may lack, but the method's number, and null is 0.

import { spell } from "../../../ir/spell.ts";
import { enumType, INT128, LONG, TypeKind, type Qualified, type ScalarType, type Type } from "../../../ir/types.ts";
import type { Func } from "./function.ts";

export interface MemberPointer {
  readonly owner: Type;
  readonly member: Qualified;
  /** Every method whose address has been taken. Each one's number is one more than its index. */
  readonly methods: readonly Func[];
}

export const memberPointerOf = (type: Type): MemberPointer | undefined =>
  (type as ScalarType & { memberPointer?: MemberPointer }).memberPointer;

export const pointsToMethod = (type: Type): boolean => memberPointerOf(type)?.member.type.kind === TypeKind.Function;

/** Calls whichever method a pointer stands for. It is itself a method, whose first argument is that pointer. */
export interface Dispatcher {
  readonly func: Func;
  /** Takes in one more method, if a pointer of its type could stand for it. */
  offer(method: Func): void;
}

export class MemberPointers {
  readonly methods: Func[] = [];
  /** Those whose addresses the device may come to hold. */
  readonly targets = new Set<Func>();
  readonly dispatchers = new Map<string, Dispatcher>();
  private readonly types = new Map<string, ScalarType>();

  type(owner: Type, member: Qualified): ScalarType {
    const key = `${owner.id} ${member.type.id} ${member.quals}`;
    let type = this.types.get(key);
    if (!type) {
      const isMethod = member.type.kind === TypeKind.Function;
      const prefix = `${spell(owner)}::*`;
      const inner = isMethod || member.type.kind === TypeKind.Array ? `(${prefix})` : prefix;
      const memberPointer: MemberPointer = { owner, member, methods: this.methods };
      const integer = enumType(spell(member.type, member.quals, inner), isMethod ? INT128 : LONG);
      type = Object.assign(integer, { memberPointer, align: LONG.align }, isMethod ? {} : { nullValue: -1n });
      this.types.set(key, type);
    }
    return type;
  }

  numberOf(method: Func): bigint {
    return BigInt(this.methods.indexOf(method) + 1 || this.methods.push(method));
  }
}
