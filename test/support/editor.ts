// An editor that talks to the language server through the protocol. The last `|` of a text marks the cursor.

import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { createMessageConnection } from "vscode-languageserver/node";
import { serve } from "../../dist/library/language-server.js";
import { scratch } from "./cli.ts";

const CURSOR = /\|(?=[^|]*$)/;

const CAPABILITIES = {
  workspace: { workspaceEdit: { resourceOperations: ["create"] } },
  textDocument: { completion: { completionList: { itemDefaults: ["editRange"] } } },
};

export async function startEditor(files = {}, capabilities = CAPABILITIES) {
  const place = scratch(files);
  const [toServer, fromServer] = [new PassThrough(), new PassThrough()];
  serve(toServer, fromServer);
  const connection = createMessageConnection(fromServer, toServer);
  const documents = new Map();
  const published = [];
  const log = [];
  connection.onNotification("textDocument/publishDiagnostics", (params) => published.push(params));
  connection.onNotification("window/logMessage", ({ message }) => log.push(message));
  connection.listen();
  const rootUri = pathToFileURL(place.folder).href;
  await connection.sendRequest("initialize", { processId: null, rootUri, capabilities });
  onTestFinished(() => connection.sendRequest("shutdown"));

  // As VS Code does, this escapes more than Node would.
  const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(place.path(name)).href.replaceAll("+", "%2B"));
  const notify = (what, name, more = {}, textDocument = {}) =>
    connection.sendNotification(`textDocument/${what}`, {
      textDocument: { uri: uriOf(name), ...textDocument },
      ...more,
    });

  const editor = {
    place,
    connection,
    published,
    log,
    uriOf,
    textOf: (name) => documents.get(name).getText(),

    /** Opens the document, or replaces its text. */
    type(name, text = place.read(name), languageId = "") {
      const version = (documents.get(name)?.version ?? 0) + 1;
      documents.set(name, TextDocument.create(uriOf(name), languageId, version, text));
      if (version === 1) return notify("didOpen", name, {}, { languageId, version, text });
      return notify("didChange", name, { contentChanges: [{ text }] }, { version });
    },

    edit(name, range, text) {
      const document = documents.get(name);
      const { version } = TextDocument.update(document, [{ range, text }], document.version + 1);
      return notify("didChange", name, { contentChanges: [{ range, text }] }, { version });
    },

    save(name) {
      place.write(name, editor.textOf(name));
      return notify("didSave", name);
    },

    close(name) {
      documents.delete(name);
      return notify("didClose", name);
    },

    /** Those of the document's latest version, once there are any that `check` does not throw at. */
    diagnostics: (name, check = () => {}) =>
      vi.waitFor(
        () => {
          const { version } = documents.get(name) ?? {};
          const last = published.findLast((one) => one.uri === uriOf(name) && one.version === version);
          if (!last) throw new Error(`nothing has been published for ${name}`);
          check(last.diagnostics);
          return last.diagnostics;
        },
        { timeout: 60_000, interval: 5 },
      ),

    request: (method, name, params, ...token) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params }, ...token),

    async ask(method, name, marked, params = {}) {
      await editor.type(name, marked.replace(CURSOR, ""));
      return editor.request(method, name, {
        position: documents.get(name).positionAt(marked.search(CURSOR)),
        ...params,
      });
    },

    hover: async (name, marked) => (await editor.ask("hover", name, marked))?.contents.value,
    labels: async (name, marked) => (await editor.ask("completion", name, marked))?.items.map(({ label }) => label),
  };
  return editor;
}

/** As "LINE:FROM-TO MESSAGE", counted from 0. */
export const brief = (diagnostics) =>
  diagnostics.map(
    ({ range: { start, end }, message }) => `${start.line}:${start.character}-${end.character} ${message}`,
  );

export const applied = (text, edits) => TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
