// The kernels of particle_kernels.hpp, for each instruction set.

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include <array>

#include "engine/particles/particle_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/particles/vector_kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace talus::physics::HWY_NAMESPACE {
namespace {

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128

namespace hn = hwy::HWY_NAMESPACE;

// A run seldom holds more than eight particles.
using RunTag = hn::CappedTag<float, 8>;
using IndexTag = hn::RebindToSigned<RunTag>;
constexpr std::uint32_t kRunLanes = hn::MaxLanes(RunTag());

// One particle, against a vector of others at a time.
class Seeker {
 public:
  HWY_INLINE Seeker(const Paths& paths, std::uint32_t index)
      : start_x_(hn::Set(RunTag(), paths.start_x[index])),
        start_y_(hn::Set(RunTag(), paths.start_y[index])),
        x_(hn::Set(RunTag(), paths.x[index])),
        y_(hn::Set(RunTag(), paths.y[index])),
        reach_(hn::Set(RunTag(), paths.radius[index] + paths.margin)) {}

  // Writes the indices of those that it meets, and returns where they end. It writes a vector's length beyond.
  HWY_INLINE std::uint32_t* list(const Paths& paths, Bins::Run run, std::uint32_t* found) const {
    const RunTag tag;
    const IndexTag index_tag;
    std::uint32_t at = run.begin;
    do {
      const auto apart_x = hn::LoadU(tag, paths.start_x + at) - start_x_;
      const auto apart_y = hn::LoadU(tag, paths.start_y + at) - start_y_;
      const auto back_x = apart_x - (hn::LoadU(tag, paths.x + at) - x_);
      const auto back_y = apart_y - (hn::LoadU(tag, paths.y + at) - y_);
      const auto share =
          (apart_x * back_x + apart_y * back_y) / (back_x * back_x + back_y * back_y + hn::Set(tag, Paths::kTiny));
      const auto time = hn::Min(hn::Max(share, hn::Zero(tag)), hn::Set(tag, 1));
      const auto least_x = apart_x - back_x * time;
      const auto least_y = apart_y - back_y * time;
      const auto reach = hn::LoadU(tag, paths.radius + at) + reach_;
      const auto indices = hn::Iota(index_tag, 0) + hn::Set(index_tag, static_cast<std::int32_t>(at));
      const auto met = hn::And(hn::RebindMask(index_tag, least_x * least_x + least_y * least_y < reach * reach),
                               indices < hn::Set(index_tag, static_cast<std::int32_t>(run.end)));
      hn::StoreU(hn::Compress(indices, met), index_tag, reinterpret_cast<std::int32_t*>(found));
      found += hn::CountTrue(index_tag, met);
      at += kRunLanes;
    } while (at < run.end);
    return found;
  }

 private:
  hn::Vec<RunTag> start_x_;
  hn::Vec<RunTag> start_y_;
  hn::Vec<RunTag> x_;
  hn::Vec<RunTag> y_;
  hn::Vec<RunTag> reach_;
};

void find_pairs(const Paths& shared_paths, const Bins& shared_bins, std::uint32_t begin, std::uint32_t end,
                PairList& pairs) {
  const Paths paths = shared_paths;  // copies, which the stores cannot alias
  const Bins bins = shared_bins;
  const hn::RebindToUnsigned<RunTag> tag;
  constexpr std::uint32_t kStretch = 32;

  // The last few runs end too near the end of the lists for a vector to be loaded.
  std::uint32_t safe_end = end;
  while (safe_end > begin && bins.below(safe_end - 1).end + kRunLanes > paths.count) --safe_end;

  for (std::uint32_t first = begin; first < safe_end;) {
    pairs.make_room(kStretch * Bins::kMostPairsEach + 2 * (Bins::kLongestRun + kRunLanes));
    std::uint32_t* firsts = pairs.firsts.data();
    std::uint32_t* seconds = pairs.seconds.data();
    std::size_t count = pairs.count;
    for (const std::uint32_t stop = std::min(safe_end, first + kStretch); first < stop; ++first) {
      const Seeker seeker(paths, first);
      const Bins::Run below = bins.below(first);
      const std::uint32_t* found = seeker.list(paths, below, seeker.list(paths, bins.beside(first), seconds + count));
      const std::size_t next = std::min<std::size_t>(found - seconds, count + Bins::kMostPairsEach);
      do {
        hn::StoreU(hn::Set(tag, first), tag, firsts + count);
        count += kRunLanes;
      } while (count < next);
      count = next;
    }
    pairs.count = count;
  }
  if (safe_end < end) plain_kernels().find_pairs(paths, bins, safe_end, end, pairs);
}

void attract(const Attraction& attraction) {
  const hn::ScalableTag<float> tag;
  constexpr std::size_t kLanes = hn::MaxLanes(tag);
  const auto softening = hn::Set(tag, square(attraction.softening));
  for (std::size_t at = 0; at < attraction.count; at += kLanes) {
    const std::size_t count = std::min(kLanes, attraction.count - at);
    std::array<float, kLanes> across{};
    std::array<float, kLanes> down{};
    const bool whole = count == kLanes;
    if (!whole) {
      std::copy_n(attraction.x + at, count, across.begin());
      std::copy_n(attraction.y + at, count, down.begin());
    }
    const auto x = hn::LoadU(tag, whole ? attraction.x + at : across.data());
    const auto y = hn::LoadU(tag, whole ? attraction.y + at : down.data());
    auto sum_x = hn::Zero(tag);
    auto sum_y = hn::Zero(tag);
    for (std::size_t other = 0; other < attraction.attractor_count; ++other) {
      const Attractor& attractor = attraction.attractors[other];
      const auto towards_x = hn::Set(tag, attractor.x) - x;
      const auto towards_y = hn::Set(tag, attractor.y) - y;
      const auto softened = towards_x * towards_x + towards_y * towards_y + softening;
      const auto pull = hn::Set(tag, attractor.strength) / (softened * hn::Sqrt(softened));
      sum_x = sum_x + towards_x * pull;
      sum_y = sum_y + towards_y * pull;
    }
    hn::StoreU(sum_x, tag, across.data());
    hn::StoreU(sum_y, tag, down.data());
    for (std::size_t lane = 0; lane < count; ++lane) {
      attraction.velocity_x[at + lane] += across[lane];
      attraction.velocity_y[at + lane] += down[lane];
    }
  }
}

ParticleKernels compiled_kernels() { return {find_pairs, attract}; }

#else

ParticleKernels compiled_kernels() { return plain_kernels(); }

#endif

}  // namespace
}  // namespace talus::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace talus::physics {

HWY_EXPORT(compiled_kernels);

// A target of the grid's that is not compiled here gets the best that is.
ParticleKernels particle_kernels_for(const StepOptions& options) {
  if (options.backend == Backend::kReference) return plain_kernels();
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
  return HWY_STATIC_DISPATCH(compiled_kernels)();
#else
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  const auto named = std::find_if(targets.begin(), targets.end(), [&](std::int64_t target) {
    return options.vector_target == hwy::TargetName(target);
  });
  hwy::ChosenTarget chosen;
  chosen.Update(named != targets.end() ? *named : targets.front());
  return HWY_DISPATCH_TABLE(compiled_kernels)[chosen.GetIndex()]();
#endif
}

}  // namespace talus::physics

#endif
