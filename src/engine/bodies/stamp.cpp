#include "engine/bodies/stamp.hpp"

#include <cmath>

#include "engine/bodies/mechanics.hpp"

namespace talus {

Stamp::Stamp(const Pose& pose) : pivot_(bodies::cell_at(pose.center)) {
  const Vector2 turn = pose.turn;
  const auto sign = [](float value) { return value < 0 ? -1 : 1; };
  quarter_ = std::abs(turn.x) >= std::abs(turn.y) ? Point{sign(turn.x), 0} : Point{0, sign(turn.y)};
  const Vector2 rest = pose.turned({static_cast<float>(quarter_.x), static_cast<float>(-quarter_.y)});
  const float slant = -rest.y / (1 + rest.x);

  const Vector2 place = pose.to_world(bodies::middle_of(pivot_));
  origin_ = bodies::cell_at(place);
  const Vector2 within = place - Vector2{static_cast<float>(origin_.x), static_cast<float>(origin_.y)};
  const auto fixed = [](float value) { return static_cast<int>(value * (1 << kShift)); };
  slant_ = fixed(slant);
  rise_ = fixed(rest.y);
  fraction_ = {fixed(within.x - slant * (within.y - 0.5F)), fixed(within.y)};
}

Point Stamp::to_own(Point place) const {
  int y = place.y - origin_.y;
  int x = place.x - origin_.x - shear(slant_, y, fraction_.x);
  y -= shear(rise_, x, fraction_.y);
  x -= shear(slant_, y, kHalf);
  return {pivot_.x + quarter_.x * x + quarter_.y * y, pivot_.y - quarter_.y * x + quarter_.x * y};
}

// The shears are looked up, which is three times as fast as to_world().
void Stamp::list_offsets(const Bitmap& cells, const Rectangle& world, int stride, std::vector<int>& tables,
                         int* offsets) const {
  const Rectangle& box = cells.box;
  const int across = std::max(std::abs(box.left - pivot_.x), std::abs(box.right - pivot_.x));
  const int down = std::max(std::abs(box.top - pivot_.y), std::abs(box.bottom - pivot_.y));
  const int reach = across + down + 2;
  tables.resize(std::max<std::size_t>(tables.size(), 3 * (2 * reach + 1)));
  int* first = tables.data() + reach;
  int* second = first + 2 * reach + 1;
  int* third = second + 2 * reach + 1;
  for (int along = -reach; along <= reach; ++along) {
    first[along] = shear(slant_, along, kHalf);
    second[along] = shear(rise_, along, fraction_.y);
    third[along] =
        std::clamp(origin_.y + along, -1, world.bottom) * stride + origin_.x + shear(slant_, along, fraction_.x);
  }
  const Point quarter = quarter_;
  cells.for_each_span([&](const Span& span) {
    for (std::uint64_t bits = span.cells; bits != 0; bits &= bits + (bits & -bits)) {
      const int start = std::countr_zero(bits);
      const Point own{span.column * 64 + start - pivot_.x, span.y - pivot_.y};
      Point turned{quarter.x * own.x - quarter.y * own.y, quarter.y * own.x + quarter.x * own.y};
      for (const int* end = offsets + std::countr_one(bits >> start); offsets != end; ++offsets) {
        const int x = turned.x + first[turned.y];
        *offsets = x + third[turned.y + second[x]];
        turned = {turned.x + quarter.x, turned.y + quarter.y};
      }
    }
  });
}

// Rounding moves a cell by little more than one, and may move a corner the other way.
Rectangle Stamp::around(const Rectangle& own) const {
  Rectangle box;
  for (const int y : {own.top, own.bottom - 1}) {
    for (const int x : {own.left, own.right - 1}) box = box.joined_with(just(to_world(x, y)));
  }
  return box.grown(rise_ == 0 && slant_ == 0 ? 0 : 3);
}

}  // namespace talus
