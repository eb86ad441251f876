// The device side of SYCL 2020. Its host classes are here only to lead the compiler to the kernels, and do nothing.
#pragma once
#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>

#include <sycl/detail/accessors.hpp>
#include <sycl/detail/atomics.hpp>
#include <sycl/detail/bfloat16.hpp>
#include <sycl/detail/geometry.hpp>
#include <sycl/detail/group_algorithms.hpp>
#include <sycl/detail/math.hpp>
#include <sycl/detail/queue.hpp>

namespace sycl::ext::oneapi::experimental {
using ::printf;
}
