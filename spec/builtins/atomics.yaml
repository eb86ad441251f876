# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The atomic types of OpenCL C 2.0 and their functions.

gates:
  int64_extended_atomics: false
