# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_thread_limit_hint
summary: A kernel's hint at how many threads a compute unit should run at once.

attributes:
  # SPIR-V has nowhere to record it, and a device is free not to honour it.
  arm_thread_limit_hint: {subjects: [kernel], arguments: [integer]}
