# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/dialect.yaml"
dialect: "hip"
groups: []
examples: []
calls:
  - {"caller":"device","callee":"host","verdict":"error"}
  - {"caller":"device","callee":"device","verdict":"ok"}
  - {"caller":"device","callee":"both","verdict":"ok"}
  - {"caller":"device","callee":"launch","verdict":"error"}
  - {"caller":"both","callee":"host","verdict":"deferred"}
  - {"caller":"both","callee":"device","verdict":"ok"}
  - {"caller":"both","callee":"both","verdict":"ok"}
  - {"caller":"both","callee":"launch","verdict":"error"}
attributes:
  - {"name":"host","subjects":["function"],"arguments":[],"effect":"host","flags":"-x hip"}
  - {"name":"device","subjects":["function","variable"],"arguments":[],"effect":"device","flags":"-x hip"}
  - {"name":"global","subjects":["function"],"arguments":[],"effect":"kernel","flags":"-x hip"}
  - {"name":"shared","subjects":["variable"],"arguments":[],"effect":"shared","flags":"-x hip"}
  - {"name":"constant","subjects":["variable"],"arguments":[],"effect":"device","flags":"-x hip"}
  - {"name":"managed","subjects":["variable"],"arguments":[],"effect":"device","flags":"-x hip"}
  - {"name":"launch_bounds","subjects":["kernel"],"arguments":["integer","integer","integer"],"effect":"launch_bounds","flags":"-x hip"}
  - {"name":"clspec_overlay","subjects":["member"],"arguments":[],"effect":"overlay","flags":"-x hip"}
