# yaml-language-server: $schema=../schema/spec.json
format: 1
dialect: [hip, sycl]
summary: The macros that a host's C++ compiler predefines.

macros:
  __STDC__: 1
  __STDC_HOSTED__: 1
  __GNUC__: 4
  __GNUC_MINOR__: 2
  __GNUC_PATCHLEVEL__: 1
  __GNUG__: 4
  # Libraries choose their workarounds by these. The language is clang's, and the layout is that of such a host.
  __clang__: 1
  __clang_major__: 22
  __clang_minor__: 0
  __clang_patchlevel__: 0
  __clspec__: 1
  __linux__: 1
  __linux: 1
  __unix__: 1
  __ELF__: 1
  __x86_64__: {value: 1, gate: address_bits == 64}
  __amd64__: {value: 1, gate: address_bits == 64}
  __i386__: {value: 1, gate: address_bits == 32}

  __SPIRV__: 1
  __SPIRV32__: {value: 1, gate: address_bits == 32}
  __SPIRV64__: {value: 1, gate: address_bits == 64}
  __FAST_MATH__: {value: 1, gate: option(cl-fast-relaxed-math)}

  __ATOMIC_RELAXED: 0
  __ATOMIC_CONSUME: 1
  __ATOMIC_ACQUIRE: 2
  __ATOMIC_RELEASE: 3
  __ATOMIC_ACQ_REL: 4
  __ATOMIC_SEQ_CST: 5

  __SIZEOF_INT128__: 16
  __SIZEOF_WCHAR_T__: 4
  __LONG_LONG_MAX__: 9223372036854775807LL

  # Macros, so that they can initialize constants. A NaN's payload is ignored.
  __builtin_inff(): __opencl___infinity
  __builtin_huge_valf(): __opencl___infinity
  __builtin_nanf(payload): __opencl___nan
  __builtin_inf(): ((double)__opencl___infinity)
  __builtin_huge_val(): ((double)__opencl___infinity)
  __builtin_nan(payload): ((double)__opencl___nan)

  # Macros, since each takes any type. A 128-bit integer tells whether any narrower result is the true one.
  __builtin_launder(...): (+(__VA_ARGS__))
  __builtin_add_overflow(a, b, result): __clspec_checked((a), +, (b), (result))
  __builtin_sub_overflow(a, b, result): __clspec_checked((a), -, (b), (result))
  __builtin_mul_overflow(a, b, result): __clspec_checked((a), *, (b), (result))
  __clspec_checked(a, op, b, result): >-
    ({ static_assert(sizeof a <= 8 && sizeof b <= 8 && sizeof *result <= 8, "the operands may have at most 64 bits");
    __int128 __exact = (unsigned __int128)a op b; (*result = __exact) != __exact; })
  __builtin_assume_aligned(pointer, ...): ((void *)(pointer))
  __builtin_expect_with_probability(value, expected, probability): __builtin_expect(value, expected)
  __builtin_prefetch(address, ...): ((void)(address))
  __builtin_trap(): ::abort()
  __builtin_abort(): ::abort()
  __builtin_strlen(text): ::strlen(text)
  __builtin_unpredictable(value): (value)
  __builtin_printf(...): ::printf(__VA_ARGS__)
