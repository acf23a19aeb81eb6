#include "arranging/resampling.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "arranging/piece.hpp"
#include "arranging/solids.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/particles/geometry.hpp"

namespace talus {
namespace {

// A cell makes way only for one that matters more.
enum class Weight : std::uint8_t { kLoose, kSolid, kConductor, kPart };

class Resampler {
 public:
  Resampler(const Clipping& clipping, const Mapping& mapping)
      : clipping_(clipping),
        mapping_(mapping),
        origins_(static_cast<std::size_t>(mapping.box().right) * mapping.box().bottom, kNoOrigin) {
    const MaterialTable& table = *clipping.materials;
    for (int id = 0; id < table.count(); ++id) {
      const auto material = static_cast<MaterialId>(id);
      if (!is_solid_matter(table, material)) continue;
      const ElectricRole role = table[material].role;
      weights_[id] = role == ElectricRole::kNone        ? Weight::kSolid
                     : role == ElectricRole::kConductor ? Weight::kConductor
                                                        : Weight::kPart;
    }
  }

  Origins run() && {
    sample();
    // From one and a half times its size, the thinnest line is thick enough at any angle.
    const Transform& transform = mapping_.transform();
    const bool may_break = transform.percent < (transform.upright() ? 100 : 150);
    for (int y = 0, index = 0; y < clipping_.height; ++y) {
      for (int x = 0; x < clipping_.width; ++x, ++index) {
        if (roams(index)) settle({x, y}, index);
        if (may_break && weight_of(index) != Weight::kLoose) join_to_neighbours({x, y}, index);
      }
    }
    return std::move(origins_);
  }

 private:
  [[nodiscard]] const Behaviour& behaviour_of(int index) const {
    return (*clipping_.materials)[clipping_.cells[index].material];
  }
  [[nodiscard]] bool roams(int index) const { return behaviour_of(index).roams(); }
  [[nodiscard]] Weight weight_of(int index) const {
    return index == kNoOrigin ? Weight::kLoose : weights_[clipping_.cells[index].material];
  }
  int& origin_at(Point cell) { return origins_[static_cast<std::size_t>(cell.y) * mapping_.box().right + cell.x]; }

  // In a creature's place it takes the fluid beside it.
  void sample() {
    const Rectangle whole{0, 0, clipping_.width, clipping_.height};
    for (int y = 0; y < mapping_.box().bottom; ++y) {
      for (int x = 0; x < mapping_.box().right; ++x) {
        const Point from = mapping_.origin_of({x, y});
        if (!whole.contains(from.x, from.y)) continue;
        int index = from.y * clipping_.width + from.x;
        if (roams(index))
          index = from.x > 0 && behaviour_of(index - 1).fluid && !roams(index - 1) ? index - 1 : kNoOrigin;
        origin_at({x, y}) = index;
      }
    }
  }

  void settle(Point creature, int index) {
    int& origin = origin_at(mapping_.cell(creature));
    if (weight_of(origin) == Weight::kLoose) origin = index;
  }

  void claim(Point cell, int index) {
    if (weight_of(origin_at(cell)) < weight_of(index)) origin_at(cell) = index;
  }

  void join_to_neighbours(Point cell, int index) {
    claim(mapping_.cell(cell), index);
    const auto lesser = [&](int other) { return weight_of(other) < weight_of(index) ? other : index; };
    if (cell.x + 1 < clipping_.width) join(cell, {cell.x + 1, cell.y}, lesser(index + 1));
    if (cell.y + 1 < clipping_.height) join(cell, {cell.x, cell.y + 1}, lesser(index + clipping_.width));
  }

  // At a corner it goes by the cell that is already filled, or else by the one nearer the true line.
  void join(Point one, Point other, int index) {
    if (weight_of(index) == Weight::kLoose) return;
    const Point goal = mapping_.cell(other);
    const Vector2 halfway = mapping_.place((corner_at(one) + corner_at(other)) * 0.5F + Vector2{0.5F, 0.5F});
    const auto cost = [&](Point cell) {
      if (weight_of(origin_at(cell)) >= weight_of(index)) return 0.0F;
      return 1 + physics::square(corner_at(cell) + Vector2{0.5F, 0.5F} - halfway);
    };
    for (Point at = mapping_.cell(one); at != goal;) {
      const Point across{at.x + (goal.x > at.x ? 1 : -1), at.y};
      const Point down{at.x, at.y + (goal.y > at.y ? 1 : -1)};
      at = at.y == goal.y || (at.x != goal.x && cost(across) <= cost(down)) ? across : down;
      claim(at, index);
    }
  }

  const Clipping& clipping_;
  const Mapping& mapping_;
  std::array<Weight, 256> weights_{};
  Origins origins_;
};

}  // namespace

Origins origins_of(const Clipping& clipping, const Mapping& mapping) { return Resampler(clipping, mapping).run(); }

Clipping resampled(const Clipping& clipping, const Mapping& mapping, const Origins& origins) {
  Clipping result{mapping.box().right, mapping.box().bottom, {}, clipping.materials};
  result.cells.reserve(origins.size());
  for (const int origin : origins)
    result.cells.push_back(origin == kNoOrigin ? Cell{} : liquids::stopped(clipping.cells[origin]));
  return result;
}

}  // namespace talus
