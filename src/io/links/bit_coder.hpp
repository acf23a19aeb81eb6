// Binary arithmetic coding, and the models that predict its bits. Stored links depend on every number here, and on
// integers alone, so that each machine works out the same odds.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace talus::links {

inline constexpr int kCertain = 1 << 16;  // a chance is out of this

// What is being written would pass a limit, or what is being read does.
struct TooLarge : std::length_error {
  TooLarge() : std::length_error("it holds more than a link may; ask for the .talus file") {}
};

// One class both writes and reads, so that a model is written once: code() takes the bit or ignores it, and returns it.
class BitCoder {
 public:
  [[nodiscard]] static BitCoder writer(std::size_t most_bytes) { return {false, {}, most_bytes}; }
  [[nodiscard]] static BitCoder reader(std::string_view bytes) { return {true, bytes, 0}; }

  [[nodiscard]] bool reading() const { return reading_; }

  bool code(bool bit, int chance_of_one) {
    const std::uint64_t chance = std::clamp(chance_of_one, 1, kCertain - 1);
    const auto middle = static_cast<std::uint32_t>(low_ + ((high_ - low_) * chance >> 16));
    if (reading_) bit = window_ <= middle;
    bit ? high_ = middle : low_ = middle + 1;
    while ((low_ ^ high_) >> 24 == 0) shift();
    return bit;
  }

  // All that was written.
  [[nodiscard]] std::string finish() {
    for (int byte = 0; byte < 4; ++byte) shift();
    return output_;
  }

 private:
  BitCoder(bool reading, std::string_view input, std::size_t most_bytes)
      : reading_(reading), input_(input), most_bytes_(most_bytes) {
    for (int byte = 0; reading && byte < 4; ++byte) shift();
  }

  void shift() {
    if (reading_) {
      if (input_.empty()) throw std::invalid_argument("its cells end too soon");
      window_ = window_ << 8 | static_cast<std::uint8_t>(input_.front());
      input_.remove_prefix(1);
    } else {
      if (output_.size() >= most_bytes_) throw TooLarge();
      output_ += static_cast<char>(low_ >> 24);
    }
    low_ <<= 8;
    high_ = high_ << 8 | 0xff;
  }

  bool reading_;
  std::string_view input_;
  std::size_t most_bytes_;
  std::string output_;
  std::uint32_t low_ = 0;
  std::uint32_t high_ = ~0U;
  std::uint32_t window_ = 0;
};

// How often a bit has been 1. It counts exactly at first, and then forgets over about kMemory bits.
template <int kMemory>
class Frequency {
 public:
  [[nodiscard]] int chance() const { return share_ >> 14; }

  void learn(bool bit) {
    share_ += ((bit ? (1 << 30) - 1 : 0) - share_) / (2 * seen_ + 3) * 2;
    if (seen_ < kMemory) ++seen_;
  }

  bool code(BitCoder& coder, bool bit) {
    bit = coder.code(bit, chance());
    learn(bit);
    return bit;
  }

 private:
  std::int32_t share_ = 1 << 29;
  std::int32_t seen_ = 0;
};

// Predicts a bit from its frequencies in several contexts, by a weighted sum of their log odds, and learns the weights.
class ContextMixer {
 public:
  static constexpr int kContexts = 5;
  static constexpr int kStages = 64;
  using Contexts = std::array<std::uint32_t, kContexts>;

  ContextMixer();

  // Each stage has weights of its own. `node` tells the bits of one stage apart.
  bool code(BitCoder& coder, bool bit, int stage, std::uint32_t node, const Contexts& contexts);

 private:
  std::vector<Frequency<255>> frequencies_;  // by a context's hash
  std::array<std::array<int, kContexts>, kStages> weights_{};
};

}  // namespace talus::links
