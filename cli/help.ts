export const OVERVIEW = `usage: clspec COMMAND [OPTIONS]

  compile FILE...    compile OpenCL C to SPIR-V
  new NAME           start a spec file for an extension
  check [PATH...]    validate spec files and compile their bodies
  test [PATH...]     run the tests generated from spec files
  run FILE KERNEL    run a kernel that takes no arguments
  generate           turn the spec into tables and tests
  import KIND FILE   draft spec files from a header or a SPIR-V grammar

Every command takes --spec PATH, for YAML on top of the built-in spec, and --help.
Exit status: 0 done, 1 errors in the input, 2 wrong usage, 3 a fault in clspec.
`;

const COMPILE = `usage: clspec compile [OPTIONS] FILE...

Compiles OpenCL C to SPIR-V. "-" is standard input, or output.

  -o FILE, --out-dir DIR     where to write; NAME.spv in this folder by default
  -S, -E, -fsyntax-only      write assembly; only preprocess; only check
  -cl-std=CL1.2              the language version, CL1.0 to CL3.1
  -cl-ext=-all,+NAME         OpenCL extensions and features
  --spirv-ext=+NAME          SPIR-V extensions that the module may use, or "all"
  --spirv-version=1.4        the newest SPIR-V that the module may need
  --target=spirv64           or spirv32, or spirv64-amd-amdhsa with -mcpu=NAME
  -D, -U, -I, -include       as for any C compiler
  -w, -Werror, -Wno-NAME     warnings
  -MD, -MF FILE, -MT NAME    write a dependency file
  -g                         add source lines and names
  --library                  export external functions and variables
  -cl-...                    any option of clBuildProgram
  --spec PATH                extra spec files
  --tables DIR               extra tables, from "clspec generate --out"

examples:
  clspec compile blur.cl -o blur.spv
  clspec compile -cl-std=CL3.0 --spirv-ext=+SPV_KHR_bit_instructions -S -o - bits.cl
`;

const NEW = `usage: clspec new NAME

Writes NAME.yaml, a small working extension to start from. It never overwrites a file.

example:
  clspec new cl_acme_widget
`;

const CHECK = `usage: clspec check [PATH...]

Reports every fault in spec files, then compiles every instantiation of their bodies.
Without a path, checks the built-in spec.

example:
  clspec check cl_acme_widget.yaml
`;

const TEST = `usage: clspec test [--only gates|examples] [--verbose] [PATH...]

Runs the tests generated from spec files: each overload's gates and module, and each example on a real
runtime against each of its rules. Without a path, tests the built-in spec.

spirv-val comes from the PATH, and the runtime from the system's OpenCL loader. Tests that lack either are
reported as not run.

example:
  clspec test cl_acme_widget.yaml
`;

const RUN = `usage: clspec run MODULE.spv KERNEL [--global 8,8] [--local 4,4]

Runs a kernel that takes no arguments on the system's OpenCL runtime, and shows what it prints.

example:
  clspec run hello.spv hello
`;

const GENERATE = `usage: clspec generate [--check] [--watch] [--spec PATH --out DIR]

Turns the spec into tables, the lowering switch, opcode definitions and tests. In a checkout it rewrites
generated/ and the bundle. With --out it writes tables for "clspec compile --tables DIR".

  --check    write nothing, and fail if the output is stale
  --watch    generate again whenever a spec file changes

example:
  clspec generate --spec cl_acme_widget.yaml --out build/tables
`;

const IMPORT = `usage: clspec import header FILE.h [--extension NAME] [-o FILE.yaml] [compile options]
       clspec import spirv GRAMMAR.json... [--out DIR]

"header" drafts a spec file from a header of prototypes, folding overloads into generic signatures.
"spirv" writes spec/spirv/ from Khronos's JSON grammars.

example:
  clspec import header acme.h --extension cl_acme_widget -o cl_acme_widget.yaml
`;

export const HELP: ReadonlyMap<string, string> = new Map([
  ["compile", COMPILE],
  ["new", NEW],
  ["check", CHECK],
  ["test", TEST],
  ["run", RUN],
  ["generate", GENERATE],
  ["import", IMPORT],
  ["audit", ""],
  ["explain", ""],
  ["export", ""],
  ["requires", ""],
]);
