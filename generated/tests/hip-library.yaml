# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/library.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void * memcpy(void *, const void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "void * memset(void *, int, size_t)"
examples:
  - code: "float f = 1; uint u; memcpy(&u, &f, 4); u == 0x3f800000"
    flags: ["-x hip"]
  - code: "int i = -1; memcpy(memory, &i, 3) == memory && *(int *)memory == 0xffffff"
    flags: ["-x hip"]
  - code: "memset(memory, 0x1ab, 3) == memory && *(int *)memory == 0xababab"
    flags: ["-x hip"]
