export const GENERATE_HELP = `usage: clspec generate [--check] [--watch] [--project FILE] [--out-dir DIR] [--depfile FILE] [--stamp FILE]
       clspec generate [--check] [--watch] --spec PATH --out DIR

Writes every output that the project file clspec.yaml names, and leaves unchanged files untouched. With --spec
and --out it writes only tables, for "clspec compile --tables DIR". In a checkout of clspec, where there is no
project file, it rewrites generated/ and the bundle.

  --check           write nothing, and fail if an output is stale
  --watch           generate again whenever a source changes
  --project FILE    the project file, if it is not clspec.yaml in this folder
  --out-dir DIR     where the project's outputs go, if not beside that file
  --depfile FILE    write the sources as a rule for Make or Ninja
  --stamp FILE      touch this file after each run, and make it that rule's target

examples:
  clspec generate
  clspec generate --spec cl_acme_widget.yaml --out build/tables
`;
