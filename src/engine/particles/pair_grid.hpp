#pragma once

#include <cstdint>
#include <vector>

#include "engine/particles/crowds.hpp"
#include "engine/particles/particle_kernels.hpp"
#include "engine/particles/particles.hpp"
#include "engine/particles/sample.hpp"
#include "engine/rule/dice.hpp"
#include "engine/work_sharer.hpp"

namespace talus::physics {

// Where the particles were when a substep began. In a tick's first, the lists are empty and `previous` serves.
struct Starts {
  std::vector<float> x;
  std::vector<float> y;
};

// A uniform grid that finds the particles whose paths meet. Each is filed by the middle of its path. The bins suit a
// typical particle; one that is larger or faster looks farther for itself.
class PairGrid {
 public:
  // Chooses the bins, for substeps of this length.
  void lay_out(const Sample& sample, std::size_t count, float seconds);

  [[nodiscard]] Paths paths_of(const Particles& particles, const Starts& starts) const;

  // Works out the bins of one batch. Threads may do different batches at once.
  void file(const Paths& paths, std::size_t begin, std::size_t end);

  // Puts the particles in the order of their bins; those of one bin keep their order.
  void sort(Particles& particles, Starts& starts, const WorkSharer& sharer);

  // After sort(): the most particles that a row of bins holds.
  [[nodiscard]] std::uint32_t longest_row() const;

  // After sort(): finds where the particles are more than fit, in a world of this size. `lot` decides who meets whom
  // there.
  void find_crowds(const Paths& paths, Vector2 size, std::uint32_t lot, const WorkSharer& sharer);
  [[nodiscard]] bool crowded() const { return crowds_.any(); }

  // After find_crowds(): replaces `pairs`. Over ranges that cover the particles, each pair that meets is listed once,
  // but in a crowd.
  void find_pairs(const Paths& paths, const ParticleKernels& kernels, std::uint32_t begin, std::uint32_t end,
                  PairList& pairs) const;

  // After find_crowds(): calls visit(first, second, crowding) for each particle of a range that is in a crowd, with a
  // later one from its runs, drawn by lot.
  template <typename Visit>
  void for_each_crowded(std::uint32_t begin, std::uint32_t end, const Visit& visit) const {
    if (!crowds_.any()) return;
    for (std::uint32_t first = begin; first < end;) {
      const std::uint32_t bin = sorted_keys_[first] & ~Bins::kLarge;
      const std::uint32_t stop = std::min(end, starts_[bin + 1]);
      const float crowding = crowds_.crowding(bin);
      const std::uint32_t beside_end = starts_[bin + 2];
      const Bins::Run below{starts_[bin + stride_ - 1], starts_[bin + stride_ + 2]};
      for (; crowding > 0 && first < stop; ++first) {
        const std::uint32_t second = drawn_from({first + 1, beside_end + (below.end - below.begin)}, first);
        const std::uint32_t partner = second < beside_end ? second : second - beside_end + below.begin;
        if (second < beside_end || partner < below.end) visit(first, partner, crowding);
      }
      first = stop;
    }
  }

 private:
  struct Batch {
    std::uint32_t least = 0;  // of its keys
    std::uint32_t most = 0;
    float large_mass = 0;
  };

  // For an empty run, its end.
  [[nodiscard]] std::uint32_t drawn_from(Bins::Run run, std::uint32_t asker) const {
    return run.begin + upper_product(mix(lot_ + asker), run.end - run.begin);
  }
  [[nodiscard]] Bins bins() const { return {sorted_keys_.data(), starts_.data(), stride_}; }

  [[nodiscard]] int column_of(float x) const;
  [[nodiscard]] int row_of(float y) const;
  // Fills in the starts of these bins and the order of their particles, and returns where those lie.
  Bins::Run order_bins(std::uint32_t first_bin, std::uint32_t end_bin);
  void find_far_pairs(const Paths& paths, std::uint32_t large, PairList& pairs) const;

  BinLayout layout_;
  float per_side_ = 0;
  float margin_ = 0;
  std::uint32_t stride_ = 0;

  Crowds crowds_;
  std::uint32_t lot_ = 0;
  std::uint32_t turns_ = 1;  // a large particle looks afar in one of so many substeps

  std::vector<std::uint32_t> keys_;
  std::vector<Batch> batches_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> order_;
  std::vector<std::uint32_t> sorted_keys_;
  Particles sorted_;
  Starts sorted_starts_;
};

}  // namespace talus::physics
