// The entry of dist/tools.cjs: every command but `compile`, and what `compile --spec` needs when its cache misses.
// Modules are required on demand, so that a command loads only its own libraries; ts-morph alone takes half a second.

import type * as Audit from "./commands/audit.ts";
import type * as Check from "./commands/check.ts";
import type * as Diff from "./commands/diff.ts";
import type * as Exec from "./commands/exec.ts";
import type * as Explain from "./commands/explain.ts";
import type * as Export from "./commands/export.ts";
import type * as Generate from "./commands/generate.ts";
import type * as Import from "./commands/import.ts";
import type * as Native from "./commands/native.ts";
import type * as Lsp from "./commands/lsp.ts";
import type * as New from "./commands/new.ts";
import type * as Playground from "./commands/playground.ts";
import type * as Requires from "./commands/requires.ts";
import type * as Run from "./commands/run.ts";
import type * as Serve from "./commands/serve.ts";
import type * as Test from "./commands/test.ts";
import { build, type Tools } from "./installation.ts";
import type { Exit } from "./io.ts";
import { expectPassingWork } from "./startup/engine.ts";
import type * as Workspace from "./workspace.ts";

const COMMANDS: Readonly<Record<string, () => (words: readonly string[]) => Exit | Promise<Exit>>> = {
  audit: () => (require("./commands/audit.ts") as typeof Audit).auditCommand,
  check: () => (require("./commands/check.ts") as typeof Check).checkCommand,
  diff: () => (require("./commands/diff.ts") as typeof Diff).diffCommand,
  exec: () => (require("./commands/exec.ts") as typeof Exec).execCommand,
  explain: () => (require("./commands/explain.ts") as typeof Explain).explainCommand,
  export: () => (require("./commands/export.ts") as typeof Export).exportCommand,
  generate: () => (require("./commands/generate.ts") as typeof Generate).generateCommand,
  import: () => (require("./commands/import.ts") as typeof Import).importCommand,
  native: () => (require("./commands/native.ts") as typeof Native).nativeCommand,
  lsp: () => (require("./commands/lsp.ts") as typeof Lsp).lspCommand,
  new: () => (require("./commands/new.ts") as typeof New).newCommand,
  playground: () => (require("./commands/playground.ts") as typeof Playground).playgroundCommand,
  requires: () => (require("./commands/requires.ts") as typeof Requires).requiresCommand,
  run: () => (require("./commands/run.ts") as typeof Run).runCommand,
  serve: () => (require("./commands/serve.ts") as typeof Serve).serveCommand,
  test: () => (require("./commands/test.ts") as typeof Test).testCommand,
};

export const digest: Tools["digest"] = build.digest;

export const { sources } = build;

export const run: Tools["run"] = (command, words) => {
  // The language server lives long enough for every function to repay its optimising.
  if (command !== "lsp") expectPassingWork();
  return COMMANDS[command]()(words);
};

export const bundleSpecs: Tools["bundleSpecs"] = (specs) => workspace().bundleSpecs(specs);

export const workspace = (): typeof Workspace => require("./workspace.ts") as typeof Workspace;
