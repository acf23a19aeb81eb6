#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "bindings/python/arguments.hpp"

namespace talus::python {

using OwnedWorld = std::unique_ptr<TalusWorld>;

// A world that is to step on so many of the team's threads, or with 0 on all.
[[nodiscard]] TalusWorldDef threaded_definition(int threads);
[[nodiscard]] OwnedWorld world_in_state(WorldState state, int threads);

// Writes an id for each cell, row by row with no gaps.
void copy_cells(const TalusWorld* world, std::uint8_t* cells);

// A world that any Python thread may use. They take turns.
class SharedWorld {
 public:
  struct Happenings {
    std::vector<TalusEvent> events;
    std::vector<TalusImpact> impacts;
    std::vector<TalusNote> notes;
  };

  explicit SharedWorld(OwnedWorld world) : world_(std::move(world)) {}

  // Calls work(world), without the GIL.
  template <typename Work>
  auto use(const Work& work) {
    const WithoutGil released;
    const std::scoped_lock turn(turns_);
    return work(world_.get());
  }

  // Calls function(world, arguments..., error), and throws if that fails.
  template <typename Function, typename... Arguments>
  auto call(Function function, Arguments... arguments) {
    return use([&](TalusWorld* world) {
      return attempt([&](TalusError* error) { return function(world, arguments..., error); });
    });
  }

  void step(std::int64_t ticks);

  Happenings last_step;  // the GIL guards this

 private:
  Turns turns_;
  OwnedWorld world_;
};

// The class that bind_world() has made, for more methods.
inline nb::class_<SharedWorld> world_class() { return nb::borrow<nb::class_<SharedWorld>>(nb::type<SharedWorld>()); }

// A method that passes these arguments on to a function that can fail, or to one that cannot.
template <typename... Arguments>
auto command(auto* function) {
  return [function](SharedWorld& world, Arguments... arguments) { return world.call(function, arguments...); };
}
template <typename... Arguments>
auto question(auto* function) {
  return [function](SharedWorld& shared, Arguments... arguments) {
    return shared.use([&](const TalusWorld* world) { return function(world, arguments...); });
  };
}

}  // namespace talus::python
