// It works on narrow strips, which stay in the nearest cache. Each loop over a row has no branch and keeps its channels
// apart, so that the compiler can use whole vectors.
#include "render/cpu/light/shading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

#include "render/cpu/light/light_math.hpp"
#include "render/cpu/light/shading_numbers.hpp"

namespace talus {
namespace {

constexpr int kStripWidth = 128;
constexpr int kBandHeight = 4;  // each row lies in another page of memory

using Channel = std::array<float, kStripWidth>;

[[gnu::always_inline]] inline float byte_in(std::uint32_t word, int index) {
  return static_cast<float>(static_cast<std::int32_t>(word >> 8 * index & 255)) * (1.0F / 255);
}
[[gnu::always_inline]] inline float lesser(float a, float b) { return a < b ? a : b; }
[[gnu::always_inline]] inline float greater(float a, float b) { return a > b ? a : b; }

enum CoverByte : std::uint8_t { kOpacityByte, kFirmByte, kWetByte };

[[gnu::always_inline]] inline float filled(std::uint32_t cover) {
  return lesser(1, byte_in(cover, kFirmByte) + byte_in(cover, kWetByte));
}

// Reads a coarse picture along the rows of a strip.
class Enlarger {
 public:
  // A value of the picture is 2^levels texels along, and `levels` may be negative.
  Enlarger(int levels, int left, int count) : scale_(std::ldexp(1.0F, -levels)), count_(count) {
    for (int i = 0; i < count; ++i) taps_[i] = tap_at(left + i, scale_);
  }

  // Returns false if the row is all zeros.
  template <typename Value>
  bool go_to_row(const Plane<Value>& coarse, int y) {
    const Tap tap = tap_at(y, scale_);
    share_ = tap.share;
    if (tap.index != row_) {
      if (tap.index != row_ + 1) move_down(coarse, tap.index);
      move_down(coarse, tap.index + 1);
      row_ = tap.index;
    }
    return any_[0] || any_[1];
  }

  [[nodiscard, gnu::always_inline]] float at(int channel, int i) const {
    return upper_[channel][i] + (lower_[channel][i] - upper_[channel][i]) * share_;
  }

 private:
  template <typename Value>
  void move_down(const Plane<Value>& coarse, int row) {
    const Rectangle& area = coarse.area();
    const Value* values = coarse.at(area.left, std::clamp(row, area.top, area.bottom - 1));
    const auto value = [&](int x) { return light_in(values[std::clamp(x, area.left, area.right - 1) - area.left]); };
    upper_ = lower_;
    Light total{};
    for (int i = 0; i < count_;) {
      const int index = taps_[i].index;
      const Light left = value(index);
      const Light right = value(index + 1);
      total += left + right;
      for (; i < count_ && taps_[i].index == index; ++i) {
        const Light light = mixed(left, right, taps_[i].share);
        for (int channel = 0; channel < 4; ++channel) lower_[channel][i] = light[channel];
      }
    }
    any_ = {any_[1], total[0] + total[1] + total[2] + total[3] > 0};
  }

  float scale_;
  int count_;
  std::array<Tap, kStripWidth> taps_{};
  int row_ = -3;  // the upper of the two that are held
  float share_ = 0;
  std::array<bool, 2> any_{};
  std::array<Channel, 4> upper_{};
  std::array<Channel, 4> lower_{};
};

class StripShader {
 public:
  StripShader(const LightStage& stage, int left, int count)
      : stage_(stage),
        left_(left),
        count_(count),
        on_matter_(stage.light.level() - stage.level, left, count),
        behind_(stage.light.level() - stage.level, left, count),
        mist_(kMistLevel, left, count) {}

  void shade(int y, const Plane<Light>& mist, Plane<Pixel>& texels) {
    Pixel* lit = texels.at(left_, y);
    on_matter_.go_to_row(stage_.light.on_matter(), y);
    behind_.go_to_row(stage_.light.behind(), y);
    if (stage_.clear == Clearness::kAllAir) {
      draw_haze();
    } else {
      draw_backdrop(stage_.backdrop.at(left_, y));
    }
    if (take_covers(y)) draw_matter(stage_.swatches.at(left_, y));
    if (!mist.area().empty() && mist_.go_to_row(mist, y)) draw_mist();
    for (int i = 0, count = count_; i < count; ++i) {
      const auto byte = [&](int channel) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing is negative, and lround() has no vector form
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(lesser(row_[channel][i] * 255 + 0.5F, 255)));
      };
      const std::uint32_t word = byte(0) | byte(1) << 8 | byte(2) << 16;
      std::memcpy(static_cast<void*>(lit + i), &word, sizeof word);
    }
    for (int i = 0; stage_.clear != Clearness::kNone && i < count_; ++i) {
      lit[i].alpha = static_cast<std::uint8_t>(255.5F - 255 * passed_[i]);
    }
  }

 private:
  // Returns whether the row has any matter.
  bool take_covers(int y) {
    const Plane<Cover>& covers = stage_.covers;
    const Rectangle& held = covers.area();
    const auto row = [&](int down) { return covers.at(left_, std::clamp(y + down, held.top, held.bottom - 1)); };
    const Cover* own = row(0);
    std::uint32_t any = 0;
    for (int i = 0, count = count_; i < count; ++i) any |= covers_[i + 1] = word_of(own[i]);
    covers_[0] = word_of(own[left_ > held.left ? -1 : 0]);
    covers_[count_ + 1] = word_of(own[left_ + count_ < held.right ? count_ : count_ - 1]);
    above_ = row(-1);
    higher_ = row(-2);
    below_ = row(1);
    return any != 0;
  }

