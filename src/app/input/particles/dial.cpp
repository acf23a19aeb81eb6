#include "app/input/particles/dial.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "audio/notes.hpp"

namespace talus {
namespace {

constexpr double kMostEvenStops = 72;

// Whether a long range stops at this many steps from zero.
bool is_round(std::int64_t steps) {
  if (steps <= 200) return steps <= 20 || steps % (steps <= 50 ? 5 : 10) == 0;
  while (steps % 10 == 0) steps /= 10;
  return steps == 1 || steps == 2 || steps == 5;
}

// The double that the same figure would be read as from a file.
double to_millionths(double value) { return std::round(value * 1e6) / 1e6; }

}  // namespace

Dial::Dial(const ParticleOption::Range& range) {
  if (!range.zero.empty() && range.least > 0) stops_.push_back(0);
  const bool even = (range.most - range.least) / range.step <= kMostEvenStops;
  const auto first = static_cast<std::int64_t>(std::ceil(to_millionths(range.least / range.step)));
  const auto last = static_cast<std::int64_t>(std::floor(to_millionths(range.most / range.step)));
  for (std::int64_t steps = first; steps <= last; steps += steps >= 200 ? 100 : 1) {
    if (range.power_of_two ? (steps & (steps - 1)) == 0 : even || is_round(std::abs(steps))) {
      stops_.push_back(to_millionths(static_cast<double>(steps) * range.step));
    }
  }
}

float Dial::share_of(double value) const {
  const auto nearest = std::min_element(stops_.begin(), stops_.end(), [value](double one, double other) {
    return std::abs(one - value) < std::abs(other - value);
  });
  return static_cast<float>(nearest - stops_.begin()) / static_cast<float>(std::max<std::size_t>(1, stops_.size() - 1));
}

double Dial::value_at(float share) const {
  return stops_[std::lround(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(stops_.size() - 1))];
}

std::string reading_of(const ParticleOption::Range& range, double value) {
  if (value == 0 && !range.zero.empty()) return std::string(range.zero);
  const std::int64_t hundredths = std::llround(std::abs(value) * 100);
  std::string text = std::string(value < 0 ? "-" : "").append(std::to_string(hundredths / 100));
  if (range.step < 1 || hundredths % 100 != 0) {
    text += {'.', static_cast<char>('0' + hundredths / 10 % 10)};
    if (range.step < 0.1 || hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
  }
  const bool is_word = !range.unit.empty() && range.unit.front() >= 'a' && range.unit.front() <= 'z';
  return text.append(is_word ? " " : "").append(range.unit);
}

std::string reading_of(const ParticleOption& option, double value) {
  if (option.kind == ParticleOption::Kind::kFlag) return value != 0 ? "on" : "off";
  if (option.kind == ParticleOption::Kind::kChoice) return std::string(option.choices.at(std::lround(value)));
  return reading_of(option.range, value);
}

std::string choice_label(std::string_view choice) {
  std::string label(choice);
  std::replace(label.begin(), label.end(), '-', ' ');
  label.front() += 'A' - 'a';
  return label;
}

double stepped(const ParticleOption& option, double value, int steps) {
  const ParticleOption::Range& range = option.range;
  if (option.kind == ParticleOption::Kind::kFlag || option.kind == ParticleOption::Kind::kChoice) {
    return std::fmod(value + steps + range.most + 1, range.most + 1);
  }
  return std::clamp(to_millionths(value + steps * range.step), range.least, range.most);
}

std::string note_name(int note, const ParticleSettings& settings) {
  return key_name(key_of(note, settings.scale, settings.root));
}

}  // namespace talus
