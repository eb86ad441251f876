#include <sycl/sycl.hpp>
#include <vector>

void add(sycl::queue &q, std::vector<float> &x, std::vector<float> &y, std::vector<float> &z) {
  const sycl::range<1> size(x.size());
  sycl::buffer<float> first(x.data(), size), second(y.data(), size), result(z.data(), size);
  q.submit([&](sycl::handler &h) {
    sycl::accessor a(first, h, sycl::read_only);
    auto b = second.get_access<sycl::access::mode::read>(h);
    sycl::accessor sum{result, h, sycl::write_only, sycl::no_init};
    h.parallel_for<class Add>(size, [=](sycl::id<1> i) { sum[i] = a[i] + b[i]; });
  });
}

// The command group and the kernel are generic, and the accessor covers a part of its buffer.
void number(sycl::queue &q, sycl::buffer<int, 2> &matrix) {
  q.submit([&](auto &h) {
    sycl::accessor box(matrix, h, sycl::range(2, 3), sycl::id(1, 1));
    h.template parallel_for<class Number>(box.get_range(), [=](auto item) {
      box[item] = 10 * item[0] + item[1];
      box[item[0]][item[1]] += 100 * item.get_linear_id();
    });
  });
}
