// The entry of dist/tools.cjs: every command but `compile`, and what `compile --spec` needs when its cache misses.
// Modules are required on demand, so that a command loads only its own libraries; ts-morph alone takes half a second.

import type * as Audit from "./audit.ts";
import type * as Check from "./check.ts";
import type * as Explain from "./explain.ts";
import type * as Export from "./export.ts";
import type * as Generate from "./generate.ts";
import type * as Import from "./import.ts";
import type { Exit } from "./io.ts";
import type * as New from "./new.ts";
import type * as Requires from "./requires.ts";
import type * as Run from "./run.ts";
import type * as Test from "./test.ts";
import type * as Workspace from "./workspace.ts";

const COMMANDS: Readonly<Record<string, () => (words: readonly string[]) => Exit>> = {
  audit: () => (require("./audit.ts") as typeof Audit).auditCommand,
  check: () => (require("./check.ts") as typeof Check).checkCommand,
  explain: () => (require("./explain.ts") as typeof Explain).explainCommand,
  export: () => (require("./export.ts") as typeof Export).exportCommand,
  generate: () => (require("./generate.ts") as typeof Generate).generateCommand,
  import: () => (require("./import.ts") as typeof Import).importCommand,
  new: () => (require("./new.ts") as typeof New).newCommand,
  requires: () => (require("./requires.ts") as typeof Requires).requiresCommand,
  run: () => (require("./run.ts") as typeof Run).runCommand,
  test: () => (require("./test.ts") as typeof Test).testCommand,
};

export const run = (command: string, words: readonly string[]): Exit => COMMANDS[command]()(words);

export const workspace = (): typeof Workspace => require("./workspace.ts") as typeof Workspace;
