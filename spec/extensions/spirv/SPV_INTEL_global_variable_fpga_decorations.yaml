# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: How an FPGA initializes a global variable, and how it connects it.
gate: SPV_INTEL_global_variable_fpga_decorations || SPV_ALTERA_global_variable_fpga_decorations

# No OpenCL extension spells these, so the names are our own.
attributes:
  intel_init_on_reprogram:
    summary: The variable gets its first value when the device is reprogrammed.
    subjects: [static_variable]
    emit: Decoration.InitModeALTERA(InitOnDeviceReprogramALTERA)
  intel_init_on_reset:
    summary: The variable gets its first value when the device is reset.
    subjects: [static_variable]
    emit: Decoration.InitModeALTERA(InitOnDeviceResetALTERA)
  intel_implement_in_register_map:
    summary: With 1 the variable is reached through the shared register map, and with 0 through an interface of its own.
    subjects: [static_variable]
    arguments: [0..1]
    emit: Decoration.ImplementInRegisterMapALTERA

example:
  code: |
    __attribute__((intel_implement_in_register_map(1))) global int launches = 0;

    kernel void test(void) { printf("%d\n", ++launches); }
  when: program_scope_variables
  prints: "1\n"
