#pragma once

#include <optional>
#include <string>

#include "render/cpu/framing.hpp"
#include "render/cpu/light/backdrop.hpp"
#include "render/cpu/light/light_map.hpp"
#include "render/gl/gl.hpp"
#include "render/gl/light_shaders.hpp"

namespace talus {

// Lights the texels in view on the GPU, as LitTexels does on the CPU. The light and the backdrop come from the CPU.
class LitView {
 public:
  // Brings those two up to date, and returns whether either has changed. For a world on the GPU, `cells` declares its
  // cells, which must be bound; otherwise it is null.
  bool follow(const World& world, const Framing& framing, const PictureOptions& options, const Palette& palette,
              const std::string* cells);

  void shade(const gl::Texture& swatches, const gl::Texture& covers, const Framing& framing,
             const PictureOptions& options, const gl::Target& lit);

  void forget() { light_ = {}; }

 private:
  void sample_in_place(const std::string& cells, int level, Plane<LightSample>& samples);

  gl::Program gather_program_{gather_mist_shader()};
  gl::Program blur_program_{blur_mist_shader()};
  gl::Program shade_program_{shade_shader()};
  std::optional<gl::Program> sample_program_;  // compiled when first needed
  gl::Name no_vertices_ = gl::make_vertex_array();

  LightMap light_;
  BackdropTexels backdrop_texels_;
  std::optional<gl::Texture> on_matter_;
  std::optional<gl::Texture> behind_;
  std::optional<gl::Texture> backdrop_;
  std::optional<gl::Target> samples_;
  std::optional<gl::Target> gathered_;
  std::optional<gl::Target> mist_;
};

}  // namespace talus
