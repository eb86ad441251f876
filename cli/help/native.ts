export const NATIVE_HELP = `usage: clspec native --out-dir DIR

Builds two programs with the C compiler that CC names, or with cc:

  clspec-cc         does what "clspec compile" does, in a resident compiler that it starts on first use
  clspec-layer.so   the layer of "clspec exec", which needs OpenCL's headers; exec builds its own unless given this

example:
  clspec native --out-dir ~/.local/bin && clspec-cc blur.cl -o blur.spv
`;
