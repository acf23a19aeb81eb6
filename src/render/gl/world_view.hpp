#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "render/cpu/framing.hpp"
#include "render/cpu/picture_options.hpp"
#include "render/cpu/texels.hpp"
#include "render/gl/gl.hpp"
#include "render/gl/lit_view.hpp"
#include "render/gl/tint_texture.hpp"

namespace talus {

// Draws a world on the GPU as Painter does on the CPU. Its textures hold only the texels in view, and only those that
// changed go up: close up as the grid's own planes, from afar as colours. None go up
// for a world that runs on the GPU.
class WorldView {
 public:
  WorldView();

  // Lets it draw a world that is on the GPU from where its cells lie, as gpu_cells_source() and bind_gpu_cells() allow.
  void read_cells_in_place(std::string declarations, bool (*bind)(const World&)) {
    cell_declarations_ = std::move(declarations);
    bind_cells_ = bind;
  }

  // Brings the lit texels up to date.
  void update(const World& world, const Placement& placement, const PictureOptions& options);
  // Draws them in the window, and leaves the rest of it alone.
  void draw(Size window) const;

  void forget() {
    watch_ = {};
    lit_view_.forget();
  }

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
    std::vector<gl::Texture> motion;  // as many of kMotionUniforms as are in use
    std::optional<TintTexture> cell_tints;
    gl::Target swatches;
    gl::Texture covers;            // drawn with them
    std::vector<gl::Target> glow;  // each half the size of the one before
    gl::Target lit;
  };

  struct ColoredTexels {
    Plane<Swatch> swatches;
    Plane<Cover> covers;
  };

  void color_stale(const World& world, const TexelWatch::Changes& changes);
  void color_cells(const World& world, const std::vector<Rectangle>& stale);
  void color_in_place(const World& world, const std::vector<Rectangle>& stale);
  void color_part(const gl::Program& program, const Rectangle& part) const;
  void color_block(const World& world, const Rectangle& part);
  // `first` is the cell of the world that the program takes for (0, 0).
  void upload_air(const World& world, const gl::Program& program, Point first);
  void upload_heat(const Grid& grid, const std::vector<Rectangle>& stale);
  void upload_motion(const Grid& grid, const std::vector<Rectangle>& stale);
  void upload_tints(const Grid& grid, const std::vector<Rectangle>& stale);
  void color_on_cpu(const WorldState& state, const Rectangle& part, ColoredTexels& texels) const;
  void upload_texels(const ColoredTexels& texels, const Rectangle& part);
  void spread_glow() const;
  void light() const;

  gl::Program cell_program_{cell_shader()};
  gl::Program halve_program_{kHalveShader};
  gl::Program double_program_{kDoubleShader};
  gl::Program light_program_{kLightShader};
  gl::Program present_program_{kPresentShader};
  gl::Name no_vertices_ = gl::make_vertex_array();
  LitView lit_view_;
  gl::Texture palette_;  // its swatches, and then its covers
  gl::Texture looks_;    // a row of looks, one of lookups, and one of the ranges of heat
  gl::Texture tints_{{2 * HeatLook::kTintsInRow, HeatLook::kRows}, gl::kColors};
  std::optional<gl::Texture> wheel_;  // made when the flow view is first shown
  std::optional<gl::Texture> air_;    // and when a view first has air to show
  GLint largest_texture_ = 0;

  std::string cell_declarations_;
  bool (*bind_cells_)(const World&) = nullptr;
  std::optional<gl::Program> in_place_program_;  // compiled when first needed
  bool in_place_ = false;                        // the planes and the distant texels are then left to go out of date

  TexelWatch watch_;
  Framing framing_;
  PictureOptions options_;
  ColoredTexels distant_;  // the held texels, when a texel is more than a cell
  std::optional<Textures> textures_;
  bool heated_ = false;  // until a held cell has heat, the planes of heat are not uploaded
  std::int64_t uploaded_texels_ = 0;
};

}  // namespace talus
