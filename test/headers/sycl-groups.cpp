// dialects: sycl
#include <sycl/sycl.hpp>

using namespace sycl;

template <class T> using device_atomic = atomic_ref<T, memory_order::relaxed, memory_scope::device>;

TEST(dimensions_are_reversed, 4, 3, 2) {
  const nd_item<3> item{};
  CHECK(item.get_local_range() == range<3>(2, 3, 4) && item.get_global_range(2) == 4 && item.get_group_range().size() == 1);
  CHECK(item.get_global_id(2) == __opencl_get_global_id(0) && item.get_local_id()[0] == __opencl_get_local_id(2));
  CHECK(item.get_local_linear_id() == __opencl_get_local_linear_id() && item.get_group_linear_id() == 0);
  CHECK(group_broadcast(item.get_group(), item.get_global_linear_id(), id<3>(1, 2, 1)) == 21);
}

TEST(work_group_algorithms, 16) {
  const group<1> all{};
  const int i = all.get_local_linear_id();
  CHECK(reduce_over_group(all, i, plus<>()) == 120);
  CHECK(reduce_over_group(all, i - 0.5f, 20.0f, maximum<float>()) == 20);
  CHECK(reduce_over_group(all, 1 << i, bit_or<int>()) == 0xffff);
  CHECK(reduce_over_group(all, int2(i, 1), plus<>()).y() == 16);
  CHECK(inclusive_scan_over_group(all, i + 0LL, plus<>()) == i * (i + 1) / 2);
  CHECK(exclusive_scan_over_group(all, 2, 100, plus<>()) == 100 + 2 * i);
  CHECK(exclusive_scan_over_group(all, 2, multiplies<>()) == 1 << i);
  CHECK(inclusive_scan_over_group(all, short(-i), minimum<>()) == -i);
  CHECK(group_broadcast(all, i + 0.25, 7) == 7.25);
  CHECK(any_of_group(all, i == 3));
  CHECK(!all_of_group(all, i, [](int n) { return n != 3; }));
  CHECK(all.leader() == (i == 0));
}

TEST(sub_group_algorithms, 64) {
  const sub_group lanes = nd_item<1>().get_sub_group();
  const int lane = lanes.get_local_id(), size = lanes.get_local_range()[0];
  CHECK(size > 1 && lanes.get_group_linear_range() * size == 64);
  CHECK(reduce_over_group(lanes, lane, plus<>()) == size * (size - 1) / 2);
  CHECK(permute_group_by_xor(lanes, lane + 0.5, 1) == (lane ^ 1) + 0.5);
  CHECK(select_from_group(lanes, float2(lane, 2), size - 1 - lane).x() == size - 1 - lane);
  const int next = shift_group_left(lanes, lane), previous = shift_group_right(lanes, lane, 1);
  CHECK((lane == size - 1 || next == lane + 1) && (lane == 0 || previous == lane - 1));
}

TEST(atomics, 64) {
  struct Totals { int count; unsigned bits; float sum; int product; long long least; double most; };
  Totals &totals = *static_cast<Totals *>(memory);
  const nd_item<1> item{};
  const int i = item.get_local_id(0);
  device_atomic<int>(totals.count)++;
  device_atomic<unsigned>{totals.bits} |= 1u << i % 8;
  device_atomic<float>(totals.sum).fetch_add(0.5f);
  device_atomic<long long>(totals.least).fetch_min(-(1LL << 32) * i);
  device_atomic<double>(totals.most).fetch_max(i + 0.5, memory_order::acq_rel, memory_scope::work_group);
  atomic_ref<int, memory_order::acq_rel, memory_scope::work_group, access::address_space::global_space> product(totals.product);
  for (int seen = product.load(); !product.compare_exchange_strong(seen, (2 * seen + 1) % 1000);) {}
  atomic_fence(memory_order::acq_rel, memory_scope::device);
  group_barrier(item.get_group());
  CHECK(totals.count == 64 && totals.bits == 255 && totals.sum == 32 && totals.least == -(63LL << 32) && totals.most == 63.5);
  // The last three digits of 2^64 - 1.
  CHECK(product == 615);
}

TEST(sub_groups_load_and_store_rows, 64) {
  const sub_group lanes = ext::oneapi::this_work_item::get_sub_group();
  const int lane = lanes.get_local_id(), size = lanes.get_max_local_range()[0];
  const int i = ext::oneapi::this_work_item::get_nd_item<1>().get_local_id(0);
  int *rows = static_cast<int *>(memory) + 2 * (i - lane);
  lanes.store(global_ptr<int>(rows), int2(i, -i));
  CHECK(rows[lane] == i && rows[size + lane] == -i && lanes.load(rows) == i && lanes.load<2>(rows).y() == -i);
}
