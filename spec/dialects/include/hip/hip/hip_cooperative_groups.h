// Groups of threads within a block. A grid cannot be synchronised, so grid_group has no sync.
#pragma once
#include <hip/hip_runtime.h>

namespace cooperative_groups {

struct thread_block {
  __device__ static void sync() { __syncthreads(); }
  __device__ static unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  __device__ static unsigned num_threads() { return size(); }
  __device__ static unsigned thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
  __device__ static dim3 group_index() { return blockIdx; }
  __device__ static dim3 thread_index() { return threadIdx; }
  __device__ static dim3 group_dim() { return blockDim; }
  __device__ static dim3 dim_threads() { return blockDim; }
};

struct grid_group {
  __device__ static size_t num_blocks() { return size_t(gridDim.x) * gridDim.y * gridDim.z; }
  __device__ static size_t block_rank() { return (size_t(blockIdx.z) * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }
  __device__ static size_t size() { return num_blocks() * thread_block::size(); }
  __device__ static size_t num_threads() { return size(); }
  __device__ static size_t thread_rank() { return block_rank() * thread_block::size() + thread_block::thread_rank(); }
};

namespace detail {

// Moves a value of any type between lanes, a word at a time.
template <class T, class Move> __device__ T by_words(T value, Move move) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (unsigned &word : words) word = move(word);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}

}

// The lanes of a warp that were active together when it was made.
class coalesced_group {
  unsigned long long lanes;

  __device__ int lane_of(unsigned rank) const {
    unsigned long long rest = lanes;
    while (rank-- > 0) rest &= rest - 1;
    return __ffsll(rest) - 1;
  }

public:
  __device__ explicit coalesced_group(unsigned long long lanes) : lanes(lanes) {}

  __device__ static void sync() { __syncwarp(); }
  __device__ unsigned size() const { return __popcll(lanes); }
  __device__ unsigned num_threads() const { return size(); }
  __device__ unsigned thread_rank() const { return __popcll(lanes & ((1ULL << __lane_id()) - 1)); }

  template <class T> __device__ T shfl(T value, int rank) const {
    const int lane = lane_of(rank % size());
    return detail::by_words(value, [=] __device__(unsigned word) { return __shfl(word, lane); });
  }
  template <class T> __device__ T shfl_up(T value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class T> __device__ T shfl_down(T value, unsigned delta) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

  __device__ unsigned long long ballot(int predicate) const {
    const unsigned long long votes = __ballot(predicate);
    unsigned long long by_rank = 0;
    for (unsigned rank = 0; rank < size(); rank++) by_rank |= (votes >> lane_of(rank) & 1) << rank;
    return by_rank;
  }
  __device__ int any(int predicate) const { return (__ballot(predicate) & lanes) != 0; }
  __device__ int all(int predicate) const { return !any(!predicate); }
};

// `Size` neighbouring lanes of a warp.
template <unsigned Size, class Parent = void> class thread_block_tile {
  static_assert(Size > 0 && Size <= warpSize && (Size & (Size - 1)) == 0, "a tile is a power of two, up to a warp");
  unsigned parent_rank, parent_size;

public:
  __device__ thread_block_tile(unsigned parent_rank, unsigned parent_size)
      : parent_rank(parent_rank), parent_size(parent_size) {}
  template <class Other>
  __device__ thread_block_tile(const thread_block_tile<Size, Other> &tile)
      : thread_block_tile(tile.meta_group_rank() * Size + tile.thread_rank(), tile.meta_group_size() * Size) {}

  __device__ static void sync() { __syncwarp(); }
  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }
  __device__ unsigned thread_rank() const { return parent_rank % Size; }
  __device__ unsigned meta_group_rank() const { return parent_rank / Size; }
  __device__ unsigned meta_group_size() const { return (parent_size + Size - 1) / Size; }

  template <class T> __device__ T shfl(T value, int lane) const {
    return detail::by_words(value, [=] __device__(unsigned word) { return __shfl(word, lane, Size); });
  }
  template <class T> __device__ T shfl_up(T value, unsigned delta) const {
    return detail::by_words(value, [=] __device__(unsigned word) { return __shfl_up(word, delta, Size); });
  }
  template <class T> __device__ T shfl_down(T value, unsigned delta) const {
    return detail::by_words(value, [=] __device__(unsigned word) { return __shfl_down(word, delta, Size); });
  }
  template <class T> __device__ T shfl_xor(T value, unsigned mask) const {
    return detail::by_words(value, [=] __device__(unsigned word) { return __shfl_xor(word, mask, Size); });
  }

  __device__ unsigned long long ballot(int predicate) const {
    const unsigned first = thread_block::thread_rank() % warpSize / Size * Size;
    return __ballot(predicate) >> first & ((1ULL << Size) - 1);
  }
  __device__ int any(int predicate) const { return ballot(predicate) != 0; }
  __device__ int all(int predicate) const { return ballot(!predicate) == 0; }
};

__device__ inline thread_block this_thread_block() { return {}; }
__device__ inline grid_group this_grid() { return {}; }
__device__ inline coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

template <unsigned Size, class Parent> __device__ thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return {parent.thread_rank(), parent.size()};
}

template <class Group> __device__ void sync(const Group &group) { group.sync(); }
template <class Group> __device__ auto thread_rank(const Group &group) { return group.thread_rank(); }
template <class Group> __device__ auto group_size(const Group &group) { return group.size(); }

template <class T> struct plus {
  constexpr T operator()(T a, T b) const { return a + b; }
};
template <class T> struct less {
  constexpr T operator()(T a, T b) const { return b < a ? b : a; }
};
template <class T> struct greater {
  constexpr T operator()(T a, T b) const { return a < b ? b : a; }
};

// Every thread of the tile gets the result.
template <unsigned Size, class Parent, class T, class Operation>
__device__ T reduce(const thread_block_tile<Size, Parent> &tile, T value, Operation operation) {
  for (unsigned mask = Size / 2; mask > 0; mask /= 2) value = operation(value, tile.shfl_xor(value, mask));
  return value;
}

}
