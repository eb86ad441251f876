export const EXPORT_HELP = `usage: clspec export FORMAT [-o FILE] [EXTENSION|DIALECT...]

Writes the spec, or the extensions and dialects named, for other tools and readers.

  header           a C header of prototypes under their guards, for another compiler
  portable         the portable bodies as plain OpenCL C, for a compiler that lacks their extensions
  docs             reference pages in Markdown
  json             the resolved model, as spec/schema/model.json describes it
  template         your own Handlebars template, rendered over that model
  clang            entries for clang's OpenCLBuiltins.td, with the lines for its other files
  llvm             entries for the TableGen files of LLVM's SPIR-V back end
  lit              tests of gates and lowering, for lit and FileCheck

  -o FILE          where to write, if not to standard output
  --out-dir DIR    for docs, clang, llvm and lit: a folder of files
  --standalone     for clang and llvm: with the classes, so that TableGen reads the entries alone
  --template FILE  for template: the file to render
  --partials DIR   for template: another folder to find partials in

examples:
  clspec export header cl_acme_widget --spec cl_acme_widget.yaml -o widget.h
  clspec export docs --out-dir reference
`;
