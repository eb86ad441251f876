#pragma once
#include <float.h>
#include <math.h>

#define HIP_INF HUGE_VAL
#define HIP_NAN __builtin_nan("")
#define HIP_MIN_DENORM DBL_TRUE_MIN
#define HIP_MAX_NORMAL DBL_MAX
#define HIP_NEG_ZERO (-0.0)
#define HIP_ZERO 0.0
#define HIP_ONE 1.0
#define HIP_THIRD (1.0 / 3)
#define HIP_SQRT_HALF M_SQRT1_2
#define HIP_SQRT_TWO M_SQRT2
#define HIP_PI M_PI
#define HIP_PIO2 M_PI_2
#define HIP_PIO4 M_PI_4
#define HIP_3PIO4 (3 * M_PI_4)
#define HIP_2_OVER_PI M_2_PI
#define HIP_L2E M_LOG2E
#define HIP_LGE M_LOG10E
#define HIP_LN2 M_LN2
#define HIP_LNT M_LN10
#define HIP_L2T 3.32192809488736234787
#define HIP_LG2 0.301029995663981195214
#define HIP_LNPI 1.14472988584940017414

#define HIP_INF_F INFINITY
#define HIP_NAN_F NAN
#define HIP_MIN_DENORM_F FLT_TRUE_MIN
#define HIP_MAX_NORMAL_F FLT_MAX
#define HIP_NEG_ZERO_F (-0.0f)
#define HIP_ZERO_F 0.0f
#define HIP_ONE_F 1.0f
#define HIP_THIRD_F (float(HIP_THIRD))
#define HIP_SQRT_HALF_F (float(HIP_SQRT_HALF))
#define HIP_SQRT_TWO_F (float(HIP_SQRT_TWO))
#define HIP_PI_F (float(HIP_PI))
#define HIP_PIO2_F (float(HIP_PIO2))
#define HIP_PIO4_F (float(HIP_PIO4))
#define HIP_3PIO4_F (float(HIP_3PIO4))
#define HIP_2_OVER_PI_F (float(HIP_2_OVER_PI))
#define HIP_L2E_F (float(HIP_L2E))
#define HIP_LGE_F (float(HIP_LGE))
#define HIP_LN2_F (float(HIP_LN2))
#define HIP_LNT_F (float(HIP_LNT))
#define HIP_L2T_F (float(HIP_L2T))
#define HIP_LG2_F (float(HIP_LG2))
#define HIP_LNPI_F (float(HIP_LNPI))
