// Statements, as lines. Every loop ends, and no jump passes an initialisation.
//
// A line, or a line that opens a brace with all that it encloses, can be deleted without making the program undefined.

import { declaring, seeing, variable, type Context } from "./context.ts";
import { declare } from "./declarations.ts";
import { observe, observeOnce } from "./digest.ts";
import { condition, effect, sequence, TICKS } from "./effects.ts";
import { assignable, exactly } from "./expressions.ts";
import { int } from "./literals.ts";
import { findPlace } from "./places.ts";
import { times } from "./random.ts";
import { call, cast, infix, prefix, primary, type Value } from "./syntax.ts";
import { vectorStore } from "./transfers.ts";
import { declaration, INTEGERS, UCHAR, UINT, type Numeric, type Pointer, type Type } from "./types.ts";

/** Every function has this counter, which each backward jump uses up. */
const FUEL = "fuel";

const MAX_DEPTH = 4;

export const braced = (head: string, body: readonly string[], tail = ""): string[] => [
  `${head} {`.trim(),
  ...body.map((line) => `  ${line}`),
  `} ${tail}`.trim(),
];

/** The inside of a block. `ending` writes its last lines, and sees its variables. */
export function block(outer: Context, length: number, ending: (c: Context) => string[] = () => []): string[] {
  let c: Context = { ...outer, depth: outer.depth + 1 };
  const lines = times(length, (index) => {
    if (index >= length / 3 && !c.random.oneIn(6)) return statement(c);
    const [line, place] = declare(c);
    c = declaring(c, place);
    return [line];
  });
  return [...lines.flat(), ...ending(c)];
}

const body = (c: Context): string[] =>
  c.random.oneIn(2) ? block(c, 3) : c.random.several(1, 2, () => statement({ ...c, depth: c.depth + 1 })).flat();

const leavingBy = (c: Context, ...exits: string[]): Context => ({ ...c, exits: [...new Set([...c.exits, ...exits])] });

function statement(c: Context): string[] {
  const { random } = c;
  const nests = c.depth < MAX_DEPTH && random.below(c.depth + 1) < 2;
  return random.choose<string[]>([
    [12, () => effectStatement(c)],
    [1, () => [`${sequence(c, 2).text};`]],
    [3, () => !c.routine.isPure && observe(sequence(c, 1))],
    [4, () => c.exits.length > 0 && [`if (${condition(c).text}) ${random.pick(c.exits)}`]],
    [1, () => c.routine.result && c.depth > 1 && [`if (${condition(c).text}) ${returning(c)}`]],
    [3, () => nests && branch(c)],
    [3, () => nests && loop(c)],
    [1, () => nests && traversal(c)],
    [2, () => nests && switchStatement(c)],
    [1, () => nests && maze(c)],
    [2, () => vectorStore(c)],
    [1, () => nests && !c.routine.isPure && !c.unit.isCxxToo && closure(c)],
  ]);
}

function effectStatement(c: Context): string[] | undefined {
  const made = effect(c);
  if (!made) return undefined;
  if (c.routine.isPure || made.type.kind === "pointer" || !c.random.oneIn(3)) return [`${made.text};`];
  // What an assignment or a call gives is part of the result too.
  return [observeOnce(made, c.unit.name("t"))];
}

export const returning = (c: Context): string =>
  `return ${(c.routine.result && assignable(c, c.routine.result, 3)?.text) ?? ""};`;

/** A block, which copies the variables that it uses before a statement can change them. */
function closure(c: Context): string[] {
  const { random, unit } = c;
  const [result, parameter] = times(2, () => random.pick(unit.numerics));
  const [name, argument] = [unit.name("b"), variable(c, parameter, unit.name("p"))];
  // Arrays cannot be captured.
  const captured = c.variables.filter(({ type, space }) => space === "private" && type.kind !== "array");
  const variables = [...captured, argument].map((one) => ({ ...one, isWritable: false, isAddressable: false }));
  const value = exactly({ ...c, variables }, result, 2);
  const literal = `^${result.name}(${parameter.name} ${argument.text}) { return ${value.text}; }`;
  return braced("", [
    `${result.name} (^${name})(${parameter.name}) = ${literal};`,
    ...statement({ ...c, depth: c.depth + 1 }),
    observeOnce(call(result, name, exactly(c, parameter, 1)), unit.name("t")),
  ]);
}

function branch(c: Context): string[] {
  const then = braced(`if (${condition(c).text})`, body(c));
  return c.random.oneIn(2) ? then : [...then, ...(c.random.oneIn(3) ? elseIf(c) : braced("else", body(c)))];
}

function elseIf(c: Context): string[] {
  const [first, ...rest] = branch(c);
  return [`else ${first}`, ...rest];
}

