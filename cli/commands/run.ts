// clspec run

import { findToolchain } from "../../harness/toolchain.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, print, readBytes } from "../io.ts";

export function runCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, { global: { type: "string" }, local: { type: "string" } });
  if (positionals.length !== 2) throw usage("give a module and the name of a kernel in it");
  const [path, kernel] = positionals;
  const launch = { kernel, args: [], global: sizes(values.global) ?? [1], local: sizes(values.local) };
  const bytes = Uint8Array.from(readBytes(path));
  if (bytes.length === 0 || bytes.length % 4 !== 0) throw new Failure(`'${path}' is not a SPIR-V module`);

  const { runtime } = findToolchain(packageRoot());
  const device = runtime.device();
  if (typeof device === "string") throw new Failure(device);
  const [[result]] = runtime.run([
    { module: new Uint32Array(bytes.buffer), runs: [{ resources: [], launches: [launch] }] },
  ]);
  if ("failure" in result) throw new Failure(`cannot run '${kernel}': ${result.failure}`);
  print(result.printed);
  return Exit.Done;
}

function sizes(text: string | undefined): number[] | undefined {
  if (text !== undefined && !/^[1-9]\d*(,[1-9]\d*){0,2}$/.test(text))
    throw usage(`'${text}' is not a range such as 64 or 8,8`);
  return text?.split(",").map(Number);
}
