#include "render/cpu/light/light_map.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "render/cpu/damage.hpp"
#include "render/cpu/light/light_math.hpp"
#include "render/cpu/light/noise.hpp"

namespace talus {
namespace {

constexpr Light kAirPassed{0.955F, 0.95F, 0.945F, 1};
constexpr Light kTrace{1e-9F, 1e-9F, 1e-9F, 1e-9F};  // keeps a ray from subnormal numbers, which are slow
constexpr float kLampGain = 9;
constexpr float kSunHaze = 0.3F;   // shows its beams in a room
constexpr float kLampHaze = 0.3F;  // the share of their light that shows in open air

// The two rays of daylight, on their way down through the nodes. The fourth value of the sky's falls with the depth of
// liquid above, and that of the sun's is idle.
class DayRays {
 public:
  DayRays(int width, float slant)
      : sun_taps_(slant, 0.12F),
        sun_(width + 2, Light{} + 1),
        sky_(sun_),
        next_sun_(sun_),
        next_sky_(sun_),
        wet_(width) {
    // Ripples gather the sun into shafts where it enters a liquid.
    ripples_.reserve(width);
    for (int x = 0; x < width; ++x) ripples_.push_back(1.9F * (wavering(static_cast<float>(x) / 6, 1, 2) - 0.5F));
  }

  [[nodiscard]] Light sun(int x) const { return sun_taps_.of(&sun_[x + 1]); }
  [[nodiscard]] Light sky(int x) const { return sky_taps_.of(&sky_[x + 1]); }

  void pass(int x, const LightNode& node, Light sun, Light sky) {
    const float wet = node.emitted[3];
    const float entering = std::max(0.0F, wet - wet_[x]);
    wet_[x] = std::max(wet, wet_[x] * 0.97F);
    next_sun_[x + 1] = sun * node.passed * (1 + entering * ripples_[x]) + kTrace;
    const float clear = sky[3] * (1 - 0.02F * wet) + (1 - sky[3]) * (1 - wet) * (0.004F + 0.15F * node.passed[3]);
    next_sky_[x + 1] = (sky * node.passed + kTrace) * Light{1, 1, 1, 0} + Light{0, 0, 0, 1} * clear;
  }

  void end_row() {
    for (std::vector<Light>* line : {&next_sun_, &next_sky_}) {
      line->front() = (*line)[1];
      line->back() = (*line)[line->size() - 2];
    }
    std::swap(sun_, next_sun_);
    std::swap(sky_, next_sky_);
  }

