#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/world/command.hpp"
#include "engine/world/step_options.hpp"

namespace talus {

class Stepper;

inline constexpr int kDefaultWidth = 1280;
inline constexpr int kDefaultHeight = 720;

// Everything that decides a world's future and its picture.
struct WorldState {
  std::shared_ptr<const MaterialTable> materials;
  Grid grid;
  std::uint64_t seed = 0;
  std::uint64_t tick = 0;
};

// The next state is a pure function of this one and the commands. Worlds share nothing that changes, so different
// threads may use different worlds.
class World {
 public:
  // Throws std::invalid_argument, naming the place, for a cell that no tick could have left: see cell.hpp.
  explicit World(WorldState state, StepOptions options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Throws std::invalid_argument, and changes nothing, if the command names a material that the world lacks.
  void apply(const Command& command);
  void step();

  // Throws std::invalid_argument for a vector target that is not available.
  void set_step_options(StepOptions options);
  [[nodiscard]] const StepOptions& step_options() const { return options_; }

  [[nodiscard]] const WorldState& state() const { return state_; }
  [[nodiscard]] const Grid& grid() const { return state_.grid; }
  [[nodiscard]] const MaterialTable& materials() const { return *state_.materials; }
  [[nodiscard]] std::uint64_t tick() const { return state_.tick; }

  // The chunks that the next tick will look at. With none, the world is at rest until a command disturbs it.
  [[nodiscard]] std::vector<Rectangle> awake_chunks() const;

 private:
  void perform(const Paint& paint);
  void perform(const Clear& clear);
  void perform(const SetMaterials& change);

  WorldState state_;
  StepOptions options_;
  std::unique_ptr<Stepper> stepper_;
};

// The same on every machine for the same state.
[[nodiscard]] std::uint64_t hash_of(const WorldState& state);

// How many cells each material has, by id.
[[nodiscard]] std::vector<std::int64_t> census(const WorldState& state);

}  // namespace talus
