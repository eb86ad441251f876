// The front end of OpenCL C. It also reads the spec's own code, whatever the language of the program.
//
// `parse/` is a recursive-descent parser with the grammar above each function; start at `parse/declarations.ts`. It
// builds no syntax tree. As it reads, it calls `sema/` and `../shared/sema/`, which check and build the typed tree.

import { KEYWORDS } from "../../base/tokens.ts";
import type { FrontEnd } from "../shared/front-end.ts";
import { CParser } from "./parse/c-parser.ts";
import { translationUnit } from "./parse/declarations.ts";
import { resolveAliases } from "./sema/aliases.ts";

export { CLookout } from "./lookout.ts";
export { specCodeParser } from "./parse/spec-code.ts";

export const openclFrontEnd: FrontEnd = {
  keywords: KEYWORDS,
  reader(sema, stream, { observer, library = false }) {
    const parser = new CParser(sema, stream);
    const read = (): void => {
      translationUnit(parser, observer);
      resolveAliases(sema, library);
    };
    return { parser, read };
  },
};
