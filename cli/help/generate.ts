export const GENERATE_HELP = `usage: clspec generate [--check] [--watch] [--spec PATH --out DIR]

Turns the spec into tables, the lowering switch, opcode definitions and tests. In a checkout it rewrites
generated/ and the bundle. With --out it writes tables for "clspec compile --tables DIR".

  --check    write nothing, and fail if the output is stale
  --watch    generate again whenever a spec file changes

example:
  clspec generate --spec cl_acme_widget.yaml --out build/tables
`;
