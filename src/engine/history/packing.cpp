#include "engine/history/packing.hpp"

#include <lz4.h>

#include <stdexcept>

namespace talus {

static_assert(most_packed_bytes(65535) >= LZ4_COMPRESSBOUND(65535));

int pack_chunk(std::span<const char> plain, std::span<char> packed) {
  return LZ4_compress_default(plain.data(), packed.data(), static_cast<int>(plain.size()),
                              static_cast<int>(packed.size()));
}

int unpack_chunk(std::span<const char> packed, std::span<char> plain) {
  const int size =
      LZ4_decompress_safe(packed.data(), plain.data(), static_cast<int>(packed.size()), static_cast<int>(plain.size()));
  if (size < 0) throw std::logic_error("a keyframe is damaged");
  return size;
}

}  // namespace talus
