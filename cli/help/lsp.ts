export const LSP_HELP = `usage: clspec lsp --stdio

A language server for kernels and spec files, which an editor starts. Flags and spec files come from the nearest
clspec.yaml, and flags also from compile_commands.json. docs/editors.md has the set-up for VS Code, Neovim and Helix.

example:
  clspec lsp --stdio
`;
