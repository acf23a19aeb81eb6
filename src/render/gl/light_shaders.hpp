// The shaders that follow light/shading.hpp. Each covers its target with one triangle.
#pragma once

#include <string>

#include "render/gl/shaders.hpp"

namespace talus {

[[nodiscard]] ShaderSource gather_mist_shader();  // as Mist::update()
[[nodiscard]] ShaderSource blur_mist_shader();    // as Mist::over()
[[nodiscard]] ShaderSource shade_shader();        // as shade_texels()

// The fragment shader that takes a LightSurvey's samples of cells in the GPU's memory: see texels_in_place_shader().
[[nodiscard]] std::string light_samples_shader(const std::string& cells);

}  // namespace talus
