# Written by `clspec import spirv` from the Khronos SPIR-V grammar. Import again rather than edit.
format: 1
spirv:
  instruction_sets:
    OpenCL.std:
      prefix: std
      version: "1.0"
      instructions:
        acos: {opcode: 0, operands: [IdRef x]}
        acosh: {opcode: 1, operands: [IdRef x]}
        acospi: {opcode: 2, operands: [IdRef x]}
        asin: {opcode: 3, operands: [IdRef x]}
        asinh: {opcode: 4, operands: [IdRef x]}
        asinpi: {opcode: 5, operands: [IdRef x]}
        atan: {opcode: 6, operands: [IdRef x]}
        atan2: {opcode: 7, operands: [IdRef y, IdRef x]}
        atanh: {opcode: 8, operands: [IdRef x]}
        atanpi: {opcode: 9, operands: [IdRef x]}
        atan2pi: {opcode: 10, operands: [IdRef y, IdRef x]}
        cbrt: {opcode: 11, operands: [IdRef x]}
        ceil: {opcode: 12, operands: [IdRef x]}
        copysign: {opcode: 13, operands: [IdRef x, IdRef y]}
        cos: {opcode: 14, operands: [IdRef x]}
        cosh: {opcode: 15, operands: [IdRef x]}
        cospi: {opcode: 16, operands: [IdRef x]}
        erfc: {opcode: 17, operands: [IdRef x]}
        erf: {opcode: 18, operands: [IdRef x]}
        exp: {opcode: 19, operands: [IdRef x]}
        exp2: {opcode: 20, operands: [IdRef x]}
        exp10: {opcode: 21, operands: [IdRef x]}
        expm1: {opcode: 22, operands: [IdRef x]}
        fabs: {opcode: 23, operands: [IdRef x]}
        fdim: {opcode: 24, operands: [IdRef x, IdRef y]}
        floor: {opcode: 25, operands: [IdRef x]}
        fma: {opcode: 26, operands: [IdRef a, IdRef b, IdRef c]}
        fmax: {opcode: 27, operands: [IdRef x, IdRef y]}
        fmin: {opcode: 28, operands: [IdRef x, IdRef y]}
        fmod: {opcode: 29, operands: [IdRef x, IdRef y]}
        fract: {opcode: 30, operands: [IdRef x, IdRef ptr]}
        frexp: {opcode: 31, operands: [IdRef x, IdRef exp]}
        hypot: {opcode: 32, operands: [IdRef x, IdRef y]}
        ilogb: {opcode: 33, operands: [IdRef x]}
        ldexp: {opcode: 34, operands: [IdRef x, IdRef k]}
        lgamma: {opcode: 35, operands: [IdRef x]}
        lgamma_r: {opcode: 36, operands: [IdRef x, IdRef signp]}
        log: {opcode: 37, operands: [IdRef x]}
        log2: {opcode: 38, operands: [IdRef x]}
        log10: {opcode: 39, operands: [IdRef x]}
        log1p: {opcode: 40, operands: [IdRef x]}
        logb: {opcode: 41, operands: [IdRef x]}
        mad: {opcode: 42, operands: [IdRef a, IdRef b, IdRef c]}
        maxmag: {opcode: 43, operands: [IdRef x, IdRef y]}
        minmag: {opcode: 44, operands: [IdRef x, IdRef y]}
        modf: {opcode: 45, operands: [IdRef x, IdRef iptr]}
        nan: {opcode: 46, operands: [IdRef nancode]}
        nextafter: {opcode: 47, operands: [IdRef x, IdRef y]}
        pow: {opcode: 48, operands: [IdRef x, IdRef y]}
        pown: {opcode: 49, operands: [IdRef x, IdRef y]}
        powr: {opcode: 50, operands: [IdRef x, IdRef y]}
        remainder: {opcode: 51, operands: [IdRef x, IdRef y]}
        remquo: {opcode: 52, operands: [IdRef x, IdRef y, IdRef quo]}
        rint: {opcode: 53, operands: [IdRef x]}
        rootn: {opcode: 54, operands: [IdRef x, IdRef y]}
        round: {opcode: 55, operands: [IdRef x]}
        rsqrt: {opcode: 56, operands: [IdRef x]}
        sin: {opcode: 57, operands: [IdRef x]}
        sincos: {opcode: 58, operands: [IdRef x, IdRef cosval]}
        sinh: {opcode: 59, operands: [IdRef x]}
        sinpi: {opcode: 60, operands: [IdRef x]}
        sqrt: {opcode: 61, operands: [IdRef x]}
        tan: {opcode: 62, operands: [IdRef x]}
        tanh: {opcode: 63, operands: [IdRef x]}
        tanpi: {opcode: 64, operands: [IdRef x]}
        tgamma: {opcode: 65, operands: [IdRef x]}
        trunc: {opcode: 66, operands: [IdRef x]}
        half_cos: {opcode: 67, operands: [IdRef x]}
        half_divide: {opcode: 68, operands: [IdRef x, IdRef y]}
        half_exp: {opcode: 69, operands: [IdRef x]}
        half_exp2: {opcode: 70, operands: [IdRef x]}
        half_exp10: {opcode: 71, operands: [IdRef x]}
        half_log: {opcode: 72, operands: [IdRef x]}
        half_log2: {opcode: 73, operands: [IdRef x]}
        half_log10: {opcode: 74, operands: [IdRef x]}
        half_powr: {opcode: 75, operands: [IdRef x, IdRef y]}
        half_recip: {opcode: 76, operands: [IdRef x]}
        half_rsqrt: {opcode: 77, operands: [IdRef x]}
        half_sin: {opcode: 78, operands: [IdRef x]}
        half_sqrt: {opcode: 79, operands: [IdRef x]}
        half_tan: {opcode: 80, operands: [IdRef x]}
        native_cos: {opcode: 81, operands: [IdRef x]}
        native_divide: {opcode: 82, operands: [IdRef x, IdRef y]}
        native_exp: {opcode: 83, operands: [IdRef x]}
        native_exp2: {opcode: 84, operands: [IdRef x]}
        native_exp10: {opcode: 85, operands: [IdRef x]}
        native_log: {opcode: 86, operands: [IdRef x]}
        native_log2: {opcode: 87, operands: [IdRef x]}
        native_log10: {opcode: 88, operands: [IdRef x]}
        native_powr: {opcode: 89, operands: [IdRef x, IdRef y]}
        native_recip: {opcode: 90, operands: [IdRef x]}
        native_rsqrt: {opcode: 91, operands: [IdRef x]}
        native_sin: {opcode: 92, operands: [IdRef x]}
        native_sqrt: {opcode: 93, operands: [IdRef x]}
        native_tan: {opcode: 94, operands: [IdRef x]}
        fclamp: {opcode: 95, operands: [IdRef x, IdRef minval, IdRef maxval]}
        degrees: {opcode: 96, operands: [IdRef radians]}
        fmax_common: {opcode: 97, operands: [IdRef x, IdRef y]}
        fmin_common: {opcode: 98, operands: [IdRef x, IdRef y]}
        mix: {opcode: 99, operands: [IdRef x, IdRef y, IdRef a]}
        radians: {opcode: 100, operands: [IdRef degrees]}
        step: {opcode: 101, operands: [IdRef edge, IdRef x]}
        smoothstep: {opcode: 102, operands: [IdRef edge0, IdRef edge1, IdRef x]}
        sign: {opcode: 103, operands: [IdRef x]}
        cross: {opcode: 104, operands: [IdRef p0, IdRef p1]}
        distance: {opcode: 105, operands: [IdRef p0, IdRef p1]}
        length: {opcode: 106, operands: [IdRef p]}
        normalize: {opcode: 107, operands: [IdRef p]}
        fast_distance: {opcode: 108, operands: [IdRef p0, IdRef p1]}
        fast_length: {opcode: 109, operands: [IdRef p]}
        fast_normalize: {opcode: 110, operands: [IdRef p]}
        s_abs: {opcode: 141, operands: [IdRef x]}
        s_abs_diff: {opcode: 142, operands: [IdRef x, IdRef y]}
        s_add_sat: {opcode: 143, operands: [IdRef x, IdRef y]}
        u_add_sat: {opcode: 144, operands: [IdRef x, IdRef y]}
        s_hadd: {opcode: 145, operands: [IdRef x, IdRef y]}
        u_hadd: {opcode: 146, operands: [IdRef x, IdRef y]}
        s_rhadd: {opcode: 147, operands: [IdRef x, IdRef y]}
        u_rhadd: {opcode: 148, operands: [IdRef x, IdRef y]}
        s_clamp: {opcode: 149, operands: [IdRef x, IdRef minval, IdRef maxval]}
        u_clamp: {opcode: 150, operands: [IdRef x, IdRef minval, IdRef maxval]}
        clz: {opcode: 151, operands: [IdRef x]}
        ctz: {opcode: 152, operands: [IdRef x]}
        s_mad_hi: {opcode: 153, operands: [IdRef a, IdRef b, IdRef c]}
        u_mad_sat: {opcode: 154, operands: [IdRef x, IdRef y, IdRef z]}
        s_mad_sat: {opcode: 155, operands: [IdRef x, IdRef y, IdRef z]}
        s_max: {opcode: 156, operands: [IdRef x, IdRef y]}
        u_max: {opcode: 157, operands: [IdRef x, IdRef y]}
        s_min: {opcode: 158, operands: [IdRef x, IdRef y]}
        u_min: {opcode: 159, operands: [IdRef x, IdRef y]}
        s_mul_hi: {opcode: 160, operands: [IdRef x, IdRef y]}
        rotate: {opcode: 161, operands: [IdRef v, IdRef i]}
        s_sub_sat: {opcode: 162, operands: [IdRef x, IdRef y]}
        u_sub_sat: {opcode: 163, operands: [IdRef x, IdRef y]}
        u_upsample: {opcode: 164, operands: [IdRef hi, IdRef lo]}
        s_upsample: {opcode: 165, operands: [IdRef hi, IdRef lo]}
        popcount: {opcode: 166, operands: [IdRef x]}
        s_mad24: {opcode: 167, operands: [IdRef x, IdRef y, IdRef z]}
        u_mad24: {opcode: 168, operands: [IdRef x, IdRef y, IdRef z]}
        s_mul24: {opcode: 169, operands: [IdRef x, IdRef y]}
        u_mul24: {opcode: 170, operands: [IdRef x, IdRef y]}
        vloadn: {opcode: 171, operands: [IdRef offset, IdRef p, LiteralInteger n]}
        vstoren: {opcode: 172, operands: [IdRef data, IdRef offset, IdRef p]}
        vload_half: {opcode: 173, operands: [IdRef offset, IdRef p]}
        vload_halfn: {opcode: 174, operands: [IdRef offset, IdRef p, LiteralInteger n]}
        vstore_half: {opcode: 175, operands: [IdRef data, IdRef offset, IdRef p]}
        vstore_half_r: {opcode: 176, operands: [IdRef data, IdRef offset, IdRef p, FPRoundingMode mode]}
        vstore_halfn: {opcode: 177, operands: [IdRef data, IdRef offset, IdRef p]}
        vstore_halfn_r: {opcode: 178, operands: [IdRef data, IdRef offset, IdRef p, FPRoundingMode mode]}
        vloada_halfn: {opcode: 179, operands: [IdRef offset, IdRef p, LiteralInteger n]}
        vstorea_halfn: {opcode: 180, operands: [IdRef data, IdRef offset, IdRef p]}
        vstorea_halfn_r: {opcode: 181, operands: [IdRef data, IdRef offset, IdRef p, FPRoundingMode mode]}
        shuffle: {opcode: 182, operands: [IdRef x, IdRef shuffle mask]}
        shuffle2: {opcode: 183, operands: [IdRef x, IdRef y, IdRef shuffle mask]}
        printf: {opcode: 184, operands: [IdRef format, IdRef* additional arguments]}
        prefetch: {opcode: 185, operands: [IdRef ptr, IdRef num elements]}
        bitselect: {opcode: 186, operands: [IdRef a, IdRef b, IdRef c]}
        select: {opcode: 187, operands: [IdRef a, IdRef b, IdRef c]}
        u_abs: {opcode: 201, operands: [IdRef x]}
        u_abs_diff: {opcode: 202, operands: [IdRef x, IdRef y]}
        u_mul_hi: {opcode: 203, operands: [IdRef x, IdRef y]}
        u_mad_hi: {opcode: 204, operands: [IdRef a, IdRef b, IdRef c]}
