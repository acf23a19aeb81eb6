// Scene files, as docs/scenes.md describes them. One is a JSON object with the key "shapes".
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "io/files/problem.hpp"
#include "io/scenes/scene.hpp"

namespace talus {

inline constexpr std::size_t kMaxSceneFileBytes = std::size_t{16} << 20;

struct LoadedScene {
  Scene scene;
  Problems problems;  // warnings, such as for a material that the set lacks
};

// `file` is the name that problems give. Throws Refused for the first error. A `shipped` scene means a spare material
// even where an overlay has taken its name.
[[nodiscard]] LoadedScene read_scene(std::string_view bytes, const std::string& file, const MaterialSet& materials,
                                     bool shipped = false);
[[nodiscard]] LoadedScene load_scene(const std::filesystem::path& path, const MaterialSet& materials);

// Every warning and error, where read_scene() would give up at the first. Throws Refused only if it is not JSON.
[[nodiscard]] Problems check_scene(std::string_view bytes, const std::string& file, const MaterialSet& materials);

}  // namespace talus
