export const DIFF_HELP = `usage: clspec diff [OPTIONS] OLD NEW

Lists what was added, removed and changed between two specs: signatures, gates, lowerings, opcodes, types, attributes,
pragmas and the rest. It exits with 1 on a break, such as a narrowed gate or a changed type.

OLD and NEW are each one of:
  FILE, FOLDER          spec files on top of the built-in spec, or a whole spec
  FILE.json             what 'clspec export json' wrote
  REVISION:PATH         one of those in git
  REVISION              the other side's path in that revision, or else its folder spec/

  --format FORMAT       text, json or markdown; by default, what the output's name suggests
  -o FILE               where to write, if not to standard output
  --spec PATH           spec files that both sides build on

examples:
  clspec diff old/cl_acme_gray.yaml cl_acme_gray.yaml
  clspec diff main spec -o changes.md
  clspec diff released.json extensions --format json
`;
