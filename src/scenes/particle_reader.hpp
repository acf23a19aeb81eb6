// Reads the "particles" of a scene file.
#pragma once

#include "formats/json_reader.hpp"
#include "scenes/scene.hpp"

namespace talus {

[[nodiscard]] SceneParticles read_particles(const JsonField& field, Place extent);

}  // namespace talus
