#pragma once

#include "engine/rule/remote_stepper.hpp"
#include "engine/world/world_state.hpp"

namespace talus {

// Knows which chunks of a grid a remote stepper has left out of date, and fetches those that are about to be used.
class Mirror {
 public:
  Mirror(RemoteStepper& stepper, const Rectangle& world)
      : stepper_(stepper),
        world_(world),
        stale_(world),
        wanted_(world),
        fetched_(world),
        needed_(world),
        habit_(world) {}

  [[nodiscard]] RemoteStepper& stepper() const { return stepper_; }

  void outdate(const ChunkSet& chunks);  // once in each tick
  [[nodiscard]] bool lacks(const Rectangle& cells) const { return any_stale_ && stale_.touches(cells); }

  // These name cells for the next fetch(), in or out of the world: some, and all that something may read or write.
  void want(const Rectangle& cells);
  void want(const ChunkSet& chunks);
  void want_for(const Command& command, const WorldState& state);
  void want_for_fixtures(const WorldState& state, bool idle_too);
  void want_for_particles(const ParticleState& state);

  // For cells that are about to be read, by work that cannot say beforehand which. Returns whether to fetch() now.
  [[nodiscard]] bool need(const Rectangle& cells);

  // Returns the chunks that it has brought up to date, or null if there were none.
  const ChunkSet* fetch(Grid& grid);

 private:
  RemoteStepper& stepper_;
  Rectangle world_;
  ChunkSet stale_;
  ChunkSet wanted_;
  ChunkSet fetched_;
  ChunkSet needed_;  // in the ticks of this period
  ChunkSet habit_;   // in those and the last one's
  int ticks_in_period_ = 0;
  bool any_stale_ = false;
  bool any_wanted_ = false;
};

}  // namespace talus
