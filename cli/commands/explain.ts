// clspec explain

import type { Model } from "../../generator/model/model.ts";
import { explain, suggestions } from "../../generator/reference/explain.ts";
import { listed } from "../../generator/reference/notation.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, print } from "../io.ts";
import { loadModel } from "../model.ts";

export function explainCommand(words: readonly string[]): Exit {
  const { positionals: names, values } = parseCommandLine(words, { all: { type: "boolean" } });
  if (names.length === 0 || names.includes("")) throw usage("give a name to explain, such as 'clspec explain clz'");
  const model = loadModel(values.spec);
  const answers = names.map((name) => explain(packageRoot(), model, name, values.all ?? false) ?? refuse(model, name));
  print(answers.join("\n"));
  return Exit.Done;
}

function refuse(model: Model, name: string): never {
  const isKnown = model.scope.files.some(({ document }) =>
    Object.hasOwn(document.known_extensions?.language ?? {}, name),
  );
  if (isKnown)
    throw new Failure(
      `'${name}' is a known extension that the spec does not describe; 'clspec new' starts a file for it`,
    );
  const near = suggestions(model, name).map((other) => `'${other}'`);
  throw new Failure(
    `the spec has nothing named '${name}'${near.length > 0 ? `; did you mean ${listed(near, "or")}?` : ""}`,
  );
}
