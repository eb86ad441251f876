#include <sycl/sycl.hpp>

template <class T> class Reduce;

template <class T> void reduce(sycl::queue &q, sycl::buffer<T> &values, sycl::buffer<T> &result, size_t width) {
  q.submit([&](sycl::handler &h) {
    sycl::accessor in(values, h, sycl::read_only);
    sycl::accessor total(result, h);
    sycl::local_accessor<T> partial(sycl::range<1>(width), h);
    h.parallel_for<Reduce<T>>(sycl::nd_range<1>(values.size(), width), [=](sycl::nd_item<1> item) {
      const size_t lane = item.get_local_id(0);
      partial[lane] = in[item.get_global_id()];
      for (size_t stride = partial.size() / 2; stride > 0; stride /= 2) {
        sycl::group_barrier(item.get_group());
        if (lane < stride) partial[lane] += partial[lane + stride];
      }
      if (item.get_group().leader())
        sycl::atomic_ref<T, sycl::memory_order::relaxed, sycl::memory_scope::device>{total[0]} += partial[0];
    });
  });
}

void run(sycl::queue &q, sycl::buffer<int> &values, sycl::buffer<int> &result) { reduce(q, values, result, 16); }

void transpose(sycl::queue &q, float *matrix) {
  q.submit([&](sycl::handler &h) {
    sycl::local_accessor<float, 2> tile({4, 4}, h);
    sycl::local_accessor<float, 0> corner(h);
    h.parallel_for<class Transpose>(sycl::nd_range<2>({4, 4}, {4, 4}), [=](sycl::nd_item<2> item) {
      const size_t row = item.get_local_id(0), column = item.get_local_id(1);
      tile[row][column] = matrix[4 * row + column];
      if (row == 3 && column == 3) corner = tile[row][column];
      item.barrier(sycl::access::fence_space::local_space);
      matrix[4 * row + column] = tile[sycl::id(column, row)] - corner;
    });
  });
}
