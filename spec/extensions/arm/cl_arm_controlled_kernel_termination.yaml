# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_controlled_kernel_termination
summary: Lets any work-item end the whole kernel early.

types:
  arm_termination_reason: {enum: true}

constants:
  ARM_TERMINATION_SUCCESS: {type: arm_termination_reason, value: 0}
  ARM_TERMINATION_FAILURE: {type: arm_termination_reason, value: 1}

builtins:
  - signature: void arm_terminate_kernel(arm_termination_reason reason)
    summary: Stops every work-item as soon as the device can, and gives the kernel's event that outcome.
    unsupported: SPIR-V has no instruction that ends a whole kernel with a chosen outcome
