// A random OpenCL C program whose result the language defines.
//
// Its kernel folds all that it computes into one number for each work-item.

import { seeing, variable, type Context, type Declared, type Place, type Unit } from "./context.ts";
import { observe, observeOnce } from "./digest.ts";
import { DIGEST, TICKS } from "./effects.ts";
import { callOf, initializer } from "./expressions.ts";
import { pointerTo } from "./places.ts";
import { Random } from "./random.ts";
import { defineRecord } from "./records.ts";
import { block, braced, COUNTERS, returning } from "./statements.ts";
import { defineEnum, definePointer, defineTable } from "./statics.ts";
import { primary } from "./syntax.ts";
import { BOOL, declaration, ELEMENTS, INT, INTEGERS, LANE_COUNTS, UINT, ULONG, withLanes } from "./types.ts";
import type { Numeric, RecordType, Type } from "./types.ts";

/** How many numbers a work-item reads, so that no compiler can work out the result beforehand. */
export const INPUTS = 8;

/** Room for a work-item's object in global memory, and for the largest that can be drawn. */
export const STATE_BYTES = 1 << 16;

const TABLE_STORAGE = ["constant ", "static constant ", "global const ", "const ", ""];

export interface Generated {
  readonly seed: number;
  /** The kernel's parameters are the results, the inputs and the room for state. */
  readonly kernel: string;
  readonly lines: readonly string[];
}

export function generateProgram(seed: number, isCxxToo = false): Generated {
  const unit = newUnit(seed, isCxxToo);
  const { random } = unit;
  const lines = random.several(1, 3, () => defineRecord(unit));
  let c: Context = { unit, random, variables: [], routine: { isPure: true }, depth: 0, exits: [] };

  const add = ([line, place]: Declared): void => {
    lines.push(line);
    c = seeing(c, place);
  };
  if (random.oneIn(2)) lines.push(defineEnum(unit));
  for (const storage of random.several(0, 2, () => random.pick(TABLE_STORAGE))) add(defineTable(c, storage));
  const pointer = random.oneIn(2) && definePointer(c);
  if (pointer) add(pointer);

  const kernel = `program${seed}`;
  lines.push(...random.several(1, 3, () => defineFunction(c, unit.globalName("f"))).flat(), ...defineKernel(c, kernel));
  return { seed, kernel, lines };
}

function newUnit(seed: number, isCxxToo: boolean): Unit {
  const random = new Random(Math.imul(seed, 0x2c1b3c6d));
  const elements = random.several(3, 4, () => random.pick(ELEMENTS));
  const vectors = random.several(0, 3, () => withLanes(random.pick(elements), random.pick([2, 3, 4, ...LANE_COUNTS])));
  const numerics = [...elements, ...vectors, ...(random.oneIn(4) ? [BOOL] : [])];
  let names = 0;
  const name = (stem: string): string => stem + names++;
  const globalName = (stem: string): string => name(`${stem}${seed}_`);
  return { random, isCxxToo, numerics, records: [], enumerators: [], functions: [], callsLeft: 0, name, globalName };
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

/** What cannot change is folded in once, by the kernel. */
const observeFixed = ({ variables }: Context): string[] =>
  variables.filter(({ isWritable }) => !isWritable).map((one) => observe(one).join(" "));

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
  if (random.oneIn(3)) {
    const [line, table] = defineTable(c, random.pick(["constant ", "static const ", "static "]));
    head.push(line);
    c = seeing(c, table);
  }

  // Memory outside the work-item cannot be initialised, so it is assigned on the line that declares it.
  for (const space of (["global", "local"] as const).filter(() => random.oneIn(2))) {
    // Atomic functions need an int or a uint.
    const type = random.oneIn(4) ? random.pick([INT, UINT]) : valueType(unit);
    const object = unit.name("o");
    const [declared, place] =
      space === "local"
        ? [`local ${type.name} ${object};`, object]
        : [
            `global ${type.name} *${object} = (global ${type.name} *)(state + get_global_id(0) * ${STATE_BYTES});`,
            `${object}[0]`,
          ];
    head.push(`${declared} { ${type.name} first = ${initializer(c, type, 2)}; ${place} = first; }`);
    c = seeing(c, variable(c, type, place, { space }));
  }
  const ending = (end: Context): string[] => [...callEach(end), ...observeAll(end), ...observeFixed(end)];
  const parameters = "global ulong *results, global const ulong *in, global uchar *state";
  return braced(`kernel void ${name}(${parameters})`, [...head, ...block(c, random.between(7, 12), ending)]);
}
