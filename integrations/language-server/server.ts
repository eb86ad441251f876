// `clspec lsp`. This file speaks the protocol, workspace.ts says when documents are checked, and a view of each document
// puts its questions to the library. The protocol's library answers a handler's exception with an error, and goes on.

import * as Lsp from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { createConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { version } from "../../library/index.ts";
import { pathOf } from "./files.ts";
import { placeOf } from "./protocol.ts";
import { actionFor, type Client } from "./quick-fixes.ts";
import type { Completions, View } from "./view.ts";
import { Workspace } from "./workspace.ts";

const CAPABILITIES: Lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: Lsp.TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  definitionProvider: true,
  completionProvider: { triggerCharacters: [".", ">", ":"], resolveProvider: true },
  signatureHelpProvider: { triggerCharacters: ["(", ","] },
  codeActionProvider: { codeActionKinds: [Lsp.CodeActionKind.QuickFix] },
};

const WATCHED = "**/*.{yaml,yml,json,cl,clcpp,clh,h,hh,hpp,hxx,cuh,hip,inc,inl}";

/** Serves the editor that started this process, and ends the process when that says so or goes away. */
export const serveStandardStreams = (): void => listen(createConnection(process.stdin, process.stdout));

/** For an editor in the same process. */
export const serve = (input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void =>
  listen(createConnection(new StreamMessageReader(input), new StreamMessageWriter(output)));

function listen(connection: Lsp.Connection): void {
  const workspace = new Workspace(connection);
  let abilities: Lsp.ClientCapabilities = {};
  let client: Client = { folders: [], createsFiles: false };

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    abilities = capabilities;
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    const createsFiles = capabilities.workspace?.workspaceEdit?.resourceOperations?.includes("create") ?? false;
    client = { folders: folders.map(pathOf), createsFiles };
    return { capabilities: CAPABILITIES, serverInfo: { name: "clspec", version } };
  });
  connection.onInitialized(() => {
    if (!abilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    connection.client
      .register(Lsp.DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: WATCHED }] })
      .catch((error: unknown) => connection.console.warn(`the editor does not watch files: ${String(error)}`));
  });
  connection.onShutdown(() => workspace.stop());
  connection.onDidChangeWatchedFiles(() => workspace.diskChanged());

  const documents = new Lsp.TextDocuments(TextDocument);
  documents.onDidOpen(({ document }) => workspace.opened(document));
  documents.onDidChangeContent(({ document }) => workspace.edited(document));
  documents.onDidSave(() => workspace.diskChanged());
  documents.onDidClose(({ document }) => workspace.closed(document));
  documents.listen(connection);

  /** A request that was cancelled while it waited costs nothing. */
  const ofView =
    <Params extends { textDocument: Lsp.TextDocumentIdentifier }, Result>(
      answer: (view: View, params: Params) => Result | undefined,
    ) =>
    (params: Params, token: Lsp.CancellationToken): Result | null | Lsp.ResponseError => {
      if (token.isCancellationRequested) return new Lsp.ResponseError(Lsp.LSPErrorCodes.RequestCancelled, "cancelled");
      const view = workspace.viewOf(params.textDocument.uri);
      return (view && answer(view, params)) ?? null;
    };

  connection.onHover(
    ofView((view, { position }: Lsp.HoverParams) => {
      const hover = view.hover(placeOf(position));
      return hover && { contents: markup(hover.markdown), range: hover.range };
    }),
  );
  connection.onDefinition(ofView((view, { position }: Lsp.DefinitionParams) => view.definitions(placeOf(position))));
  connection.onSignatureHelp(
    ofView((view, { position }: Lsp.SignatureHelpParams) => view.signatures?.(placeOf(position))),
  );
  connection.onCodeAction(
    ofView((view, { range }: Lsp.CodeActionParams) =>
      view
        .fixes?.(range)
        .flatMap((fix) => actionFor(fix, workspace.files, workspace.configurations.projects, client) ?? []),
    ),
  );

  // The editor asks for an item's documentation while its list is open, and so of the view that gave the last list.
  let completing: View | undefined;
  connection.onCompletion(
    ofView((view, { textDocument, position, context }: Lsp.CompletionParams) => {
      const lead = documents.get(textDocument.uri)?.getText({ start: { ...position, character: 0 }, end: position });
      if (context?.triggerCharacter && !/(\.|->|::)$/.test(lead ?? "")) return undefined;
      const completions = (completing = view).completions(placeOf(position));
      return completions && listOf(completions, position, abilities);
    }),
  );
  connection.onCompletionResolve((item) => {
    const markdown = typeof item.data === "string" && completing?.documentation(item.data);
    return markdown ? { ...item, documentation: markup(markdown) } : item;
  });
  connection.listen();
}

const markup = (value: string): Lsp.MarkupContent => ({ kind: Lsp.MarkupKind.Markdown, value });

/** Each item replaces what has been typed of the word, which the editor cannot tell in a name such as `std.fma`. */
function listOf(
  { range: word, items }: Completions,
  position: Lsp.Position,
  abilities: Lsp.ClientCapabilities,
): Lsp.CompletionList {
  const range = { start: word.start, end: position };
  if (abilities.textDocument?.completion?.completionList?.itemDefaults?.includes("editRange"))
    return { isIncomplete: false, itemDefaults: { editRange: range }, items };
  return { isIncomplete: false, items: items.map((item) => ({ ...item, textEdit: { range, newText: item.label } })) };
}
