# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_printf
summary: printf before OpenCL C 1.2.
enables: [formatted_output]
