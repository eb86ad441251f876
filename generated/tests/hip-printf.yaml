# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/printf.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags":"-x hip","targetFeatures":[]}
    calls:
      - emits: "std.printf"
        overloads: "int printf([\"%d\"], uint)"
examples:
  - {"line":13,"code":"printf(\"%d %u %c\\n\", (char)-1, 4294967295u, 65) != -1","prints":"-1 4294967295 A\n","flags":["-x hip"]}
  - {"line":14,"code":"printf(\"%ld %.2f %.10f\\n\", -5000000000L, 1.5f, 1.0000000001) != -1","prints":"-5000000000 1.50 1.0000000001\n","flags":["-x hip"]}
  - {"line":18,"code":"printf(\"%s=\\n\", \"key\") != -1","prints":"key=\n","flags":["-x hip"]}
  - {"line":19,"code":"printf(\"%lld %#5llx %zu %%lld\\n\", -5000000000LL, 255ULL, sizeof(int)) != -1","prints":"-5000000000  0xff 4 %lld\n","flags":["-x hip"]}
