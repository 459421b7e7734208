#include "heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace onoma::cli {

void prepare_heap() {
#ifdef __GLIBC__
  constexpr int kLargePage = 2 << 20;
  constexpr int kSize = 14 * kLargePage;
  mallopt(M_MMAP_THRESHOLD, kSize + 2 * kLargePage);
  mallopt(M_TRIM_THRESHOLD, 4 * kSize);
  void* start = std::aligned_alloc(kLargePage, kSize);
  if (start != nullptr) madvise(start, kSize, MADV_HUGEPAGE);
  std::free(start);
#endif
}

}  // namespace onoma::cli
