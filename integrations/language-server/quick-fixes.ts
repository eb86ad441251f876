// Flags belong in the project file, so that is what the fix for a closed gate edits.

import { dirname, join } from "node:path";
import { CodeActionKind, type CodeAction, type WorkspaceEdit } from "vscode-languageserver";
import { PROJECT_FILE } from "../../library/spec.ts";
import { isWithin, stat, type Files } from "./files.ts";
import type { Projects } from "./project.ts";
import { rangeOf, START } from "./protocol.ts";
import type { Fix } from "./view.ts";

/** What the editor has told of itself. */
export interface Client {
  readonly folders: readonly string[];
  readonly createsFiles: boolean;
}

export function actionFor(fix: Fix, files: Files, projects: Projects, client: Client): CodeAction | undefined {
  const { source, flags, diagnostic } = fix;
  const action = (title: string, edit: WorkspaceEdit): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnostic],
    edit,
  });
  const state = projects.around(source);
  if (state) {
    const { project, faults, text } = state;
    if (!project || faults.length > 0) return undefined;
    // The last flags win.
    const insertion = project.file.insertionOf(flags, project.flagListsFor(source).at(-1)?.override);
    const newText = text.includes("\r\n") ? insertion.text.replaceAll("\n", "\r\n") : insertion.text;
    const changes = { [files.uriOf(project.path)]: [{ range: rangeOf(insertion), newText }] };
    return action(`Add ${flags.join(" ")} to ${PROJECT_FILE}`, { changes });
  }

  const folder = client.folders.find((one) => isWithin(one, source)) ?? dirname(source);
  if (!client.createsFiles || !stat(folder)) return undefined;
  const uri = files.uriOf(join(folder, PROJECT_FILE));
  const edits = [{ range: START, newText: `format: 1\nflags: ${flags.join(" ")}\n` }];
  return action(`Create ${PROJECT_FILE} with ${flags.join(" ")}`, {
    documentChanges: [
      { kind: "create", uri },
      { textDocument: { uri, version: null }, edits },
    ],
  });
}
