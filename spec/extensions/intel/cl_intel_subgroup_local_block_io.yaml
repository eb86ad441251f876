# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_subgroup_local_block_io
summary: Block reads and writes in local memory. The overloads are in cl_intel_subgroups.
requires: [cl_intel_subgroups]
enables: [intel_local_blocks]
default: true
