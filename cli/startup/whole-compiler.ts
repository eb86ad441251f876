// dist/dialects.cjs: the command line with the C++ front end.

import { compile } from "../../core/index.ts";
import { provideDialects } from "./dialects.ts";

export { digest, main } from "../main.ts";
export { compile };

provideDialects(compile);
