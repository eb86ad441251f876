// clspec new

import { join, relative, sep } from "node:path";
import { renderTemplate } from "../../generator/emit/text.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, print } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { writeDraft } from "../output.ts";

/** For the comment that gives an editor completion in a file of the current folder. */
export const schemaPath = (): string =>
  relative(".", join(packageRoot(), "spec/schema/extension.json")).split(sep).join("/");

export function newCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {});
  const name = positionals[0]?.replace(/\.ya?ml$/, "");
  if (positionals.length !== 1 || !/^[a-z_]\w*$/i.test(name))
    throw usage("give the extension's name, such as cl_acme_widget");
  if (loadSpec(values.spec ?? [], []).features.has(name)) throw new Failure(`the spec already has ${name}`);

  const path = `${name}.yaml`;
  const text = renderTemplate(packageRoot(), "extension.yaml", {
    name,
    prefix: name.replace(/^cl_(?=[a-z])/i, ""),
    schema: schemaPath(),
  });
  writeDraft(path, text);
  print(`wrote ${path}; next: clspec test ${path}\n`);
  return Exit.Done;
}
