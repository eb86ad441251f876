# yaml-language-server: $schema=../../schema/spec.json
format: 1
summary: The types of fixed-point and floating-point numbers of any precision, which integers carry.

spirv:
  typings:
    - types: (OpTypeInt(_, 0)) -> OpTypeInt(_, 0)
      instructions: [OpArbitraryFloatCastALTERA, OpArbitraryFloatCastFromIntALTERA, OpArbitraryFloatCastToIntALTERA,
        OpArbitraryFloatRecipALTERA, OpArbitraryFloatRSqrtALTERA, OpArbitraryFloatCbrtALTERA,
        OpArbitraryFloatSqrtALTERA, OpArbitraryFloatLogINTEL, OpArbitraryFloatLog2INTEL, OpArbitraryFloatLog10INTEL,
        OpArbitraryFloatLog1pINTEL, OpArbitraryFloatExpINTEL, OpArbitraryFloatExp2INTEL, OpArbitraryFloatExp10INTEL,
        OpArbitraryFloatExpm1INTEL, OpArbitraryFloatSinINTEL, OpArbitraryFloatCosINTEL, OpArbitraryFloatSinPiINTEL,
        OpArbitraryFloatCosPiINTEL, OpArbitraryFloatASinINTEL, OpArbitraryFloatASinPiINTEL, OpArbitraryFloatACosINTEL,
        OpArbitraryFloatACosPiINTEL, OpArbitraryFloatATanINTEL, OpArbitraryFloatATanPiINTEL, OpFixedSqrtALTERA,
        OpFixedRecipALTERA, OpFixedRsqrtALTERA, OpFixedSinALTERA, OpFixedCosALTERA, OpFixedSinCosALTERA,
        OpFixedSinPiALTERA, OpFixedCosPiALTERA, OpFixedSinCosPiALTERA, OpFixedLogALTERA, OpFixedExpALTERA]
    - types: (OpTypeInt(_, 0), OpTypeInt(_, 0)) -> OpTypeInt(_, 0)
      instructions: [OpArbitraryFloatAddALTERA, OpArbitraryFloatSubALTERA, OpArbitraryFloatMulALTERA,
        OpArbitraryFloatDivALTERA, OpArbitraryFloatHypotALTERA, OpArbitraryFloatATan2INTEL, OpArbitraryFloatPowINTEL,
        OpArbitraryFloatPowRINTEL, OpArbitraryFloatPowNINTEL]
    - types: (OpTypeInt(_, 0), OpTypeInt(_, 0)) -> bool
      instructions: [OpArbitraryFloatGTALTERA, OpArbitraryFloatGEALTERA, OpArbitraryFloatLTALTERA,
        OpArbitraryFloatLEALTERA, OpArbitraryFloatEQALTERA]
    - types: (OpTypeInt(_, 0)) -> OpTypeVector(OpTypeInt(_, 0), 2)
      instructions: [OpArbitraryFloatSinCosPiALTERA, OpArbitraryFloatSinCosINTEL]
    - types: (OpTypeInt(_, 0)) -> OpTypeVector(OpTypeInt(_, 0), 2)
      instructions: [OpFixedSinCosALTERA, OpFixedSinCosPiALTERA]
