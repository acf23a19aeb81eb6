#include "io/images/image_import.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include "engine/grid/tint.hpp"
#include "engine/limits.hpp"
#include "io/canvases/grid_for.hpp"
#include "io/images/color_match.hpp"
#include "io/images/image_file.hpp"
#include "io/images/inert_materials.hpp"
#include "io/worlds/world_file.hpp"
#include "render/cpu/palette.hpp"
#include "render/cpu/png.hpp"

namespace talus {
namespace {

constexpr int kLeastOpacity = 128;
constexpr int kNearlyBlack = 32;
constexpr int kPalestInk = 64;
constexpr Color kSlate{98, 103, 117};

int brightness(Pixel pixel) { return std::max({pixel.red, pixel.green, pixel.blue}); }

// Where a picture lies in its world.
class Fitting {
 public:
  Fitting(const Rectangle& picture, const ImageImport& options) : picture_(picture) {
    const auto room = [](int wanted, int pixels) { return 1.0 * (wanted > 0 ? wanted : kMaxSide) / pixels; };
    const double scale = options.width <= 0 && options.height <= 0
                             ? 1
                             : std::min(room(options.width, picture.right), room(options.height, picture.bottom));
    const int width = std::max(1, static_cast<int>(std::lround(picture.right * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(picture.bottom * scale)));
    world_ = {0, 0, options.width > 0 ? options.width : width, options.height > 0 ? options.height : height};
    const int left = (world_.right - width) / 2;
    covered_ = {left, world_.bottom - height, left + width, world_.bottom};
  }

  [[nodiscard]] const Rectangle& world() const { return world_; }

  // A cell takes the one pixel under its centre. A mean would line every edge with some third material.
  template <typename CellAt>
  [[nodiscard]] Grid grid(const std::string& file, const CellAt& cell_at) const {
    const auto under = [](int cell, int cells, int side) {
      return static_cast<int>((2 * std::int64_t{cell} + 1) * side / (2 * cells));
    };
    Grid cells = grid_for(file, world_.right, world_.bottom);
    for (int y = 0; y < covered_.height(); ++y) {
      const int row = under(y, covered_.height(), picture_.bottom);
      for (int x = 0; x < covered_.width(); ++x) {
        cells.set(covered_.left + x, covered_.top + y, cell_at(under(x, covered_.width(), picture_.right), row));
      }
    }
    return cells;
  }

 private:
  Rectangle picture_;
  Rectangle world_;
  Rectangle covered_;
};

WorldState carried_world(std::string_view bytes, const std::string& file, const ImageImport& options,
                         Problems& problems) {
  std::istringstream input{std::string(bytes)};
  WorldState state = [&] {
    try {
      return read_world(input, file, problems);
    } catch (const Refused& refused) {
      const Problem& why = refused.problem();
      throw Refused(file, "the world that it carries" + (why.place.empty() ? "" : ", " + why.place), why.cause);
    }
  }();
  const Fitting fitting(state.grid.bounds(), options);
  if (!options.resizes_own_world || fitting.world() == state.grid.bounds()) return state;
  const auto cell_at = [&](int x, int y) {
    const Cell cell = state.grid.at(x, y);
    return is_matter(cell.material) ? cell : Cell{};
  };
  return {state.materials, fitting.grid(file, cell_at), state.seed};
}

WorldState world_by_colors(const Plane<Pixel>& pixels, const std::string& file, const ImageImport& options,
                           Problems& problems) {
  const Rectangle& area = pixels.area();
  const Pixel* begin = pixels.at(0, 0);
  const Pixel* end = pixels.at(0, area.bottom);
  const auto is_clear = [](Pixel pixel) { return pixel.alpha < kLeastOpacity; };
  // Black is the background of a picture that has no other. On a clear one it is ink.
  const bool black_is_air = std::none_of(begin, end, is_clear);
  const auto is_air = [&](Pixel pixel) {
    return is_clear(pixel) || (black_is_air && brightness(pixel) <= kNearlyBlack);
  };
  // Air is dark too, so a drawing in dark ink alone could hardly be seen.
  const bool only_ink = !black_is_air && std::all_of(begin, end, [&](Pixel pixel) {
    return is_clear(pixel) || brightness(pixel) <= kPalestInk;
  });
  const auto color_of = [&](Pixel pixel) { return only_ink ? kSlate : Color{pixel.red, pixel.green, pixel.blue}; };

  ColorCensus colors;
  for (const Pixel* pixel = begin; pixel != end; ++pixel) {
    if (!is_air(*pixel)) colors.add(color_of(*pixel));
  }
  ColorMatcher matcher(inert_likenesses(*options.materials, colors, black_is_air));
  bool empty = true;
  Grid grid = Fitting(area, options).grid(file, [&](int x, int y) {
    const Pixel pixel = *pixels.at(x, y);
    if (is_air(pixel)) return Cell{};
    const Likeness& likeness = matcher.nearest(color_of(pixel));
    Cell cell = likeness.cell;
    if (cell.material == kAir) return cell;
    empty = false;
    if (only_ink || likeness.color == color_of(pixel)) return cell;
    cell.tint = tint_of(color_of(pixel));
    cell.grain = (cell.grain & ~kShadeMask) | kMiddleShade;  // which shows just the tint
    return cell;
  });
  if (empty) {
    problems.push_back({Severity::kWarning, file, "",
                        std::string("the world is empty, as a picture's ") + (black_is_air ? "dark" : "transparent") +
                            " parts become Air"});
  }
  return {options.materials, std::move(grid), options.seed};
}

}  // namespace

ImportedImage open_image(std::istream& input, const std::string& file, const ImageImport& options, Problems& problems) {
  try {
    DecodedImage image = decode_image(input, file);
    if (!image.world_chunks.empty()) {
      if (const std::optional<std::string_view> world = world_in_chunks(image.world_chunks, image.pixels)) {
        image.pixels = {};
        return {carried_world(*world, file, options, problems), true};
      }
      problems.push_back({Severity::kWarning, file, "",
                          "the picture has been changed since Talus drew it, so it is imported by its colours"});
    }
    return {world_by_colors(image.pixels, file, options, problems)};
  } catch (const std::bad_alloc&) {
    throw Refused(file, "", "there is not enough memory for the picture");
  }
}

}  // namespace talus
