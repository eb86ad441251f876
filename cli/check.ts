// clspec check

import { parseCommandLine, plural } from "./command-line.ts";
import { Exit, print } from "./io.ts";
import { openWorkspace } from "./workspace.ts";

export function checkCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {});
  const { files, model } = openWorkspace(positionals, values.spec).checked;
  const overloads = model.builtins
    .filter(({ place }) => files.has(place.file))
    .flatMap(({ forms }) => forms.flatMap((form) => form.overloads));
  const names = new Set(overloads.map(({ name }) => name));
  print(
    `no faults in ${plural(files.size, "file")}: ${plural(names.size, "builtin")}, ${plural(overloads.length, "overload")}\n`,
  );
  return Exit.Done;
}
