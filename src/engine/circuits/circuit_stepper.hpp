#pragma once

#include <vector>

#include "engine/agents/room_finder.hpp"
#include "engine/circuits/events.hpp"
#include "engine/circuits/magnets.hpp"
#include "engine/circuits/network.hpp"

namespace talus {
struct AirState;
struct ParticleSettings;
}  // namespace talus

namespace talus::circuits {

class Tempo;

// Runs the circuits of one world, as docs/machines.md describes them. It must be told of every change to the cells.
class CircuitStepper {
 public:
  CircuitStepper(const Rectangle& world, const MaterialTable& materials, const StepOptions& options);

  template <typename Cells>
  void notice(const Cells& cells) {
    sightings_.notice(cells);
  }

  void step(const Workplace& place, const ParticleSettings& settings, const AirState& air);

  // Whether, after a step that changed nothing, a later one still could.
  [[nodiscard]] bool busy() const { return busy_; }

  // Whether that step found a part with any state: a current, a memory or an open door.
  [[nodiscard]] bool any_current() const { return any_current_; }

  [[nodiscard]] const std::vector<Magnet>& magnets() const { return magnets_; }
  [[nodiscard]] const CircuitEvents& events() const { return events_; }

 private:
  // The state bits of a part's cells.
  struct Held {
    std::uint8_t any = 0;  // those that some cell has
    bool alike = false;    // all have them
  };

  void read_cells(const Workplace& place, const ChunkSet& changed, bool renumbered);
  [[nodiscard]] bool gives(const Workplace& place, int index, const Tempo& tempo, const AirState& air);
  void spread();
  [[nodiscard]] std::uint8_t next_state(const Workplace& place, int index, const Tempo& tempo);
  [[nodiscard]] std::uint8_t after_note(const Workplace& place, int index, std::uint8_t state, const Tempo& tempo);
  void write_cells(const Workplace& place, int index, std::uint8_t state);
  void act(const Workplace& place, const Part& part, bool live);
  void find_magnets(const Workplace& place);

  Sightings sightings_;
  Network network_;
  RoomFinder rooms_;
  std::vector<Held> held_;          // by part
  std::vector<int> fed_;            // by part: how many of a gate's inputs are live
  std::vector<std::uint8_t> live_;  // by node
  std::vector<int> reached_;
  std::vector<Magnet> magnets_;
  CircuitEvents events_;
  bool busy_ = false;
  bool any_current_ = false;
};

// Whether any cell of an area within the world has such a state.
[[nodiscard]] bool has_current(const Grid& grid, const MaterialTable& materials, const Rectangle& area);

}  // namespace talus::circuits
