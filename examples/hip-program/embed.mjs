// node embed.mjs MODULE REFLECTION: prints the module and its kernels' parameters as C, for runtime.c.

import { readFileSync } from "node:fs";
import process from "node:process";

const [module, reflection] = process.argv.slice(2, 4).map((path) => readFileSync(path));
const rows = JSON.parse(reflection).kernels.map(({ name, parameters }) => {
  const each = parameters.map(({ kind, size }) => `{${kind.toUpperCase()}, ${size}}, `).join("");
  return `  {${JSON.stringify(name)}, (const Parameter[]){${each}{END, 0}}},\n`;
});
process.stdout.write(`static const unsigned char module[] = {${module.join()}};\n`);
process.stdout.write(`static Kernel kernels[] = {\n${rows.join("")}  {NULL},\n};\n`);
