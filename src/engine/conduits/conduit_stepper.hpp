#pragma once

#include "engine/agents/room_finder.hpp"
#include "engine/agents/sightings.hpp"

namespace talus::conduits {

// Runs the solids that make or hand on loose cells: cloners, filters, pumps and portals. It must be told of every
// change to the cells.
class ConduitStepper {
 public:
  ConduitStepper(const Rectangle& world, const MaterialTable& materials, const StepOptions& options)
      : sightings_(world, materials, kConveys, options), intakes_(world), outlets_(world) {}

  template <typename Cells>
  void notice(const Cells& cells) {
    sightings_.notice(cells);
  }

  void step(const Workplace& place);

  // Whether other dice would have changed something in the last step.
  [[nodiscard]] bool busy() const { return busy_; }

 private:
  Sightings sightings_;
  RoomFinder intakes_;
  RoomFinder outlets_;
  bool busy_ = false;
};

}  // namespace talus::conduits
