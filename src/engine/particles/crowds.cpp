#include "engine/particles/crowds.hpp"

#include <numbers>

namespace talus::physics {
namespace {

// The most particles that any six bins hold.
std::uint32_t most_together(const BinLayout& layout, const Bins& bins) {
  const std::uint32_t* upper = bins.starts;
  const std::uint32_t* lower = bins.starts + bins.stride;
  const std::size_t count = static_cast<std::size_t>(layout.rows) * bins.stride - 2;
  std::int32_t most = 0;
  for (std::size_t bin = 0; bin < count; ++bin) {
    most = std::max<std::int32_t>(most, upper[bin + 3] - upper[bin] + lower[bin + 3] - lower[bin]);
  }
  return most;
}

// The outermost bins also hold all that lies beyond them. That does not count, and nor does the rim of a large disc.
float area_in(const BinLayout& layout, const Paths& paths, int column, int row, Bins::Run run) {
  const Vector2 middle =
      layout.origin + Vector2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * layout.side;
  const float reach = layout.side / 2;
  float sum = 0;
  for (std::uint32_t index = run.begin; index < run.end; ++index) {
    const Vector2 away = paths.middle(index) - middle;
    const float radius = std::min(paths.radius[index], layout.radius);
    sum += std::max(std::abs(away.x), std::abs(away.y)) <= reach ? square(radius) : 0;
  }
  return std::numbers::pi_v<float> * sum;
}

}  // namespace

void Crowds::find(const BinLayout& layout, const Bins& bins, const Paths& paths, const WorkSharer& sharer) {
  const float fringe = 2 * layout.radius;
  const float room = (3 * layout.side + fringe) * (2 * layout.side + fringe);
  const auto most = static_cast<float>(most_together(layout, bins));
  any_ = false;
  if (most * std::numbers::pi_v<float> * square(layout.radius) <= room) return;

  const std::size_t stride = bins.stride;
  areas_.assign((layout.rows + 1) * stride, 0);
  sharer.share(layout.rows, 2 * std::size_t{paths.count}, [&](std::size_t row) {
    for (int column = 0; column < layout.columns; ++column) {
      const std::size_t bin = row * stride + column + 1;
      areas_[bin] = area_in(layout, paths, column, static_cast<int>(row), {bins.starts[bin], bins.starts[bin + 1]});
    }
  });
  crowding_.assign(layout.rows * stride, 0);
  const auto around = [this](std::size_t bin) { return areas_[bin - 1] + areas_[bin] + areas_[bin + 1]; };
  for (std::size_t bin = 1; bin + 1 < crowding_.size(); ++bin) {
    const float area = around(bin) + around(bin + stride);
    if (area <= room) continue;
    crowding_[bin] = area / room;
    any_ = true;
  }
}

}  // namespace talus::physics
