# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_ALTERA_blocking_pipes.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_blocking_pipes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_pipes"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_c_pipes",
          "targetFeatures": [],
          "reasons": ["SPV_ALTERA_blocking_pipes", "SPV_INTEL_blocking_pipes"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+__opencl_c_pipes --spirv-ext=+SPV_ALTERA_blocking_pipes",
        "targetFeatures": []
      }
    calls:
      - emits: "OpReadPipeBlockingALTERA"
        overloads: "void read_pipe_blocking(read_only pipe int, int *)"
      - emits: "OpWritePipeBlockingALTERA"
        overloads: "void write_pipe_blocking(write_only pipe int, const int *)"
examples:
  - pipe: {"type": "read_only pipe int", "capacity": 4}
    before: "int a = 5; write_pipe(channel, &a) == 0"
    code: "int a; read_pipe_blocking(channel, &a); a == 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_ALTERA_blocking_pipes"]
  - pipe: {"type": "write_only pipe int", "capacity": 4}
    code: "int a = 5; write_pipe_blocking(channel, &a); true"
    after: "int a; read_pipe(channel, &a) == 0 && a == 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_ALTERA_blocking_pipes"]
program:
  code: |
    kernel void relay(read_only pipe int in, write_only pipe int out) {
      int packet;
      read_pipe_blocking(in, &packet);
      write_pipe_blocking(out, &packet);
    }
  flags: "-cl-std=CL2.0 --spirv-ext=+SPV_ALTERA_blocking_pipes"
  declares: "SPV_ALTERA_blocking_pipes"
