// The name that SYCL 1.2.1 gave the header and the namespace.
#pragma once
#include <sycl/sycl.hpp>

namespace cl {
namespace sycl = ::sycl;
}
