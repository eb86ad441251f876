// Statements that begin and end the lives of objects.

import { made } from "./classes.ts";
import { indented, type Context, type Local } from "./context.ts";
import { callOf, condition, lasting, number, object, place } from "./expressions.ts";
import { askLayout, askSpecialization, askTrait, tryExpression } from "./probes.ts";

const DEPTH = 2;

/** The lines of a statement, and what it declares. */
type Statement = readonly [lines: readonly string[], declared?: Local];

const simple = (text: string | undefined | false, declared?: Local): Statement | undefined =>
  text ? [[`AT ${text}`], declared] : undefined;

/** `last` may use all that the others declare. */
export function block(c: Context, length: number, last: (end: Context) => string[] = () => []): string[] {
  const lines: string[] = [];
  const known = c.locals.length;
  for (let i = 0; i < length; i++) {
    const [own, declared] = statement(c);
    lines.push(...own);
    if (declared) c = { ...c, locals: [...c.locals, declared] };
  }
  return [...lines, ...c.locals.slice(known).map(({ name }) => `AT show(${name});`), ...last(c)];
}

export const returning = (c: Context): string => `return ${c.result ? object(c, c.result, 1) : ""};`;

function statement(c: Context): Statement {
  const { random } = c;
  const type = random.pick(c.classes);
  const target = place(c, type, DEPTH);
  const isOutermost = !c.result && !c.isInLambda && !c.isInLoop;
  return random.choose<Statement>([
    [6, () => declaration(c)],
    [3, () => simple(`${number(c, DEPTH + 1)};`)],
    [1, () => simple(`(void)${object(c, type, DEPTH)};`)],
    [2, () => simple(target && `${target} = ${object(c, type, DEPTH)};`)],
    [2, () => simple(target && `${target}.touch(${number(c, 1)});`)],
    [2, () => simple(c.helpers.length > 0 && callOf(c, random.pick(c.helpers), 1)?.concat(";"))],
    [1, () => simple(!c.isInLambda && `TYPE((${object(c, type, DEPTH)}));`)],
    [1, () => simple(array(c))],
    [1, () => simple(placed(c))],
    [1, () => simple(c.isInLoop && `if (${condition(c)}) ${random.pick(["break", "continue"])};`)],
    [1, () => simple(c.result && `if (${condition(c)}) ${returning(c)}`)],
    [3, () => c.depth > 0 && [compound({ ...c, depth: c.depth - 1 })]],
    [2, () => c.depth > 0 && [lambda({ ...c, depth: c.depth - 1 })]],
    [8, () => simple(isOutermost && tryExpression(c))],
    [3, () => simple(isOutermost && random.pick([askTrait, askTrait, askSpecialization, askLayout])(c))],
  ]);
}

function declaration(c: Context): Statement | undefined {
  const { random } = c;
  const [type, name] = [random.pick(c.classes), c.newName("v")];
  const declaring = (text: string, isConst: boolean): Statement | undefined => simple(text, { name, type, isConst });
  const target = place(c, type, DEPTH);
  return random.choose([
    [3, () => declaring(`${random.pick([type.name, "auto"])} ${name} = ${object(c, type, DEPTH)};`, false)],
    [1, () => declaring(`const ${type.name} ${name}{${object(c, type, DEPTH)}};`, true)],
    [1, () => declaring(`${type.name} ${name}${type.isAggregate ? "{}" : ""};`, false)],
    [
      3,
      () => declaring(`${random.pick([`const ${type.name} &`, "auto &&"])}${name} = ${lasting(c, type, DEPTH)};`, true),
    ],
    [1, () => target !== undefined && declaring(`auto &${name} = ${target};`, false)],
  ]);
}

function array(c: Context): string {
  const { random } = c;
  const type = random.pick(c.classes);
  const items = random.several(0, 2, () => object(c, type, 1)).join(", ");
  const use = random.pick([
    `for (${random.pick(["auto", "auto &", "const auto &"])} each : row) show(each);`,
    `${random.pick(["auto", "auto &"])} [first, second] = row; showAll(second, first);`,
    "[row] { show(row[1]); }();",
  ]);
  return `{ ${type.name} row[2] = {${items}}; ${use} }`;
}

function placed(c: Context): string {
  const type = c.random.pick(c.classes);
  const { name } = type;
  const creation = `new (bytes) ${name}(${object(c, type, 1)})`;
  return `{ alignas(${name}) char bytes[sizeof(${name})]; auto *made = ${creation}; show(*made); made->~${name}(); }`;
}

function compound(c: Context): string[] {
  const { random } = c;
  const local = { name: c.newName("v"), type: random.pick(c.classes), isConst: false };
  const start = `auto ${local.name} = ${made(local.type, number(c, 1))};`;
  const body = (inner: Context): string[] => block(inner, random.between(1, 3));
  const counter = c.newName("i");
  return random.choose([
    [1, () => indented("", body(c))],
    [1, () => indented(`if (${start} ${number(c, DEPTH)})`, body({ ...c, locals: [...c.locals, local] }))],
    [
      1,
      () =>
        indented(
          `for (int ${counter} = 0; ${number(c, 1)}, ${counter} < 2; ${counter}++, ${number(c, 1)})`,
          body({ ...c, isInLoop: true }),
        ),
    ],
  ]);
}

/** A lambda that is made, maybe copied, and called. */
function lambda(c: Context): string[] {
  const { random } = c;
  const isMutable = random.oneIn(2);
  const byDefault = random.pick(["", "", "=", "&"]);
  const captures = byDefault ? [byDefault] : [];
  const locals = c.locals.flatMap((local) => {
    const way = byDefault || random.pick(["=", "&", "none"]);
    if (way === "none") return [];
    if (!byDefault) captures.push((way === "&" ? way : "") + local.name);
    return { ...local, isConst: local.isConst || (way === "=" && !isMutable) };
  });
  if (random.oneIn(2)) {
    const own = { name: c.newName("c"), type: random.pick(c.classes), isConst: !isMutable };
    captures.push(`${own.name} = ${object(c, own.type, 1)}`);
    locals.push(own);
  }
  const parameter = { name: c.newName("p"), type: random.pick(c.classes), isConst: true };
  const passing = random.pick([parameter.type.name, `const ${parameter.type.name} &`, "auto", "auto &&"]);
  const inner = { ...c, locals: [...locals, parameter], isInLambda: true, isInLoop: false, result: undefined };
  const name = c.newName("l");
  const call = (): string => `${random.pick([name, name, `copied(${name})`])}(${object(c, parameter.type, 1)});`;
  return indented(
    `auto ${name} = [${captures.join(", ")}](${passing} ${parameter.name})${isMutable ? " mutable" : ""}`,
    block(inner, random.between(1, 3)),
    `}; AT note(sizeof ${name}); ${random.several(1, 2, call).join(" ")}`,
  );
}
