// Where diggers tunnel. The plan follows from the place alone, so a colony needs no memory to keep to it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "engine/grid/shapes.hpp"
#include "engine/rule/dice.hpp"

namespace talus::life {

// The world is cut into upright strips. A shaft runs down each, and from it galleries slope away to chambers. Straight
// lines are bent by noise. No two ways meet again, and every way out leads upwards.
class NestPlan {
 public:
  NestPlan(int digger_size, int world_height)
      : bore_(digger_size / 2 + 1),
        width_(std::clamp(world_height / 3, 20 * bore_, 60 * bore_)),
        storey_(std::max(width_ / 5, 7 * bore_)) {}

  [[nodiscard]] int bore() const { return bore_; }

  // How far a cell lies to the right of the nearest shaft.
  [[nodiscard]] int offset_of(Point cell) const { return bent(cell).x % width_ - width_ / 2; }

  // Whether a cell is in a tunnel, or within a margin of one.
  [[nodiscard]] bool has(Point cell, int margin = 0) const {
    const Point at = bent(cell);
    const int offset = at.x % width_ - width_ / 2;
    const int out = offset < 0 ? -1 - offset : offset;
    if (2 * out < bore_ + 2 * margin) return true;
    const int wing = 2 * (at.x / width_) + (offset < 0 ? 0 : 1);
    const int depth = at.y - out / 2 + wing * (storey_ / 2);
    return gallery_has(hash(wing, depth / storey_), {out, depth % storey_}, margin);
  }

 private:
  static constexpr int kOrigin = 1 << 16;  // keeps what is divided above 0

  static std::uint32_t hash(int first, int second) {
    return mix(mix(static_cast<std::uint32_t>(first)) + static_cast<std::uint32_t>(second));
  }

  // From 0 to `height`, smoothly.
  static int wave(int along, int length, int height) {
    const int from = below(hash(length, along / length), 256);
    const int to = below(hash(length, along / length + 1), 256);
    const int share = along % length * 256 / length;
    const int eased = share * share * (768 - 2 * share) >> 16;
    return (from * (256 - eased) + to * eased) * height >> 16;
  }

  [[nodiscard]] Point bent(Point cell) const {
    const int y = cell.y + kOrigin;
    const int x = cell.x + kOrigin + wave(y, width_ / 3, width_ / 5) + wave(y, 5 * bore_, 2 * bore_);
    return {x, y + wave(x, 6 * bore_, 2 * bore_)};
  }

  // A place is counted out from the shaft, and down from the slope at the top of its storey.
  [[nodiscard]] bool gallery_has(std::uint32_t roll, Point at, int margin) const {
    if (below(roll, 6) == 0) return false;
    const int longest = width_ / 2 - 4 * bore_;
    const int length = longest - below(mix(roll), 2 * longest / 3);
    const int top = 2 * bore_;
    const auto in_band = [&](int across) { return across >= -margin && across < bore_ + margin; };
    const auto in_chamber = [&](Point middle, int radius) {
      const int across = at.x - middle.x;
      const int down = 2 * (at.y - middle.y) + across;  // level again, and twice as wide as high
      return across * across + down * down < (radius + 2 * margin) * (radius + 2 * margin);
    };
    if (at.x < length && in_band(at.y - top)) return true;
    if (in_chamber({length, top + bore_ / 2}, 2 * bore_ + below(mix(roll + 1), bore_))) return true;

    // A long gallery has a spur.
    const int fork = length / 3 + below(mix(roll + 2), length / 4);
    const int end = storey_ - 2 * bore_;
    if (length < 10 * bore_) return false;
    return (at.y > top && at.y < end && in_band(at.x - fork)) || in_chamber({fork + bore_ / 2, end}, 2 * bore_);
  }

  int bore_;
  int width_;   // of a strip
  int storey_;  // the distance between the galleries on one side
};

}  // namespace talus::life
