# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_required_subgroup_size
summary: A kernel attribute that fixes the size of its sub-groups.

attributes:
  intel_reqd_sub_group_size:
    {subjects: [kernel], arguments: [positive], gate: sub_groups, emit: ExecutionMode.SubgroupSize}
