// clspec import device

import { basename } from "node:path";
import { devicesIn, profileOf } from "../clinfo.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { Exit, printError, readText } from "../io.ts";
import { loadModel } from "../model.ts";
import { writeOutput } from "../output.ts";

export function importDevice(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {
    out: { type: "string", short: "o", default: "-" },
    name: { type: "string" },
    index: { type: "string" },
  });
  if (positionals.length !== 1)
    throw usage("give one file with the output of 'clinfo --json', or - for standard input");
  const [path] = positionals;
  const devices = devicesIn(path === "-" ? "<stdin>" : path, readText(path));
  const { out, index = devices.length === 1 ? "0" : "" } = values;
  const device = /^\d+$/.test(index) ? devices[Number(index)] : undefined;
  if (!device) {
    const choices = devices.map(({ title }, i) => `\n  --index ${i}  ${title}`);
    throw usage(`choose a device:${choices.join("")}`);
  }

  const name = values.name ?? (out === "-" ? device.name : basename(out, ".json"));
  const { profile, warnings } = profileOf(device, name, loadModel(values.spec));
  for (const warning of warnings) printError(`clspec: warning: ${warning}\n`);
  writeOutput(out, `${JSON.stringify(profile, undefined, 2)}\n`);
  return Exit.Done;
}
