// Whether the operands and the result of an instruction or enumerant fit one typing.

import type { Shape } from "./shapes.ts";
import type { TypingRow } from "./tables.ts";
import { TermError, type Term } from "./terms.ts";
import {
  comparable,
  isShape,
  isShapeHead,
  meaningOf,
  onlyValue,
  type Meaning,
  type Operand,
  type TermContext,
} from "./typing-terms.ts";

/** Operands, sorted as typings speak of them. */
export interface SortedOperands {
  /** Those of kind IdRef. */
  readonly ids: Operand[];
  /** The others, by the operand's name. */
  readonly literals: Map<string, Meaning>;
  /** The id parameters of each enumerant. */
  readonly parameters: Map<string, Operand[]>;
  readonly enumerants: Set<string>;
}

const headOf = (term: Term): string | undefined => (typeof term === "object" ? term[0] : undefined);

/** An unknown `result` fits any pattern. */
export function fitsTyping(
  typing: TypingRow,
  operands: SortedOperands,
  result: Shape | undefined,
  shapeNamed: TermContext["shapeNamed"],
): boolean {
  const { variables } = typing;
  const matcher = new Matcher({ variables, bindings: new Map(), enumerants: operands.enumerants, shapeNamed });
  try {
    return matcher.fits(typing, operands, result);
  } catch (error) {
    if (error instanceof TermError) return false;
    throw error;
  }
}

class Matcher {
  /** Terms such as `element(T)`, which wait until every variable is bound. */
  private readonly computed: [Term, Meaning][] = [];

  constructor(private readonly context: TermContext) {}

  fits({ types, operands: named = {}, where }: TypingRow, given: SortedOperands, result: Shape | undefined): boolean {
    if (types && !(this.list(types.slice(0, -1), given.ids) && this.match(types[types.length - 1], result)))
      return false;
    const fitsNamed = ([name, pattern]: [string, Term]): boolean =>
      given.parameters.get(name)?.every((id) => this.id(pattern, id)) ?? this.match(pattern, given.literals.get(name));
    return (
      Object.entries(named).every(fitsNamed) &&
      this.computed.every(([term, actual]) => agree(meaningOf(term, this.context), actual)) &&
      (where === undefined || (meaningOf(where, this.context) ?? true) === true)
    );
  }

  private list(patterns: readonly Term[], ids: readonly Operand[]): boolean {
    for (const [index, pattern] of patterns.entries()) {
      const [head, inner] = typeof pattern === "object" ? pattern : [];
      if (head === "..." && inner !== undefined) {
        const rest = ids.slice(index);
        return this.isVariable(inner) ? this.match(inner, rest) : rest.every((id) => this.id(inner, id));
      }
      if (index >= ids.length ? head !== "?" : !this.id(head === "?" ? (inner as Term) : pattern, ids[index]))
        return false;
    }
    return ids.length <= patterns.length;
  }

  private id(pattern: Term, id: Operand): boolean {
    if (id.shape?.text === "void") return false;
    if (typeof pattern !== "object" || pattern[0] !== "constant") return this.match(pattern, id.shape);
    const [, type, value = "_"] = pattern;
    return id.isConstant === true && this.match(type, id.shape) && this.match(value, onlyValue(id));
  }

  private match(pattern: Term, actual: Meaning): boolean {
    if (pattern === "_" || actual === undefined) return true;
    if (pattern === "integer") return isShape(actual) && actual.op === "OpTypeInt" && actual.numeric !== undefined;
    const { bindings } = this.context;
    if (this.isVariable(pattern) && !bindings.has(pattern)) bindings.set(pattern, actual);
    else if (typeof pattern !== "object") return agree(meaningOf(pattern, this.context), actual);
    else if (isShapeHead(pattern[0])) return isShape(actual) && this.shape(pattern, actual);
    else this.computed.push([pattern, actual]);
    return true;
  }

  private shape([op, ...patterns]: readonly [string, ...Term[]], actual: Shape): boolean {
    const isOpen = patterns.some((pattern) => headOf(pattern) === "...");
    const fixed = isOpen ? patterns.slice(0, -1) : patterns;
    return (
      op === actual.op &&
      (isOpen ? actual.operands.length >= fixed.length : actual.operands.length === fixed.length) &&
      fixed.every((pattern, index) => this.match(pattern, actual.operands[index]))
    );
  }

  private isVariable(term: Term): term is string & { readonly isVariable?: true } {
    return typeof term === "string" && this.context.variables.includes(term);
  }
}

const agree = (expected: Meaning, actual: Meaning): boolean =>
  expected === undefined || comparable(expected) === comparable(actual);
