// clspec playground

import type { AddressInfo } from "node:net";
import { basename, extname } from "node:path";
import { readExamples } from "../../integrations/playground/examples.ts";
import { LANGUAGES, type Example, type Language } from "../../integrations/playground/protocol.ts";
import { LOOPBACK, serve } from "../../integrations/playground/server.ts";
import { MARK, siteFiles } from "../../integrations/playground/site.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { writeFolder } from "../generated-folder.ts";
import { packageRoot } from "../installation.ts";
import { Exit, print, printError, readText } from "../io.ts";
import { readSpecs } from "../spec-paths.ts";

const OPTIONS = { port: { type: "string" }, "out-dir": { type: "string" } } as const;

/** A browser keeps drafts by port, so it is the same each time. */
const DEFAULT_PORT = "7423";

export function playgroundCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, OPTIONS);
  const { port = DEFAULT_PORT, "out-dir": folder, spec = [] } = values;
  if (folder !== undefined && values.port !== undefined) throw usage("--out-dir writes files, and takes no --port");
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw usage("--port takes a number from 0 to 65535");

  const own = ownExample(positionals, spec);
  const files = siteFiles(packageRoot(), [...own, ...readExamples(packageRoot())]);
  if (folder === undefined) listen(files, Number(port), own.length > 0 ? `#example=${own[0].name}` : "");
  else {
    writeFolder(folder, files, (start) => start.split("\n", 1)[0].includes(MARK));
    print(`wrote the playground to ${folder}\n`);
  }
  return Exit.Done;
}

/** The files of the command line, if there are any. */
function ownExample(sources: readonly string[], specPaths: readonly string[]): Example[] {
  const specs = readSpecs(specPaths);
  if (sources.length > 1 || specs.length > 1) throw usage("the playground opens one kernel and one spec file");
  const names = [...specs.map(({ path }) => path), ...sources].map((path) => basename(path));
  if (names.length === 0) return [];
  const source = sources.at(0);
  const languages = Object.keys(LANGUAGES) as Language[];
  const language = languages.find((one) => extname(LANGUAGES[one].file) === extname(source ?? "")) ?? "cl";
  const work = {
    spec: specs.at(0)?.text ?? "",
    kernel: source === undefined ? "" : readText(source),
    language,
    flags: "",
  };
  return [{ name: "given", title: names.join(", "), summary: "Edits stay in this browser, and change no file.", work }];
}

function listen(files: ReadonlyMap<string, string>, port: number, fragment: string): void {
  const server = serve(files, port);
  server.on("listening", () => {
    const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${fragment}`;
    print(`the playground is at ${address}\nCtrl+C stops it\n`);
  });
  server.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "EADDRINUSE" ? "it is in use" : message;
    printError(`clspec: error: cannot listen on port ${port}: ${reason}; choose another with --port\n`);
    process.exit(Exit.Failed);
  });
}
