#include "render/cpu/picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <stdexcept>

#include "engine/life/sightings.hpp"
#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "render/cpu/creature_marks.hpp"
#include "render/cpu/legend.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/sign_layer.hpp"

namespace talus {
namespace {

constexpr int kTileColumns = 2048;

// As in the window, the vignette lies under marks and particles.
void darken_edges(const Rectangle& world, Plane<Pixel>& tile) {
  const Rectangle& area = tile.area();
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      const float gain = vignette_at((x + 0.5F) / world.width()) * vignette_at((y + 0.5F) / world.height());
      const auto kept = [gain](std::uint8_t value) { return static_cast<std::uint8_t>(std::lround(value * gain)); };
      Pixel& pixel = *tile.at(x, y);
      pixel = {kept(pixel.red), kept(pixel.green), kept(pixel.blue)};
    }
  }
}

Plane<Pixel> flat_tile(const WorldState& state, const Palette& palette, const Rectangle& tile,
                       const PictureOptions& options) {
  Plane<Swatch> swatches(Bloom::area_for(tile, options.glows()).clipped_to(state.grid.bounds()));
  const Rectangle emitters = color_texels(state, palette, 0, swatches.area(), swatches);
  std::optional<Bloom> bloom;
  if (options.glows()) {
    bloom.emplace(swatches.area(), bloom_weights(0, options.bloom_strength)).update(swatches, emitters);
  }
  Plane<Pixel> lit(tile);
  light_part(swatches, bloom, tile, options, lit);
  return lit;
}

// `out` is the picture's pixel for the tile's top left cell.
void finish_tile(const WorldState& state, const Palette& palette, Plane<Pixel> lit, const PictureOptions& options,
                 std::uint8_t* out) {
  const Grid& grid = state.grid;
  const Rectangle tile = lit.area();
  if (options.vignette) darken_edges(grid.bounds(), lit);
  const std::vector<Point> creatures = creatures_in(state, tile.grown(kFigureReach));
  if (has_marks_or_discs(state, creatures, options.view()))
    ParticleLayer({tile}, options.glows()).paint(state, creatures, palette, 1, Plane(lit), {tile}, lit);

  for (int y = tile.top; y < tile.bottom; ++y) {
    std::uint8_t* next = out + std::size_t{3} * grid.width() * (y - tile.top);
    for (int x = tile.left; x < tile.right; ++x) {
      const Pixel pixel = *lit.at(x, y);
      for (const std::uint8_t value : {pixel.red, pixel.green, pixel.blue}) *next++ = value;
    }
  }
}

Picture render_rows(const WorldState& state, int top, int bottom, const PictureOptions& options) {
  const Grid& grid = state.grid;
  const Palette palette(*state.materials, options);
  const LightMap light = options.lit() ? LightMap(state, palette, options) : LightMap();
  Picture picture{grid.width(), bottom - top, {}};
  picture.rgb.resize(std::size_t{3} * picture.width * picture.height);
  for (int y = top; y < bottom; y += kStripRows) {
    for (int x = 0; x < grid.width(); x += kTileColumns) {
      const Rectangle tile{x, y, std::min(grid.width(), x + kTileColumns), std::min(bottom, y + kStripRows)};
      finish_tile(
          state, palette,
          options.lit() ? lit_tile(state, palette, light, tile, options) : flat_tile(state, palette, tile, options),
          options, &picture.rgb[3 * (static_cast<std::size_t>(y - top) * grid.width() + x)]);
    }
  }
  return picture;
}

Picture render_mirrored_rows(const WorldState& state, int top, int bottom, const PictureOptions& options) {
  const int width = state.grid.width();
  const int height = state.grid.height();
  const auto folded = [](int place, int side) { return std::min(place, side - 1 - place); };
  const int first = std::min(folded(top, height), folded(bottom - 1, height));
  const int last = folded(std::clamp(height / 2, top, bottom - 1), height);
  const Picture source = render_rows(state, first, last + 1, options);
  Picture picture{width, bottom - top, std::vector<std::uint8_t>(std::size_t{3} * width * (bottom - top))};
  std::uint8_t* out = picture.rgb.data();
  for (int y = top; y < bottom; ++y) {
    const std::uint8_t* row = &source.rgb[std::size_t{3} * width * (folded(y, height) - first)];
    for (int x = 0; x < width; ++x) out = std::copy_n(row + 3 * folded(x, width), 3, out);
  }
  return picture;
}

}  // namespace

Picture picture_of(const Plane<Pixel>& pixels) {
  const Rectangle& area = pixels.area();
  const std::size_t count = static_cast<std::size_t>(area.width()) * area.height();
  Picture picture{area.width(), area.height(), std::vector<std::uint8_t>(3 * count)};
  const Pixel* in = pixels.at(area.left, area.top);
  std::uint8_t* out = picture.rgb.data();
  for (std::size_t i = 0; i < count; ++i) {
    *out++ = in[i].red;
    *out++ = in[i].green;
    *out++ = in[i].blue;
  }
  return picture;
}

Picture render(const WorldState& state, const PictureOptions& options) {
  return render_strip(state, 0, state.grid.height(), options);
}

Picture render_strip(const WorldState& state, int top, int bottom, const PictureOptions& options) {
  const Grid& grid = state.grid;
  if (top < 0 || top > bottom || bottom > grid.height()) throw std::invalid_argument("the strip leaves the world");
  const bool mirrors = state.particles->settings.kaleidoscope && top < bottom;
  Picture strip = (mirrors ? render_mirrored_rows : render_rows)(state, top, bottom, options);
  lay_signs(state, top, strip);
  const Plane<Pixel> legend = legend_of(options, grid.bounds());
  const Rectangle part = legend.area().clipped_to({0, top, grid.width(), bottom});
  for (int y = part.top; y < part.bottom; ++y) {
    std::uint8_t* out = &strip.rgb[3 * (static_cast<std::size_t>(y - top) * strip.width + part.left)];
    for (int x = part.left; x < part.right; ++x) {
      const Pixel pixel = *legend.at(x, y);
      for (const std::uint8_t value : {pixel.red, pixel.green, pixel.blue}) *out++ = value;
    }
  }
  return strip;
}

Picture render_scaled(const World& world, double scale, const PictureOptions& options) {
  const Framing framing = Framing::of(world.bounds(), {{0, 0, kMaxSide, kMaxSide}, 0, 0, scale}, options.glows());
  Plane<Pixel> pixels(framing.shown);
  Painter().paint(world, framing, options, pixels);
  return picture_of(pixels);
}

}  // namespace talus
