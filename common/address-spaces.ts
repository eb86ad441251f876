// Address spaces that the spec declares. Each is a part of a standard one, and follows all of that one's rules.

import type { Gate } from "./gate.ts";

export interface AddressSpaceRow {
  readonly name: string;
  readonly within: string;
  readonly storageClass: number;
  /** The opcodes that convert a pointer to and from one to the standard space. */
  readonly toParent: number;
  readonly fromParent: number;
  /** In mangled names. */
  readonly number: number;
  readonly attribute?: string;
  readonly gate: Gate;
}
