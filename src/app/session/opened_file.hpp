// Reading a file that is to take the place of the world in play. It needs no session, and so can be done on any thread.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "engine/world/world.hpp"
#include "io/files/file_kind.hpp"
#include "io/files/problem.hpp"

namespace talus {

// What a file takes from the world in play, where it has none of its own.
struct WorldInPlay {
  std::shared_ptr<const MaterialTable> materials;
  int width = 0;
  int height = 0;
  std::uint64_t seed = 0;

  [[nodiscard]] static WorldInPlay of(const World& world);
};

struct OpenedFile {
  std::optional<FileKind> kind;       // none for an image
  std::optional<WorldState> state{};  // none for a material file, which is the library's to read
  bool own_materials = false;
  Problems problems{};
};

// A world, canvas, scene, preset file, overlay or image, judged by its content. Throws Refused.
[[nodiscard]] OpenedFile read_opened_file(std::istream& input, const std::string& file, const WorldInPlay& present);

}  // namespace talus
