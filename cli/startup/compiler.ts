// Loads dist/compiler.cjs, for each further thread.

import type * as Main from "../main.ts";
import { bundlePath, loadScript } from "./cached-script.ts";

export const loadCompiler = (folder: string, require: NodeJS.Require): typeof Main =>
  loadScript<typeof Main>(bundlePath(folder, "compiler"), require).exports;
