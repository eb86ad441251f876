// Declarations in a block.

import { variable, type Context, type Declared } from "./context.ts";
import { compoundLiteral, indexIn, initializer } from "./expressions.ts";
import { braces, fullList } from "./lists.ts";
import { addressOf, findPlace, pointerTo } from "./places.ts";
import { someType } from "./records.ts";
import { declaration, openDeclaration, type Pointer, type Type } from "./types.ts";

export function declare(c: Context): Declared {
  const name = c.unit.name("v");
  return c.random.choose<Declared>([
    [8, () => object(c, name, someType(c.unit))],
    [4, () => pointer(c, name)],
    [1, () => !c.unit.isCxxToo && pointerToLiteral(c, name)],
    [1, () => hiding(c)],
  ]);
}

/** It has the type of the variable that it hides, so that the program stays defined if its line is deleted. */
function hiding(c: Context): Declared | undefined {
  const outer = c.variables.filter(
    ({ text, type, lifetime }) => /^v\d+$/.test(text) && type.kind !== "pointer" && lifetime < c.depth,
  );
  if (outer.length === 0) return undefined;
  const hidden = c.random.pick(outer);
  // A name is in scope in its own initialiser.
  return object({ ...c, variables: c.variables.filter((one) => one !== hidden) }, hidden.text, hidden.type);
}

function object(c: Context, name: string, type: Type): Declared {
  const { random, unit } = c;
  const qualifier = random.oneIn(5) ? random.pick(["const ", type.kind === "numeric" ? "volatile " : ""]) : "";
  const item = (part: Type): string => initializer(c, part, 1);
  const plain = declaration(type, name, qualifier);
  const alias = unit.name("T");
  const line = random.choose<string>([
    [8, () => `${plain} = ${initializer(c, type, 2)};`],
    [1, () => `${plain} = ${braces(unit, type, item)};`],
    [1, () => `typedef ${declaration(type, alias)}; ${qualifier}${alias} ${name} = ${initializer(c, type, 2)};`],
    [4, () => type.kind === "array" && `${openDeclaration(type, name, qualifier)} = ${fullList(unit, type, item)};`],
  ]);
  return [
    line,
    variable(c, type, name, { isWritable: qualifier !== "const ", isAddressable: qualifier !== "volatile " }),
  ];
}

function pointer(c: Context, name: string): Declared | undefined {
  const target = findPlace(c, indexIn(c, 2), (one) => one.isAddressable && c.random.oneIn(2));
  if (!target) return undefined;
  const type = pointerTo(c.random, target);
  return [`${declaration(type, name)} = ${addressOf(c.random, target, type).text};`, variable(c, type, name)];
}

function pointerToLiteral(c: Context, name: string): Declared {
  const target = compoundLiteral(c, someType(c.unit), 2);
  // clang gives the literal no address space, so that only a generic pointer can take its address.
  const type: Pointer = { ...pointerTo(c.random, target), space: "generic" };
  return [`${declaration(type, name)} = ${addressOf(c.random, target, type).text};`, variable(c, type, name)];
}
