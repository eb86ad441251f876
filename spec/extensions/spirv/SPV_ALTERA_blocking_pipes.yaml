# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Reads and writes of a pipe that wait until they can succeed.
gate: pipes && (SPV_ALTERA_blocking_pipes || SPV_INTEL_blocking_pipes)

# No OpenCL extension spells these, so the names are our own.
builtins:
  - signature: void read_pipe_blocking(read_only pipe T p, T *packet)
    for: {T: any}
    summary: Takes the oldest packet, once there is one.
    lower:
      - op: OpReadPipeBlockingALTERA(p, packet, size_of<T>(), align_of<T>())
    examples:
      - pipe: {type: read_only pipe int, capacity: 4}
        before: int a = 5; write_pipe(channel, &a) == 0
        code: int a; read_pipe_blocking(channel, &a); a == 5

  - signature: void write_pipe_blocking(write_only pipe T p, const T *packet)
    for: {T: any}
    summary: Appends a packet, once there is room for it.
    lower:
      - op: OpWritePipeBlockingALTERA(p, packet, size_of<T>(), align_of<T>())
    examples:
      - pipe: {type: write_only pipe int, capacity: 4}
        code: int a = 5; write_pipe_blocking(channel, &a); true
        after: int a; read_pipe(channel, &a) == 0 && a == 5

example: |
  kernel void relay(read_only pipe int in, write_only pipe int out) {
    int packet;
    read_pipe_blocking(in, &packet);
    write_pipe_blocking(out, &packet);
  }
