# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Global variables that the host can find by name.
gate: SPV_INTEL_global_variable_host_access

# No OpenCL extension spells this, so the name is our own.
attributes:
  intel_host_access:
    summary: What the host may do with the variable, and its name there, which no other variable may have.
    subjects: [static_variable]
    arguments: [HostAccessQualifier, string]
    emit: Decoration.HostAccessINTEL

example:
  code: |
    __attribute__((intel_host_access(ReadINTEL, "launches"))) global int launches = 0;

    kernel void test(void) { printf("%d\n", ++launches); }
  when: program_scope_variables
  prints: "1\n"
