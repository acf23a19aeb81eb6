#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/world/world.hpp"
#include "render/cpu/light/daylight.hpp"
#include "render/cpu/light/light_survey.hpp"
#include "render/cpu/picture_options.hpp"

namespace talus {

// The light of the sun, the sky and all that glows, over a whole world, as two small pictures. The CPU works them out,
// and both it and OpenGL draw from them.
class LightMap {
 public:
  static constexpr float kBrightest = 2;  // what 255 stands for in on_matter()

  // Fills a plane with the samples of a world whose cells are not at hand, given the level of its nodes.
  using Sampler = std::function<void(int level, Plane<LightSample>& samples)>;

  LightMap() = default;
  LightMap(const WorldState& state, const Palette& palette, const PictureOptions& options);

  // Follows one world from frame to frame. Returns the cells whose light has changed.
  std::vector<Rectangle> update(const World& world, const Palette& palette, const PictureOptions& options,
                                const Sampler& sampler = nullptr);

  [[nodiscard]] int level() const { return survey_->level(); }

  // The light on a cell. The fourth value is how far the place is shut off from the sky.
  [[nodiscard]] const Plane<Pixel>& on_matter() const { return on_matter_; }
  // The colour of the wall and the haze behind a cell. The fourth value is the share of the backdrop that shows.
  [[nodiscard]] const Plane<Pixel>& behind() const { return behind_; }

 private:
  void start(const WorldState& state);
  void spread_lamps(const PictureOptions& options);
  std::vector<Rectangle> shine(const Daylight& day, const PictureOptions& options);

  std::shared_ptr<const MaterialTable> materials_;
  Rectangle world_;
  Sky sky_;
  PictureOptions options_;
  std::uint64_t revision_ = 0;

  std::optional<LightSurvey> survey_;
  Plane<LightNode> halved_;  // what glows is spread over half as many nodes each way
  Plane<Light> lamps_;       // its light as it is shown. The fourth value is how open to the sky the place is
  Plane<Pixel> on_matter_;
  Plane<Pixel> behind_;
};

}  // namespace talus
