// dist/batch-worker.cjs: a further thread for `clspec compile`.

import { loadCompiler } from "./cached-script.ts";

loadCompiler(__dirname, require).compileWorker();
