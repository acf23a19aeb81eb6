#include "render/gl/tint_texture.hpp"

#include <algorithm>

namespace talus {

TintTexture::TintTexture(const Grid& grid, const Rectangle& cells)
    : texture_({cells.width(), cells.height()}, gl::kColors) {
  sent_.fill(Plane<std::uint8_t>(cells));
  send(grid, cells);
}

void TintTexture::update(const Grid& grid, const Rectangle& part) {
  Rectangle changed;
  for (int channel = 0; channel < 3; ++channel) {
    for (int y = part.top; y < part.bottom; ++y) {
      const std::uint8_t* now = grid.row(Grid::kTintPlane + channel, y) + part.left;
      if (std::equal(now, now + part.width(), sent_[channel].at(part.left, y))) continue;
      changed = changed.joined_with({part.left, y, part.right, y + 1});
    }
  }
  if (!changed.empty()) send(grid, changed);
}

void TintTexture::send(const Grid& grid, const Rectangle& part) {
  Plane<Pixel> tints(part);
  for (int y = part.top; y < part.bottom; ++y) {
    std::array<const std::uint8_t*, 3> rows{};
    for (int channel = 0; channel < 3; ++channel) {
      rows[channel] = grid.row(Grid::kTintPlane + channel, y) + part.left;
      std::copy_n(rows[channel], part.width(), sent_[channel].at(part.left, y));
    }
    Pixel* out = tints.at(part.left, y);
    for (int i = 0; i < part.width(); ++i) out[i] = {rows[0][i], rows[1][i], rows[2][i], 0};
  }
  const int left = part.left - cells().left;
  const int top = part.top - cells().top;
  texture_.upload({left, top, left + part.width(), top + part.height()}, tints.at(part.left, part.top), part.width());
}

}  // namespace talus
