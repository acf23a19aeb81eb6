#include "video/shot_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/files/problem.hpp"
#include "render/cpu/png.hpp"

namespace talus {

Size frame_size_of(const std::string& file, const Rectangle& world, const ClipOptions& options) {
  const double scale = options.scale;
  if (!(scale > 0) || scale > kMostClipSide) throw Refused(file, "", "the scale must be a number above 0");
  const Rectangle cells = options.shot.cells_of(world);
  const auto side = [&](int count) { return static_cast<int>(std::max(1L, std::lround(count * scale))); };
  const Size size = options.size.value_or(Size{side(cells.width()), side(cells.height())});
  if (std::max(size.width, size.height) <= kMostClipSide) return size;
  throw Refused(file, "",
                "frames of " + std::to_string(size.width) + " x " + std::to_string(size.height) +
                    " pass the limit of " + std::to_string(kMostClipSide) + " pixels a side; choose a smaller scale");
}

ShotPainter::ShotPainter(Size size, const Rectangle& first, const ClipOptions& options)
    : options_(options), first_(first), frame_(Rectangle{0, 0, size.width, size.height}) {}

const Plane<Pixel>& ShotPainter::paint(const World& world) {
  const Placement placement = placement_for(world.bounds());
  const Framing framing = Framing::of(world.bounds(), placement, options_.picture.glows());
  signs_.lift(frame_);
  if (std::exchange(framing_, framing) != framing) frame_ = Plane<Pixel>(Rectangle(area()));
  painter_.paint(world, framing, options_.picture, frame_);
  signs_.lay(world.fixtures().signs, SignStage::of_picture(world.bounds(), placement), framing.shown, frame_);
  return frame_;
}

Placement ShotPainter::placement_for(const Rectangle& world) const {
  const Rectangle cells = options_.shot.cells_of(world);
  const Rectangle& frame = area();
  if (world == first_ && !options_.size) {
    return {frame, -cells.left * options_.scale, -cells.top * options_.scale, options_.scale};
  }
  const double across = 1.0 * frame.right / cells.width();
  const double down = 1.0 * frame.bottom / cells.height();
  const auto bars = [&](double scale) {
    return std::pair{(frame.right - cells.width() * scale) / 2, (frame.bottom - cells.height() * scale) / 2};
  };
  // Whole cells and even pixels seldom have just the same shape, which is no reason for a black line.
  const double fitted = std::min(across, down);
  const bool fills = options_.shot.aspect || std::max(bars(fitted).first, bars(fitted).second) <= 1;
  const double scale = fills ? std::max(across, down) : fitted;
  const auto [left, top] = bars(scale);
  const auto whole = [](double place) { return static_cast<int>(std::lround(place)); };
  const Rectangle canvas{whole(left), whole(top), whole(left) + std::max(1, whole(cells.width() * scale)),
                         whole(top) + std::max(1, whole(cells.height() * scale))};
  return {canvas.clipped_to(frame), left - cells.left * scale, top - cells.top * scale, scale};
}

std::string png_of_shot(const Plane<Pixel>& pixels, const WorldState& state, const Shot& shot) {
  const bool whole = shot.cells_of(state.grid.bounds()) == state.grid.bounds();
  return whole ? encode_png(picture_of(pixels), state) : encode_png(picture_of(pixels));
}

}  // namespace talus
