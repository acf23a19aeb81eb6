// How a keyframe packs a chunk's bytes. They never leave memory, so a build without LZ4 may define these another way.
#pragma once

#include <span>

namespace talus {

// The room that `packed` must have for so many plain bytes.
[[nodiscard]] constexpr int most_packed_bytes(int plain) { return plain + plain / 255 + 16; }

// Each returns how many bytes it wrote. Equal bytes pack alike.
[[nodiscard]] int pack_chunk(std::span<const char> plain, std::span<char> packed);
[[nodiscard]] int unpack_chunk(std::span<const char> packed, std::span<char> plain);

}  // namespace talus
