// Makes `npm start` and `npm test` work on a fresh clone, and keeps the build current after that.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const command = existsSync("node_modules/.package-lock.json") ? "npm run --silent build" : "npm ci";
process.exitCode = spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1;
