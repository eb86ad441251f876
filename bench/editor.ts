// The wait from a keystroke to its diagnostics, as an editor sees it through the protocol.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection, type PublishDiagnosticsParams } from "vscode-languageserver/node";
import { CLSPEC, median, seconds } from "./measure.ts";
import { compare } from "./table.ts";

const STATEMENT = "const float typed = fmax(1.0f, 2.0f);";
const DECLARATION = "constant float typed = 2.0f;";

/** In milliseconds, as between the keys of a quick typist. */
const INTERVAL = 100;

/** `corpus` is as for the other rows on real applications. */
export async function keystrokes(corpus: string): Promise<void> {
  const path = join(corpus, "darktable/usr/share/darktable/kernels/basic.cl");
  const text = readFileSync(path, "utf8");
  const lines = text.split("\n");
  const uri = pathToFileURL(path).href;
  const server = spawn(CLSPEC[0], [CLSPEC[1], "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  let version = 0;
  let onPublished = (): void => {};
  connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
    if (params.version === version) onPublished();
  });
  connection.listen();

  async function timed(method: string, textDocument: object, more: object = {}): Promise<number> {
    const published = new Promise<void>((resolve) => (onPublished = resolve));
    const start = performance.now();
    await connection.sendNotification(method, { textDocument: { uri, version: ++version, ...textDocument }, ...more });
    await published;
    return (performance.now() - start) / 1000;
  }

  async function type(line: number, words: string): Promise<number> {
    const waits: number[] = [];
    for (const [character, key] of [...words].entries()) {
      await setTimeout(INTERVAL);
      const range = { start: { line, character }, end: { line, character } };
      waits.push(await timed("textDocument/didChange", {}, { contentChanges: [{ range, text: key }] }));
    }
    return median(waits);
  }

  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  await timed("textDocument/didOpen", { languageId: "opencl", text });
  const inside = lines.indexOf("{", lines.length >> 1) + 1;
  const between = lines.indexOf("}", inside) + 1;
  const rows = [
    { work: "A keystroke in a function of basic.cl", resident: await type(inside, STATEMENT) },
    { work: "A keystroke between its functions", resident: await type(between, DECLARATION) },
  ];
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");

  const words = [process.env.CLANG ?? "clang-22", "-target", "spirv64", "-cl-std=CL1.2", "-fsyntax-only", path];
  const theirs = median(Array.from({ length: 11 }, () => seconds({ words })));
  for (const row of rows) compare({ ...row, theirs, peer: "clang -fsyntax-only" });
}
