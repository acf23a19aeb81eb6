#pragma once

#include <optional>
#include <vector>

#include "picture/framing.hpp"
#include "picture/picture_options.hpp"
#include "picture/texels.hpp"
#include "shading/gl.hpp"

namespace talus {

// Draws a world on the GPU as Painter does on the CPU. Its textures hold only the texels in view, and only those that
// changed go up: close up as the grid's own planes, from afar as colours.
class WorldView {
 public:
  WorldView();

  // Brings the lit texels up to date.
  void update(const World& world, const Placement& placement, const PictureOptions& options);
  // Draws them in the window, and leaves the rest of it alone.
  void draw(Size window) const;

  void forget() { watch_ = {}; }

  // Those of the last update.
  [[nodiscard]] const Framing& framing() const { return framing_; }
  [[nodiscard]] const Palette& palette() const { return watch_.palette(); }

  // How much of the world has gone to the driver so far.
  [[nodiscard]] std::int64_t uploaded_texels() const { return uploaded_texels_; }

 private:
  struct Textures {
    explicit Textures(Size held);

    gl::Texture materials;  // the planes have a border of one cell, for the foam
    gl::Texture lives;
    gl::Texture grains;
    gl::Texture low_heats;
    gl::Texture high_heats;
    gl::Target swatches;
    std::vector<gl::Target> glow;  // each half the size of the one before
    gl::Target lit;
  };

  void color_cells(const WorldState& state, const std::vector<Rectangle>& stale);
  void upload_heat(const Grid& grid, const std::vector<Rectangle>& stale);
  void upload_swatches(const Plane<Swatch>& swatches, const Rectangle& part);
  void spread_glow() const;
  void light() const;
  void cover_target() const;

  gl::Program cell_program_{kCellShader};
  gl::Program halve_program_{kHalveShader};
  gl::Program double_program_{kDoubleShader};
  gl::Program light_program_{kLightShader};
  gl::Program present_program_{kPresentShader};
  gl::Name no_vertices_ = gl::make_vertex_array();
  gl::Texture palette_;
  gl::Texture looks_;
  gl::Texture tints_{{2 * HeatLook::kTintsInRow, HeatLook::kRows}, gl::kColors};
  gl::Texture tint_ranges_{{Palette::kSide, 1}, gl::kColors};
  GLint largest_texture_ = 0;

  TexelWatch watch_;
  Framing framing_;
  PictureOptions options_;
  Plane<Swatch> distant_;  // the held texels, when a texel is more than a cell
  std::optional<Textures> textures_;
  bool heated_ = false;  // until a held cell has heat, the planes of heat are not uploaded
  std::int64_t uploaded_texels_ = 0;
};

}  // namespace talus
