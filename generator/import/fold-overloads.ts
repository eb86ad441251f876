// Folds a list of overloads back into generic signatures.
//
// Overloads that differ only in an address space are merged first. Then, greedily: take the widest overload left, call
// one of its types T, and describe each other type by whichever function of T keeps the most overloads with it.

import type { Prototype } from "../../common/header.ts";
import {
  ADDRESS_SPACES,
  evaluate,
  numericNamed,
  TermError,
  VECTOR_WIDTHS,
  vectorName,
  type Term,
} from "../../common/terms.ts";
import type { BuiltinEntry } from "../documents.ts";

export type Folded = Pick<BuiltinEntry, "signature" | "for">;

/** An overload as text with a hole for each numeric type, and one for its first address space. */
interface Shape {
  readonly skeleton: string;
  readonly types: readonly string[];
  readonly spaces: string[];
  readonly names: readonly string[];
}

const SPACE = new RegExp(`\\b(${ADDRESS_SPACES.join("|")})\\b`);

/** `sets` are the named sets of types, which stand for their members wherever those are all there. */
export function foldOverloads(overloads: readonly Prototype[], sets: ReadonlyMap<string, readonly string[]>): Folded[] {
  const folded: Folded[] = [];
  const widest = (shape: Shape): number => Math.max(0, ...shape.types.map((type) => numericNamed(type)?.lanes ?? 0));
  for (let left = mergeSpaces(overloads); left.length > 0;) {
    const seed = left.reduce((best, shape) => (widest(shape) > widest(best) ? shape : best));
    const kin = left.filter(
      ({ skeleton, spaces }) => skeleton === seed.skeleton && spaces.join() === seed.spaces.join(),
    );
    // A parameter makes a better T than the result does, so the result is tried last.
    const attempts = seed.types.map((_, index) => describe(seed, kin, (index + 1) % seed.types.length));
    const { terms, covered, pivot } = attempts.reduce(
      (best, one) => (one.covered.length > best.covered.length ? one : best),
      { terms: seed.types, covered: [seed], pivot: -1 },
    );
    folded.push(
      entryFor(
        overloads[0].name,
        seed,
        terms,
        pivot < 0
          ? undefined
          : compress(
              covered.map(({ types }) => types[pivot]),
              sets,
            ),
      ),
    );
    left = left.filter((shape) => !covered.includes(shape));
  }
  return folded;
}

function mergeSpaces(overloads: readonly Prototype[]): Shape[] {
  const shapes = new Map<string, Shape>();
  for (const { result, parameters } of overloads) {
    const text = [result, ...parameters.map(({ type }) => type)].join(",");
    const types: string[] = [];
    const skeleton = text.replace(SPACE, "@").replace(/\w+/g, (word) => {
      if (!numericNamed(word) || word === "bool") return word;
      types.push(word);
      return "#";
    });
    const shape = shapes.get(skeleton + types.join()) ?? {
      skeleton,
      types,
      spaces: [],
      names: parameters.map(({ name }) => name),
    };
    shape.spaces.push(...(SPACE.exec(text)?.slice(1) ?? []));
    shapes.set(skeleton + types.join(), shape);
  }
  return [...shapes.values()];
}

function valueOf(term: Term, pivot: string): unknown {
  try {
    return evaluate(term, { T: pivot }, (name) => name);
  } catch (error) {
    if (error instanceof TermError) return undefined;
    throw error;
  }
}

function describe(
  seed: Shape,
  kin: Shape[],
  pivot: number,
): { terms: readonly Term[]; covered: Shape[]; pivot: number } {
  let covered = kin;
  const terms = seed.types.map((type, slot) => {
    const unary = ["element", "unsigned", "signed", "truth", "wider"].map((name): Term => [name, "T"]);
    const candidates: Term[] = ["T", type, ...unary, ["like", numericNamed(type)?.element ?? type, "T"]];
    const keeping = (term: Term): Shape[] => covered.filter(({ types }) => valueOf(term, types[pivot]) === types[slot]);
    const best = candidates
      .filter((term) => keeping(term).includes(seed))
      .reduce((a, b) => (keeping(b).length > keeping(a).length ? b : a));
    covered = keeping(best);
    return best;
  });
  return { terms, covered, pivot };
}

function entryFor(
  name: string,
  { skeleton, spaces, names }: Shape,
  terms: readonly Term[],
  domain: string[] | undefined,
): Folded {
  const print = (term: Term): string =>
    typeof term === "object" ? `${term[0]}(${term.slice(1).map(print).join(", ")})` : String(term);
  const holes = terms.map(print);
  const [result, ...types] = skeleton
    .split(",")
    .map((type) => type.replace(/#/g, () => holes.shift() ?? "").replace("@", spaces.length > 1 ? "AS" : spaces[0]));
  const declare = (type: string, declared: string): string =>
    type.endsWith("*") ? type + declared : `${type} ${declared}`;
  const parameters = types.map((type, i) => declare(type, /^(T|AS|)$/.test(names[i]) ? `a${i}` : names[i]));
  const variables = {
    ...(domain && { T: domain.length === 1 ? domain[0] : domain }),
    ...(spaces.length > 1 && { AS: spaces }),
  };
  return {
    signature: `${declare(result, name)}(${parameters.join(", ") || "void"})`,
    for: Object.keys(variables).length > 0 ? variables : undefined,
  };
}

/** The shortest way to write a list of types. */
function compress(types: readonly string[], sets: ReadonlyMap<string, readonly string[]>): string[] {
  const left = new Set(types);
  const families = [...new Set(types.map((type) => numericNamed(type)?.element ?? type))].flatMap(
    (element): [string, string[]][] => {
      const vectors = VECTOR_WIDTHS.map((lanes) => vectorName(element, lanes));
      return [
        [`gentype(${element})`, [element, ...vectors]],
        [`vectors(${element})`, vectors],
      ];
    },
  );
  const largestFirst = [...sets, ...families].sort(([, a], [, b]) => b.length - a.length);
  const named = largestFirst.filter(
    ([, members]) =>
      members.length > 2 && members.every((type) => left.has(type)) && members.every((type) => left.delete(type)),
  );
  return [...named.map(([name]) => name), ...left];
}
