# What clang calls things, for `clspec export clang`. Appended entries use these names, and --standalone defines them.

# By its number, each version of OpenCL C that clang has: in OpenCLBuiltins.td, and in OpenCLExtensions.def.
versions:
  - {number: 100, def: CL10, mask: OCL_C_10}
  - {number: 110, def: CL11, mask: OCL_C_11}
  - {number: 120, def: CL12, mask: OCL_C_12}
  - {number: 200, def: CL20, mask: OCL_C_20}
  - {number: 300, def: "Version<300>", mask: OCL_C_30}

# From this version on, clang defines the macros of the features that the version includes.
featureMacrosSince: 200

# The macros that opencl-c-base.h defines for gates that are no list of macros.
helperMacros:
  __opencl_subgroup_builtins: __opencl_c_subgroups || cl_intel_subgroups || cl_khr_subgroups
  __opencl_c_named_address_space_builtins: "!__opencl_c_generic_address_space"

# In the order of clang's type lists.
#   needs:   the macros without which clang skips an overload that has the type
#   implies: the features without which clang lets no program name it
#   pointee: its spelling behind a pointer, where `needs` does not apply
types:
  bool: {def: Bool, context: BoolTy}
  char: {def: Char, context: CharTy}
  uchar: {def: UChar, context: UnsignedCharTy}
  short: {def: Short, context: ShortTy}
  ushort: {def: UShort, context: UnsignedShortTy}
  int: {def: Int, context: IntTy}
  uint: {def: UInt, context: UnsignedIntTy}
  long: {def: Long, context: LongTy}
  ulong: {def: ULong, context: UnsignedLongTy}
  float: {def: Float, context: FloatTy}
  double: {def: Double, context: DoubleTy, needs: [cl_khr_fp64]}
  half: {def: Half, context: HalfTy, needs: [cl_khr_fp16], pointee: __half}
  size_t: {def: Size, context: getSizeType()}
  ptrdiff_t: {def: PtrDiff, context: getPointerDiffType()}
  intptr_t: {def: IntPtr, context: getIntPtrType()}
  uintptr_t: {def: UIntPtr, context: getUIntPtrType()}
  void: {def: Void, context: VoidTy}

  image1d_t: {def: Image1d, context: OCLImage1d, isImage: true, implies: &images [__opencl_c_images]}
  image2d_t: {def: Image2d, context: OCLImage2d, isImage: true, implies: *images}
  image3d_t: {def: Image3d, context: OCLImage3d, isImage: true, implies: *images}
  image1d_array_t: {def: Image1dArray, context: OCLImage1dArray, isImage: true, implies: *images}
  image1d_buffer_t: {def: Image1dBuffer, context: OCLImage1dBuffer, isImage: true, implies: *images}
  image2d_array_t: {def: Image2dArray, context: OCLImage2dArray, isImage: true, implies: *images}
  image2d_depth_t: {def: Image2dDepth, context: OCLImage2dDepth, isImage: true, implies: *images}
  image2d_array_depth_t: {def: Image2dArrayDepth, context: OCLImage2dArrayDepth, isImage: true, implies: *images}
  image2d_msaa_t: {def: Image2dMsaa, context: OCLImage2dMSAA, isImage: true, implies: *images}
  image2d_array_msaa_t: {def: Image2dArrayMsaa, context: OCLImage2dArrayMSAA, isImage: true, implies: *images}
  image2d_msaa_depth_t: {def: Image2dMsaaDepth, context: OCLImage2dMSAADepth, isImage: true, implies: *images}
  image2d_array_msaa_depth_t:
    {def: Image2dArrayMsaaDepth, context: OCLImage2dArrayMSAADepth, isImage: true, implies: *images}
  sampler_t: {def: Sampler, context: OCLSamplerTy, implies: *images}
  clk_event_t: {def: ClkEvent, context: OCLClkEventTy}
  event_t: {def: Event, context: OCLEventTy}
  queue_t: {def: Queue, context: OCLQueueTy}
  reserve_id_t: {def: ReserveId, context: OCLReserveIDTy}

  atomic_int: {def: AtomicInt, context: getAtomicType(Context.IntTy)}
  atomic_uint: {def: AtomicUInt, context: getAtomicType(Context.UnsignedIntTy)}
  atomic_long:
    def: AtomicLong
    context: getAtomicType(Context.LongTy)
    needs: &wide [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]
  atomic_ulong: {def: AtomicULong, context: getAtomicType(Context.UnsignedLongTy), needs: *wide}
  atomic_float: {def: AtomicFloat, context: getAtomicType(Context.FloatTy)}
  atomic_double:
    def: AtomicDouble
    context: getAtomicType(Context.DoubleTy)
    needs: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics, cl_khr_fp64]
  atomic_half: {def: AtomicHalf, context: getAtomicType(Context.HalfTy)}
  atomic_intptr_t: {def: AtomicIntPtr, context: getAtomicType(Context.getIntPtrType())}
  atomic_uintptr_t: {def: AtomicUIntPtr, context: getAtomicType(Context.getUIntPtrType())}
  atomic_size_t: {def: AtomicSize, context: getAtomicType(Context.getSizeType())}
  atomic_ptrdiff_t: {def: AtomicPtrDiff, context: getAtomicType(Context.getPointerDiffType())}

  # These have no `context`, since clang finds them by name.
  atomic_flag: {def: AtomicFlag}
  cl_mem_fence_flags: {def: MemFenceFlags}
  clk_profiling_info: {def: ClkProfilingInfo}
  ndrange_t: {def: NDRange}
  memory_order: {def: MemoryOrder}
  memory_scope: {def: MemoryScope}

# The opaque types of OpenCLExtensionTypes.def, by how their names start in OpenCL C and in clang.
opaquePrefixes:
  intel_sub_group_avc_: OCLIntelSubgroupAVC

laneLists:
  VecAndScalar: [1, 2, 3, 4, 8, 16]
  VecNoScalar: [2, 3, 4, 8, 16]
  Vec1: [1]
  Vec1234: [1, 2, 3, 4]

typeLists:
  TLAll: [Char, UChar, Short, UShort, Int, UInt, Long, ULong, Float, Double, Half]
  TLFloat: [Float, Double, Half]
  TLSignedInts: [Char, Short, Int, Long]
  TLUnsignedInts: [UChar, UShort, UInt, ULong]
  TLIntLongFloats: [Int, UInt, Long, ULong, Float, Double, Half]
  TLAllInts: [Char, UChar, Short, UShort, Int, UInt, Long, ULong]

# Each is a type list and a lane list.
genericTypes:
  AGenType1: [TLAll, Vec1]
  AGenTypeN: [TLAll, VecAndScalar]
  AGenTypeNNoScalar: [TLAll, VecNoScalar]
  AIGenType1: [TLAllInts, Vec1]
  AIGenTypeN: [TLAllInts, VecAndScalar]
  AIGenTypeNNoScalar: [TLAllInts, VecNoScalar]
  SGenTypeN: [TLSignedInts, VecAndScalar]
  UGenTypeN: [TLUnsignedInts, VecAndScalar]
  FGenTypeN: [TLFloat, VecAndScalar]
  IntLongFloatGenType1: [TLIntLongFloats, Vec1]

# By lane list, the type list for each of whose members clang has a GenType{MEMBER}{LANE LIST}.
singleGenericTypes:
  VecAndScalar: TLAll
  VecNoScalar: TLAll
  Vec1234: TLFloat
