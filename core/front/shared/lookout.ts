// Stands at one token while a program is read, and can say afterwards which names were in sight from there.

import type { Location } from "../../base/sources.ts";
import { Tok } from "../../base/tokens.ts";
import { spell } from "../../ir/spell.ts";
import { Qual, spaceOf, TypeKind, vectorOf, type Qualified, type Type, type VectorType } from "../../ir/types.ts";
import type { Parser, TokenObserver } from "./parse/parser.ts";

export type NameKind =
  "variable" | "member" | "function" | "constant" | "type" | "namespace" | "macro" | "attribute" | "keyword";

/** One thing that a name stands for. */
export interface Sighting {
  readonly name: string;
  readonly kind: NameKind;
  /** As the program could have written it. */
  readonly declaration?: string;
  /** Of a function or a macro. Each is a piece of `declaration`. */
  readonly parameters?: readonly string[];
  readonly at?: Location;
  /** Its key, if it is the spec that declares it. */
  readonly specName?: string;
}

export abstract class Lookout<Reader extends Parser = Parser> implements TokenObserver {
  /** Those of the function that the token is in. */
  targetFeatures: ReadonlySet<string>;
  /** What the token selects a member of, if that is known. */
  protected object: Type | undefined;
  /** What the token declares, if it is a declarator's name. */
  private declared: Qualified | undefined;
  protected readonly previous: Tok;

  /** `at` is where the question is, which is before the token if the preprocessor has taken what stood there. */
  constructor(
    protected readonly parser: Reader,
    position: number,
    protected readonly at: Location,
    isAtToken: boolean,
  ) {
    parser.observer = this;
    parser.watched = position;
    this.previous = isAtToken && position > 0 ? parser.peek(position - 1 - parser.position).kind : Tok.End;
    this.targetFeatures = parser.sema.environment.processorFeatures;
  }

  /** Whether only a member or a tag can stand here, and so nothing of the spec's. */
  get isConfined(): boolean {
    return this.selectsMember;
  }

  protected get selectsMember(): boolean {
    return this.previous === Tok.Dot || this.previous === Tok.Arrow;
  }

  abstract passes(): void;
  /** The program's own meanings for a name. */
  protected abstract lookUp(name: string): Sighting[];
  /** They need not all be visible. */
  protected abstract names(): Iterable<string>;

  selects(object: Type): void {
    if (this.parser.position === this.parser.watched && object.kind !== TypeKind.Error) this.object ??= object;
  }

  declares(declared: Qualified, at: Location): void {
    if (at === this.at) this.declared = declared;
  }

  find(name: string): Sighting[] {
    const { object, declared, at } = this;
    if (object?.kind === TypeKind.Vector) return component(object, name);
    const found = this.lookUp(name);
    // A member, or a prototype's parameter, is in no scope that the parser was in. A function of C++ is in none yet.
    const isFunction = declared?.type.kind === TypeKind.Function;
    if (!declared || found.some((one) => isFunction || one.at === at)) return found;
    return [{ name, kind: isFunction ? "function" : "variable", declaration: declare(declared, name), at }];
  }

  /** The innermost first, and each name once. */
  candidates(): Sighting[] {
    const { object } = this;
    if (object?.kind === TypeKind.Vector) return componentNames(object).flatMap((name) => component(object, name));
    return [...new Set(this.names())]
      .flatMap((name) => this.lookUp(name).slice(0, 1))
      .filter(({ at }) => at !== this.at);
  }
}

/** Leaves the private space unsaid, as programs do. */
export const declare = ({ type, quals }: Qualified, name: string): string =>
  spell(type, spaceOf(quals) === Qual.Private ? quals & ~Qual.Space : quals, name);

export function functionSighting(
  { name, at, result, isKernel }: { name: string; at: Location; result: Type; isKernel?: boolean },
  parameters: readonly string[],
): Sighting {
  const declaration = spell(result, Qual.None, `${name}(${parameters.join(", ")})`);
  return { name, kind: "function", declaration: isKernel ? `kernel ${declaration}` : declaration, parameters, at };
}

const HALVES = ["lo", "hi", "even", "odd"];

const componentNames = ({ lanes }: VectorType): string[] => [
  ...(lanes <= 4 ? "xyzw".slice(0, lanes) : []),
  ...Array.from({ length: lanes }, (_, lane) => `s${lane.toString(16)}`),
  ...HALVES,
];

function component({ element, lanes }: VectorType, name: string): Sighting[] {
  const letters = /^(?:[xyzw]+|[rgba]+)$|(?<=^s)[\da-f]+$/i.exec(name)?.[0];
  const count = HALVES.includes(name) ? Math.ceil(lanes / 2) : letters?.length;
  return count ? [{ name, kind: "member", declaration: spell(vectorOf(element, count), Qual.None, name) }] : [];
}