  void draw_haze() {
    passed_.fill(1);
    for (int channel = 0; channel < 3; ++channel) {
      for (int i = 0, count = count_; i < count; ++i) row_[channel][i] = behind_.at(channel, i);
    }
  }

  void draw_backdrop(const Pixel* colors) {
    const float drawn = stage_.clear == Clearness::kNone ? 1 : 0;
    for (int i = 0, count = count_; i < count; ++i) {
      passed_[i] = behind_.at(3, i);
      const float shown = passed_[i] * drawn;
      const float wall = 1 + (2 * byte_in(word_of(colors[i]), 3) - 1) * on_matter_.at(3, i);
      for (int channel = 0; channel < 3; ++channel) {
        row_[channel][i] = byte_in(word_of(colors[i]), channel) * shown + behind_.at(channel, i) * wall;
      }
    }
  }

  // Returns false, and does nothing, if the whole row lies within one solid or liquid.
  bool find_edges() {
    std::uint32_t unlike = 0;
    const std::uint32_t first = covers_[0];
    for (int i = 0; i < count_; ++i) {
      unlike |= (covers_[i + 2] ^ first) | (word_of(above_[i]) ^ first) | (word_of(higher_[i]) ^ first) |
                (word_of(below_[i]) ^ first);
    }
    const std::uint32_t kind = first >> 8 & 0xffff;
    if (((unlike | (covers_[1] ^ first)) & 0x00ff'ff00) == 0 && (kind == 0x00ff || kind == 0xff00)) return false;

    for (int i = 0, count = count_; i < count; ++i) {
      const float firm = byte_in(covers_[i + 1], kFirmByte);
      const float left = byte_in(covers_[i], kFirmByte);
      const float right = byte_in(covers_[i + 2], kFirmByte);
      const float above = byte_in(word_of(above_[i]), kFirmByte);
      const float below = byte_in(word_of(below_[i]), kFirmByte);
      const float top = 1.5F - above - 0.5F * byte_in(word_of(higher_[i]), kFirmByte);
      relief_[i] = 1 + firm * (kTopLight * top - kUnderShade * (1 - below) + kSideLight * (right - left));
      surface_[i] = byte_in(covers_[i + 1], kWetByte) *
                    (1 - (0.75F * filled(word_of(above_[i])) + 0.25F * filled(word_of(higher_[i]))));
      edge_[i] = firm * kEdgeOpacity * (1 - lesser(lesser(left, right), lesser(above, below))) + surface_[i];
    }
    return true;
  }

  void draw_matter(const Swatch* colors) {
    const bool had_edges = std::exchange(has_edges_, find_edges());
    if (had_edges && !has_edges_) {
      relief_.fill(1);
      surface_.fill(0);
      edge_.fill(0);
    }
    for (int i = 0, count = count_; i < count; ++i) {
      const float own = byte_in(covers_[i + 1], kOpacityByte);
      const float full = filled(covers_[i + 1]);
      const float self = lesser(1, kSelfLit * byte_in(word_of(colors[i]), 3));
      const float opacity = greater(greater(own + (full - own) * edge_[i] * full, self * full), own);
      passed_[i] *= 1 - opacity;
      const float shine = surface_[i] * kSurfaceShine;
      const float taken = relief_[i] * (1 - self) * LightMap::kBrightest;
      for (int channel = 0; channel < 3; ++channel) {
        const float color = byte_in(word_of(colors[i]), channel);
        const float shown = (color + (color + 0.6F) * shine) * (on_matter_.at(channel, i) * taken + self);
        row_[channel][i] += (shown - row_[channel][i]) * opacity;
      }
    }
  }

  void draw_mist() {
    for (int i = 0, count = count_; i < count; ++i) {
      const std::uint32_t cover = covers_[i + 1];
      const float share = 1 - kMistOffMatter * greater(byte_in(cover, kFirmByte), byte_in(cover, kWetByte));
      const float kept = 1 - mist_.at(3, i) * share;
      passed_[i] *= kept;
      for (int channel = 0; channel < 3; ++channel) {
        row_[channel][i] = row_[channel][i] * kept + mist_.at(channel, i) * share;
      }
    }
  }

  const LightStage& stage_;
  int left_;
  int count_;
  Enlarger on_matter_;
  Enlarger behind_;
  Enlarger mist_;
  std::array<std::uint32_t, kStripWidth + 2> covers_{};  // from the texel before the strip to the one after it
  const Cover* above_ = nullptr;
  const Cover* higher_ = nullptr;
  const Cover* below_ = nullptr;
  bool has_edges_ = true;
  Channel relief_{};
  Channel surface_{};
  Channel edge_{};
  std::array<Channel, 3> row_{};
  Channel passed_{};  // the share of the sky, or of whatever is behind a clear picture
};

}  // namespace

void shade_texels(const LightStage& stage, const Mist& mist, const Rectangle& part, Plane<Pixel>& lit) {
  if (part.empty()) return;
  const Plane<Light> blurred = mist.over(part);
  std::vector<StripShader> strips;
  strips.reserve(part.width() / kStripWidth + 1);
  for (int left = part.left; left < part.right; left += kStripWidth) {
    strips.emplace_back(stage, left, std::min(kStripWidth, part.right - left));
  }
  for (int top = part.top; top < part.bottom; top += kBandHeight) {
    for (StripShader& strip : strips) {
      for (int y = top; y < std::min(part.bottom, top + kBandHeight); ++y) strip.shade(y, blurred, lit);
    }
  }
}

}  // namespace talus
