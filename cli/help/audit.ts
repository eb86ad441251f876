export const AUDIT_HELP = `usage: clspec audit [OPTIONS] [NAME...]

Says how far each overload, type, attribute and pragma is shown to work: declared, lowered, validated or executed.
It sums that up for each core family, feature, OpenCL extension and SPIR-V extension, and says what would close each
gap. Each NAME limits the audit to a builtin or one of those; * stands for any text.

  --format FORMAT       text, json, markdown or html; by default, what the output's name suggests
  -o FILE               where to write, if not to standard output
  --validate            compile each overload by each rule, and have spirv-val read it; a failure exits with 1
  --run                 also run the examples on the OpenCL runtimes here; likewise
  --baseline FILE       fail if coverage or evidence is below that of an earlier JSON report
  --device NAME|FILE    what a device has natively, through a portable body, or not at all

Hold the spec against:
  --registry cl.xml     Khronos's OpenCL registry
  --grammar FILE        a Khronos SPIR-V grammar
  --header FILE         a header of prototypes, such as opencl-c.h; with --compiler, under that compiler's macros too
  --compiler COMMAND    another compiler, on the generated tests; one that writes no SPIR-V, on what it declares
  --runtime NAME        an installed driver's own compiler: which of the extensions that it advertises are declared,
                        and compute rightly. NAME is a part of the platform's or the device's name, or all
  --include FILE        a header that comes first in each program for --runtime, such as a portable one
  --timeout SECONDS     the limit on each compile and each run; 20 by default
  -j, --jobs N          how many compiles of --compiler run at once; one for each processor by default

Each of those that names a device, a file, a compiler or a runtime may be given more than once.

examples:
  clspec audit -o coverage.html
  clspec audit 'cl_khr_subgroup_*' --run
  clspec audit --registry cl.xml --grammar spirv.core.grammar.json
  clspec audit convert_long --compiler 'clang-22 --target=spirv64 -c'
  clspec audit --runtime all --compiler 'clang-22 -fsyntax-only' -o drivers.html
`;
