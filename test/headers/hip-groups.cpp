// dialects: hip
#include <hip/hip_cooperative_groups.h>

namespace cg = cooperative_groups;

TEST(block, 8, 4, 2) {
  cg::thread_block block = cg::this_thread_block();
  __shared__ unsigned seen[64];
  seen[block.thread_rank()] = threadIdx.x + 10 * threadIdx.y + 100 * threadIdx.z;
  cg::sync(block);
  CHECK(block.size() == 64 && seen[1] == 1 && seen[8] == 10 && seen[63] == 137 && block.group_dim().y == 4);
  CHECK(cg::this_grid().thread_rank() == block.thread_rank() && cg::this_grid().size() == 64);
}

TEST(tiles, 64) {
  const unsigned thread = threadIdx.x, rank = thread % 8, first = thread - rank;
  const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto tile = cg::tiled_partition<8>(warp);
  CHECK(warp.meta_group_rank() == thread / 32 && warp.meta_group_size() == 2);
  CHECK(tile.size() == 8 && tile.thread_rank() == rank && tile.meta_group_rank() == thread % 32 / 8);
  CHECK(tile.shfl(thread, 3) == first + 3);
  CHECK(tile.shfl_down(thread + 0.5, 2) == (rank < 6 ? thread + 2 : thread) + 0.5);
  CHECK(tile.shfl_up(make_int3(thread, 1, 2), 1) == make_int3(rank ? thread - 1 : thread, 1, 2));
  CHECK(tile.ballot(thread % 16 < 3) == (thread % 16 < 8 ? 7 : 0));
  CHECK(tile.any(thread == 41) == (first == 40));
  CHECK(tile.all(thread != 41) == (first != 40));
  CHECK(cg::reduce(tile, thread, cg::plus<unsigned>()) == 8 * first + 28);
  CHECK(cg::reduce(warp, thread, cg::greater<unsigned>()) == (thread | 31));
}

TEST(coalesced, 64) {
  const unsigned lane = threadIdx.x % 32;
  if (lane % 3 == 1) {
    const cg::coalesced_group active = cg::coalesced_threads();
    const unsigned first = active.shfl(lane, 0), next = active.shfl_down(lane, 1), last = active.shfl_up(lane, 1);
    const unsigned long long votes = active.ballot(lane < 8);
    const bool any = active.any(lane == 4), all = active.all(lane > 1);
    CHECK(active.size() == 11 && active.thread_rank() == lane / 3 && first == 1 && votes == 7 && any && !all);
    CHECK(next == (lane == 31 ? 31 : lane + 3) && last == (lane == 1 ? 1 : lane - 3));
  }
}
