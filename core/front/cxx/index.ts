// The C++ front end, for HIP, SYCL and C++ for OpenCL. It gives lowering the same typed tree as OpenCL C's does.
//
// There is no syntax tree. The parser descends the grammar and hands each construct at once to the rules of the
// language, which look names up, choose overloads and return a typed expression. Nearly every function takes a `Cxx`,
// called `c`, which is the cursor over the tokens together with all that has been learned so far.
//
// What cannot be understood where it stands is kept as a bookmark: a position in the tokens, and a scope. That goes for
// a template, a function's body, a default argument and a member's initialiser. To instantiate a template is to bind
// its parameters in a new scope and read its tokens again. The rules ask for that through `Rereader`, and know nothing
// else of the parser. Only the heading of a template is read beforehand, with placeholders, as a pattern for deduction.
//
// The declarations in a dialect's own headers are passed over too, until their names are looked up: parse/postponed.ts.
//
// Most of a real file is host code, which leans on libraries that are not here. It is read only to find the kernels
// that it launches. An error in it is trapped and kept with its function, an unknown name gives an opaque value, and a
// statement that cannot be parsed is skipped. Such an error is reported if the device turns out to run that function,
// or if a kernel could have gone missing because of it. C++ for OpenCL has no host code, so there nothing is held back.
//
// Each folder imports only those above it in this list:
//
//   model/      classes, functions, templates and scopes, as plain data
//   mangle/     their names by the Itanium ABI
//   context.ts  `Cxx`, with rereader.ts, launch-trail.ts and reference-log.ts
//   constant/   an interpreter of the typed tree, for constexpr
//   sema/       the rules: lookup, conversions, overloads, initialisation and templates, which all need each other
//   device/     from a kernel's parameters to those that a host can pass
//   parse/      the grammar, with each production above the function that reads it
//   finish/     after the last token: reads the bodies, finds what the device runs, and reports what was deferred
//
// To follow `k<float><<<1, 1>>>(p)`, start at parse/expressions.ts, and go on to `call` in sema/calls.ts, `deduceCall`
// in sema/call-deduction.ts, `demand` in sema/functions.ts, `finishUnit` in finish/emission.ts and `define` in
// parse/bodies.ts.

import type { Dialect } from "../../spec/dialect.ts";
import type { FrontEnd } from "../shared/front-end.ts";
import { finishUnit } from "./finish/emission.ts";
import { CXX_KEYWORDS, OPENCL_CXX_KEYWORDS } from "./keywords.ts";
import { ReferenceLog } from "./reference-log.ts";
import { CxxParser } from "./parse/cxx-parser.ts";
import { namespaceMembers } from "./parse/namespaces.ts";
import { INTRINSICS } from "./parse/special-forms.ts";
import { adoptStruct } from "./sema/opencl-names.ts";
import { TRAITS } from "./sema/traits.ts";

export type { Cxx } from "./context.ts";
export { CxxLookout } from "./finish/lookout.ts";

export const cxxFrontEnd = ({ opencl }: Dialect): FrontEnd => ({
  keywords: opencl ? OPENCL_CXX_KEYWORDS : CXX_KEYWORDS,
  intrinsics: [...TRAITS.keys(), ...INTRINSICS.keys(), "__underlying_type"],
  reader(sema, stream, options) {
    const c = new CxxParser(sema, stream, options);
    if (opencl) sema.specTypes.onStruct = (record): void => adoptStruct(c, record);
    const read = (): void => {
      c.referenceLog = options.observer?.begin && new ReferenceLog(c, options.observer);
      namespaceMembers(c);
      finishUnit(c);
    };
    return { parser: c, read };
  },
});
