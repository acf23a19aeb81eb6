#include "picture/picture.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>

#include "picture/bloom.hpp"
#include "picture/lighting.hpp"
#include "picture/palette.hpp"

namespace talus {
namespace {

// Writes the rows' pixels from `out` on, and returns where they end.
std::uint8_t* draw_rows(const Grid& grid, const Palette& palette, int top, int bottom, const PictureOptions& options,
                        std::uint8_t* out) {
  std::optional<Bloom> bloom;
  if (options.bloom) bloom.emplace(grid, palette, top, bottom);
  if (bloom && bloom->dark()) bloom.reset();

  std::vector<Swatch> swatches(grid.width());
  std::vector<Light> glow(grid.width());
  for (int y = top; y < bottom; ++y) {
    palette.color_row(grid, y, swatches);
    if (bloom) bloom->light_row(y, glow);
    for (int x = 0; x < grid.width(); ++x) {
      const Color color = bloom ? lit(swatches[x], glow[x], speckle(x, y)) : swatches[x].color;
      *out++ = color.red;
      *out++ = color.green;
      *out++ = color.blue;
    }
  }
  return out;
}

}  // namespace

Picture render(const WorldState& state, const PictureOptions& options) {
  return render_strip(state, 0, state.grid.height(), options);
}

Picture render_strip(const WorldState& state, int top, int bottom, const PictureOptions& options) {
  const Grid& grid = state.grid;
  if (top < 0 || top > bottom || bottom > grid.height()) throw std::invalid_argument("the strip leaves the world");
  const Palette palette(*state.materials);
  Picture picture{grid.width(), bottom - top, {}};
  picture.rgb.resize(std::size_t{3} * picture.width * picture.height);
  std::uint8_t* out = picture.rgb.data();
  for (int y = top; y < bottom; y += kStripRows) {
    out = draw_rows(grid, palette, y, std::min(bottom, y + kStripRows), options, out);
  }
  return picture;
}

}  // namespace talus
