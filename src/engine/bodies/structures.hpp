// Which fixed solids come loose when the world cuts them.
#pragma once

#include <optional>

#include "engine/bodies/yard.hpp"
#include "engine/rule/tick_log.hpp"

namespace talus::bodies {

// A piece is held if it touches the world's edge or a solid without a strength, or is larger than kLargestBody.
class Structures {
 public:
  explicit Structures(const Rectangle& world);

  // These cells are solid no longer, and come in row order. Each body loses its own, and the pieces that have lost
  // their hold come loose. A search starts only beside a cut that may have parted something, and passes no cell twice.
  void cut(const Yard& yard, const std::vector<Cut>& cuts);

  // The piece of fixed solid that has a cell, unless it is held.
  [[nodiscard]] std::optional<Bitmap> free_piece_at(const Yard& yard, Point cell);

 private:
  class Inquiry;

  struct Marks {
    std::uint64_t seen;
    std::uint64_t held;
  };
  struct Found {
    std::vector<Span> spans;
    int area = 0;
    bool held = false;
  };

  [[nodiscard]] Marks& marks(int column, int y) { return marks_[static_cast<std::size_t>(y) * columns_ + column]; }
  [[nodiscard]] Found search(const Yard& yard, Point seed);
  void unmark(const Found& found);

  int columns_;
  std::vector<Marks, PlaneAllocator<Marks>> marks_;  // all 0 between calls
};

}  // namespace talus::bodies
