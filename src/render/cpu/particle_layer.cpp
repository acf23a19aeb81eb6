#include "render/cpu/particle_layer.hpp"

#include <algorithm>
#include <cstddef>

#include "engine/particles/particle_state.hpp"

namespace talus {
namespace {

constexpr float kFaintestTrail = 1.0F / 256;

}  // namespace

Vector2 ParticleLayer::pixel_at(Vector2 place) const {
  return {static_cast<float>(placement_.left + place.x * placement_.scale),
          static_cast<float>(placement_.top + place.y * placement_.scale)};
}

Disc ParticleLayer::in_pixels(const Disc& disc) const {
  return {pixel_at(disc.center), pixel_at(disc.tail), static_cast<float>(disc.radius * placement_.scale), disc.color};
}

void ParticleLayer::scroll(const Placement& placement, Point by) {
  const Rectangle& canvas = placement_.canvas;
  placement_ = placement;
  for (std::vector<Rectangle>* parts : {&trailed_, &covered_}) {
    for (Rectangle& part : *parts) part = shifted(part, by).clipped_to(canvas);
    std::erase_if(*parts, [](const Rectangle& part) { return part.empty(); });
  }
  if (trails_.area().empty()) return;
  trails_.scroll(canvas, by);
  for (const Rectangle& part : parts_beyond(shifted(canvas, by).clipped_to(canvas), canvas)) {
    for (int y = part.top; y < part.bottom && !part.empty(); ++y)
      std::fill_n(trails_.at(part.left, y), part.width(), TrailPixel{});
  }
}

void ParticleLayer::fade_trails(float kept, Damage& left) {
  constexpr int kTile = 1 << Damage::kTileLevel;
  for (const Rectangle& part : trailed_) {
    for (int y = part.top; y < part.bottom; ++y) {
      TrailPixel* pixel = trails_.at(part.left, y);
      for (int x = part.left; x < part.right;) {
        const Rectangle run{x, y, std::min(part.right, (x | (kTile - 1)) + 1), y + 1};
        float most = 0;
        for (; x < run.right; ++x, ++pixel) {
          const float faded = pixel->opacity * kept;
          pixel->opacity = faded < kFaintestTrail ? 0 : faded;
          most = std::max(most, pixel->opacity);
        }
        if (most > 0) left.add(run);
      }
    }
  }
}

void ParticleLayer::lay_trails(const std::vector<Disc>& discs, bool wanted) {
  if (!wanted) {
    trails_ = {};
    trailed_.clear();
    return;
  }
  trails_.move_to(placement_.canvas);
  Damage trailed(placement_.canvas);
  fade_trails(watch_.kept(), trailed);
  const Raster raster{placement_.canvas, trailed};
  for (const Disc& disc : discs) {
    if (disc.tail != disc.center) raster.trail(in_pixels(disc), watch_.kept(), trails_);
  }
  trailed_ = trailed.rectangles();
}

std::vector<Rectangle> ParticleLayer::paint(const WorldState& state, std::span<const Point> creatures,
                                            const Palette& palette, float between, const Plane<Pixel>& cells,
                                            const std::vector<Rectangle>& changed, Plane<Pixel>& pixels) {
  const std::vector<Disc>& discs = watch_.look(state, palette, between);
  Damage damage(placement_.canvas);
  const auto add = [&](const std::vector<Rectangle>& parts) {
    for (const Rectangle& part : parts) damage.add(part);
  };
  add(changed);
  add(covered_);
  add(trailed_);
  lay_trails(discs, state.particles->settings.trails);
  add(trailed_);
  for (const Rectangle& part : damage.rectangles()) pixels.copy_from(cells, part);
  for (const Rectangle& part : trailed_) {
    for (int y = part.top; y < part.bottom; ++y) {
      const TrailPixel* trail = trails_.at(part.left, y);
      Pixel* row = pixels.at(part.left, y);
      for (int x = 0; x < part.width(); ++x) {
        if (trail[x].opacity > 0) mix_in(row[x], trail[x].color, trail[x].opacity);
      }
    }
  }

  Damage covered(placement_.canvas);
  const Raster raster{placement_.canvas, covered};
  const auto scale = static_cast<float>(placement_.scale);
  for (const Mark& mark : marks_in(palette, placement_, state, creatures, between)) {
    raster.mark({pixel_at(mark.from), pixel_at(mark.to), mark.radius * scale, mark.half_width * scale,
                 mark.feather * scale, mark.color},
                pixels);
  }
  for (const Disc& disc : discs) {
    if (!glows_ || disc.color.alpha == 0) continue;
    raster.halo(pixel_at(disc.center), (Disc::kHaloReach * disc.radius + Disc::kHaloMargin) * scale, disc.color,
                pixels);
  }
  for (const Disc& disc : discs) raster.disc(in_pixels(disc), pixels);
  covered_ = covered.rectangles();
  add(covered_);
  return damage.rectangles();
}

void mirror_quarter(const Rectangle& area, std::vector<Rectangle>& parts, Plane<Pixel>& pixels) {
  const int across = area.left + area.right;
  const int down = area.top + area.bottom;
  for (std::size_t i = 0, count = parts.size(); i < count; ++i) {
    const Rectangle part = parts[i];
    const Rectangle beside{across - part.right, part.top, across - part.left, part.bottom};
    for (int y = part.top; y < part.bottom; ++y) {
      for (int x = part.left; x < part.right; ++x) {
        const Pixel pixel = *pixels.at(x, y);
        *pixels.at(across - 1 - x, y) = pixel;
        *pixels.at(x, down - 1 - y) = pixel;
        *pixels.at(across - 1 - x, down - 1 - y) = pixel;
      }
    }
    parts.push_back(beside);
    for (const Rectangle& upper : {part, beside}) {
      parts.push_back({upper.left, down - upper.bottom, upper.right, down - upper.top});
    }
  }
}

}  // namespace talus
