// What a C header declares, with types spelled as the spec spells them.

export interface Prototype {
  readonly name: string;
  readonly result: string;
  /** A name is empty where the header gives none. */
  readonly parameters: readonly { readonly name: string; readonly type: string }[];
  /** The names of those that it has, but for the one that allows overloads. */
  readonly attributes: readonly string[];
  readonly hasBody: boolean;
  readonly isVariadic: boolean;
  readonly file: string;
  readonly line: number;
}

export interface HeaderContents {
  readonly prototypes: readonly Prototype[];
  /** By name, with the parameters if there are any, as in "F(x)". */
  readonly macros: Readonly<Record<string, string>>;
  /** The members of each struct that a typedef names. */
  readonly structs: Readonly<Record<string, string>>;
  readonly enumerators: Readonly<Record<string, number>>;
  /** Whatever else it declares, as in "the variable 'x'". */
  readonly others: readonly string[];
}
