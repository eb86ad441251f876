// Takes apart a type as an overload spells it.

import { ACCESS_QUALIFIERS, ADDRESS_SPACES, numericNamed } from "../../common/terms.ts";
import type { Model } from "../model/model.ts";
import { SpecError } from "../source.ts";

/** Every key is present, so that a template can test it. */
export interface TypeParts {
  /** `void`, `pointer`, `pipe`, `block`, or the kind of a type of the model. */
  readonly kind: string;
  /** Without an access qualifier. */
  readonly name: string;
  /** These three are for numbers and their vectors. */
  readonly element: string | undefined;
  readonly lanes: number | undefined;
  readonly bits: number | undefined;
  readonly access: string | undefined;
  /** What a pointer points to, a pipe carries, or each parameter of a block is. */
  readonly of: string | undefined;
  /** These three are of what a pointer points to. */
  readonly space: string | undefined;
  readonly const: boolean;
  readonly volatile: boolean;
}

const POINTER = /^(const )?(volatile )?(.+) \*$/;
const WITH_ACCESS = new RegExp(`^(?:(${ACCESS_QUALIFIERS.join("|")}) )?(pipe )?(.*)$`, "s");
const BLOCK = /^void \(\^\)\((.*)\)$/;

export function typeParts({ speller, addressSpaces }: Model, text: string): TypeParts {
  const plain: TypeParts = {
    kind: "void",
    name: text,
    element: undefined,
    lanes: undefined,
    bits: undefined,
    access: undefined,
    of: undefined,
    space: undefined,
    const: false,
    volatile: false,
  };
  if (text === "void") return plain;
  const block = BLOCK.exec(text);
  if (block) return { ...plain, kind: "block", of: block[1] };
  const pointer = POINTER.exec(text);
  if (pointer) {
    const [, isConst, isVolatile, target] = pointer;
    const space = [...ADDRESS_SPACES, ...addressSpaces.keys()].find((word) => target.startsWith(`${word} `));
    const of = space === undefined ? target : target.slice(space.length + 1);
    return { ...plain, kind: "pointer", of, space, const: Boolean(isConst), volatile: Boolean(isVolatile) };
  }
  const [, access, isPipe, name] = WITH_ACCESS.exec(text) ?? [];
  if (isPipe) return { ...plain, kind: "pipe", name: `pipe ${name}`, access, of: name };
  const numeric = speller.declaredNumeric(name) ?? numericNamed(name);
  const kind = speller.rowOf(name)?.kind ?? (numeric && "numeric");
  if (kind === undefined) throw new SpecError(`'${text}' is not a type`);
  return { ...plain, kind, name, access, element: numeric?.element, lanes: numeric?.lanes, bits: numeric?.bits };
}
