# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/cxx17.yaml"
dialect: "hip"
groups: []
examples: []
attributes:
  - {"name":"noreturn","subjects":["function"],"arguments":[],"effect":"no_return","flags":"-x hip"}
  - {"name":"nodiscard","subjects":["function","type"],"effect":"must_use","flags":"-x hip"}
  - {"name":"no_unique_address","subjects":["member"],"arguments":[],"effect":"overlap","flags":"-x hip"}
  - {"name":"maybe_unused","subjects":["function","variable","member","type","statement"],"arguments":[],"effect":"may_be_unused","flags":"-x hip"}
  - {"name":"likely","subjects":["statement","loop"],"arguments":[],"flags":"-x hip"}
  - {"name":"unlikely","subjects":["statement","loop"],"arguments":[],"flags":"-x hip"}
