export const RUN_HELP = `usage: clspec run MODULE.spv KERNEL [--global 8,8] [--local 4,4]

Runs a kernel that takes no arguments on the system's OpenCL runtime, and shows what it prints.

example:
  clspec run hello.spv hello
`;
