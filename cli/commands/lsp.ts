// clspec lsp

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseCommandLine, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit } from "../io.ts";

export async function lspCommand(words: readonly string[]): Promise<Exit> {
  // The protocol's library reads the editor's process id from the command line itself.
  const { positionals, values } = parseCommandLine(words, {
    stdio: { type: "boolean" },
    clientProcessId: { type: "string" },
  });
  if (positionals.length > 0 || values.spec) throw usage("the editor names the files, and clspec.yaml the specs");
  if (!values.stdio) throw usage("an editor starts this as 'clspec lsp --stdio'");
  const url = pathToFileURL(join(packageRoot(), "dist/library/language-server.js"));
  const server = (await import(url.href)) as { serveStandardStreams(): void };
  server.serveStandardStreams();
  return Exit.Done;
}
