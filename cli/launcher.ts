// dist/clspec.js. It stays tiny, since Node parses it on every run.

import { loadScript } from "./cached-script.ts";
import type * as Main from "./main.ts";

process.exitCode = loadScript<typeof Main>(`${__dirname}/compiler.cjs`, require).exports.main(process.argv.slice(2));
