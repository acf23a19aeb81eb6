// Every shader, in the GLSL that OpenGL 3.3 and WebGL2 share. Those that draw the world follow the picture layer step
// for step. In all textures row 0 is the top.
#pragma once

#include <string>
#include <string_view>

namespace talus {

struct ShaderSource {
  const char* vertex;
  const char* fragment;
};

inline constexpr std::string_view kDesktopVersion = "#version 330 core\n";
inline constexpr std::string_view kWebVersion = "#version 300 es\n";
#ifdef __EMSCRIPTEN__
inline constexpr std::string_view kOwnVersion = kWebVersion;
#else
inline constexpr std::string_view kOwnVersion = kDesktopVersion;
#endif

// What follows the version line in each: precisions, the picture layer's constants, and speckle().
[[nodiscard]] std::string shader_prelude();

// A line that declares a constant of this value.
[[nodiscard]] std::string shader_constant(const char* name, float value);

// A vertex shader that covers its target with one triangle, and takes no vertices.
inline constexpr const char* kCoverTarget = R"(
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }
)";

// The first five use it.
[[nodiscard]] ShaderSource cell_shader();    // planes to swatches and covers, as color_texels()
extern const ShaderSource kHalveShader;      // one level of the bloom from the finer one
extern const ShaderSource kDoubleShader;     // a coarser level, to be added to the finer one
extern const ShaderSource kLightShader;      // swatches and glow to lit texels, as light_texels()
extern const ShaderSource kPresentShader;    // texels to the window, as Resampler
extern const ShaderSource kInterfaceShader;  // Dear ImGui's triangles

// The fragment shader that does cell_shader()'s work, at any level, on cells that lie in the GPU's memory. `cells`
// declares them, as gpu_cells_source() does. It needs kStorageVersion.
[[nodiscard]] std::string texels_in_place_shader(const std::string& cells);
// The functions that read a part of such a cell, which follow `cells` in it.
[[nodiscard]] std::string cell_readers_in_place();
inline constexpr std::string_view kStorageVersion = "#version 430 core\n";

}  // namespace talus
