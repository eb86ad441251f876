// Expressions that make, name and pass objects.

import { made } from "./classes.ts";
import { lineageOf, type Class, type Context, type Helper } from "./context.ts";

/** An int below 50. */
export function number(c: Context, depth: number): string {
  const { random } = c;
  const any = (): string => object(c, random.pick(c.classes), depth - 1);
  if (depth <= 0) return `${random.pick(["", "zero + "])}${random.below(50)}`;
  return random.choose([
    [3, () => number(c, 0)],
    [1, () => `note(${random.below(50)})`],
    [3, () => `show(${any()})`],
    [2, () => `note(${any()}.kind())`],
    [1, () => `${any()}.shared()`],
    [1, () => `note(${any()}.id)`],
    [1, () => `note(showAll(${random.several(0, 2, any).join(", ")}))`],
    [1, () => `(${number(c, depth - 1)} ${random.pick(["&&", "||"])} ${number(c, depth - 1)}) * 7`],
    [1, () => `(${condition(c)} ? ${number(c, depth - 1)} : ${number(c, depth - 1)})`],
  ]);
}

export const condition = ({ random }: Context): string =>
  random.pick(["zero", "!zero", "zero", "!zero", "true", "false"]);

/** The ways from a class to the members that have the type, and so on. */
function membersOf(whole: Class, type: Class): string[] {
  return lineageOf(whole)
    .flatMap(({ fields }) => fields)
    .flatMap((field) => {
      const step = `.${field.name}${field.length ? "[1]" : ""}`;
      if (typeof field.type === "string") return [];
      return field.type === type ? step : membersOf(field.type, type).map((rest) => step + rest);
    });
}

/** A part of what `whole` gives for some class. */
function partOf(c: Context, type: Class, whole: (type: Class) => string | undefined): string | undefined {
  const ways = c.classes.flatMap((owner) => membersOf(owner, type).map((path) => ({ owner, path })));
  const way = ways.length > 0 ? c.random.pick(ways) : undefined;
  const text = way && whole(way.owner);
  return text && text + way.path;
}

const heirOf = ({ random, classes }: Context, type: Class): Class =>
  random.pick(classes.filter((one) => lineageOf(one).includes(type)));

/** An lvalue that can be changed, and that outlives the statement. */
export function place(c: Context, type: Class, depth: number): string | undefined {
  const { random } = c;
  const locals = c.locals.filter((one) => one.type === type && !one.isConst);
  const inner = (other: Class): string | undefined => (depth > 0 ? place(c, other, depth - 1) : undefined);
  const [own, heir] = [locals.length > 0 ? random.pick(locals).name : undefined, inner(heirOf(c, type))];
  const options = [
    own,
    own,
    partOf(c, type, inner),
    heir && `static_cast<${type.name} &>(${heir})`,
    heir && own && `(${condition(c)} ? ${random.shuffled([own, heir]).join(" : ")})`,
  ].filter((one) => one !== undefined);
  return options.length > 0 ? random.pick(options) : undefined;
}

/** A reference that is bound to it stays valid: any temporary that it is part of lives as long. */
export function lasting(c: Context, type: Class, depth: number): string {
  const { random } = c;
  const locals = c.locals.filter((one) => one.type === type);
  const inner = (other = type): string => lasting(c, other, depth - 1);
  const isDeep = depth > 0;
  return random.choose([
    [4, () => made(type, number(c, depth - 1))],
    [1, () => type.name + random.pick(["()", "{}"])],
    [4, () => locals.length > 0 && random.pick(locals).name],
    [2, () => place(c, type, depth)],
    [2, () => isDeep && partOf(c, type, inner)],
    [2, () => isDeep && `(${condition(c)} ? ${inner()} : ${inner()})`],
    [1, () => isDeep && `(${object(c, random.pick(c.classes), depth - 1)}, ${inner()})`],
    [1, () => isDeep && `static_cast<const ${type.name} &>(${inner(heirOf(c, type))})`],
    [1, () => isDeep && `${type.name}(${object(c, type, depth - 1)})`],
    [1, () => isDeep && `copied(${object(c, type, depth - 1)})`],
    [
      3,
      () =>
        isDeep &&
        callOf(
          c,
          random.shuffled(c.helpers).find(({ result }) => result === type),
          depth - 1,
        ),
    ],
  ]);
}

/** Of any category, const or not. It may end with its statement. */
export function object(c: Context, type: Class, depth: number): string {
  const { random } = c;
  const target = place(c, type, depth);
  return random.choose([
    [6, () => lasting(c, type, depth)],
    [1, () => target && `moved(${target})`],
    [1, () => depth > 0 && `${random.pick(["fixed", "forwarded"])}(${object(c, type, depth - 1)})`],
  ]);
}

export function callOf(c: Context, helper: Helper | undefined, depth: number): string | undefined {
  const args = helper?.parameters.map(({ type, passing }) => {
    if (passing === "&") return place(c, type, depth);
    return passing === "&&" ? made(type, number(c, depth)) : object(c, passing ? heirOf(c, type) : type, depth);
  });
  return args?.includes(undefined) === false ? `${helper?.name}(${args.join(", ")})` : undefined;
}
