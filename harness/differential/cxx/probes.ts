// Questions whose answers choose code: whether an expression is valid, its type, which overload it calls, traits and
// layout. An expression is tried by substitution, so any operands will do.

import { made } from "./classes.ts";
import { lineageOf, nameOf, type Class, type Context } from "./context.ts";
import { ENUMERATIONS, SCALARS } from "./prelude.ts";

const anyType = ({ random, classes }: Context): Class | string =>
  random.pick<Class | string>(random.pick([classes, classes, SCALARS, SCALARS, ENUMERATIONS]));

const qualified = (c: Context, type: string): string =>
  c.random.pick([type, type, `${type} &`, `const ${type} &`, `${type} &&`]);

const OPERATORS = ["+", "*", "&", "<", "==", "&&", "=", "+=", "|=", ","];
const PATTERNS = ["T", "T &", "const T &", "T &&", "T *", "const T *", "Box<T>"];

/** Declares functions of one name, each of which returns its number. */
function overloads(c: Context, types: readonly string[]): string {
  const { random } = c;
  const name = c.newName("f");
  const parameter = (i: number): string =>
    random.oneIn(4)
      ? random.pick(PATTERNS).replace("T", `T${i}`)
      : qualified(c, random.oneIn(2) ? types[i] : nameOf(anyType(c)));
  [...new Set(random.several(2, 4, () => types.map((_, i) => parameter(i)).join(", ")))].forEach((list, i) => {
    const names = list.match(/\bT\d/g)?.map((one) => `class ${one}`);
    c.declarations.push(
      `${names ? `template <${names.join(", ")}> ` : ""}DEVICE int ${name}(${list}) { return ${i}; }`,
    );
  });
  return name;
}

export function tryExpression(c: Context): string {
  const { random } = c;
  const types = [anyType(c), anyType(c)];
  const [a, b] = ["FORWARD(a)", "FORWARD(b)"];
  const target = c.newName("T");
  const expression = random.choose([
    [3, () => `${overloads(c, [nameOf(types[0])])}(${random.pick([a, a, a, "&a", `{${a}}`])})`],
    [2, () => `${overloads(c, types.map(nameOf))}(${a}, ${b})`],
    [2, () => `(zero ? ${a} : ${b})`],
    [3, () => `(${a} ${random.pick(OPERATORS)} ${b})`],
    [1, () => `(${random.pick(["+", "!", "~", "++"])}${a})`],
    [2, () => random.pick([`static_cast<${target}>(${a})`, `${target}{${a}}`, `${target}{${a}, ${b}}`])],
  ]);
  const name = c.newName("q");
  const heading = `template <class A, class B> DEVICE auto ${name}(int, A &&a, B &&b) -> decltype(void(${expression}))`;
  c.declarations.push(
    ...(expression.includes(target) ? [`using ${target} = ${nameOf(random.pick([...c.classes, ...SCALARS]))};`] : []),
    `${heading} { TYPE(${expression}), show(${expression}); }`,
    `template <class A, class B> DEVICE void ${name}(long, A &&, B &&) { note(0); }`,
  );
  const locals = types.map((type, i) => `${nameOf(type)} ${"ab"[i]} = ${made(type, `zero + ${random.below(10)}`)};`);
  const args = ["a", "b"].map((one) => random.pick([one, one, `fixed(${one})`, `moved(${one})`]));
  return `{ ${locals.join(" ")} ${name}(0, ${args.join(", ")}); }`;
}

const OF_ONE = [
  "empty",
  "aggregate",
  "trivially_copyable",
  "trivial",
  "standard_layout",
  "pod",
  "trivially_destructible",
];
const OF_TWO = ["constructible", "convertible", "assignable", "trivially_constructible", "nothrow_assignable"];

export function askTrait(c: Context): string {
  const { random } = c;
  const operand = (): string => qualified(c, nameOf(random.oneIn(2) ? anyType(c) : random.pick(c.classes)));
  return random.oneIn(3)
    ? `note(__is_${random.pick(OF_ONE)}(${random.pick(c.classes).name}));`
    : `note(__is_${random.pick(OF_TWO)}(${operand()}, ${operand()}));`;
}

/** Of any two of these that match one type, one is the more specialised. */
const SPECIALIZATIONS = ["T *", "const T *", "T **", "T &", "const T &", "T &&", "const T", "Box<T>", "Box<T *>"];

export function askSpecialization(c: Context): string {
  const { random } = c;
  const name = c.newName("S");
  const patterns = random.shuffled(SPECIALIZATIONS).slice(0, 4);
  c.declarations.push(
    `template <class T> struct ${name} { static constexpr unsigned value = 0; };`,
    ...patterns.map(
      (pattern, i) =>
        `template <class T> struct ${name}<${pattern}> { static constexpr unsigned value = code<T> * 10 + ${i}; };`,
    ),
  );
  const types = random.several(2, 3, () => random.pick(SPECIALIZATIONS).replace("T", nameOf(anyType(c))));
  return types.map((type) => `note(${name}<${type}>::value);`).join(" ");
}

export function askLayout({ random, classes }: Context): string {
  const type = random.pick(classes);
  const parts = lineageOf(type).flatMap(({ name, fields }) => [
    `static_cast<${name} &>(whole)`,
    ...fields.filter(({ isBitField }) => !isBitField).map((one) => `whole.${one.name}`),
  ]);
  const distances = parts.map((part) => `distance(whole, ${part});`).join(" ");
  return `{ ${type.name} whole{}; note(sizeof whole), note(alignof(${type.name})); ${distances} }`;
}
