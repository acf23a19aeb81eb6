#pragma once

#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/bodies/outline.hpp"
#include "engine/bodies/terrain.hpp"
#include "engine/bodies/tiles.hpp"

namespace talus::bodies {

// Finds a state's bodies by id and by place, and keeps their outlines. They are added, removed, put to sleep and woken
// only through this.
class Roster {
 public:
  // Marks their cells in the terrain.
  Roster(BodyState& state, Terrain& terrain, const Rectangle& world);

  // Takes the marks of its bodies out of the terrain, and goes on with another state.
  void replace(BodyState state, Terrain& terrain);

  [[nodiscard]] bool has(BodyId id) const { return places_[id] != 0; }
  [[nodiscard]] int index_of(BodyId id) const {
    TALUS_ASSERT(has(id));
    return places_[id] - 1;
  }
  [[nodiscard]] Body& operator[](BodyId id) const { return state_.bodies[index_of(id)]; }

  // These two move bodies in memory. Neither marks a cell. add() gives the body its id.
  Body& add(Body body);
  void remove(BodyId id);

  // Those that have been added since the last call. Some may have gone again.
  std::vector<BodyId> take_newcomers() { return std::exchange(newcomers_, {}); }

  // It holds until the next of those, or of reshaped().
  [[nodiscard]] const Outline& outline(const Body& body);
  void reshaped(const Body& body) { outlines_[index_of(body.id)].reset(); }

  // Wakes the body's whole island, and lists in `woken` those that were asleep. kNoBody does nothing.
  void wake(BodyId id, std::vector<BodyId>* woken = nullptr);
  void put_to_sleep(Body& body, BodyId island);
  [[nodiscard]] bool any_awake() const { return asleep_ < state_.bodies.size(); }
  [[nodiscard]] bool any_asleep() const { return asleep_ > 0; }

  // What a sleeping body watches: all that could hold it up, or lie on it.
  [[nodiscard]] static Rectangle watched_by(const Body& body);
  [[nodiscard]] Tiles& sleepers() { return sleepers_; }  // by that area

 private:
  void enlist(Terrain& terrain);
  void mark(Terrain& terrain, const Body& body, BodyId owner) const;

  BodyState& state_;
  Rectangle world_;
  std::vector<std::uint16_t> places_;  // by id: one more than the index
  std::vector<std::optional<Outline>> outlines_;
  std::unordered_map<BodyId, std::vector<BodyId>> islands_;
  std::vector<BodyId> newcomers_;
  Tiles sleepers_;
  std::size_t asleep_ = 0;
};

}  // namespace talus::bodies
