#pragma once

#include <optional>
#include <vector>

#include "engine/world/world.hpp"
#include "render/cpu/bloom.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/light/lit_texels.hpp"
#include "render/cpu/particle_layer.hpp"
#include "render/cpu/picture_options.hpp"
#include "render/cpu/resample.hpp"
#include "render/cpu/texels.hpp"

namespace talus {

// Draws one world again and again on the CPU, working only on what has changed. The result is always that of a new
// painter, bit for bit, but for the particles' trails.
class Painter {
 public:
  // Draws the shown pixels, and returns rectangles that cover those that it changed. `pixels` must be as the last call
  // left it, unless the framing or the options differ. The pixels' fourth bytes mean nothing.
  // Particles are drawn `between` of the way from the tick before (0) to this one (1).
  // `running` says that another frame follows at once. The light may then lag by a few frames, to save time.
  std::vector<Rectangle> paint(const World& world, const Framing& framing, const PictureOptions& options,
                               Plane<Pixel>& pixels, float between = 1, bool running = false);

  // For a camera that pans. `pixels` must be as the last call left it. If the framing has only moved, this moves the
  // pixels with it, and returns by how much; paint() then draws only what has come into view or changed.
  Point scroll(const Framing& framing, const PictureOptions& options, Plane<Pixel>& pixels);

 private:
  std::vector<Rectangle> paint_world(const World& world, const Framing& framing, const PictureOptions& options,
                                     Plane<Pixel>& pixels, float between);
  std::vector<Rectangle> paint_cells(const World& world, const Framing& framing, const PictureOptions& options,
                                     bool reframed, Plane<Pixel>& pixels);
  void color_flat(const World& world, const Framing& framing, const PictureOptions& options,
                  const TexelWatch::Changes& changes, Damage& unlit);

  TexelWatch watch_;
  Framing framing_;
  PictureOptions options_;
  bool running_ = false;
  std::optional<Rectangle> kept_;  // the pixels that a scroll has kept, until the next paint
  std::optional<LitTexels> light_;
  Plane<Swatch> swatches_;  // these two are for the flat look
  std::optional<Bloom> bloom_;
  Plane<Pixel> lit_;  // up to date only where it is seen
  Resampler resampler_;
  Plane<Pixel> legend_;

  // Only for a world with marks or discs.
  std::optional<ParticleLayer> particles_;
  bool mirrors_ = false;
  Plane<Pixel> cells_;  // what lies under them
};

// Lights a part of the texels, in the flat look. With no bloom they keep their colours.
void light_part(const Plane<Swatch>& swatches, std::optional<Bloom>& bloom, const Rectangle& part,
                const PictureOptions& options, Plane<Pixel>& lit);

}  // namespace talus
