#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/agents/sightings.hpp"

namespace talus::circuits {

// Cells of one electric material, side by side. Where a door is open, it counts and what is in the doorway does not.
struct Run {
  int y = 0;
  int left = 0;
  int right = 0;
  MaterialId material = kAir;

  [[nodiscard]] Rectangle cells() const { return {left, y, right, y + 1}; }
  bool operator==(const Run&) const = default;
};

// Runs of one material that are joined by their sides.
struct Part {
  MaterialId material = kAir;
  ElectricRole role = ElectricRole::kNone;
  Rectangle box;
  int first_run = 0;
  int run_count = 0;
};

// The parts of a world, and the ways that current can take between them. Each part has two nodes: a crossing uses the
// second for up and down, and the others only the first.
class Network {
 public:
  explicit Network(int height) : rows_(height) {}

  // Reads the rows of these chunks again. Returns whether the parts have changed, and so been numbered anew.
  bool follow(const Grid& grid, const MaterialTable& materials, const Sightings& sightings, const ChunkSet& changed,
              bool doors);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }  // by their first cell
  [[nodiscard]] std::span<const Run> runs_of(const Part& part) const {
    return {runs_.data() + part.first_run, static_cast<std::size_t>(part.run_count)};
  }
  template <typename Visit>
  void for_each_cell(const Part& part, const Visit& visit) const {
    for (const Run& run : runs_of(part)) {
      for (int x = run.left; x < run.right; ++x) visit(Point{x, run.y});
    }
  }

  // The nodes to which one gives current. A gate is there once for each contact.
  [[nodiscard]] std::span<const int> fed_by(int node) const {
    return {targets_.data() + starts_[node], static_cast<std::size_t>(starts_[node + 1] - starts_[node])};
  }
  [[nodiscard]] int inputs_of(int part) const { return inputs_[part]; }

  // Where two parts touch. `edge` lies on the line between their cells, and `cells` are the second's.
  struct Contact {
    int first = 0;
    int second = 0;
    Rectangle edge;
    Rectangle cells;
  };

 private:
  bool read_rows(const Grid& grid, const Sightings& sightings, int chunk_row, bool doors);
  std::vector<Contact> find_parts(const MaterialTable& materials);
  void connect(const std::vector<Contact>& contacts);

  std::vector<std::vector<Run>> rows_;
  std::vector<Run> runs_;  // part by part
  std::vector<Part> parts_;
  std::vector<int> starts_{0};
  std::vector<int> targets_;
  std::vector<int> inputs_;
};

[[nodiscard]] constexpr bool is_gate(ElectricRole role) { return role >= ElectricRole::kAnd; }
[[nodiscard]] constexpr bool is_source(ElectricRole role) { return role >= ElectricRole::kSource && !is_gate(role); }

}  // namespace talus::circuits
