// A shipped header's text from one directive to the next, as the build has preprocessed it. The directives are left to
// each compile, and a passage is used only where its names mean what they meant in the build.

export interface Passage {
  /** Offsets in the header. */
  readonly start: number;
  readonly end: number;
  /** Its atoms are numbered on from the fixed ones, through these three lists. */
  readonly macros: readonly (readonly [name: string, definition: string])[];
  readonly words: readonly string[];
  readonly literals: readonly (readonly [text: string, kind: number])[];
  /** For each use of a macro, its index in `macros` and its site. Locations are as if this were all of the source. */
  readonly expansions: readonly number[];
  /** For each call of a macro, its site and its end. */
  readonly macroCalls: readonly number[];
  /** Each token followed by its location. */
  readonly tokens: ArrayLike<number>;
}

export const headerKey = (dialect: string, fileName: string): string => `${dialect} ${fileName}`;
