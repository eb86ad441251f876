// A random OpenCL C program whose result the language defines.
//
// Its kernel folds all that it computes into one number for each work-item. Every name at program scope holds the
// seed, so that many programs can share one build.

import { binary, literal, operatorsFor, unary } from "./arithmetic.ts";
import { seeing, variable, type Context, type Place, type Unit } from "./context.ts";
import { observe, observeOnce } from "./digest.ts";
import { DIGEST, TICKS } from "./effects.ts";
import { callOf, choice, initializer } from "./expressions.ts";
import { braces } from "./lists.ts";
import { pointerTo } from "./places.ts";
import { Random, times } from "./random.ts";
import { block, braced, COUNTERS, returning, someType } from "./statements.ts";
import { cast, list, primary, vectorLiteral, type Value } from "./syntax.ts";
import { BOOL, declaration, ELEMENTS, INTEGERS, LANE_COUNTS, UINT, ULONG, withLanes } from "./types.ts";
import type { Numeric, RecordType, Type } from "./types.ts";

/** How many numbers a work-item reads, so that no compiler can work out the result beforehand. */
export const INPUTS = 8;

/** Room for a work-item's object in global memory, and for the largest that can be drawn. */
export const STATE_BYTES = 1 << 16;

export interface Generated {
  readonly seed: number;
  /** The kernel's parameters are the results, the inputs and the room for state. */
  readonly kernel: string;
  readonly lines: readonly string[];
}

export function generateProgram(seed: number): Generated {
  const unit = newUnit(seed);
  const { random } = unit;
  const lines = random.several(1, 3, () => defineRecord(unit));
  let c: Context = { unit, random, variables: [], routine: { isPure: true }, depth: 0, exits: [] };

  for (const type of random.several(0, 2, () => someType(unit))) {
    const name = unit.name(`table${seed}_`);
    lines.push(`${declaration(type, name, "constant ")} = ${constantInitializer(c, type)};`);
    c = seeing(c, variable(c, type, name, { space: "constant", isWritable: false }));
  }
  const kernel = `program${seed}`;
  lines.push(
    ...random.several(1, 3, () => defineFunction(c, unit.name(`f${seed}_`))).flat(),
    ...defineKernel(c, kernel),
  );
  return { seed, kernel, lines };
}

function newUnit(seed: number): Unit & { readonly seed: number } {
  const random = new Random(Math.imul(seed, 0x2c1b3c6d));
  const elements = random.several(3, 4, () => random.pick(ELEMENTS));
  const vectors = random.several(0, 3, () => withLanes(random.pick(elements), random.pick([2, 3, 4, ...LANE_COUNTS])));
  const numerics = [...elements, ...vectors, ...(random.oneIn(4) ? [BOOL] : [])];
  let names = 0;
  return { seed, random, numerics, records: [], functions: [], callsLeft: 0, name: (stem) => stem + names++ };
}

function defineRecord(unit: Unit & { readonly seed: number }): string {
  const { random } = unit;
  const kind = random.oneIn(3) ? "union" : "struct";
  const isPacked = kind === "struct" && random.oneIn(5);
  const bits = random.pick([32, 64, 128]);
  const flat = {
    ...unit,
    records: unit.records.filter(({ members }) => members.every(({ kind }) => kind === "numeric")),
  };
  const members = random.several(2, 4, () => (kind === "union" ? filling(random, bits) : someType(flat)));
  const type: RecordType = { kind, name: unit.name(`R${unit.seed}_`), members, isPacked };
  unit.records.push(type);
  const fields = members.map((member, index) => {
    const alignment =
      kind === "struct" && random.oneIn(12) ? ` __attribute__((aligned(${random.pick([2, 8, 32])})))` : "";
    return `${declaration(member, `m${index}`)}${alignment};`;
  });
  return `typedef ${kind} ${isPacked ? "__attribute__((packed)) " : ""}{ ${fields.join(" ")} } ${type.name};`;
}

/** Integers that take exactly that many bits, so that any member of a union can be read after any other is written. */
function filling(random: Random, bits: number): Type {
  const element = random.pick(INTEGERS.filter((one) => one.bits <= bits));
  const length = bits / element.bits;
  return length === 1 || random.oneIn(2) ? withLanes(element, length) : { kind: "array", element, length };
}

function constantInitializer(c: Context, type: Type): string {
  if (type.kind !== "numeric") return braces(c.random, type, (part) => constantInitializer(c, part));
  const element = withLanes(type, 1);
  const lane = (): Value =>
    type.family === "float" && c.random.oneIn(2)
      ? literal(c.random, element)
      : constant(c.random, type.lanes > 4 ? 0 : 3);
  return list([
    type.lanes === 1
      ? lane()
      : vectorLiteral(
          type,
          times(type.lanes, () => cast(element, lane())),
        ),
  ]);
}

