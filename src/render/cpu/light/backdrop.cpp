// Places are in heights of the world, so a backdrop looks the same behind a world of any size.
#include "render/cpu/light/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "render/cpu/light/daylight.hpp"
#include "render/cpu/light/light_math.hpp"
#include "render/cpu/light/noise.hpp"
#include "render/cpu/light/skyline.hpp"

namespace talus {
namespace {

constexpr float kHorizon = 0.72F;
constexpr float kOrbRadius = 0.03F;

struct Spot {
  int x;  // the texel
  int y;
  float across;
  float down;
};

float cloudiness_of(Backdrop backdrop) {
  return backdrop == Backdrop::kStorm    ? 0.27F
         : backdrop == Backdrop::kClouds ? 0.05F
         : backdrop == Backdrop::kDunes  ? -0.09F
                                         : 0;
}

class BackdropArtist {
 public:
  BackdropArtist(const Sky& sky, const Rectangle& world, int level)
      : backdrop_(sky.backdrop),
        day_(daylight_of(sky)),
        ranges_(ranges_of(sky.backdrop)),
        texel_(static_cast<float>(1 << level) / static_cast<float>(world.height())),
        orb_across_((0.5F - 0.46F * day_.slant) * static_cast<float>(world.width()) /
                    static_cast<float>(world.height())),
        orb_down_(0.78F - 0.66F * std::sqrt(std::max(0.0F, day_.elevation))),
        drift_(11 + static_cast<float>(sky.minute) / 30 + 47 * static_cast<float>(sky.backdrop)),
        moon_(day_.night > 0.7F),
        shine_(day_.least + day_.sky + day_.sun * 0.6F) {}

  void draw(const Rectangle& part, bool dithered, Plane<Pixel>& texels) const {
    if (part.empty()) return;
    std::vector<float> crests;
    for (int x = part.left; x < part.right; ++x) {
      for (const Range& range : ranges_) crests.push_back(crest_of(range, place_of(x)));
    }
    std::vector<Light> row(part.width());
    for (int y = part.top; y < part.bottom; ++y) {
      for (int i = 0; i < part.width(); ++i) {
        const Spot spot{part.left + i, y, place_of(part.left + i), place_of(y)};
        row[i] = day_.indoors ? Light{} : view_at(spot, crests.data() + i * ranges_.size());
        if (dithered) row[i] += unit(static_cast<std::uint8_t>(speckle(spot.x, y))) * (1.0F / 255);
        row[i][3] = wall_at(spot);
      }
      store(row.data(), part.width(), texels.at(part.left, y));
    }
  }

 private:
  [[nodiscard]] float place_of(int texel) const { return (static_cast<float>(texel) + 0.5F) * texel_; }

  [[nodiscard]] Light view_at(const Spot& spot, const float* crests) const {
    for (std::size_t index = ranges_.size(); index-- > 0;) {
      if (spot.down >= crests[index]) return land_at(spot, ranges_[index], spot.down - crests[index]);
    }
    const float low = std::min(1.0F, spot.down / (ranges_.empty() ? 1 : kHorizon));
    const Light air = mixed(day_.zenith, day_.horizon, low * (0.35F + 0.65F * low));
    if (backdrop_ == Backdrop::kPlain) return air;
    if (backdrop_ == Backdrop::kSpace) return air + nebula_at(spot) + star_at(spot);
    const Light lit = day_.night > 0 ? air + star_at(spot) * (day_.night * day_.night * (1 - low)) : air;
    return with_clouds(spot, backdrop_ == Backdrop::kStorm ? air : with_orb(spot, lit), air);
  }

  [[nodiscard]] static Light star_at(const Spot& spot) {
    const std::uint32_t roll = speckle(spot.x + 7919, spot.y);
    if (roll % 700 != 0) return Light{};
    const float brightness = unit(static_cast<std::uint8_t>(roll >> 24));
    return mixed(rgb(0xa8c0ff), rgb(0xffe8d0), unit(static_cast<std::uint8_t>(roll >> 16))) *
           (0.14F + 0.6F * brightness * brightness * brightness);
  }

  [[nodiscard]] Light nebula_at(const Spot& spot) const {
    const float first = ease(0.42F, 0.85F, billows_.at(spot.across * 70, spot.down * 80 + spot.across * 30));
    const float second = ease(0.45F, 0.9F, billows_.at(spot.across * 55 + 100, spot.down * 70 + 60));
    return rgb(0x40185c) * first + rgb(0x0c3858) * second;
  }

  [[nodiscard]] Light with_orb(const Spot& spot, Light behind) const {
    const float across = (spot.across - orb_across_) / kOrbRadius;
    const float down = (spot.down - orb_down_) / kOrbRadius;
    const float square = across * across + down * down;
    const float shown = moon_ ? ease(0, 0.25F, day_.elevation) : 1 - ease(0.55F, 0.7F, day_.night);
    const Light halo = day_.cloud * (0.3F / (1 + square / 5) + 0.16F / (1 + square / 110));
    if (square > 1) return behind + halo * shown;
    const float face = moon_ ? 0.62F + 0.3F * ease(0.35F, 0.6F, billows_.at(across * 22 + 50, down * 22 + 50)) : 1;
    return mixed(behind, (moon_ ? rgb(0xe8eeff) : day_.cloud * 0.5F + rgb(0x9c9478)) * face, shown);
  }

