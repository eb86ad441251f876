export const EXPORT_HELP = `usage: clspec export header|portable|docs|json [-o FILE] [EXTENSION|DIALECT...]

Writes the spec, or the extensions and dialects named, for other tools and readers.

  header           a C header of prototypes under their guards, for another compiler
  portable         the portable bodies as plain OpenCL C, for a compiler that lacks their extensions
  docs             reference pages in Markdown
  json             the resolved model, as spec/schema/model.json describes it

  -o FILE          where to write, if not to standard output
  --out-dir DIR    for docs: a file for each page, and an index

examples:
  clspec export header cl_acme_widget --spec cl_acme_widget.yaml -o widget.h
  clspec export docs --out-dir reference
`;
