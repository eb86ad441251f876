format: 1
extension: cl_acme_mean
summary: Means over a work-group.

# A gate is a condition on the version, features and target.
gates:
  acme_groups: cl >= 2.0 && __opencl_c_work_group_collective_functions

builtins:
  # The overload for double needs cl_khr_fp64 too. No entry has
  # to say so: an overload inherits the gates of its types.
  - signature: T acme_group_mean(T x)
    for: {T: [float, double]}
    gate: acme_groups
    summary: The mean of `x` over the work-group's first dimension.
    effects: convergent
    lower:
      - body: |
          T total = work_group_reduce_add(x);
          return total / get_local_size(0);
    examples:
      - acme_group_mean(({T})3) == 3
