#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/grid/chunk_set.hpp"
#include "engine/rule/heat.hpp"
#include "engine/rule/rule.hpp"
#include "engine/rule/spreading.hpp"

namespace talus::tuned {

// Which chunks are awake. A chunk is left out of a pass only when no roll of the dice could change it there, so every
// cell that changes, and every cell that might have, must be reported. Any threads may report at once.
class Activity {
 public:
  // How far the effects of a cell reach in the move phase: to a neighbour that it lets move, that one's target and
  // the cells they look at; and upwards, to the whole stack that follows.
  static constexpr int kNear = 4;
  static constexpr int kAbove = kStack + kNear;

  explicit Activity(const Rectangle& world);

  // These cells have changed, or might move.
  void stir(const Rectangle& cells) {
    next_survey_.add(cells.grown(1));
    within_reach_.add(
        {cells.left - kLiquidReach, cells.top - 1, cells.right + kLiquidReach, cells.bottom + kCliffHeight});
    next_move_.add({cells.left - kNear, cells.top - kAbove, cells.right + kNear, cells.bottom + kNear});
  }

  // These cells might age, react or flow.
  void keep_awake(const Rectangle& cells) { next_survey_.add(cells); }
  [[nodiscard]] bool stays_awake(int x, int y) const { return next_survey_.touches({x, y, x + 1, y + 1}); }

  // A front looks far along its row, and the face of a heap looks up, so a chunk that holds either also wakes for
  // changes that far away.
  void set_has_fronts(int column, int row, bool has_fronts) { has_fronts_.assign(column, row, has_fronts); }

  // Heat has passed between these cells, or might have.
  void keep_warm(const Rectangle& cells) { warm_[newest_].add(cells.grown(1)); }

  // Liquid here is yet to find its level.
  void keep_levelling(const Rectangle& cells) { unlevelled_.add(cells); }

  // The levelling phase is not in every tick, so what has been reported must be kept for it at the start of each.
  void keep_for_levelling() { unlevelled_.add_all(next_survey_); }

  // Each returns the chunks that the pass must visit, and starts collecting for the next time.
  const ChunkSet& begin_levelling();
  const ChunkSet& begin_heat();
  const ChunkSet& begin_survey(bool where_heat_passed);
  const ChunkSet& begin_move();

  // Notes the chunks in which the tick has changed something, or might have.
  void end_tick();
  [[nodiscard]] const ChunkSet& changed() const { return changed_; }

  [[nodiscard]] bool at_rest() const { return next_survey_.empty() && unlevelled_.empty() && !heat_awake_; }
  [[nodiscard]] std::vector<Rectangle> awake_chunks() const;

  // About how many chunks of a chunk row each pass of the next tick will visit.
  struct Counts {
    int heat;
    int survey;
    int move;
  };
  [[nodiscard]] Counts awake_in(int row) const {
    const int survey = next_survey_.count(row);
    return {std::max(survey, warm_[newest_].count(row)), survey, next_move_.count(row)};
  }

 private:
  Rectangle world_;
  ChunkSet next_survey_;
  ChunkSet next_move_;
  ChunkSet within_reach_;
  ChunkSet has_fronts_;
  ChunkSet current_;
  ChunkSet changed_;
  ChunkSet unlevelled_;
  // A cell meets each of its four neighbours once in kPairings ticks, so a report lasts that long.
  std::array<ChunkSet, kPairings> warm_;
  int newest_ = 0;
  bool heat_awake_ = false;
};

}  // namespace talus::tuned
