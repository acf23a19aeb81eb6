#include "arranging/transformed_piece.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "arranging/rewiring.hpp"
#include "arranging/solids.hpp"
#include "engine/liquids/motion.hpp"

namespace talus {
namespace {

Point nearest_point(Vector2 place) {
  return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

// Each body takes the cells that come from its own, and each joint holds what it held.
class BodyMapper {
 public:
  BodyMapper(const Clipping& before, const Mapping& mapping, const Origins& origins)
      : before_(before), mapping_(mapping), origins_(origins), owners_(before.cells.size(), kUnowned) {}

  BodyRecipe run() {
    BodyRecipe recipe = before_.bodies;
    for (int index = 0; index < static_cast<int>(recipe.size()); ++index) {
      if (auto* body = std::get_if<Loosen>(&recipe[index])) map_body(*body, index);
      if (auto* hinge = std::get_if<AddHinge>(&recipe[index])) map_hinge(*hinge);
      if (auto* rope = std::get_if<AddRope>(&recipe[index])) {
        *rope = {held(rope->first), held(rope->second),
                 std::min<float>(rope->length * mapping_.transform().scale(), kLongestRope)};
      }
    }
    for (int y = 0; y < mapping_.box().bottom; ++y) {
      for (int left = 0, right = 0; left < mapping_.box().right; left = right) {
        const int owner = owner_at({left, y});
        while (right < mapping_.box().right && owner_at({right, y}) == owner) ++right;
        if (owner != kUnowned) std::get<Loosen>(recipe[owner]).shapes.emplace_back(Rectangle{left, y, right, y + 1});
      }
    }
    return recipe;
  }

 private:
  static constexpr int kUnowned = -1;

  [[nodiscard]] int origin_at(Point cell) const {
    if (!mapping_.box().contains(cell.x, cell.y)) return kNoOrigin;
    return origins_[static_cast<std::size_t>(cell.y) * mapping_.box().right + cell.x];
  }
  [[nodiscard]] int owner_at(Point cell) const {
    return origin_at(cell) == kNoOrigin ? kUnowned : owners_[origin_at(cell)];
  }
  [[nodiscard]] bool is_solid(int origin) const {
    return origin != kNoOrigin && is_solid_matter(*before_.materials, before_.cells[origin].material);
  }

  void map_body(Loosen& body, int index) {
    for (const Shape& shape : std::exchange(body.shapes, {})) {
      for_each_span(shape, {0, 0, before_.width, before_.height}, [&](int y, int left, int right) {
        std::fill_n(&owners_[static_cast<std::size_t>(y) * before_.width + left], right - left, index);
      });
    }
    const Vector2 velocity = mapping_.way(body.velocity);
    const auto limited = [](float speed) { return std::clamp<float>(speed, -kTopBodySpeed, kTopBodySpeed); };
    body.velocity = {limited(velocity.x), limited(velocity.y)};
    if (mapping_.transform().flipped) body.spin = -body.spin;
  }

  void map_hinge(AddHinge& hinge) const {
    hinge.pivot = mapping_.place(hinge.pivot);
    hinge.first = held(hinge.first);
    if (hinge.second) hinge.second = held(*hinge.second);
    if (hinge.motor && mapping_.transform().flipped) hinge.motor->speed = -hinge.motor->speed;
  }

  // The nearest cell of the same body, or likewise of the ground or of the open air.
  [[nodiscard]] Point held(Point cell) const {
    const int origin = cell.y * before_.width + cell.x;
    const auto is_alike = [&](Point one) {
      return mapping_.box().contains(one.x, one.y) && owner_at(one) == owners_[origin] &&
             is_solid(origin_at(one)) == is_solid(origin);
    };
    return nearest_cell(mapping_.cell(cell), 3, is_alike).value_or(mapping_.cell(cell));
  }

  const Clipping& before_;
  const Mapping& mapping_;
  const Origins& origins_;
  std::vector<int> owners_;  // for each cell from before, its body's place in the recipe
};

// An area cannot slant, so it turns by the nearest quarter. Its aim turns truly, and neither part of it passes `most`.
template <typename Fixture>
void map_fixtures(std::vector<Fixture>& all, const Mapping& mapping, int most) {
  const Transform& transform = mapping.transform();
  const Transform quarters{90 * static_cast<int>(std::lround(transform.degrees / 90.0)), false, transform.percent};
  for (Fixture& fixture : all) {
    const Rectangle old = fixture.area;
    const Rectangle box = Mapping(quarters, old.width(), old.height()).box();
    const Vector2 middle = mapping.place(corner_at({old.left + old.right, old.top + old.bottom}) * 0.5F);
    fixture.area = shifted(box, nearest_point(middle - corner_at({box.right, box.bottom}) * 0.5F));
    const Point aim = nearest_point(mapping.way(corner_at({fixture.across, fixture.down})));
    fixture.across = std::clamp(aim.x, -most, most);
    fixture.down = std::clamp(aim.y, -most, most);
  }
}

Fixtures mapped_fixtures(Fixtures fixtures, const Mapping& mapping) {
  map_fixtures(fixtures.spawners, mapping, liquids::kTopSpeed);
  map_fixtures(fixtures.currents, mapping, Current::kLongestHop);
  map_fixtures(fixtures.fans, mapping, kTopWind);
  for (Sign& sign : fixtures.signs) {
    const Point cell = mapping.cell({sign.x, sign.y});
    sign.x = cell.x;
    sign.y = cell.y;
  }
  return fixtures;
}

ParticleScene mapped_items(ParticleScene items, const Mapping& mapping) {
  const Transform& transform = mapping.transform();
  for (Wall& wall : items.walls) {
    for (Vector2& point : wall.points) point = mapping.place(point);
  }
  for (Well& well : items.wells) well.position = mapping.place(well.position);
  for (Emitter& emitter : items.emitters) {
    emitter.position = mapping.place(emitter.position);
    const float angle = transform.flipped ? -emitter.angle : emitter.angle;
    emitter.angle = std::fmod(angle + static_cast<float>(transform.degrees + 720), 360.0F);
  }
  return items;
}

// The way that a pump pushes belongs to its material.
void caution_about_pumps(const Clipping& clipping, std::vector<std::string>& cautions) {
  std::vector<bool> seen(256);
  for (const Cell& cell : clipping.cells) seen[cell.material] = true;
  for (int id = 0; id < clipping.materials->count(); ++id) {
    const Material& material = clipping.materials->definition(static_cast<MaterialId>(id));
    if (seen[id] && material.passes.towards != 0 && material.passes.towards != kAllSides)
      cautions.push_back(material.name + " does not turn: it pushes the same way as before");
  }
}

}  // namespace

bool can_transform(const Clipping& clipping, const Transform& transform) {
  constexpr std::uint64_t kMostCells = 4'000'000;
  constexpr std::uint64_t kMostGrowth = 3;
  const Rectangle box = Mapping(transform, clipping.width, clipping.height).box();
  const std::uint64_t cells = static_cast<std::uint64_t>(box.right) * box.bottom;
  return cells <= std::max<std::uint64_t>(kMostCells, kMostGrowth * clipping.cells.size());
}

Piece transformed_furniture(const Piece& piece, const Mapping& mapping) {
  return {nullptr, mapped_fixtures(piece.fixtures, mapping), mapped_items(piece.items, mapping)};
}

TransformedPiece transformed(const Piece& piece, const Transform& transform) {
  if (transform == Transform{}) return {piece};
  const Clipping& before = *piece.clipping;
  const Mapping mapping(transform, before.width, before.height);
  const Origins origins = origins_of(before, mapping);
  Clipping after = resampled(before, mapping, origins);
  if (!before.bodies.empty()) after.bodies = BodyMapper(before, mapping, origins).run();
  std::vector<std::string> cautions;
  if (!rewire(before, mapping, origins, after))
    cautions.emplace_back("The circuit is too fine for that, and may not work as it did");
  if (transform.degrees != 0 || transform.flipped) caution_about_pumps(after, cautions);
  Piece result = transformed_furniture(piece, mapping);
  result.clipping = std::make_shared<const Clipping>(std::move(after));
  return {std::move(result), std::move(cautions)};
}

}  // namespace talus
