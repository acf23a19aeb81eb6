#pragma once

#include <memory>
#include <vector>

#include "controller/viewport.hpp"
#include "desktop/gl.hpp"
#include "engine/world/world.hpp"

namespace talus {

// Draws a world on the GPU as the picture layer does on the CPU. The planes go up as they are.
class WorldView {
 public:
  // For worlds of this size.
  explicit WorldView(Size cells);

  // Takes in the world's cells, and works out their colours and glow.
  void update(const WorldState& state);
  // Draws what was last taken in, and leaves the rest of the window alone.
  void draw(const Viewport& viewport, Size window) const;

  [[nodiscard]] Size size() const { return materials_.size(); }

 private:
  void color_cells(const WorldState& state);
  void spread_glow() const;
  void cover_target() const;

  gl::Program cell_program_{kCellShader};
  gl::Program halve_program_{kHalveShader};
  gl::Program double_program_{kDoubleShader};
  gl::Program present_program_{kPresentShader};
  gl::Name no_vertices_ = gl::make_vertex_array();

  gl::Texture materials_;
  gl::Texture lives_;
  gl::Texture grains_;
  gl::Texture swatches_;
  gl::Texture looks_;
  std::shared_ptr<const MaterialTable> palette_source_;
  gl::Target cells_;
  std::vector<gl::Target> glow_;  // each half the size of the one before
};

}  // namespace talus
