#include "capture/image_import.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "capture/color_match.hpp"
#include "capture/image_file.hpp"
#include "capture/screenshot_reader.hpp"
#include "engine/limits.hpp"

namespace talus {
namespace {

constexpr int kLeastOpacity = 128;
constexpr int kNearlyBlack = 32;

// It has a blast, or sets itself off at a touch. Mere fuel waits for a fire to take it.
bool explodes(const MaterialTable& materials, const Behaviour& behaviour) {
  for (const CompiledReaction& reaction : behaviour.reactions) {
    for (const Lottery::Outcome& outcome : reaction.self.outcomes) {
      if (!outcome.stays && materials[outcome.material].thermal.output > 0) return true;
    }
  }
  return behaviour.blast != 0;
}

// A picture should not burn up or float away as soon as it is played.
ColorMatcher lasting_materials(const MaterialTable& materials) {
  std::vector<Likeness> all = likenesses_of(materials);
  std::erase_if(all, [&](const Likeness& likeness) {
    const Behaviour& behaviour = materials[likeness.cell.material];
    return behaviour.ageing_chance != 0 || behaviour.thermal.output != 0 || explodes(materials, behaviour) ||
           (behaviour.falls && behaviour.heading < 0);
  });
  return ColorMatcher(std::move(all));
}

Cell cell_for(Pixel pixel, ColorMatcher& matcher) {
  if (pixel.alpha < kLeastOpacity || std::max({pixel.red, pixel.green, pixel.blue}) <= kNearlyBlack) return {};
  return matcher.nearest({pixel.red, pixel.green, pixel.blue}).cell;
}

double scale_for(const Rectangle& picture, const ImageImport& options) {
  if (options.width <= 0 && options.height <= 0) return 1;
  const auto room = [](int wanted, int pixels) { return static_cast<double>(wanted > 0 ? wanted : kMaxSide) / pixels; };
  return std::min(room(options.width, picture.right), room(options.height, picture.bottom));
}

}  // namespace

WorldState import_image(std::istream& input, const std::string& file, const ImageImport& options) {
  const Plane<Pixel> pixels = read_image(input, file);
  const Rectangle& picture = pixels.area();
  const double scale = scale_for(picture, options);
  const int width = std::max(1, static_cast<int>(std::lround(picture.right * scale)));
  const int height = std::max(1, static_cast<int>(std::lround(picture.bottom * scale)));
  WorldState state{options.materials,
                   Grid(options.width > 0 ? options.width : width, options.height > 0 ? options.height : height),
                   options.seed};

  // A cell takes the one pixel under its centre. A mean would line every edge with some third material.
  const auto under = [](int cell, int cells, int side) {
    return static_cast<int>((2 * std::int64_t{cell} + 1) * side / (2 * cells));
  };
  const std::optional<Plane<Cell>> screenshot = cells_of_screenshot(pixels, *options.materials);
  ColorMatcher matcher = lasting_materials(*options.materials);
  const int left = (state.grid.width() - width) / 2;
  const int top = state.grid.height() - height;
  for (int y = 0; y < height; ++y) {
    const int row = under(y, height, picture.bottom);
    for (int x = 0; x < width; ++x) {
      const int column = under(x, width, picture.right);
      state.grid.set(left + x, top + y,
                     screenshot ? *screenshot->at(column, row) : cell_for(*pixels.at(column, row), matcher));
    }
  }
  return state;
}

}  // namespace talus
