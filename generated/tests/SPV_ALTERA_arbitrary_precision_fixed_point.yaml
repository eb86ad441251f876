# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_ALTERA_arbitrary_precision_fixed_point",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore OpFixedSqrtALTERA"
        overloads: "void altera_fixed_sqrt(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sqrt(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sqrt(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sqrt(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedRecipALTERA"
        overloads: "void altera_fixed_recip(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_recip(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_recip(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_recip(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedRsqrtALTERA"
        overloads: "void altera_fixed_rsqrt(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_rsqrt(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_rsqrt(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_rsqrt(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedSinALTERA"
        overloads: "void altera_fixed_sin(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sin(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sin(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sin(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedCosALTERA"
        overloads: "void altera_fixed_cos(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_cos(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_cos(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_cos(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedSinCosALTERA"
        overloads: "void altera_fixed_sincos(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sincos(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sincos(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sincos(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedSinPiALTERA"
        overloads: "void altera_fixed_sinpi(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sinpi(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sinpi(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sinpi(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedCosPiALTERA"
        overloads: "void altera_fixed_cospi(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_cospi(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_cospi(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_cospi(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedSinCosPiALTERA"
        overloads: "void altera_fixed_sincospi(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sincospi(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sincospi(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_sincospi(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedLogALTERA"
        overloads: "void altera_fixed_log(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_log(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_log(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_log(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
      - emits: "OpStore OpFixedExpALTERA"
        overloads: "void altera_fixed_exp(private int *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_exp(private int *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_exp(private uint *, int, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1]);
          void altera_fixed_exp(private uint *, uint, [(uint)1], [(int)1], [(int)1], [(uint)1], [(uint)1])"
examples: []
program:
  code: |
    kernel void roots(global ushort *values) {
      uchar root;
      altera_fixed_sqrt(&root, values[get_global_id(0)], 0, 8, 4, 0, 0);
      values[get_global_id(0)] = root;
    }
  flags: "--spirv-ext=+SPV_ALTERA_arbitrary_precision_fixed_point"
  declares: "SPV_ALTERA_arbitrary_precision_fixed_point"
