// The kernels that five applications ship in Debian 12, with the flags that they need.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratch, scratchFile } from "./measure.ts";

export interface Program {
  readonly application: string;
  readonly name: string;
  readonly folder: string;
  readonly flags: readonly string[];
}

/** Names without their ending, and the flags that they share. */
type Group = readonly [names: string, flags?: string];

const defining = (macros: string): string => macros.replace(/\S+/g, "-D$&");

const hashcat = (name: string, type: number, lanes = 1, macros = ""): Group => [
  name,
  defining(`KERNEL_STATIC INCLUDE_PATH=. XM2S(x)=#x M2S(x)=XM2S(x) LOCAL_MEM_TYPE=1 VENDOR_ID=2147483648 DEVICE_TYPE=4
    DGST_R0=0 DGST_R1=1 DGST_R2=2 DGST_R3=3 DGST_ELEM=4 ATTACK_MODE=0 VECT_SIZE=${lanes} KERN_TYPE=${type} ${macros}`),
];

const HASHCAT: readonly Group[] = [
  hashcat("amp_a0 markov_le", 0),
  hashcat("m00100_a3-optimized", 100, 4),
  hashcat("m01700_a1-optimized", 1700, 2),
  hashcat("m08900-pure", 8900, 1, "SCRYPT_N=1024 SCRYPT_R=1 SCRYPT_P=1 SCRYPT_TMTO=1 SCRYPT_TMP_ELEM=8"),
  hashcat("m12700-pure", 12700),
  hashcat("m13733-pure", 13733),
  hashcat("m17200_a0-pure", 17200),
  hashcat("m21700-pure", 21700),
];

const POCL: readonly Group[] = [
  [
    "examples/EinsteinToolkit/ML_BSSN_CL_RHS1 examples/EinsteinToolkit/ML_BSSN_CL_RHS2",
    "VECTOR UNROLL GROUP TILE".replace(/\w+/g, "-D$&_SIZE_I=1 -D$&_SIZE_J=1 -D$&_SIZE_K=1"),
  ],
  [
    "boxadd example0 example1 example2 example2a matadd matrix1 poclcc scalarwave trig".replace(
      /\w+/g,
      "examples/$&/$&",
    ),
  ],
  ["lib/CL/devices/common_builtin_kernels tests/regression/test_flatten_barrier_subs"],
  [
    `cond_barriers_in_for for_bug for_with_divergent_return implicit_barriers issue_548 multilatch_bloop switch_case
     tricky_for`.replace(/\w+/g, "tests/workgroup/$&"),
  ],
  [
    `convert_sat_regression fmin_fmax_fma frexp_modf halfs image_query_funcs length_distance local_struct_array min_max
     printf printf_vectors sampler_address_clamp short16 sizeof ucharn`.replace(/\w+/g, "tests/kernel/test_$&"),
  ],
  [
    "tests/kernel/test_bitselect tests/kernel/test_fabs tests/kernel/test_rotate",
    defining(`_CL_NOINLINE=__attribute__((noinline)) _CL_OVERLOADABLE=__attribute__((overloadable))
      __IF_INT64(x)=x __IF_FP64(x)=x __IF_FP16(x)=`),
  ],
];

const SILX: readonly Group[] = [
  ["addition array_utils backproj backproj_helper bitonic codec/byte_offset linalg proj"],
  ["image/cast image/histogram image/map image/max_min", "-DNB_COLOR=1"],
  ["convolution", "-DUSED_CONV_MODE=0"],
  ["convolution_textures", defining("USED_CONV_MODE=0 IMAGE_DIMS=2 FILTER_DIMS=2")],
  ["medfilt", "-include bitonic.cl"],
  ["preprocess", "-DNIMAGE=1048576"],
  ["sparse", defining("IMAGE_WIDTH=512 DTYPE=float IDX_DTYPE=int")],
];

const PYTHON = "usr/lib/python3/dist-packages";

/** `root` holds a folder for each package, as `dpkg -x` leaves it. */
export function corpus(root: string): Program[] {
  // silx strips this header from its sources as it loads them.
  scratchFile("for_eclipse.h", "");
  const programs = (application: string, path: string, groups?: readonly Group[]): Program[] => {
    const folder = join(root, application, path);
    const every = (): string[] => readdirSync(folder).flatMap((file) => /^.*(?=\.cl$)/.exec(file) ?? []);
    return (groups ?? every().map((name): Group => [name])).flatMap(([names, flags = ""]) =>
      names.split(/\s+/).map((name) => ({
        application,
        name: `${name}.cl`,
        folder,
        flags: ["-cl-std=CL1.2", "-I.", `-I${scratch}`, ...(flags.match(/\S+/g) ?? [])],
      })),
    );
  };
  return [
    ...programs("darktable", "usr/share/darktable/kernels"),
    ...programs("hashcat-data", "usr/share/hashcat/OpenCL", HASHCAT),
    ...programs("pocl-source", "usr/src/pocl", POCL),
    ...programs("python3-silx", `${PYTHON}/silx/resources/opencl`, SILX),
    ...programs("python3-xrt", `${PYTHON}/xrt/backends/raycing`, [["diffract materials undulator"]]),
  ];
}
