export const COMPILE_HELP = `usage: clspec compile [OPTIONS] FILE...

Compiles OpenCL C, HIP or SYCL to SPIR-V. "-" is standard input, or output, and @FILE holds more arguments.

  -o FILE, --out-dir DIR     where to write; NAME.spv in this folder by default
  -x cl|clcpp|hip|sycl       the language; by the file's suffix otherwise
  --reflect FILE.json        write each kernel's name and parameters
  -j N                       threads for several files; as many as pay by default
  -S, -E, -fsyntax-only      write assembly; only preprocess; only check
  -cl-std=CL1.2              the language version, CL1.0 to CL3.1; or C++ for OpenCL, CLC++1.0 or CLC++2021
  -cl-ext=-all,+NAME         OpenCL extensions and features
  --spirv-ext=+NAME          SPIR-V extensions that the module may use, or "all"
  --spirv-version=1.4        the newest SPIR-V that the module may need
  --target=spirv64           or spirv32, or spirv64-amd-amdhsa with -mcpu=NAME
  --device=NAME|FILE         only what a device has; several mean what they share
  -D, -U, -I, -include       as for any C compiler
  -Wall, -Wextra, -WNAME     more warnings, by clang's names; -Wno-NAME and -w give fewer
  -Werror, -Werror=NAME      warnings as errors
  -pedantic[-errors]         also report what OpenCL C forbids and programs do
  --diagnostics=FORMAT       text, json or sarif, on standard error
  -MD, -MF FILE, -MT NAME    write a dependency file; -MP adds a rule for each header
  -M                         write only the dependencies
  -g                         add source lines and names
  -f[no-]hip-lambda-host-device
                             which unmarked lambdas run on both sides
  --library                  export external functions and variables
  -cl-...                    any option of clBuildProgram
  --spec PATH                extra spec files
  --tables DIR               extra tables, from "clspec generate --out"

examples:
  clspec compile blur.cl -o blur.spv
  clspec compile main.hip --reflect main.json
  clspec compile -cl-std=CL3.0 --spirv-ext=+SPV_KHR_bit_instructions -S -o - bits.cl
`;
