# Written by `clspec generate`. Do not edit.
spec: "cl_acme_mixer.yaml"
extension: "cl_acme_mixer"
groups:
  - refuse:
      - {"flags":"-cl-std=CL1.0 -cl-ext=-all","targetFeatures":[],"reasons":["cl_acme_mixer"]}
    accept: {"flags":"-cl-std=CL1.0 -cl-ext=-all,+cl_acme_mixer --spirv-ext=+SPV_ACME_mixer","targetFeatures":[]}
    calls:
      - emits: "OpMixACME"
        overloads: "int acme_mix(int, int, mix_weights); int2 acme_mix(int2, int2, mix_weights)"
  - refuse: []
    accept: {"flags":"-cl-std=CL1.0 -cl-ext=-all,+cl_acme_mixer","targetFeatures":[]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "int acme_mix(int, int, mix_weights); int2 acme_mix(int2, int2, mix_weights)"
examples:
  - {"line":26,"code":"mix_weights w = {2, 3}; acme_mix((int)1, (int)10, w) == 32","flags":["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_ACME_mixer","-cl-std=CL1.2 -cl-ext=+all"]}
  - {"line":26,"code":"mix_weights w = {2, 3}; acme_mix((int2)1, (int2)10, w) == 32","flags":["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_ACME_mixer","-cl-std=CL1.2 -cl-ext=+all"]}
