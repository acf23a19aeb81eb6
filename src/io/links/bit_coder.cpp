#include "io/links/bit_coder.hpp"

namespace talus::links {
namespace {

constexpr int kHashBits = 18;
constexpr int kMostOdds = 2815;  // log odds are in 256ths
constexpr int kUnitWeight = 1 << 16;
constexpr int kLearningShift = 14;

// The logistic function and its inverse.
struct Logistic {
  std::array<int, 2 * kMostOdds + 1> chances{};
  std::array<int, kCertain / 16> odds{};

  Logistic() {
    constexpr std::uint64_t kOne = std::uint64_t{1} << 32;
    constexpr std::uint64_t kStep = 4'278'222'805;  // e to the power of -1/256
    std::uint64_t power = kOne;
    for (int at = 0; at <= kMostOdds; ++at, power = power * kStep >> 32) {
      chances[kMostOdds + at] = static_cast<int>(kCertain * kOne / (kOne + power));
      chances[kMostOdds - at] = kCertain - chances[kMostOdds + at];
    }
    for (int step = 0; step < kCertain / 16; ++step) {
      odds[step] = static_cast<int>(std::lower_bound(chances.begin(), chances.end(), 16 * step + 8) - chances.begin()) -
                   kMostOdds;
    }
  }
};

}  // namespace

ContextMixer::ContextMixer() : frequencies_(std::size_t{1} << kHashBits) {
  for (auto& weights : weights_) weights.fill(kUnitWeight * 3 / 10);
}

bool ContextMixer::code(BitCoder& coder, bool bit, int stage, std::uint32_t node, const Contexts& contexts) {
  static const Logistic logistic;
  std::array<Frequency<255>*, kContexts> found{};
  std::array<int, kContexts> odds{};
  std::array<int, kContexts>& weights = weights_.at(stage);
  std::int64_t sum = 0;
  for (std::uint32_t index = 0; index < kContexts; ++index) {
    const std::uint32_t hash = contexts[index] * 0x2c1b3c6dU + ((node * kStages + stage) * kContexts + index);
    found[index] = &frequencies_[(hash ^ hash >> 15) * 0x9e3779b1U >> (32 - kHashBits)];
    odds[index] = logistic.odds[found[index]->chance() / 16];
    sum += std::int64_t{weights[index]} * odds[index];
  }
  const int chance = logistic.chances[kMostOdds + std::clamp<std::int64_t>(sum >> 16, -kMostOdds, kMostOdds)];
  bit = coder.code(bit, chance);
  const int error = (bit ? kCertain : 0) - chance;
  for (int index = 0; index < kContexts; ++index) {
    const int change = (error * odds[index] + (1 << (kLearningShift - 1))) >> kLearningShift;
    weights[index] = std::clamp(weights[index] + change, -16 * kUnitWeight, 16 * kUnitWeight);
    found[index]->learn(bit);
  }
  return bit;
}

}  // namespace talus::links