/** An integer constant expression. */
function constant(random: Random, size: number): Value {
  const inner = (): Value => constant(random, size - 1);
  if (size === 0) return literal(random, random.pick(INTEGERS));
  return random.choose<Value>([
    [6, () => binary(inner(), random.pick([...operatorsFor(UINT), "<", ">=", "==", "&&"]), inner())],
    [1, () => unary(random.pick(["-", "~", "!"]), inner())],
    [1, () => cast(random.pick(INTEGERS), inner())],
    [1, () => choice(inner(), inner(), inner())],
  ]);
}

function valueType(unit: Unit): Numeric | RecordType {
  return unit.random.oneIn(4) ? unit.random.pick(unit.records) : unit.random.pick(unit.numerics);
}

function defineFunction(outer: Context, name: string): string[] {
  const { unit, random } = outer;
  const [result, isPure] = [valueType(unit), random.oneIn(2)];
  const parameters = random.several(1, 4, (): Place => {
    const type = valueType(unit);
    const pointer = pointerTo(random, variable(outer, type, "", { isWritable: !isPure }));
    return variable(outer, random.oneIn(4) ? pointer : type, unit.name("p"), { lifetime: 1 });
  });
  unit.callsLeft = 2;
  const c = { ...seeing(outer, ...parameters), routine: { result, isPure } };
  const lines = block(c, random.between(2, 5), (end) => [...(isPure ? [] : observeAll(end)), returning(end)]);
  unit.functions.push({ name, result, parameters: parameters.map(({ type }) => type), isPure });

  const declared = [
    ...(isPure ? [] : [`global ulong *${DIGEST}`]),
    ...parameters.map(({ type, text }) => declaration(type, text)),
  ];
  const specifiers = random.pick(["", "static ", "static inline ", "__attribute__((noinline)) "]);
  return braced(`${specifiers}${result.name} ${name}(${declared.join(", ")})`, [COUNTERS, ...lines]);
}

const observeAll = ({ variables }: Context): string[] => [
  ...variables
    .filter(({ isWritable, type }) => isWritable && type.kind !== "pointer")
    .map((one) => observe(one).join(" ")),
  ...observe(primary(UINT, TICKS)),
];

/** A function that no statement happened to call would go untested. */
function callEach(c: Context): string[] {
  c.unit.callsLeft = c.unit.functions.length;
  return c.unit.functions.flatMap((callee) => {
    const call = callOf(c, callee, 1, ...(callee.isPure ? [] : [primary(ULONG, DIGEST)]));
    return call ? [observeOnce(call, c.unit.name("t"))] : [];
  });
}

function defineKernel(outer: Context, name: string): string[] {
  const { unit, random } = outer;
  const inputs: Type = { kind: "pointer", pointee: ULONG, space: "global", isConst: true, extent: INPUTS };
  const source = variable(outer, inputs, "in", { isWritable: false, isAddressable: false });
  const scalars = random.several(2, 3, () => variable(outer, random.pick(INTEGERS), unit.name("a")));
  let c: Context = { ...seeing(outer, source, ...scalars), routine: { isPure: false } };
  const head = [
    `global ulong *${DIGEST} = results + get_global_id(0); in += get_global_id(0) * ${INPUTS};`,
    COUNTERS,
    ...scalars.map(({ type, text }, index) => `${declaration(type, text)} = in[${index}];`),
  ];
  unit.callsLeft = 6;

  // Memory outside the work-item cannot be initialised, so it is assigned on the line that declares it.
  for (const space of (["global", "local"] as const).filter(() => random.oneIn(2))) {
    const type = valueType(unit);
    const object = unit.name("o");
    const [declared, place] =
      space === "local"
        ? [`local ${type.name} ${object};`, object]
        : [
            `global ${type.name} *${object} = (global void *)(state + get_global_id(0) * ${STATE_BYTES});`,
            `${object}[0]`,
          ];
    head.push(`${declared} { ${type.name} first = ${initializer(c, type, 2)}; ${place} = first; }`);
    c = seeing(c, variable(c, type, place, { space }));
  }
  const ending = (end: Context): string[] => [...callEach(end), ...observeAll(end)];
  const parameters = "global ulong *results, global const ulong *in, global uchar *state";
  return braced(`kernel void ${name}(${parameters})`, [...head, ...block(c, random.between(7, 12), ending)]);
}
