export const CHECK_HELP = `usage: clspec check [--diagnostics=text|json|sarif] [PATH...]

Reports every fault in spec files, then compiles every instantiation of their bodies.
Without a path, checks the built-in spec.

example:
  clspec check cl_acme_widget.yaml
`;
