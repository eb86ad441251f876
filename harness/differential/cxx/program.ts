// A random C++ program: some classes, some functions that pass them, and a kernel that notes what becomes of them.

import type { Generated } from "../program.ts";
import { Random } from "../random.ts";
import { defineClass } from "./classes.ts";
import { indented, type Context, type Helper } from "./context.ts";
import { block, returning } from "./statements.ts";

export function generateProgram(seed: number): Generated {
  const random = new Random(Math.imul(seed, 0x2c1b3c6d));
  const declarations: string[] = [];
  let names = 0;
  const newName = (stem: string): string => stem + names++;
  let c: Context = { random, newName, declarations, classes: [], helpers: [], locals: [], depth: 2 };
  for (let left = random.between(2, 4); left > 0; left--) c = { ...c, classes: [...c.classes, defineClass(c)] };
  for (let left = random.below(3); left > 0; left--) c = { ...c, helpers: [...c.helpers, defineHelper(c)] };

  const kernel = `program${seed}`;
  const body = ["trace = results, zero = nought;", ...block(c, random.between(8, 14))];
  const entry = indented(`KERNEL void ${kernel}(unsigned *results, int nought)`, body);
  return { seed, kernel, lines: indented(`namespace seed${seed}`, [...declarations, ...entry]) };
}

function defineHelper(outer: Context): Helper {
  const { random, classes, newName } = outer;
  const [name, result] = [newName("h"), random.pick(classes)];
  const parameters = random.several(1, 2, () => {
    const passing = random.pick(["", "", "&", "const &", "&&"]);
    return { name: newName("p"), type: random.pick(classes), isConst: passing === "const &", passing };
  });
  const c = { ...outer, locals: parameters, depth: 1, result, helpers: [] };
  const list = parameters.map((one) => `${one.type.name} ${one.passing} ${one.name}`).join(", ");
  const body = block(c, random.between(1, 3), (end) => [returning(end)]);
  outer.declarations.push(...indented(`DEVICE ${result.name} ${name}(${list})`, body));
  return { name, result, parameters };
}
