// The glow depends on the cells, and telling the cells depends on the glow. So the cells are guessed as if there were
// none, their glow is worked out and taken off the picture, and they are guessed again.
#include "capture/screenshot_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "capture/color_match.hpp"
#include "picture/bloom.hpp"

namespace talus {
namespace {

// A material that fades has so many colours that it can excuse a wrong glow: a faint halo passes for thin smoke. So in
// each round it must fit better than any other by this many levels of a channel.
constexpr std::array kHandicaps{1, 10, 8, 6, 4, 2, 1};
constexpr std::size_t kDarkRounds = 2;  // the first is for a picture with no glow; the second starts afresh
constexpr int kExact = 1;
constexpr int kClose = 3;
constexpr std::int64_t kMostPixels = std::int64_t{1} << 23;

// Shares of the pixels that must be close to their guess.
constexpr double kWorthGoingOn = 0.1;
constexpr double kConvincing = 0.8;

struct Guess {
  Likeness likeness;
  int error = 256;
};

// From the likeliest explanation of a colour to the least likely.
enum class Sort : std::uint8_t { kPlain, kFading, kFoam };

// The materials of one sort that emit alike, and so take alike of the glow.
struct Kin {
  Sort sort;
  float exposure;
  ColorMatcher matcher;

  Guess guess(Pixel seen, Light glow) {
    const std::array<std::uint8_t, 3> values{seen.red, seen.green, seen.blue};
    const auto byte = [](float light) {
      return static_cast<std::uint8_t>(std::min(255.0F, std::sqrt(std::max(0.0F, light)) * 255 + 0.5F));
    };
    const auto unlit = [&](int channel) {
      const float light = glow[channel] * exposure;
      const float shown = unit(values[channel]) * unit(values[channel]);
      return byte((shown - light * kHaze * (1 - shown)) / (1 + light * kReflection * (1 - shown)));
    };
    const Likeness& likeness = matcher.nearest({unlit(0), unlit(1), unlit(2)});
    const auto error = [&](int channel, std::uint8_t value) {
      const float own = unit(value) * unit(value);
      const float added = glow[channel] * exposure * (kHaze + kReflection * own);
      return std::abs(byte((own + added) / (1 + added)) - values[channel]);
    };
    const Color color = likeness.swatch.color;
    return {likeness, std::max({error(0, color.red), error(1, color.green), error(2, color.blue)})};
  }
};

// Those that neither fade nor glow come first.
std::vector<Kin> kin_of(const MaterialTable& materials) {
  std::map<std::pair<Sort, std::uint8_t>, std::vector<Likeness>> groups;
  for (const Likeness& likeness : likenesses_of(materials)) {
    const bool fades = materials.definition(likeness.cell.material).interpolate_color;
    groups[{fades ? Sort::kFading : Sort::kPlain, likeness.swatch.emission}].push_back(likeness);
  }
  const Palette palette(materials);
  for (int id = 0; id < materials.count(); ++id) {
    const Look look = palette.looks()[id];
    const std::uint8_t emission = materials.definition(id).emission;
    if ((look.flags & Look::kFoams) != 0) groups[{Sort::kFoam, emission}].push_back({{look.foam, emission}, {}});
  }
  std::vector<Kin> kin;
  kin.reserve(groups.size());
  for (auto& [key, alike] : groups) {
    kin.push_back({key.first, exposure_of(key.second), ColorMatcher(std::move(alike))});
  }
  return kin;
}

Guess best_guess(std::vector<Kin>& all, Pixel seen, Light glow, int handicap) {
  Guess best;
  int least = best.error + handicap;
  for (Kin& kin : all) {
    const int added = kin.sort == Sort::kPlain ? 0 : handicap;
    if (least <= std::max(kExact, added)) break;
    const Guess guess = kin.guess(seen, glow);
    if (guess.error + added >= least) continue;
    best = guess;
    least = guess.error + added;
  }
  return best;
}

}  // namespace

std::optional<Plane<Cell>> cells_of_screenshot(const Plane<Pixel>& picture, const MaterialTable& materials) {
  const Rectangle& area = picture.area();
  const std::int64_t pixels = std::int64_t{area.right} * area.bottom;
  const Pixel* first = picture.at(0, 0);
  if (pixels > kMostPixels || std::any_of(first, first + pixels, [](Pixel pixel) { return pixel.alpha != 255; })) {
    return std::nullopt;
  }

  std::vector<Kin> kin = kin_of(materials);
  Plane<Cell> cells(area);
  Plane<Swatch> swatches(area);
  Bloom bloom(area, bloom_weights(0, 1));
  bloom.update(swatches, area);
  std::optional<Plane<Cell>> best;
  double best_share = kConvincing;
  for (std::size_t round = 0; round < kHandicaps.size(); ++round) {
    if (round >= kDarkRounds) bloom.update(swatches, area);
    std::int64_t close = 0;
    for (int y = 0; y < area.bottom; ++y) {
      const Light* glow = bloom.row(0, area.right, y);
      for (int x = 0; x < area.right; ++x) {
        const Guess guess = best_guess(kin, *picture.at(x, y), glow[x], kHandicaps[round]);
        *cells.at(x, y) = guess.likeness.cell;
        *swatches.at(x, y) = guess.likeness.swatch;
        if (guess.error <= kClose) ++close;
      }
    }
    const double share = static_cast<double>(close) / static_cast<double>(pixels);
    if (share < kWorthGoingOn) break;
    if (share < best_share) continue;
    best_share = share;
    best = cells;
    if (share == 1) break;
  }
  return best;
}

}  // namespace talus
