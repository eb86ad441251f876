// What the `tables.cjs` of `clspec generate --out` exports, and which builds can load it.

import type { Tables } from "./tables.ts";

export const LAYER_FILE = "tables.cjs";

/** Tables of one format load in every later build, so a row may gain optional fields, and must keep those it has. */
export const LAYER_FORMAT = 1;

export interface Layer {
  readonly tables: Tables;
  /** The build that made it. */
  readonly digest: string;
  /** 1 if absent. */
  readonly format?: number;
  /** Whether it is the built-in spec itself, as opposed to files on top of it. */
  readonly isWhole?: boolean;
}

export const isReadableLayer = ({ tables, format = 1 }: Partial<Layer>): boolean =>
  format === LAYER_FORMAT && tables !== undefined;
