import { AUDIT_HELP } from "./audit.ts";
import { CHECK_HELP } from "./check.ts";
import { COMPILE_HELP } from "./compile.ts";
import { DIFF_HELP } from "./diff.ts";
import { EXEC_HELP } from "./exec.ts";
import { EXPLAIN_HELP } from "./explain.ts";
import { EXPORT_HELP } from "./export.ts";
import { GENERATE_HELP } from "./generate.ts";
import { IMPORT_HELP } from "./import.ts";
import { NATIVE_HELP } from "./native.ts";
import { LSP_HELP } from "./lsp.ts";
import { NEW_HELP } from "./new.ts";
import { PLAYGROUND_HELP } from "./playground.ts";
import { REQUIRES_HELP } from "./requires.ts";
import { RUN_HELP } from "./run.ts";
import { SERVE_HELP } from "./serve.ts";
import { TEST_HELP } from "./test.ts";

export const OVERVIEW = `usage: clspec COMMAND [OPTIONS]

  compile FILE...    compile OpenCL C, HIP or SYCL to SPIR-V
  new NAME           start a spec file for an extension
  check [PATH...]    validate spec files and compile their bodies
  test [PATH...]     run the tests generated from spec files
  run FILE KERNEL    run a kernel on given arguments, and print, save or time the results
  exec -- COMMAND    run an OpenCL application with its kernels compiled by clspec
  generate           turn the spec into tables and tests
  import KIND FILE   draft spec files from a header or a SPIR-V grammar, or a device profile
  audit              report coverage, and hold the spec against the outside
  diff OLD NEW       list what changed between two specs, and fail on a break
  explain NAME       describe a builtin, extension, feature, opcode or capability
  playground         edit a spec and a kernel in a browser
  requires FILE      say what each kernel needs of a device
  lsp --stdio        serve an editor, for kernels and spec files
  export KIND        write a C header, reference pages, or the model as JSON
  serve              keep the compiler warm, for clspec-cc and for build systems
  native             build clspec-cc, a quick "clspec compile", with the system's C compiler

Every command takes --spec PATH, for YAML on top of the built-in spec, and --help, which has examples.
"clspec --version" gives the version. NO_COLOR turns colour off.
Exit status: 0 done, 1 errors in the input, 2 wrong usage, 3 a fault in clspec.
`;

export const HELP: ReadonlyMap<string, string> = new Map([
  ["compile", COMPILE_HELP],
  ["new", NEW_HELP],
  ["check", CHECK_HELP],
  ["test", TEST_HELP],
  ["run", RUN_HELP],
  ["exec", EXEC_HELP],
  ["generate", GENERATE_HELP],
  ["import", IMPORT_HELP],
  ["audit", AUDIT_HELP],
  ["diff", DIFF_HELP],
  ["explain", EXPLAIN_HELP],
  ["playground", PLAYGROUND_HELP],
  ["requires", REQUIRES_HELP],
  ["lsp", LSP_HELP],
  ["export", EXPORT_HELP],
  ["serve", SERVE_HELP],
  ["native", NATIVE_HELP],
]);
