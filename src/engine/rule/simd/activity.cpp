#include "engine/rule/simd/activity.hpp"

#include <algorithm>

namespace talus::tuned {

Activity::Activity(const Rectangle& world)
    : world_(world),
      next_survey_(world),
      next_move_(world),
      within_reach_(world),
      has_fronts_(world),
      current_(world),
      changed_(world),
      unlevelled_(world),
      warm_{ChunkSet(world), ChunkSet(world), ChunkSet(world), ChunkSet(world)} {}

const ChunkSet& Activity::begin_levelling() {
  current_.swap(unlevelled_);
  unlevelled_.clear();
  return current_;
}

const ChunkSet& Activity::begin_heat() {
  warm_[newest_].add_all(next_survey_);
  current_.clear();
  for (const ChunkSet& reports : warm_) current_.add_all(reports);
  newest_ = (newest_ + 1) % kPairings;
  warm_[newest_].clear();
  heat_awake_ = true;
  return current_;
}

void Activity::end_tick() {
  changed_.clear();
  changed_.add_all(next_survey_);
  if (!heat_awake_) return;
  changed_.add_all(warm_[newest_]);
  heat_awake_ = !std::all_of(warm_.begin(), warm_.end(), [](const ChunkSet& reports) { return reports.empty(); });
}

const ChunkSet& Activity::begin_survey(bool where_heat_passed) {
  current_.swap(next_survey_);
  if (where_heat_passed) current_.add_all(warm_[newest_]);
  current_.add_common(within_reach_, has_fronts_);
  next_survey_.clear();
  within_reach_.clear();
  return current_;
}

const ChunkSet& Activity::begin_move() {
  current_.swap(next_move_);
  next_move_.clear();
  return current_;
}

std::vector<Rectangle> Activity::awake_chunks() const {
  ChunkSet awake(world_);
  awake.add_all(next_survey_);
  awake.add_all(next_move_);
  awake.add_all(unlevelled_);
  for (const ChunkSet& reports : warm_) awake.add_all(reports);
  awake.add_common(within_reach_, has_fronts_);
  return awake.chunks();
}

}  // namespace talus::tuned