 private:
  RayTaps sun_taps_;
  RayTaps sky_taps_{0, 0.66F};
  std::vector<Light> sun_;
  std::vector<Light> sky_;
  std::vector<Light> next_sun_;
  std::vector<Light> next_sky_;
  std::vector<float> wet_;
  std::vector<float> ripples_;
};

// Keeps a new row of a map, and notes where it differs from the old one.
void keep_row(const std::vector<Light>& lights, int y, std::vector<Pixel>& row, Plane<Pixel>& map, Damage& damage) {
  constexpr int kRun = 1 << Damage::kTileLevel;
  const int width = static_cast<int>(row.size());
  store(lights.data(), width, row.data());
  for (int x = 0; x < width; x += kRun) {
    const int count = std::min(kRun, width - x);
    if (std::memcmp(&row[x], map.at(x, y), count * sizeof(Pixel)) != 0) damage.add({x, y, x + count, y + 1});
  }
  std::copy(row.begin(), row.end(), map.at(0, y));
}

}  // namespace

LightMap::LightMap(const WorldState& state, const Palette& palette, const PictureOptions& options) {
  start(state);
  survey_->take(state, palette, world_);
  spread_lamps(options);
  shine(daylight_of(state.fixtures.sky), options);
}

void LightMap::start(const WorldState& state) {
  materials_ = state.materials;
  world_ = state.grid.bounds();
  revision_ = 0;
  const Rectangle& area = survey_.emplace(world_, *materials_).nodes().area();
  halved_ = Plane<LightNode>(coarsened(area, 1));
  lamps_ = Plane<Light>(halved_.area());
  on_matter_ = behind_ = Plane<Pixel>(area);
}

std::vector<Rectangle> LightMap::update(const World& world, const Palette& palette, const PictureOptions& options,
                                        const Sampler& sampler) {
  const bool afresh = world.material_table() != materials_ || world.bounds() != world_;
  if (afresh) start(world.state_within({}));
  if (!options.shadows) {
    if (!afresh) return {};
    constexpr std::uint8_t kEven = 128;
    std::fill_n(on_matter_.at(0, 0), on_matter_.area().width() * on_matter_.area().height(),
                Pixel{kEven, kEven, kEven});
    return {world_};
  }
  bool changed = afresh || options != options_ || world.fixtures().sky != sky_;
  const std::vector<Rectangle> stale = world.changed_since(revision_);
  if (!sampler) {
    for (const Rectangle& cells : stale) changed |= survey_->take(world.state(), palette, cells);
  } else if (!stale.empty()) {
    Plane<LightSample> samples(refined(survey_->nodes().area(), 1));
    sampler(level(), samples);
    changed |= survey_->take(samples, palette);
  }
  revision_ = world.revision();
  options_ = options;
  sky_ = world.fixtures().sky;
  if (!changed) return {};

  spread_lamps(options);
  std::vector<Rectangle> relit = shine(daylight_of(sky_), options);
  for (Rectangle& part : relit) part = refined(part.grown(1), level()).clipped_to(world_);
  return afresh ? std::vector{world_} : relit;
}

void LightMap::spread_lamps(const PictureOptions& options) {
  const Plane<LightNode>& nodes = survey_->nodes();
  const Rectangle& area = nodes.area();
  for (int y = 0; y < halved_.area().bottom; ++y) {
    const LightNode* upper = nodes.at(0, 2 * y);
    const LightNode* lower = nodes.at(0, std::min(2 * y + 1, area.bottom - 1));
    for (int x = 0; x < halved_.area().right; ++x) {
      const int left = 2 * x;
      const int right = std::min(left + 1, area.right - 1);
      const Light emitted = upper[left].emitted + upper[right].emitted + lower[left].emitted + lower[right].emitted;
      const Light passed = upper[left].passed * upper[right].passed * lower[left].passed * lower[right].passed;
      *halved_.at(x, y) = {roots(passed) * kAirPassed, emitted * Light{0.5F, 0.5F, 0.5F, 0} + kTrace};
    }
  }
  spread_light(halved_, lamps_);

  // A lake of lava gives a hundred times the light of a torch, and both must look right. So the strength is eased, and
  // the hue kept.
  for (int y = 0; y < halved_.area().bottom; ++y) {
    for (int x = 0; x < halved_.area().right; ++x) {
      Light& lamp = *lamps_.at(x, y);
      const float open = ease(0.04F, 0.24F, std::sqrt(std::sqrt(lamp[3])));
      // Pure red would turn all that it lights pink, so it is warmed towards orange.
      const Light light = (lamp + std::max(0.0F, lamp[0] - lamp[1]) * Light{0, 0.13F, 0.03F, 0}) * kLampGain;
      const float most = std::max({light[0], light[1], light[2]});
      const float gain = (options.tone_mapping ? 1 / (1 + most) : 1 / std::max(1.0F, most)) * most / (most + 0.05F);
      lamp = roots(light * gain);
      lamp[3] = open;
    }
  }
}

std::vector<Rectangle> LightMap::shine(const Daylight& day, const PictureOptions& options) {
  const Plane<LightNode>& nodes = survey_->nodes();
  const int width = nodes.area().width();
  const Rectangle& half = lamps_.area();
  const float haze = options.glows() ? kLampHaze * options.bloom_strength : 0;
  const float walled = options.clear == Clearness::kAllAir ? 0 : 1;
  const float outdoors = day.indoors ? 0 : 1;
  DayRays rays(width, day.slant);
  Damage damage(nodes.area());
  std::vector<Light> between(half.right + 2);
  std::vector<Light> on_matter(width);
  std::vector<Light> behind(width);
  std::vector<Pixel> row(width);
  for (int y = 0; y < nodes.area().bottom; ++y) {
    const Light* near = lamps_.at(0, y / 2);
    const Light* far = lamps_.at(0, std::clamp(y / 2 + (y % 2 == 0 ? -1 : 1), 0, half.bottom - 1));
    for (int x = 0; x < half.right; ++x) between[x + 1] = mixed(near[x], far[x], 0.25F);
    between.front() = between[1];
    between.back() = between[half.right];

    const LightNode* line = nodes.at(0, y);
    for (int x = 0; x < width; ++x) {
      const Light sun = rays.sun(x);
      const Light sky = rays.sky(x);
      rays.pass(x, line[x], sun, sky);
      const Light lamp = mixed(between[x / 2 + 1], between[x / 2 + 2 * (x % 2)], 0.25F);
      const float clear = sky[3];
      const float open = lamp[3] * outdoors;
      const Light daylight = day.least * (0.6F + 0.4F * clear) + day.sun * sun + day.sky * sky;
      const Light light = daylight * (1 - 0.55F * std::max(lamp[0], lamp[2])) + lamp * (1.5F - 0.45F * daylight);
      on_matter[x] = light * (1 / kBrightest);
      on_matter[x][3] = 1 - open;
      behind[x] = (day.wall * light + day.sun * sun * kSunHaze) * ((1 - open) * walled) +
                  lamp * lamp * (haze * (0.6F + 0.4F * open));
      behind[x][3] = open * clear * clear * (1 - 0.5F * line[x].emitted[3]) * (0.91F + 0.09F * sun[1]);
    }
    rays.end_row();
    keep_row(on_matter, y, row, on_matter_, damage);
    keep_row(behind, y, row, behind_, damage);
  }
  return damage.rectangles();
}

}  // namespace talus
