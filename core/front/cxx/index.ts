// The C++ front end. It gives lowering the same typed tree as OpenCL C's does.

import type { FrontEnd } from "../shared/front-end.ts";
import { finishUnit } from "./device/emission.ts";
import { CXX_KEYWORDS } from "./keywords.ts";
import { CxxParser } from "./parse/cxx-parser.ts";
import { namespaceMembers } from "./parse/declarations.ts";

export const cxxFrontEnd: FrontEnd = {
  keywords: CXX_KEYWORDS,
  reader(sema, stream, options) {
    const c = new CxxParser(sema, stream, options);
    const read = (): void => {
      namespaceMembers(c);
      finishUnit(c);
    };
    return { parser: c, read };
  },
};
