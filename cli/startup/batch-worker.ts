// dist/batch-worker.cjs: a further thread for `clspec compile`.

import { loadCompiler } from "./compiler.ts";

loadCompiler(__dirname, require).compileWorker();
