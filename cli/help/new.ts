export const NEW_HELP = `usage: clspec new NAME

Writes NAME.yaml, a small working extension to start from. It never overwrites a file.

example:
  clspec new cl_acme_widget
`;
