// Random walks from a variable down to one of its parts, and pointers to such parts.

import type { Context, Place } from "./context.ts";
import { int } from "./literals.ts";
import { times, type Random } from "./random.ts";
import { cast, infix, postfix, prefix, primary, type Value } from "./syntax.ts";
import { declaration, INTEGERS, LANE_COUNTS, UINT, withLanes, type Numeric, type Pointer, type Type } from "./types.ts";

/** Makes an integer expression, from which a subscript is derived. */
export type Index = () => Value;

const WALKS = 12;

const LETTERS = [
  [".", "xyzw"],
  [".", "rgba"],
];
const NUMBERS = [
  [".s", "0123456789abcdef"],
  [".S", "0123456789ABCDEF"],
];

/** A place that `suits`, if a few walks come across one. */
export function findPlace(c: Context, index: Index, suits: (place: Place) => boolean): Place | undefined {
  for (let walk = 0; walk < WALKS && c.variables.length > 0; walk++) {
    // Most walks are thrown away, so subscripts are filled in afterwards.
    let place: Place | undefined = c.random.pick(c.variables);
    while (place && !suits(place)) place = partOf(c.random, place);
    if (place) return { ...place, text: place.text.replace(/#(\d+)/g, (_, n) => subscript(c, index, Number(n)).text) };
  }
  return undefined;
}

function subscript({ random }: Context, index: Index, length: number): Value {
  if (random.oneIn(2)) return int(random.below(length));
  const bounded = infix(UINT, cast(UINT, index()), "%", int(length));
  return random.oneIn(2) ? bounded : cast(random.pick(INTEGERS), bounded);
}

function partOf(random: Random, place: Place): Place | undefined {
  const { type } = place;
  switch (type.kind) {
    case "array":
      return { ...place, ...element(random, type.element, place, type.length) };
    case "pointer": {
      const target = { ...place, space: type.space, isWritable: !type.isConst, isAddressable: true };
      if (type.extent === 1) return { ...target, ...prefix(type.pointee, "*", place) };
      const back = postfix(type.pointee, infix(type, place, "+", int(type.extent)), `[-1 - (int)(#${type.extent})]`);
      return { ...target, ...(random.oneIn(3) ? back : element(random, type.pointee, place, type.extent)) };
    }
    case "numeric":
      if (type.lanes === 1) return undefined;
      if (place.isAddressable && random.oneIn(5))
        return { ...place, ...postfix(withLanes(type, 1), place, `[#${type.lanes}]`), isAddressable: false };
      return { ...place, ...swizzle(random, { ...place, type }), isAddressable: false };
    default: {
      const member = random.below(type.members.length);
      const isAddressable = place.isAddressable && type.kind === "struct" && !type.isPacked;
      const access = /^\*\w+$/.test(place.text)
        ? primary(type.members[member], `${place.text.slice(1)}->m${member}`)
        : postfix(type.members[member], place, `.m${member}`);
      return { ...place, ...access, isAddressable };
    }
  }
}

/** `a[i]`, or one of the other ways to write it. */
function element(random: Random, type: Type, whole: Place, length: number): Value<Type> {
  const index = primary(UINT, `(#${length})`);
  return random.choose<Value<Type>>([
    [8, () => postfix(type, whole, `[#${length}]`)],
    [1, () => postfix(type, index, `[${whole.text}]`)],
    [1, () => prefix(type, "*", infix(type, whole, "+", index))],
  ]);
}

/** Some distinct lanes of a vector, which make an lvalue. */
function swizzle(random: Random, vector: Value): Value {
  const { lanes } = vector.type;
  const count = random.pick([1, 1, ...LANE_COUNTS.filter((some) => some <= lanes)]);
  return selection(random, vector, random.shuffled(times(lanes, (lane) => lane)).slice(0, count));
}

/** As many lanes of a vector as `chosen` has: those, or now and then one of its halves. */
export function selection(random: Random, vector: Value, chosen: readonly number[]): Value {
  const type: Numeric = withLanes(vector.type, chosen.length);
  if (type.lanes * 2 === vector.type.lanes && random.oneIn(2))
    return postfix(type, vector, random.pick([".lo", ".hi", ".even", ".odd"]));
  const hasLetters = chosen.length <= 4 && vector.type.lanes <= 4 && random.oneIn(2);
  const [lead, names] = random.pick(hasLetters ? LETTERS : NUMBERS);
  return postfix(type, vector, lead + chosen.map((lane) => names[lane]).join(""));
}

/** A pointer of that type to something that outlives the block of depth `lifetime`. */
export function findPointer(c: Context, index: Index, type: Pointer, lifetime: number): Value<Pointer> | undefined {
  const place = findPlace(
    c,
    index,
    (one) =>
      one.isAddressable &&
      one.lifetime <= lifetime &&
      (one.isWritable || type.isConst) &&
      (one.space === type.space || (type.space === "generic" && one.space !== "constant")) &&
      (type.extent === 1 ? one.type === type.pointee : elementsOf(one.type, type.pointee) >= type.extent),
  );
  if (!place) return undefined;
  const address = addressOf(c.random, place, type);
  if (!c.random.oneIn(8)) return address;
  const untyped = `${type.space === "generic" ? "" : type.space} const void *`.trim();
  const detour = prefix(type, `(${untyped})`, address);
  return prefix(type, `(${declaration(type, "")})`, c.random.oneIn(2) ? detour : prefix(type, "(uintptr_t)", detour));
}

const elementsOf = (type: Type, element: Type): number =>
  type.kind === "array" && type.element === element ? type.length : 0;

/** `place` is the pointer's target, or an array of such targets. */
export function addressOf(random: Random, place: Place, type: Pointer): Value<Pointer> {
  if (place.type === type.pointee) return prefix(type, "&", place);
  const offset = random.below(elementsOf(place.type, type.pointee) - type.extent + 1);
  if (random.oneIn(2)) return prefix(type, "&", postfix(type.pointee, place, `[${offset}]`));
  return offset === 0 ? { ...place, type } : infix(type, place, "+", int(offset));
}

/** A type of pointer that can point at the place, or into it. */
export function pointerTo(random: Random, { type, space, isWritable }: Place): Pointer {
  const isInto = type.kind === "array" && !random.oneIn(4);
  const pointee = isInto ? type.element : type;
  return {
    kind: "pointer",
    pointee,
    space: space !== "constant" && random.oneIn(2) ? "generic" : space,
    // A pointer stored through another could outlive its target. C99 cannot add const to a pointer to an array.
    isConst: !isWritable || pointee.kind === "pointer" || (pointee.kind !== "array" && random.oneIn(4)),
    extent: isInto ? random.between(2, type.length) : 1,
  };
}
