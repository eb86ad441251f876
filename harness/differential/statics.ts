// What is fixed before a program runs: enumerators, tables and pointers into them. Work-items share these, so none writes.

import { binary, operatorsFor, unary } from "./arithmetic.ts";
import { variable, type Context, type Declared, type Unit } from "./context.ts";
import { choice } from "./expressions.ts";
import { braces, fullList } from "./lists.ts";
import { int, literal, unsuffixed } from "./literals.ts";
import { addressOf, findPlace, pointerTo } from "./places.ts";
import { times } from "./random.ts";
import { someType } from "./records.ts";
import { cast, list, primary, vectorLiteral, type Value } from "./syntax.ts";
import { declaration, INT, INTEGERS, openDeclaration, UINT, withLanes, type Numeric, type Type } from "./types.ts";

export function defineEnum(unit: Unit): string {
  const enumerators = unit.random.several(1, 3, () => {
    const name = unit.globalName("E");
    // Halved, so that the next one cannot overflow.
    const value = unit.random.oneIn(2) ? "" : ` = ${binary(cast(INT, constant(unit, 2)), ">>", int(1)).text}`;
    unit.enumerators.push(primary(INT, name));
    return name + value;
  });
  return `enum { ${enumerators.join(", ")} };`;
}

/** `storage` is what comes before the type. */
export function defineTable(c: Context, storage: string): Declared {
  const { unit, random } = c;
  const type = someType(unit);
  const name = unit.globalName("table");
  const space = storage.includes("constant") ? "constant" : "global";
  const place = variable(c, type, name, { space, isWritable: false });
  const item = (part: Type): string => constantInitializer(unit, part);
  if (type.kind !== "array" || random.oneIn(2)) return [`${declaration(type, name, storage)} = ${item(type)};`, place];
  const contents = random.oneIn(3)
    ? `{[${random.below(2)} ... ${type.length - 1}] = ${item(type.element)}, [1] = ${item(type.element)}}`
    : fullList(unit, type, item);
  return [`${openDeclaration(type, name, storage)} = ${contents};`, place];
}

/** A pointer to a part of a table, or to a compound literal. */
export function definePointer(c: Context): Declared | undefined {
  const { unit, random } = c;
  const tables = { ...c, variables: c.variables.filter(({ type }) => type.kind !== "pointer") };
  const index = (): Value => constant(unit, 1);
  const literalType = someType(unit);
  const contents = braces(unit, literalType, (part) => constantInitializer(unit, part));
  const text = `(${declaration(literalType, "", "constant ")})${contents}`;
  const part = findPlace(tables, index, ({ isAddressable }) => isAddressable && random.oneIn(2));
  if (!part && unit.isCxxToo) return undefined;
  const target = part ?? variable(c, literalType, text, { space: "constant", isWritable: false });
  const type = pointerTo(random, target);
  const name = unit.globalName("into");
  return [
    `${declaration(type, name, "constant ")} = ${addressOf(random, target, type).text};`,
    variable(c, type, name, { space: "constant", isWritable: false, isAddressable: false }),
  ];
}

function constantInitializer(unit: Unit, type: Type): string {
  const { random } = unit;
  if (type.kind !== "numeric") return braces(unit, type, (part) => constantInitializer(unit, part));
  const element = withLanes(type, 1);
  const lane = (): Value =>
    type.family === "float" && random.oneIn(2) ? real(unit, element) : constant(unit, type.lanes > 4 ? 0 : 3);
  if (type.lanes === 1) return list([lane()]);
  // In C++, `true` would fill a vector with -1.
  if (random.oneIn(3)) return list([unit.isCxxToo ? cast(element, lane()) : lane()]);
  return vectorLiteral(
    type,
    times(type.lanes, () => cast(element, lane())),
  ).text;
}

function real({ random }: Unit, type: Numeric): Value {
  const first = literal(random, type);
  return random.oneIn(2) ? first : binary(first, random.pick(operatorsFor(type)), literal(random, type));
}

/** An integer constant expression. */
function constant(unit: Unit, size: number): Value {
  const { random, enumerators } = unit;
  const inner = (): Value => constant(unit, size - 1);
  if (size === 0) {
    return random.choose<Value>([
      [6, () => literal(random, random.pick(INTEGERS))],
      [1, () => unsuffixed(random)],
      [1, () => enumerators.length > 0 && random.pick(enumerators)],
    ]);
  }
  return random.choose<Value>([
    [6, () => binary(inner(), random.pick([...operatorsFor(UINT), "<", ">=", "==", "&&"]), inner())],
    [1, () => unary(random.pick(["-", "~", "!"]), inner())],
    [1, () => cast(random.pick(INTEGERS), inner())],
    [1, () => choice(inner(), inner(), inner())],
  ]);
}
