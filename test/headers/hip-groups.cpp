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
