// The passes of the tuned path that use vectors. They are compiled once for each instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/rule/levelling.hpp"
#include "engine/rule/simd/activity.hpp"
#include "engine/rule/simd/byte_tables.hpp"
#include "engine/rule/simd/halo.hpp"
#include "engine/rule/simd/move_plan.hpp"
#include "engine/rule/simd/reports.hpp"
#include "engine/rule/simd/slot_tables.hpp"

namespace talus::tuned {

// A pass fetches its cells this far ahead, as the processor does not foresee short stretches of rows.
inline constexpr int kRowsAhead = 4;

// Some of the 64 cells from (x, y) rightwards.
struct Sites {
  int x;
  int y;
  std::uint64_t cells;
};

struct Facing {
  std::uint64_t left = 0;
  std::uint64_t right = 0;

  [[nodiscard]] bool any() const { return (left | right) != 0; }
  [[nodiscard]] std::uint64_t towards(int side) const { return side > 0 ? right : left; }
};

// The same, for the fronts of liquids, the faces of heaps and the sides of plunging streams.
struct FrontSites {
  int x;
  int y;
  Facing liquids;
  Facing powders;
  Facing splashes;
};

struct Site {
  std::uint16_t x;
  std::uint16_t y;
};

// The few cells that need scalar work, from the top left. The lists may hold cells that turn out to do nothing.
struct Findings {
  std::vector<Sites> dying;
  std::array<std::vector<Site>, kColours> reacting;
  std::vector<FrontSites> fronts;
};

// What one thread works with.
struct Context {
  const Tick& tick;
  const ByteTables& tables;
  const SlotTables& slots;
  const StackPartings& partings;
  Activity& activity;
  Reports& reports;
};

struct Kernels {
  // Replaces `runs` with the row's.
  void (*find_held_runs)(const Context& context, int y, std::vector<HeldRun>& runs);

  // The heat phase for the band's awake chunks.
  void (*conduct)(const Context& context, const ChunkSet& awake, Band band);

  // Ages the band's awake cells, and adds those that die, may react or may flow to the findings.
  void (*survey)(const Context& context, const ChunkSet& awake, Band band, Findings& findings);

  // The flow phase for one row.
  void (*flow)(const Context& context, std::span<const FrontSites> row);

  // The move phase for the halo's band.
  void (*move)(const Context& context, const ChunkSet& awake, const Halo& halo, MoveScratch& scratch);
};

// Throws std::invalid_argument unless the target is empty, for the best, or one of vector_targets(). The last of
// those has no vectors, and so no kernels.
[[nodiscard]] std::optional<Kernels> kernels_for(const std::string& target);

}  // namespace talus::tuned
