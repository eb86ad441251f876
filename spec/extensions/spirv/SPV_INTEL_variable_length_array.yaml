# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Private arrays whose length is known only when the kernel runs.
gate: SPV_INTEL_variable_length_array

constructs:
  variable_length_arrays:
    allocate: OpVariableLengthArrayINTEL
    save: OpSaveMemoryINTEL
    restore: OpRestoreMemoryINTEL

example: |
  kernel void reverse_rows(global float *data, int width) {
    global float *row = data + get_global_id(0) * width;
    float copy[width];
    for (int i = 0; i < width; i++) copy[i] = row[i];
    for (int i = 0; i < width; i++) row[i] = copy[width - 1 - i];
  }
