// flags: -x sycl
// A lambda's captures become the parameters of its kernel.
#include <sycl/sycl.hpp>

void fill(sycl::queue &queue, int *data, int value) {
  queue.single_task<class Fill>([=] { *data = value; });
}
