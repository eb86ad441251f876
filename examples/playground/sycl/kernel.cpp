#include <sycl/sycl.hpp>

// The lambda's captures become the kernel's parameters.
void fade(sycl::queue &queue, float *levels, size_t count, float gain) {
  queue.parallel_for<class Fade>(count, [=](sycl::id<1> i) {
    float eased = acme_ease(levels[i]);
    levels[i] = gain * eased;
  });
}
