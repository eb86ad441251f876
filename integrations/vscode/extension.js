// Starts `clspec lsp`, and hands it every document that may be a kernel or a spec file. The server tells which are.

import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const LANGUAGES = ["opencl", "hip", "sycl", "c", "cpp", "cuda-cpp", "yaml"];

let client;

export async function activate() {
  const [command, ...words] = workspace.getConfiguration("clspec").get("command");
  // On Windows npm installs a batch file, which only a shell can start.
  const server = { command, args: [...words, "lsp", "--stdio"], options: { shell: process.platform === "win32" } };
  const documentSelector = LANGUAGES.flatMap((language) =>
    ["file", "untitled"].map((scheme) => ({ language, scheme })),
  );
  client = new LanguageClient("clspec", "clspec", server, { documentSelector });
  await client.start();
}

export const deactivate = () => client?.stop();
