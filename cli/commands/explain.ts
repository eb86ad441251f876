// clspec explain

import type { Spec } from "../../core/index.ts";
import type { Model } from "../../generator/model/model.ts";
import { explain, suggestions } from "../../generator/reference/explain.ts";
import { listed } from "../../generator/reference/notation.ts";
import { samplesOf } from "../../generator/reference/samples.ts";
import { buildSample } from "../../harness/samples.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, print } from "../io.ts";
import { specOver } from "../layers.ts";
import { loadModel } from "../model.ts";
import { openWorkspace } from "../workspace.ts";

export function explainCommand(words: readonly string[]): Exit {
  const { positionals: names, values } = parseCommandLine(words, {
    all: { type: "boolean" },
    example: { type: "boolean" },
  });
  if (names.length === 0 || names.includes("")) throw usage("give a name to explain, such as 'clspec explain clz'");
  if (values.example && names.length > 1) throw usage("--example takes one name");
  const model = loadModel(values.spec);
  if (values.example) {
    print(exampleOf(model, values.spec ? openWorkspace([], values.spec).spec : specOver([]), names[0]));
    return Exit.Done;
  }
  const answers = names.map((name) => explain(packageRoot(), model, name, values.all ?? false) ?? refuse(model, name));
  print(answers.join("\n"));
  return Exit.Done;
}

/** The first sample that compiles as it should. */
function exampleOf(model: Model, spec: Spec, name: string): string {
  let fault: string | undefined;
  for (const sample of samplesOf(model, name)) {
    const module = buildSample(spec, sample);
    if (typeof module !== "string") return `// flags: ${sample.flags}\n${sample.code.trimEnd()}\n`;
    fault ??= module;
  }
  if (explain(packageRoot(), model, name, false) === undefined) refuse(model, name);
  const reason =
    fault === undefined
      ? "no file's 'example', and no builtin, attribute or pragma of OpenCL C, uses it"
      : `in the best one, ${fault}`;
  throw new Failure(`the spec has no example of '${name}': ${reason}`);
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
