// All that lies in a rectangle of a world, to be put down somewhere else.
#pragma once

#include <memory>
#include <vector>

#include "arranging/renames.hpp"
#include "engine/world/world.hpp"

namespace talus {

struct Particles;

// Its places count from its own top left corner, and its spawners' materials are those of its clipping.
struct Piece {
  std::shared_ptr<const Clipping> clipping;
  Fixtures fixtures{};  // with none of the world's own: its block, wind, sky and edges
  ParticleScene items{};

  // Whether it has signs or items, of which a world has room for only so many.
  [[nodiscard]] bool is_limited() const { return !fixtures.signs.empty() || items != ParticleScene{}; }
};

// The cells and bodies of an area that lies in the world, and the fixtures and items that are wholly in it.
[[nodiscard]] Piece piece_of(const WorldState& state, const Rectangle& area);

// These take away all that piece_of() has. The first erases the cells.
[[nodiscard]] std::vector<Command> commands_to_remove(const World& world, const Rectangle& area);

// What would lie outside the world is left out, and so is what is of a material that it lacks under any name.
[[nodiscard]] std::vector<Command> commands_to_place(const World& world, const Piece& piece, Point top_left,
                                                     const Renames& renames = {});

// Both shift them all, and keep what then lies within the bounds. Of a wall that is cut in several, only the first
// stretch keeps its id.
[[nodiscard]] Fixtures shifted_within(Fixtures fixtures, Point by, const Rectangle& bounds);
[[nodiscard]] ParticleScene shifted_within(ParticleScene scene, Point by, const Rectangle& bounds);

[[nodiscard]] inline Vector2 corner_at(Point cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
[[nodiscard]] inline Vector2 middle_of_cell(Point cell) { return corner_at(cell) + Vector2{0.5F, 0.5F}; }

// Its edges count.
[[nodiscard]] bool encloses(const Rectangle& area, Vector2 place);

// Of areas side by side just one owns a place: a right or bottom edge counts only if it is the world's, or beyond.
[[nodiscard]] bool owns(const Rectangle& area, Vector2 place, const Rectangle& world);

// Appends one of `from`, moved by so much.
void add_disc(Particles& discs, const Particles& from, std::size_t index, Vector2 by);

// An edit that may be refused halfway is first made to a copy.
template <typename Edit>
void edit_whole_or_not(World& world, bool may_be_refused, const Edit& edit) {
  if (may_be_refused) {
    World rehearsal(world.state());
    edit(rehearsal);
  }
  edit(world);
}

// Calls visit(list) with the spawners, the currents and the fans.
template <typename Visit>
void for_each_list(Fixtures& fixtures, const Visit& visit) {
  visit(fixtures.spawners);
  visit(fixtures.currents);
  visit(fixtures.fans);
}

}  // namespace talus
