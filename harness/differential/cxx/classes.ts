// Classes whose constructors, assignments and destructors note that they run.

import { times, type Random } from "../random.ts";
import { indented, lineageOf, nameOf, type Class, type Context, type Field } from "./context.ts";
import { ENUMERATIONS, SCALARS } from "./prelude.ts";

const BIT_FIELD_TYPES = ["unsigned", "int", "unsigned char", "short", "unsigned long", "Plain"];

/** Adds the definition to the declarations. */
export function defineClass(c: Context): Class {
  const { random } = c;
  const bases: Class[] = [];
  for (const base of random.shuffled(c.classes).slice(0, random.pick([0, 0, 1, 1, 2])))
    if (!bases.flatMap(lineageOf).some((one) => lineageOf(base).includes(one))) bases.push(base);
  const fields = random.several(0, 3, () => field(c));
  const type = { name: c.newName("K"), bases, fields: fields.map(([one]) => one), isAggregate: random.oneIn(3) };
  const id = 100 + c.classes.length;
  const parents = bases.length > 0 ? ` : ${bases.map(nameOf).join(", ")}` : "";
  const members = [
    `static constexpr unsigned id = ${id};`,
    ...fields.map(([, line]) => line),
    ...(type.isAggregate ? [] : constructors(c, type, 100 * id)),
    ...(random.oneIn(2) ? [`DEVICE ~${type.name}() { note(${100 * id + 9}), note(value()); }`] : []),
    ...methods(type),
    ...conversions(c, 100 * id),
  ];
  c.declarations.push(...indented(`struct ${type.name}${parents}`, members, "};"));
  return type;
}

function field({ random, classes, newName }: Context): [Field, string] {
  const name = newName("m");
  if (random.oneIn(5)) {
    const type = random.pick(BIT_FIELD_TYPES);
    return [{ name, type, isBitField: true }, `${type} ${name} : ${random.between(1, 8)};`];
  }
  const type =
    classes.length > 0 && random.oneIn(3) ? random.pick(classes) : random.pick([...SCALARS, ...ENUMERATIONS]);
  const length = random.oneIn(6) ? 2 : undefined;
  const attribute = random.pick(["", "", "", "", "", "", "alignas(16) ", length ? "" : "[[no_unique_address]] "]);
  const initializer = !length && random.oneIn(4) ? ` = ${made(type, `note(${random.below(50)})`)}` : "";
  return [{ name, type, length }, `${attribute}${nameOf(type)} ${name}${length ? `[${length}]` : ""}${initializer};`];
}

/** A prvalue of the type, from an int below 128. */
export function made(type: Class | string, number: string): string {
  if (typeof type === "string") return `static_cast<${type}>(${number})`;
  if (!type.isAggregate) return `${type.name}(${number})`;
  // Compilers differ on whether a prvalue is built in place in a base, so none goes there.
  const parts = [...type.bases.map(() => "{}"), ...type.fields.slice(0, 1).map((first) => made(first.type, number))];
  return `${type.name}{${parts.join(", ")}}`;
}

function constructors({ random, classes }: Context, type: Class, mark: number): string[] {
  const { name, bases, fields } = type;
  const initializers = [
    ...bases.map((base) => made(base, "n")),
    ...fields.map((one) => `${one.name}{${random.oneIn(4) ? "" : made(one.type, "n")}}`),
  ];
  const source = classes.length > 0 && random.oneIn(3) ? random.pick(classes) : undefined;
  const explicitness = (): string => (random.oneIn(3) ? "explicit " : "");
  return [
    `DEVICE ${explicitness()}${name}(int n)${listOf(initializers)} { note(${mark + 1}), note(n); }`,
    `DEVICE ${name}() : ${name}(${random.below(50)}) {}`,
    ...(source ? [`DEVICE ${explicitness()}${name}(const ${source.name} &o) : ${name}(show(o)) {}`] : []),
    ...copying(random, type, mark),
  ];
}

const listOf = (initializers: readonly string[]): string =>
  initializers.length > 0 ? ` : ${initializers.join(", ")}` : "";

/** A class that declares a move declares a copy too, so that it stays copyable. */
function copying(random: Random, { name, bases }: Class, mark: number): string[] {
  const sources = [`const ${name} &`, `${name} &&`].slice(0, random.below(3));
  return sources.flatMap((source, i) => {
    const parts = bases.map((base) => `static_cast<${source.replace(name, base.name)}>(o)`);
    const assignments = bases.map((base, k) => `${base.name}::operator=(${parts[k]}); `).join("");
    return [
      random.oneIn(4)
        ? `${name}(${source}) = default;`
        : `DEVICE ${name}(${source}o) : ${name}(show(o)) { note(${mark + 2 + i}); }`,
      random.oneIn(3)
        ? `${name} &operator=(${source}) = default;`
        : `DEVICE ${name} &operator=(${source}o) { ${assignments}note(${mark + 4 + i}), show(o); return *this; }`,
    ];
  });
}

function methods({ bases, fields }: Class): string[] {
  const parts = fields.flatMap(({ name, type, length }) =>
    (length ? times(length, (i) => `${name}[${i}]`) : [name]).map((text) => ({ text, type })),
  );
  const values = [
    ...bases.map((base) => `${base.name}::value()`),
    ...parts.map(({ text, type }) => (typeof type === "string" ? `unsigned(${text})` : `${text}.value()`)),
  ];
  const changes = [
    ...bases.map((base) => `${base.name}::touch(n);`),
    ...parts.map(({ text, type }) =>
      typeof type === "string" ? `${text} = ${made(type, "n")};` : `${text}.touch(n);`,
    ),
  ];
  return [
    `DEVICE unsigned value() const { return ${values.reduce((sum, value) => `(${sum} * 31 + ${value})`, "id")}; }`,
    `DEVICE void touch(int n) { ${changes.join(" ")} }`,
    ...["&", "const &", "&&", "const &&"].map((qualifiers, i) => `DEVICE int kind() ${qualifiers} { return ${i}; }`),
    "DEVICE static int shared() { return note(id); }",
  ];
}

function conversions({ random }: Context, mark: number): string[] {
  return random
    .shuffled(SCALARS)
    .slice(0, random.pick([0, 0, 0, 1, 1, 2]))
    .map((type, i) => {
      const [before, after] = [random.oneIn(4) ? "explicit " : "", random.oneIn(4) ? "" : " const"];
      return `DEVICE ${before}operator ${type}()${after} { return note(${mark + 6 + i}); }`;
    });
}
