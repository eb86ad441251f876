#include <sycl/sycl.hpp>

using Input = sycl::accessor<int, 1, sycl::access_mode::read>;

struct Writer {
  sycl::accessor<int> out;
};

struct Weights {
  short bias;
  Input values;
};

struct Blend : Writer {
  char scale;
  Weights weights;
  Input layers[2];

  void operator()(sycl::id<1> i) const {
    out[i] = scale * weights.values[i] * layers[0][i] - layers[1][i] + weights.bias;
  }
};

void blend(sycl::queue &q, const Blend &kernel) {
  q.submit([&](sycl::handler &h) { h.parallel_for(sycl::range<1>(3), kernel); });
}
