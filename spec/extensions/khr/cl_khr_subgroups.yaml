# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_subgroups
summary: Sub-groups and their functions, which OpenCL C 3.0 also has as a feature.
enables: [sub_groups]
guarantees: [Groups]
