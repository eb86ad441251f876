# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/printf.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.printf"
        overloads: "int printf([\"%d\"], uint)"
examples:
  - code: "printf(\"%d %u %c\\n\", (char)-1, 4294967295u, 65) != -1"
    prints: |
      -1 4294967295 A
    flags: ["-x hip"]
  - code: "printf(\"%ld %.2f %.10f\\n\", -5000000000L, 1.5f, 1.0000000001) != -1"
    prints: |
      -5000000000 1.50 1.0000000001
    flags: ["-x hip"]
  - code: "printf(\"%s=\\n\", \"key\") != -1"
    prints: |
      key=
    flags: ["-x hip"]
  - code: "printf(\"%lld %#5llx %zu %%lld\\n\", -5000000000LL, 255ULL, sizeof(int)) != -1"
    prints: |
      -5000000000  0xff 4 %lld
    flags: ["-x hip"]
