export const TEST_HELP = `usage: clspec test [--only gates|examples] [-x clcpp] [--verbose] [PATH...]

Runs the tests generated from spec files: the gates and module of each overload, attribute and pragma, and
each example on a real runtime against each of its rules. Without a path, tests the built-in spec.

With -x clcpp, the tests of OpenCL C are run in C++ for OpenCL.

spirv-val comes from the PATH, and the runtime from the system's OpenCL loader. Tests that lack either are
reported as not run.

example:
  clspec test cl_acme_widget.yaml
`;
