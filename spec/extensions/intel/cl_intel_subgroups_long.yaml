# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroups_long
summary: Block reads and writes of 64-bit integers. The overloads are in cl_intel_subgroups.
requires: [cl_intel_subgroups]
enables: [intel_64_bit_blocks]
default: true
