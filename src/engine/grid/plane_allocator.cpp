#include "engine/grid/plane_allocator.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace talus {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kLarge = 8 * kHugePage;  // below this, the alignment would waste more than it is worth

std::align_val_t alignment_for(std::size_t bytes) { return std::align_val_t{bytes >= kLarge ? kHugePage : 64}; }

}  // namespace

void* allocate_planes(std::size_t bytes) {
  void* planes = ::operator new(bytes, alignment_for(bytes));
#ifdef __linux__
  if (bytes >= kLarge) madvise(planes, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);  // only a hint
#endif
  return planes;
}

void free_planes(void* planes, std::size_t bytes) { ::operator delete(planes, alignment_for(bytes)); }

}  // namespace talus
