# yaml-language-server: $schema=../schema/spec.json
format: 1
dialect: [hip, sycl]
summary: The headers that host code includes. One that spec/dialects/include has is read from there instead.

# prettier-ignore
empty_headers: [
  # C++20
  algorithm, any, array, atomic, barrier, bit, bitset, charconv, chrono, codecvt, compare, complex, concepts,
  condition_variable, coroutine, deque, exception, execution, filesystem, format, forward_list, fstream, functional,
  future, initializer_list, iomanip, ios, iosfwd, iostream, istream, iterator, latch, limits, list, locale, map, memory,
  memory_resource, mutex, new, numbers, numeric, optional, ostream, queue, random, ranges, ratio, regex,
  scoped_allocator, semaphore, set, shared_mutex, source_location, span, sstream, stack, stdexcept, stop_token,
  streambuf, string, string_view, strstream, syncstream, system_error, thread, tuple, type_traits, typeindex, typeinfo,
  unordered_map, unordered_set, utility, valarray, variant, vector, version, bits/stdc++.h, experimental/filesystem,
  cassert, ccomplex, cctype, cerrno, cfenv, cfloat, cinttypes, ciso646, climits, clocale, cmath, csetjmp, csignal,
  cstdalign, cstdarg, cstdbool, cstddef, cstdint, cstdio, cstdlib, cstring, ctgmath, ctime, cuchar, cwchar, cwctype,

  # C17
  assert.h, complex.h, ctype.h, errno.h, fenv.h, float.h, inttypes.h, iso646.h, limits.h, locale.h, math.h, setjmp.h,
  signal.h, stdalign.h, stdarg.h, stdatomic.h, stdbool.h, stddef.h, stdint.h, stdio.h, stdlib.h, stdnoreturn.h,
  string.h, tgmath.h, threads.h, time.h, uchar.h, wchar.h, wctype.h,

  # POSIX and the GNU C library
  aio.h, alloca.h, arpa/inet.h, byteswap.h, cxxabi.h, dirent.h, dlfcn.h, endian.h, err.h, error.h, execinfo.h, fcntl.h,
  features.h, fnmatch.h, ftw.h, getopt.h, glob.h, grp.h, iconv.h, langinfo.h, libgen.h, libintl.h, malloc.h, memory.h,
  mqueue.h, net/if.h, netdb.h, netinet/in.h, netinet/tcp.h, poll.h, pthread.h, pwd.h, regex.h, sched.h, search.h,
  semaphore.h, spawn.h, strings.h, sys/errno.h, sys/file.h, sys/ioctl.h, sys/ipc.h, sys/mman.h, sys/msg.h, sys/param.h,
  sys/resource.h, sys/select.h, sys/sem.h, sys/shm.h, sys/signal.h, sys/socket.h, sys/stat.h, sys/statvfs.h,
  sys/syscall.h, sys/sysinfo.h, sys/time.h, sys/timeb.h, sys/times.h, sys/types.h, sys/uio.h, sys/un.h, sys/utsname.h,
  sys/wait.h, sysexits.h, syslog.h, termios.h, unistd.h, utime.h, values.h, wordexp.h,

  # x86 intrinsics
  ammintrin.h, cpuid.h, emmintrin.h, immintrin.h, mm_malloc.h, mmintrin.h, nmmintrin.h, pmmintrin.h, smmintrin.h,
  tmmintrin.h, wmmintrin.h, x86intrin.h, xmmintrin.h,

  omp.h, mpi.h,
]
