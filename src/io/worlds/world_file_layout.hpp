// What the writer and the reader of a .talus file agree on.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/world/world_state.hpp"

namespace talus::world_layout {

inline constexpr std::string_view kMagic = "TALUSWLD";
inline constexpr std::uint64_t kHeadSize = 24;
inline constexpr std::uint64_t kMaxMaterialsSize = std::uint64_t{16} << 20;

// A section is a tag, an 8-byte size and that many bytes. One whose tag starts with a small letter may be skipped.
struct Section {
  std::string_view tag;
  bool optional = false;  // left out if the world has nothing to put in it

  // It holds either these planes, row by row,
  PlaneSet planes = 0;

  // or a subsystem's bytes. pack() gives none if there is nothing to save, and unpack() throws std::invalid_argument.
  const char* contents = "";
  std::uint64_t most_bytes = 0;
  std::string (*pack)(const WorldState& state) = nullptr;
  void (*unpack)(std::string_view bytes, WorldState& state) = nullptr;
};

// A file begins with these two, from which an empty world can be made.
inline constexpr Section kHeadSection{"HEAD"};
inline constexpr Section kMaterialsSection{"MATS"};

// The bytes of the second. The latest are remembered, since a world is written far more often than its materials
// change.
[[nodiscard]] std::string snapshot_of(const std::shared_ptr<const MaterialTable>& materials);

// The rest, in order. The last is not optional.
[[nodiscard]] std::vector<Section> sections();

constexpr std::uint64_t bytes_in(PlaneSet planes, std::uint64_t width, std::uint64_t height) {
  return std::popcount(planes) * width * height;
}

}  // namespace talus::world_layout