  // They lie flatter towards the horizon, and are lit on the side that faces the sun.
  [[nodiscard]] Light with_clouds(const Spot& spot, Light behind, Light air) const {
    const float x = spot.across * 88 + drift_;
    const float y = spot.down * (170 + 130 * spot.down) + 23;
    const float fading = ranges_.empty() ? 0 : 0.2F * ease(0.3F, kHorizon, spot.down);
    const float bulk = billows_.at(x, y);
    if (bulk + cloudiness_ - fading < 0.5F) return behind;
    const float thickness = bulk + cloudiness_ - fading + 0.16F * (billows_.at(x * 5, y * 4) - 0.5F);
    const float lit =
        saturated(0.66F + 3.2F * (bulk - billows_.at(x - 2 * day_.slant, y - 4)) - 1.7F * (thickness - 0.6F));
    return mixed(behind, mixed(mixed(air, day_.zenith, 0.3F) * 0.9F + day_.cloud * 0.12F, day_.cloud, lit),
                 0.74F * ease(0.555F, 0.63F, thickness));
  }

  // Haze gathers in the valleys, so each range is darkest at its crest.
  [[nodiscard]] Light land_at(const Spot& spot, const Range& range, float depth) const {
    Light own = rgb(range.color);
    const Light haze = mixed(day_.horizon, day_.zenith, 0.9F - range.haze);
    if (range.relief == Relief::kWater) return water_at(spot, mixed(own * shine_, haze, range.haze), depth);
    if (range.relief == Relief::kPeaks) {
      const float x = spot.across * 330 + depth * 60;
      const float crag = billows_.at(x, spot.down * 170);
      const float facing = (billows_.at(x + 3, spot.down * 170) - crag) * (day_.slant > 0 ? 1.0F : -1.0F);
      const bool snowy = range.rise > 0.3F && spot.down < 0.3F + 0.24F * crag - depth * 0.5F;
      own = (snowy ? rgb(0xdce4f8) : own) * (1 + (0.5F * ease(-0.012F, 0.012F, facing) - 0.25F) / (1 + depth * 12));
    }
    const Light land = mixed(own * shine_, haze, range.haze + 0.13F * ease(0, 0.16F, depth));
    return range.relief == Relief::kTowers ? with_windows(spot, range, depth, land) : land;
  }

  [[nodiscard]] Light water_at(const Spot& spot, Light water, float depth) const {
    const float ripple = billows_.at(spot.across * 60 / (0.1F + depth) + 9, std::sqrt(depth) * 2600);
    const float off = (spot.across - orb_across_) / (0.05F + 0.5F * depth);
    const float glitter = ease(0.52F, 0.7F, ripple) * (0.04F + 0.4F * (1 - 0.6F * day_.elevation) / (1 + off * off));
    return water * (1 - 0.9F * depth) + day_.cloud * glitter;
  }

  [[nodiscard]] Light with_windows(const Spot& spot, const Range& range, float depth, Light wall) const {
    const float column = spot.across / range.length * 7;
    const float storey = spot.down / range.length * 6;
    const int room = static_cast<int>(column);
    const bool pane = column - std::floor(column) > 0.5F && storey - std::floor(storey) > 0.5F;
    if (!pane || room % 7 == 6 || depth < 0.014F) return wall;
    if (chance_at(room, static_cast<int>(storey)) > 0.3F) return wall * 0.93F;
    return mixed(wall * 1.06F, rgb(0xf0b860), std::min(1.0F, day_.night * 2) * (1 - range.haze) * 0.6F);
  }

  [[nodiscard]] float wall_at(const Spot& spot) const {
    if (backdrop_ == Backdrop::kPlain) return 0.5F;
    const float x = spot.across * 200;
    const float y = spot.down * 300;
    const float height = billows_.at(x, y);
    if (backdrop_ == Backdrop::kWorkshop) return panel_at(spot) + 0.1F * (height - 0.5F);
    // Ledges of rock, lit from above.
    const float ledge = height * 9 - std::floor(height * 9);
    const float slope = billows_.at(x + 0.6F, y + 1.2F) - height;
    const float rock = 0.7F * (height - 0.5F) + 2.2F * slope + (ledge < 0.2F ? (slope > 0 ? 0.05F : -0.1F) : 0);
    return saturated(0.5F + (day_.indoors ? 1.0F : 0.3F) * rock);
  }

  [[nodiscard]] float panel_at(const Spot& spot) const {
    constexpr float kRows = 18;
    const int row = static_cast<int>(spot.down * kRows);
    const float along = spot.across * kRows / 2 + (row % 2 == 0 ? 0 : 0.5F);
    const float inset = std::min(spot.down * kRows - static_cast<float>(row), 2 * (along - std::floor(along))) / kRows;
    const float seam = std::max(texel_, 0.002F);
    if (inset < 2 * seam) return inset < seam ? 0.38F : 0.56F;
    return 0.48F + 0.05F * chance_at(static_cast<int>(along), row);
  }

  Backdrop backdrop_;
  Daylight day_;
  std::span<const Range> ranges_;
  float texel_;
  float orb_across_;  // of the sun or the moon
  float orb_down_;
  float drift_;  // of the clouds
  bool moon_;
  Light shine_;  // on the land
  float cloudiness_ = cloudiness_of(backdrop_);
  const Billows& billows_ = Billows::shared();
};

}  // namespace

bool BackdropTexels::update(const Sky& sky, const Rectangle& world, int level, const Rectangle& held, bool dithered) {
  const Setting setting{sky, world, level, dithered};
  if (setting == setting_ && held == texels_.area()) return false;
  const Rectangle kept = setting == setting_ ? held.clipped_to(texels_.area()) : Rectangle{};
  setting_ = setting;
  texels_.move_to(held);
  const BackdropArtist artist(sky, world, level);
  for (const Rectangle& part : parts_beyond(kept, held)) artist.draw(part, dithered, texels_);
  return true;
}

}  // namespace talus