function loop(c: Context): string[] {
  const { random } = c;
  const type = random.pick(INTEGERS);
  const name = c.unit.name("i");
  const count = random.oneIn(2) ? int(random.between(1, 4)) : below(c, 5);
  const counter = variable(c, type, name, { isWritable: false, lifetime: c.depth + 1 });
  const inner = leavingBy(seeing(c, counter), "break;", "continue;");
  const also = random.oneIn(4) ? ` && (${condition(c).text})` : "";
  const start = `${type.name} ${name} = ${count.text};`;
  return random
    .choose<string[]>([
      [2, () => braced(`for (${type.name} ${name} = 0; ${name} < ${count.text}${also}; ${name}++)`, body(inner))],
      [1, () => braced(`for (${start} ${name} > 0; --${name}, ${sequence(c, 1).text})`, body(inner))],
      [1, () => braced(`${start} while (${name}--${also})`, body(inner))],
      [1, () => braced(`${start} for (;;) if (!${name}--) break; else`, body(inner))],
      [1, () => braced(`${start} do`, body(inner), `while (${name}-- > 0${also});`)],
    ])
    .map((line, index, all) => (index === 0 ? `{ ${line}` : index === all.length - 1 ? `${line} }` : line));
}

/** A loop that steps a pointer over the elements of an array, or the bytes of an integer. */
function traversal(c: Context): string[] | undefined {
  const { random } = c;
  const isInteger = (type: Type): boolean => INTEGERS.some((integer) => integer === type);
  const whole = findPlace(
    c,
    () => int(1),
    ({ type, isAddressable }) => isAddressable && (type.kind === "array" || isInteger(type)),
  );
  if (!whole) return undefined;
  const [pointee, length] =
    whole.type.kind === "array" ? [whole.type.element, whole.type.length] : [UCHAR, (whole.type as Numeric).bits / 8];
  const type: Pointer = { kind: "pointer", pointee, space: whole.space, isConst: !whole.isWritable, extent: 1 };
  const [name, end] = [c.unit.name("q"), c.unit.name("e")];
  const first = prefix(type, `(${declaration(type, "")})`, prefix(type, "&", whole)).text;
  const cursor = variable(c, type, name, { isWritable: false, isAddressable: false, lifetime: c.depth + 1 });
  const start = `${declaration(type, name)} = ${first}; ${declaration(type, end)} = ${name} + ${length};`;
  const step = random.pick([`${name}++`, `++${name}`, `${name} += 1`, `${name} -= -1`]);
  // The cursor is listed more than once, so that the body is likely to use it.
  const inner = leavingBy(seeing(c, cursor, cursor, cursor), "break;", "continue;");
  return braced(`{ ${start} for (; ${name} ${random.pick(["<", "!="])} ${end}; ${step})`, body(inner), "}");
}

const below = (c: Context, bound: number): Value => infix(UINT, exactly(c, UINT, 1), "%", int(bound));

function switchStatement(c: Context): string[] {
  const { random } = c;
  const type: Numeric = random.pick(INTEGERS);
  // Labels that straddle zero, or the sign bit of the selector's type.
  const first = random.pick([-3n, 0n, (1n << BigInt(type.bits - 1)) - 3n]);
  const constant = (value: bigint): string => `(${type.name})${BigInt.asUintN(64, value)}ul`;
  const cases = times(6, (step) => constant(first + BigInt(step)));
  if (random.oneIn(3)) cases.push(cases.splice(0, 2).join(" ... "));
  const labels = random.shuffled([...cases.map((values) => `case ${values}:`), "default:"]);
  const selector = cast(type, infix(UINT, primary(type, `(ulong)${constant(first)}`), "+", below(c, 7)));
  const inner = leavingBy({ ...c, depth: c.depth + 1 }, "break;");
  const sections = labels.slice(0, random.between(2, 5)).flatMap((label) => {
    // A label may stand inside another statement.
    if (random.oneIn(8))
      return braced(`if (${condition(c).text})`, [...statement(inner), `${label};`, ...statement(inner)]);
    return [`${label};`, ...(random.oneIn(5) ? [] : statement(inner)), ...(random.oneIn(3) ? [] : ["break;"])];
  });
  return braced(`switch (${selector.text})`, sections);
}

/** Labelled sections that jump among themselves, which makes any flow graph, irreducible ones included. */
function maze(c: Context): string[] {
  const labels = c.random.several(2, 4, () => c.unit.name("l"));
  const sections = labels.flatMap((label, position) => {
    const jumps = labels.map((to, index) => (index > position ? `goto ${to};` : `if (${FUEL}-- > 0) goto ${to};`));
    const inner = leavingBy({ ...c, depth: c.depth + 1 }, ...jumps);
    return [`${label}:;`, ...statement(inner), `if (${condition(c).text}) ${c.random.pick(jumps)}`];
  });
  return braced("", sections);
}

export const COUNTERS = `uint ${TICKS} = 0; int ${FUEL} = 4;`;
