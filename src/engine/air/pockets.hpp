// Air that a liquid shuts in, and that holds it back or drives it out.
#pragma once

#include <optional>

#include "engine/air/site.hpp"

namespace talus::air {

// A pocket is air with no way to the sky, over a liquid that has one. Its surface gets a *lid*, which the liquid takes
// for a wall, and cells are moved between the two surfaces until the pocket's pressure bears the difference in height.
class Pockets {
 public:
  explicit Pockets(const Rectangle& world);

  void notice(const ChunkSet& chunks) {
    unseen_.add_around(chunks);
    settled_ = false;
  }
  void unsettle() { settled_ = false; }
  void pass() { settled_ = true; }  // in place of run(), in a world that can have no pocket

  // Whether run() would change nothing.
  [[nodiscard]] bool settled() const { return settled_; }

  // Returns whether it has changed anything.
  bool run(const Site& site, AirState& state);

 private:
  class Pocket;

  struct Marks {
    std::uint64_t seen;
    std::uint64_t sky;
    std::uint64_t wet;
  };

  [[nodiscard]] Marks& marks(int column, int y) { return marks_[static_cast<std::size_t>(y) * columns_ + column]; }
  void search(const Site& site, Span seed);
  [[nodiscard]] bool under_sky(const Site& site, Span seed);

  Rectangle world_;
  int columns_;
  ChunkSet unseen_;
  ChunkSet shores_;  // the chunks in which a liquid has air above it
  bool settled_ = false;
  std::vector<Marks, PlaneAllocator<Marks>> marks_;  // all 0 between runs
  std::vector<Span> marked_;
  std::vector<std::vector<Span>> shut_in_;  // what the searches have found
};

}  // namespace talus::air
