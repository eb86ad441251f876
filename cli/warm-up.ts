// Packs the tables, and writes V8's code cache for the compiler. V8 compiles a function only when it first runs, so the
// examples are compiled first: what they exercise is what later runs start with.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tables } from "../generated/tables.ts";
import { cachePathOf, loadScript } from "./cached-script.ts";
import { packedTablesPath } from "./installation.ts";
import { writeOutput } from "./io.ts";
import type * as Main from "./main.ts";
import { packTables } from "./packed-tables.ts";

writeOutput(packedTablesPath(), packTables(tables));

const compiler = join(__dirname, "compiler.cjs");
const { exports, script } = loadScript<typeof Main>(compiler, require);
const scratch = mkdtempSync(join(tmpdir(), "clspec-"));
const examples = readdirSync("examples").flatMap((name) => (name.endsWith(".cl") ? join("examples", name) : []));
exports.main(["compile", ...examples, "-cl-std=CL1.2", "-D", "WARM_UP", "-I", "examples", "--out-dir", scratch]);
rmSync(scratch, { recursive: true });
writeOutput(cachePathOf(compiler), script.createCachedData());
