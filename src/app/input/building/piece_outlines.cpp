#include "app/input/building/piece_outlines.hpp"

#include <utility>

#include "arranging/transformed_piece.hpp"

namespace talus {

Outlines outlines_of(const Piece& piece, const Transform& transform, Point top_left) {
  const Mapping mapping(transform, piece.clipping->width, piece.clipping->height);
  Piece furniture = transformed_furniture(piece, mapping);
  Outlines lines;
  for (Wall& wall : furniture.items.walls) lines.push_back(std::move(wall.points));
  for (const BodyCommand& step : piece.clipping->bodies) {
    if (const auto* rope = std::get_if<AddRope>(&step))
      lines.push_back({mapping.place(middle_of_cell(rope->first)), mapping.place(middle_of_cell(rope->second))});
  }
  for_each_list(furniture.fixtures, [&](const auto& list) {
    for (const auto& fixture : list) {
      const auto [left, top, right, bottom] = fixture.area;
      lines.push_back({corner_at({left, top}), corner_at({right, top}), corner_at({right, bottom}),
                       corner_at({left, bottom}), corner_at({left, top})});
    }
  });
  const auto mark = [&](Vector2 at) {
    constexpr float kReach = 3;
    lines.push_back({{at.x - kReach, at.y},
                     {at.x, at.y - kReach},
                     {at.x + kReach, at.y},
                     {at.x, at.y + kReach},
                     {at.x - kReach, at.y}});
  };
  for (const Well& well : furniture.items.wells) mark(well.position);
  for (const Emitter& emitter : furniture.items.emitters) mark(emitter.position);
  for (const Sign& sign : furniture.fixtures.signs) mark(middle_of_cell({sign.x, sign.y}));

  for (std::vector<Vector2>& line : lines) {
    for (Vector2& place : line) place = place + corner_at(top_left);
  }
  return lines;
}

}  // namespace talus
