#include "desktop/world_view.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "picture/lighting.hpp"
#include "picture/palette.hpp"

namespace talus {

WorldView::WorldView(Size cells)
    : materials_(cells, gl::kBytes),
      lives_(cells, gl::kBytes),
      grains_(cells, gl::kBytes),
      swatches_({Palette::kSide, Palette::kSide}, gl::kColors),
      looks_({Palette::kSide, 1}, gl::kColors),
      cells_(cells, gl::kColors) {
  while (glow_.size() < kBloomWeights.size()) {
    cells = {(cells.width + 1) / 2, (cells.height + 1) / 2};
    glow_.emplace_back(cells, gl::kLight);
  }
}

void WorldView::update(const WorldState& state) {
  color_cells(state);
  spread_glow();
}

void WorldView::color_cells(const WorldState& state) {
  if (palette_source_ != state.materials) {
    palette_source_ = state.materials;
    const Palette palette(*state.materials);
    swatches_.upload(palette.swatches().data());
    looks_.upload(palette.looks().data());
  }
  const int stride = static_cast<int>(state.grid.stride());
  materials_.upload(state.grid.material_row(0), stride);
  lives_.upload(state.grid.life_row(0), stride);
  grains_.upload(state.grid.grain_row(0), stride);

  cells_.draw_into();
  cell_program_.use();
  cell_program_.set("materials", 0, materials_);
  cell_program_.set("lives", 1, lives_);
  cell_program_.set("grains", 2, grains_);
  cell_program_.set("swatches", 3, swatches_);
  cell_program_.set("looks", 4, looks_);
  cover_target();
}

void WorldView::spread_glow() const {
  halve_program_.use();
  for (std::size_t level = 0; level < glow_.size(); ++level) {
    glow_[level].draw_into();
    halve_program_.set("finer", 0, (level == 0 ? cells_ : glow_[level - 1]).texture());
    halve_program_.set("from_swatches", level == 0 ? 1 : 0);
    cover_target();
  }

  // Blending weighs each level as the sum of the coarser ones is added to it; the shader weighs the coarsest.
  double_program_.use();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
  for (std::size_t level = glow_.size() - 1; level > 0; --level) {
    glow_[level - 1].draw_into();
    glBlendColor(0, 0, 0, kBloomWeights[level - 1]);
    double_program_.set("coarser", 0, glow_[level].texture());
    double_program_.set("weight", level + 1 == glow_.size() ? kBloomWeights[level] : 1);
    cover_target();
  }
  glDisable(GL_BLEND);
}

void WorldView::draw(const Viewport& viewport, Size window) const {
  gl::draw_into_window(window);
  present_program_.use();
  present_program_.set("glow", 1, glow_[0].texture());
  present_program_.set("cells", 0, cells_.texture());

  // Down to about 0.7 pixels a cell, plain filtering is sharper and still does not shimmer.
  const float detail = std::max(0.0F, -std::log2(viewport.scale) - 0.5F);
  if (detail > 0) glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, detail > 0 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);

  present_program_.set("detail", detail);
  present_program_.set("scale", viewport.scale);
  present_program_.set("origin", viewport.origin.x, window.height - viewport.origin.y);
  cover_target();
}

void WorldView::cover_target() const {
  glBindVertexArray(no_vertices_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace talus
