# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/error-functions.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float erfcxf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float erfinvf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float erfcinvf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float normcdff(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float normcdfinvf(float)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double erfcx(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double erfinv(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double erfcinv(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double normcdf(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double normcdfinv(double)"
examples:
  - code: "near(erfcxf(-2), 108.94090438997797, 20) && near(erfcxf(5.5), 0.10096221839949909, 20)"
    flags: ["-x hip"]
  - code: "near(erfcx(-2), 108.94090438997797, 20) && near(erfcx(5.5), 0.10096221839949909, 20)"
    flags: ["-x hip"]
  - code: "near(erfcxf(6), 0.09277656780053835, 4) && near(erfcxf(100), 0.005641613782989433, 4)"
    flags: ["-x hip"]
  - code: "near(erfcx(6), 0.09277656780053835, 4) && near(erfcx(100), 0.005641613782989433, 4)"
    flags: ["-x hip"]
  - code: "erfcxf(-INFINITY) == INFINITY && erfcxf(INFINITY) == 0 && same(erfcxf(NAN), NAN)"
    flags: ["-x hip"]
  - code: "erfcx(-INFINITY) == INFINITY && erfcx(INFINITY) == 0 && same(erfcx(NAN), NAN)"
    flags: ["-x hip"]
  - code: "near(erfinvf(0.25), 0.2253120550121781, 16) && near(erfinvf(-0.75), -0.8134198475976185, 16)"
    flags: ["-x hip"]
  - code: "near(erfinv(0.25), 0.2253120550121781, 16) && near(erfinv(-0.75), -0.8134198475976185, 16)"
    flags: ["-x hip"]
  - code: "near(erfinvf(1 - 0x1p-20), 3.465505025803331, 4)"
    flags: ["-x hip"]
  - code: "near(erfinv(1 - 0x1p-20), 3.465505025803331, 4)"
    flags: ["-x hip"]
  - code: "same(erfinvf(-0.0), -0.0) && erfinvf(-1) == -INFINITY && same(erfinvf(1.5), NAN)"
    flags: ["-x hip"]
  - code: "same(erfinv(-0.0), -0.0) && erfinv(-1) == -INFINITY && same(erfinv(1.5), NAN)"
    flags: ["-x hip"]
  - code: "near(erfcinvf(0x1p-100), 8.163048919217452, 4) && near(erfcinvf(1.75), -0.8134198475976185, 16)"
    flags: ["-x hip"]
  - code: "near(erfcinv(0x1p-100), 8.163048919217452, 4) && near(erfcinv(1.75), -0.8134198475976185, 16)"
    flags: ["-x hip"]
  - code: "erfcinvf(0) == INFINITY && erfcinvf(2) == -INFINITY && same(erfcinvf(-1), NAN)"
    flags: ["-x hip"]
  - code: "erfcinv(0) == INFINITY && erfcinv(2) == -INFINITY && same(erfcinv(-1), NAN)"
    flags: ["-x hip"]
  - code: "near(normcdff(0.5), 0.6914624612740131, 16) && near(normcdff(-2), 0.02275013194817921, 24)"
    flags: ["-x hip"]
  - code: "near(normcdf(0.5), 0.6914624612740131, 16) && near(normcdf(-2), 0.02275013194817921, 24)"
    flags: ["-x hip"]
  - code: "near(normcdff(-12), 1.776482112077679e-33, 8) && normcdff(-INFINITY) == 0 && normcdff(INFINITY) == 1"
    flags: ["-x hip"]
  - code: "near(normcdf(-12), 1.776482112077679e-33, 8) && normcdf(-INFINITY) == 0 && normcdf(INFINITY) == 1"
    flags: ["-x hip"]
  - code: "near(normcdfinvf(0x1p-100), -11.484540434973038, 4) && near(normcdfinvf(0.75), 0.6744897501960817, 16)"
    flags: ["-x hip"]
  - code: "near(normcdfinv(0x1p-100), -11.484540434973038, 4) && near(normcdfinv(0.75), 0.6744897501960817, 16)"
    flags: ["-x hip"]
  - code: "normcdfinvf(0) == -INFINITY && normcdfinvf(0.5) == 0 && same(normcdfinvf(2), NAN)"
    flags: ["-x hip"]
  - code: "normcdfinv(0) == -INFINITY && normcdfinv(0.5) == 0 && same(normcdfinv(2), NAN)"
    flags: ["-x hip"]
