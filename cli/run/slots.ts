// What a kernel must be given. A parameter is one slot, and a struct or a lambda passed by value has one for each member.

import { didYouMean } from "../../common/nearest.ts";
import type { KernelReflection, Layout, ParameterReflection } from "../../core/index.ts";
import { usage } from "../command-line.ts";
import { elementNamed, type Element } from "./numbers.ts";

export interface Slot {
  /** As in `settings.weights`. Any ending of it that no other slot has names it. */
  readonly path: string;
  readonly type: string;
  /** An `address` is a pointer inside a value. */
  readonly kind: ParameterReflection["kind"] | "address";
  /** Of the value, or of what it points to. Nothing if that is no number or vector. */
  readonly element: Element | undefined;
  /** How many of those a value has. */
  readonly count: number;
  readonly parameter: number;
  /** In the bytes of that parameter. */
  readonly offset: number;
  /** For a member of a special object, such as the range of an accessor: the object's path. It may be left out. */
  readonly owner?: string;
}

const pointeeOf = (type: string): Element | undefined =>
  type.endsWith("*") ? elementNamed(type.slice(0, -1)) : undefined;

/** In the order of the source, with a special object's buffer where the object stands. */
export function slotsOf({ parameters }: KernelReflection): Slot[] {
  const whole = ({ name, type, kind, origin }: ParameterReflection, parameter: number): Slot => ({
    path: origin?.path ?? name,
    type,
    kind,
    element: pointeeOf(type),
    count: 1,
    parameter,
    offset: 0,
  });

  const inside = (layout: Layout, path: string, parameter: number, offset: number, owner?: string): Slot[] => {
    const { type, size, length = 1 } = layout;
    const extras = parameters.flatMap((one, i) => {
      const { origin } = one;
      const isOurs = origin?.parameter === parameter && origin.offset === offset && origin.type === type;
      return !isOurs ? [] : one.kind === "value" ? inside(one, `${origin.path}.${one.name}`, i, 0) : whole(one, i);
    });
    if (extras.length > 0) owner = path;
    const item = type.replace(/\s*\[\d+\]/g, "");
    if (layout.length !== undefined && (layout.members || item.includes("*"))) {
      const step = size / length;
      const one = { ...layout, type: type.replace(/\s*\[\d+\]/, ""), size: step, length: lengthIn(type, 1) };
      return Array.from({ length }, (_, i) => inside(one, `${path}[${i}]`, parameter, offset + i * step, owner)).flat();
    }
    if (layout.members) {
      const members = layout.members.flatMap((member) => {
        // A wrapper around one member adds nothing to a name.
        const isUnnamed = member.name === null || (owner !== undefined && layout.members?.length === 1);
        const inner = isUnnamed ? path : `${path}.${member.name}`;
        const slots = inside(member, inner, parameter, offset + member.offset, owner);
        return member.bits ? slots.map((slot): Slot => ({ ...slot, kind: "object", type: "bit-field" })) : slots;
      });
      return [...extras, ...members];
    }
    const place = { path, type, parameter, offset, owner };
    if (item.includes("*")) return owner ? [] : [{ ...place, kind: "address", element: pointeeOf(type), count: 1 }];
    const count = [...type.matchAll(/\[(\d+)\]/g)].reduce((product, [, extent]) => product * Number(extent), 1);
    // What is left is an enumeration, or a number that only an extension has.
    return [{ ...place, kind: "value", element: elementNamed(item) ?? elementNamed(`i${(8 * size) / count}`), count }];
  };

  return parameters.flatMap((one, i) => {
    const name = one.name || `arg${i + 1}`;
    return one.origin ? [] : one.kind === "value" ? inside(one, name, i, 0) : whole({ ...one, name }, i);
  });
}

function lengthIn(type: string, dimension: number): number | undefined {
  const extent = [...type.matchAll(/\[(\d+)\]/g)].at(dimension)?.[1];
  return extent === undefined ? undefined : Number(extent);
}

const answersTo = ({ path }: Slot, name: string): boolean => path === name || path.endsWith(`.${name}`);

/** The shortest ending of its path that is its alone. */
export function shortName(slot: Slot, slots: readonly Slot[]): string {
  const parts = slot.path.split(".");
  const endings = parts.map((_, i) => parts.slice(-1 - i).join("."));
  return endings.find((name) => slots.every((other) => other === slot || !answersTo(other, name))) ?? slot.path;
}

export function findSlot(name: string, slots: readonly Slot[], noun: string): Slot {
  const exact = slots.filter(({ path }) => path === name);
  const found = exact.length > 0 ? exact : slots.filter((slot) => answersTo(slot, name));
  if (found.length === 1) return found[0];
  if (found.length > 1) throw usage(`'${name}' could be ${found.map(({ path }) => `'${path}'`).join(" or ")}`);
  const names = slots.filter(({ owner }) => !owner).map((slot) => shortName(slot, slots));
  const hint = didYouMean(name, names) || (names.length > 0 ? `; it has ${names.join(", ")}` : "");
  throw usage(`the kernel has no ${noun} '${name}'${hint}`);
}

export function declarationOf(slot: Slot, slots: readonly Slot[]): string {
  const [, base, extents] = /^(.*?)((?:\[\d+\])*)$/.exec(slot.type) as RegExpExecArray;
  return `${base}${base.endsWith("*") ? "" : " "}${shortName(slot, slots)}${extents}`;
}

export function signatureOf(kernel: KernelReflection): string {
  const slots = slotsOf(kernel);
  const needed = slots.filter(({ owner }) => !owner).map((slot) => declarationOf(slot, slots));
  return `${kernel.sourceName}(${needed.join(", ")})`;
}
