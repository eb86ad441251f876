# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/printf.yaml"
groups:
  - refuse:
      - {"flags":"-cl-std=CL1.0 -cl-ext=-all","targetFeatures":[],"reasons":["OpenCL C 1.2 or later","cl_arm_printf"]}
    accept: {"flags":"-cl-std=CL1.0 -cl-ext=-all,+cl_arm_printf","targetFeatures":[]}
    calls:
      - emits: "std.printf"
        overloads: "int printf(const constant char *, uint)"
examples:
  - {"line":16,"code":"printf(\"100%%\\n\") == 0","prints":"100%\n","skip_on":{"Intel":"the runtime's printf returns a length, as C's does"},"flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":19,"code":"printf(\"%s=%c\\n\", \"key\", 65) != -1","prints":"key=A\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":20,"code":"printf(\"%d %d %u %ld\\n\", (char)-1, (ushort)65535, UINT_MAX, -5000000000L) != -1","prints":"-1 65535 4294967295 -5000000000\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":22,"code":"printf(\"%.2f %e\\n\", 1.5f, -0.25f) != -1","prints":"1.50 -2.500000e-01\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":23,"code":"printf(\"%.2f\\n\", 1.5f) != -1","prints":"1.50\n","flags":["-cl-std=CL1.2 -cl-ext=+all,-__opencl_c_fp64"]}
  - {"line":24,"code":"printf(\"%.10f\\n\", 1.0000000001) != -1","prints":"1.0000000001\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":25,"code":"printf(\"%.1f\\n\", 2.5h) != -1","prints":"2.5\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":26,"code":"printf(\"%.1v4hlf\\n\", (float4)(1, 2, 3, -4)) != -1","prints":"1.0,2.0,3.0,-4.0\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":27,"code":"printf(\"%#v2hhx %v3hd\\n\", (uchar2)(1, 254), (short3)(-1, 0, 1)) != -1","prints":"0x1,0xfe -1,0,1\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
