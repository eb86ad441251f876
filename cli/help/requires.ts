export const REQUIRES_HELP = `usage: clspec requires FILE [--format text|json] [--device NAME|FILE]... [compile options]

Says what each kernel in OpenCL C or C++ for OpenCL needs, and which line causes it: the lowest language and
SPIR-V versions, features, extensions, SPIR-V extensions, capabilities and target features.

  --format json         follows spec/schema/requires.json
  --device NAME|FILE    also say whether each kernel fits, and fail if one does not
  --spec PATH           extra spec files

example:
  clspec requires blur.cl --device opencl-3.0
`;
