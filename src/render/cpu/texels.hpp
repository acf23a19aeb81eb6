// The colours of texels before any glow, and which of them a change to the world has made stale. See framing.hpp.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/world/world.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/palette.hpp"
#include "render/cpu/picture_options.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

inline constexpr int kMostSampledRows = 256;  // of one texel, so that a channel's sum has 16 bits

// Colours `part` of a plane of texels, and returns a rectangle around those whose emitted light changed.
//
// From level 2 on, a texel is the mean of one cell from each of its rows, each in another column. So a line one cell
// thick keeps its true weight, and a frame of a huge world reads a small share of its cells.
//
// For a palette in the light, `covers` is filled too, a mean colour leaves out the Air, and all of `part` is returned.
Rectangle color_texels(const WorldState& state, const Palette& palette, int level, const Rectangle& part,
                       Plane<Swatch>& texels, Plane<Cover>* covers = nullptr);

// Follows one world from frame to frame, for whoever keeps its texels.
class TexelWatch {
 public:
  struct Changes {
    std::vector<Rectangle> stale;  // of the held texels, those that changed or were not held before
    bool moved = false;            // other texels are held now
    bool new_palette = false;
  };

  [[nodiscard]] Changes look(const World& world, const Framing& framing, const PictureOptions& options);

  // That of the last look.
  [[nodiscard]] const Palette& palette() const { return *palette_; }

 private:
  std::shared_ptr<const MaterialTable> materials_;
  std::optional<Palette> palette_;
  std::uint64_t revision_ = 0;
  std::optional<Rectangle> block_;
  int level_ = 0;
  Rectangle held_;
  std::vector<Rectangle> aired_;  // the cells that the air coloured
};

}  // namespace talus
