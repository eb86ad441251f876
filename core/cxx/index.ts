// The C++ front end. It gives lowering the same typed tree as OpenCL C's does.

import type { CxxFrontEnd } from "../pipeline.ts";
import { Cxx } from "./context.ts";
import { finishUnit } from "./device/emission.ts";
import { CXX_KEYWORDS } from "./keywords.ts";
import { namespaceMembers } from "./parse/declarations.ts";

export const cxxFrontEnd: CxxFrontEnd = {
  keywords: CXX_KEYWORDS,
  reader(sema, stream, options) {
    const c = new Cxx(sema, stream, options);
    const read = (): void => {
      namespaceMembers(c);
      finishUnit(c);
    };
    return { parser: c, read };
  },
};
