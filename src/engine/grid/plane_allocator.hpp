#pragma once

#include <cstddef>

namespace talus {

[[nodiscard]] void* allocate_planes(std::size_t bytes);
void free_planes(void* planes);

// Memory on a 64-byte boundary, and in huge pages where it is large and the system has them. A tick sweeps every page
// of a busy world, and with small pages much of that time goes on translating addresses.
template <typename Item>
struct PlaneAllocator {
  using value_type = Item;

  PlaneAllocator() = default;
  template <typename Other>
  explicit PlaneAllocator(const PlaneAllocator<Other>& /*other*/) {}

  [[nodiscard]] Item* allocate(std::size_t count) { return static_cast<Item*>(allocate_planes(count * sizeof(Item))); }
  void deallocate(Item* items, std::size_t /*count*/) { free_planes(items); }

  bool operator==(const PlaneAllocator&) const = default;
};

}  // namespace talus
