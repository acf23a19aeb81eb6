#include "engine/particles/pair_grid.hpp"

#include <numbers>
#include <utility>

namespace talus::physics {
namespace {

// A particle is large if it reaches more than half a bin from the middle of its path; less a little, for rounding.
constexpr float kSmallReach = 0.49F;

int bin_along(float at, float origin, float per_side, int count) {
  return static_cast<int>(std::min(std::max((at - origin) * per_side, 0.0F), static_cast<float>(count - 1)));
}

float reach_of(const Paths& paths, std::size_t index) {
  return paths.radius[index] + (length(paths.end(index) - paths.start(index)) + paths.margin) / 2;
}

// Calls visit(list, its twin) for each list that has an element for each particle.
template <typename Visit>
void for_each_list(Particles& all, Starts& starts, Particles& twins, Starts& twin_starts, const Visit& visit) {
  for (const auto list : {&Particles::x, &Particles::y, &Particles::velocity_x, &Particles::velocity_y,
                          &Particles::radius, &Particles::previous_x, &Particles::previous_y}) {
    visit(all.*list, twins.*list);
  }
  visit(all.traits, twins.traits);
  if (starts.x.empty()) return;
  visit(starts.x, twin_starts.x);
  visit(starts.y, twin_starts.y);
}

}  // namespace

void PairGrid::lay_out(const Sample& sample, std::size_t count, float seconds) {
  margin_ = 0.9F * sample.mean_radius;
  const float radius = std::min(sample.most_radius, 1.5F * sample.mean_radius);
  const float travel = std::min(sample.most_speed, 2.2F * sample.speed) * seconds;
  const Vector2 size = sample.most - sample.least;
  const float most_bins = 4 * static_cast<float>(count);
  const float side = std::max({(radius + (travel + margin_) / 2) / kSmallReach * 1.05F,
                               std::sqrt(size.x * size.y / most_bins), (size.x + size.y) / most_bins});
  per_side_ = 1 / side;
  const int columns = static_cast<int>(size.x * per_side_) + 1;
  const int rows = static_cast<int>(size.y * per_side_) + 1;
  layout_ = {sample.least, side, columns, rows, radius};
  stride_ = columns + 2;

  starts_.resize(static_cast<std::size_t>(rows + 1) * stride_ + 1);
  keys_.resize(count);
  sorted_keys_.resize(count);
  order_.resize(count);
  batches_.resize(batch_count(count));
}

Paths PairGrid::paths_of(const Particles& particles, const Starts& starts) const {
  const bool first = starts.x.empty();
  return {(first ? particles.previous_x : starts.x).data(),
          (first ? particles.previous_y : starts.y).data(),
          particles.x.data(),
          particles.y.data(),
          particles.radius.data(),
          static_cast<std::uint32_t>(particles.size()),
          margin_};
}

int PairGrid::column_of(float x) const { return bin_along(x, layout_.origin.x, per_side_, layout_.columns); }
int PairGrid::row_of(float y) const { return bin_along(y, layout_.origin.y, per_side_, layout_.rows); }

void PairGrid::file(const Paths& paths, std::size_t begin, std::size_t end) {
  std::uint32_t* __restrict keys = keys_.data();
  const int columns = layout_.columns;
  const int rows = layout_.rows;
  const float longest = 2 * kSmallReach * layout_.side - margin_;
  for (std::size_t index = begin; index < end; ++index) {
    const Vector2 middle = paths.middle(index);
    const float allowed = longest - 2 * paths.radius[index];
    const bool large = square(paths.end(index) - paths.start(index)) > allowed * std::abs(allowed);
    keys[index] = (bin_along(middle.y, layout_.origin.y, per_side_, rows) * (columns + 2) +
                   bin_along(middle.x, layout_.origin.x, per_side_, columns) + 1) |
                  (large ? Bins::kLarge : 0);
  }
  std::int32_t least = ~Bins::kLarge;
  std::int32_t most = 0;
  std::uint32_t all = 0;
  for (std::size_t index = begin; index < end; ++index) {
    all |= keys[index];
    least = std::min<std::int32_t>(least, keys[index] & ~Bins::kLarge);
    most = std::max<std::int32_t>(most, keys[index] & ~Bins::kLarge);
  }
  float large_mass = 0;
  for (std::size_t index = begin; (all & Bins::kLarge) != 0 && index < end; ++index) {
    if ((keys[index] & Bins::kLarge) != 0) large_mass += square(paths.radius[index]);
  }
  batches_[begin / kBatch] = {static_cast<std::uint32_t>(least), static_cast<std::uint32_t>(most), large_mass};
}

// A counting sort. The particles are nearly in order already, so few batches have any for these bins.
Bins::Run PairGrid::order_bins(std::uint32_t first_bin, std::uint32_t end_bin) {
  std::uint32_t* starts = starts_.data();
  std::uint32_t* order = order_.data();
  const std::uint32_t* keys = keys_.data();
  // Visits their particles from the last to the first, and returns how many belong to earlier bins.
  const auto for_each_member = [&](const auto& visit) {
    std::uint32_t earlier = 0;
    for (std::size_t batch = batches_.size(); batch-- > 0;) {
      const auto begin = static_cast<std::uint32_t>(batch * kBatch);
      const auto end = static_cast<std::uint32_t>(std::min(keys_.size(), begin + kBatch));
      if (batches_[batch].most < first_bin) earlier += end - begin;
      if (batches_[batch].most < first_bin || batches_[batch].least >= end_bin) continue;
      for (std::uint32_t index = end; index-- > begin;) {
        const std::uint32_t bin = keys[index] & ~Bins::kLarge;
        if (bin - first_bin < end_bin - first_bin) {
          visit(index, bin);
        } else {
          earlier += bin < first_bin ? 1 : 0;
        }
      }
    }
    return earlier;
  };

  std::fill(starts + first_bin, starts + end_bin, 0);
  const std::uint32_t begin = for_each_member([&](std::uint32_t /*index*/, std::uint32_t bin) { ++starts[bin]; });
  std::uint32_t end = begin;
  for (std::size_t bin = first_bin; bin < end_bin; ++bin) starts[bin] = end += starts[bin];
  for_each_member([&](std::uint32_t index, std::uint32_t bin) { order[--starts[bin]] = index; });
  return {begin, end};
}

void PairGrid::sort(Particles& particles, Starts& starts, const WorkSharer& sharer) {
  const std::size_t count = particles.size();
  for_each_list(particles, starts, sorted_, sorted_starts_,
                [count](auto& /*list*/, auto& twin) { twin.resize(count); });

  const std::size_t cost = 6 * count;
  const std::size_t jobs = std::min(sharer.jobs_for(cost), count);
  std::vector<std::uint32_t> bounds{0};
  for (std::size_t job = 1; job < jobs; ++job) bounds.push_back(keys_[count * job / jobs] & ~Bins::kLarge);
  bounds.push_back(static_cast<std::uint32_t>(starts_.size()));
  std::sort(bounds.begin(), bounds.end());

  sharer.share(jobs, cost, [&](std::size_t job) {
    const Bins::Run run = order_bins(bounds[job], bounds[job + 1]);
    for (std::size_t begin = run.begin; begin < run.end; begin += kBatch) {
      const auto gather = [order = order_.data(), begin, end = std::min<std::size_t>(run.end, begin + kBatch)](
                              const auto& list, auto& twin) {
        const auto* __restrict from = list.data();
        auto* __restrict to = twin.data();
        for (std::size_t index = begin; index < end; ++index) to[index] = from[order[index]];
      };
      gather(keys_, sorted_keys_);
      for_each_list(particles, starts, sorted_, sorted_starts_, gather);
    }
  });
  for_each_list(particles, starts, sorted_, sorted_starts_, [](auto& list, auto& twin) { list.swap(twin); });
}

std::uint32_t PairGrid::longest_row() const {
  std::uint32_t longest = 0;
  for (std::size_t row = 0; row < static_cast<std::size_t>(layout_.rows); ++row) {
    longest = std::max(longest, starts_[(row + 1) * stride_] - starts_[row * stride_]);
  }
  return longest;
}

// Large discs that would cover the world twice over are a crowd too, wherever their middles lie.
void PairGrid::find_crowds(const Paths& paths, Vector2 size, std::uint32_t lot, const WorkSharer& sharer) {
  crowds_.find(layout_, bins(), paths, sharer);
  lot_ = lot;
  float large_mass = 0;
  for (const Batch& batch : batches_) large_mass += batch.large_mass;
  const float room = std::max(size.x, 2 * kMostParticleRadius) * std::max(size.y, 2 * kMostParticleRadius);
  turns_ = std::max(static_cast<int>(std::numbers::pi_v<float> * large_mass / room), 1);
}

void PairGrid::find_pairs(const Paths& paths, const ParticleKernels& kernels, std::uint32_t begin, std::uint32_t end,
                          PairList& pairs) const {
  pairs.count = 0;
  std::uint32_t done = begin;
  for (std::uint32_t index = begin; crowds_.any() && index < end;) {
    const std::uint32_t bin = sorted_keys_[index] & ~Bins::kLarge;
    const std::uint32_t stop = std::min(end, starts_[bin + 1]);
    if (crowds_.crowding(bin) > 0) {
      if (done < index) kernels.find_pairs(paths, bins(), done, index, pairs);
      done = stop;
    }
    index = stop;
  }
  kernels.find_pairs(paths, bins(), done, end, pairs);
  for (std::uint32_t index = begin; index < end; ++index) {
    if ((sorted_keys_[index] & Bins::kLarge) != 0 && drawn_from({0, turns_}, ~index) == 0)
      find_far_pairs(paths, index, pairs);
  }
}

// Of two that meet from bins that are not neighbours, the one that reaches farther is large, and lists the pair. Of
// a crowded bin it tries only one particle.
void PairGrid::find_far_pairs(const Paths& paths, std::uint32_t large, PairList& pairs) const {
  const Vector2 middle = paths.middle(large);
  const float reach = reach_of(paths, large);
  const float span = reach / kSmallReach;
  const std::size_t most = pairs.count + Bins::kLongestRun;
  const auto try_run = [&](Bins::Run run) {
    for (std::uint32_t other = run.begin; other < run.end && pairs.count < most; ++other) {
      if (!paths.meet(std::min(large, other), std::max(large, other))) continue;
      if (std::pair(reach_of(paths, other), other) < std::pair(reach, large)) {
        pairs.add(std::min(large, other), std::max(large, other));
      }
    }
  };
  const auto search = [&](int row, int left, int right) {
    const std::uint32_t first_bin = row * stride_ + 1 + left;
    const std::uint32_t end_bin = row * stride_ + 2 + right;
    if (!crowds_.any()) return try_run({starts_[first_bin], starts_[end_bin]});
    for (std::uint32_t bin = first_bin; bin < end_bin; ++bin) {
      const Bins::Run run{starts_[bin], starts_[bin + 1]};
      if (run.begin == run.end) continue;
      const std::uint32_t other = drawn_from(run, mix(large) + bin);
      try_run(crowds_.crowding(bin) > 0 ? Bins::Run{other, other + 1} : run);
    }
  };
  const int own_column = column_of(middle.x);
  const int own_row = row_of(middle.y);
  const int left = column_of(middle.x - span);
  const int right = column_of(middle.x + span);
  for (int row = row_of(middle.y - span), last = row_of(middle.y + span); row <= last; ++row) {
    if (std::abs(row - own_row) > 1) {
      search(row, left, right);
      continue;
    }
    if (left < own_column - 1) search(row, left, own_column - 2);
    if (right > own_column + 1) search(row, own_column + 2, right);
  }
}

}  // namespace talus::physics
