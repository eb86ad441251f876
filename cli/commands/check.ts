// clspec check

import { namesOf } from "../../generator/model/builtins.ts";
import { formatWarning } from "../../generator/source.ts";
import { parseCommandLine, plural } from "../command-line.ts";
import { Exit, print, printError } from "../io.ts";
import { openWorkspace } from "../workspace.ts";

export function checkCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {});
  const { files, model } = openWorkspace(positionals, values.spec).checked;
  const builtins = model.builtins.filter(({ place }) => files.has(place.file));
  const overloads = builtins.flatMap(({ forms }) => forms.flatMap((form) => form.overloads));
  for (const warning of model.scope.faults.warnings.values()) printError(`${formatWarning(warning)}\n`);
  const names = new Set(builtins.flatMap(namesOf));
  print(
    `no faults in ${plural(files.size, "file")}: ${plural(names.size, "builtin")}, ${plural(overloads.length, "overload")}\n`,
  );
  return Exit.Done;
}
