export const NATIVE_HELP = `usage: clspec native --out-dir DIR

Builds clspec-cc with the C compiler that CC names, or with cc. It takes the arguments of "clspec compile" and does the
same, in a resident compiler that it starts on first use.

example:
  clspec native --out-dir ~/.local/bin && clspec-cc blur.cl -o blur.spv
`;
