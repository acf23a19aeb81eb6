#include "engine/tuned/activity.hpp"

namespace talus::tuned {

Activity::Activity(const Rectangle& world)
    : world_(world),
      next_survey_(world),
      next_move_(world),
      within_reach_(world),
      has_fronts_(world),
      current_(world) {}

const ChunkSet& Activity::begin_survey() {
  current_.swap(next_survey_);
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
  awake.add_common(within_reach_, has_fronts_);
  return awake.chunks();
}

}  // namespace talus::tuned
