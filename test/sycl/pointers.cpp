#include <iostream>
#include <sycl/sycl.hpp>

int main(int argc, char **argv) {
  sycl::queue q(sycl::gpu_selector_v, sycl::property::queue::in_order());
  const auto n = atoi(argv[1]);
  const double scale = 2;
  double shift = atof(argv[2]);
  auto x = sycl::malloc_device<double>(n, q);
  auto *y = static_cast<double *>(sycl::malloc_shared(n * sizeof(double), q));
  const sycl::event cleared = q.memset(y, 0, n * sizeof(double));

  q.parallel_for(n, cleared, [=](int i) { y[i] += scale * x[i] + shift; }).wait();
  q.single_task<class Last>([=] {
    assert(n > 4);
    x[0] = y[n - 1];
  });

  std::cout << y[0] << std::endl;
  sycl::free(x, q);
}
