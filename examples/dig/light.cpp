#include "light.hpp"

#include <cmath>

namespace dig {
namespace {

constexpr Rgb kGloom{0.24F, 0.25F, 0.36F};
constexpr Rgb kLamp{1, 0.9F, 0.68F};

Rgb brighter(Rgb a, Rgb b) { return {std::max(a.red, b.red), std::max(a.green, b.green), std::max(a.blue, b.blue)}; }

}  // namespace

Light::Light(const talus::MaterialsRef& materials)
    : squares_(std::size_t{kColumns} * kRows), clearness_(squares_.size()) {
  for (int id = 0; id < materials.count(); ++id) {
    const TalusMaterialInfo info = materials.describe(id);
    const float clearness = info.phase <= TALUS_PHASE_GAS ? 0.95F : info.phase == TALUS_PHASE_LIQUID ? 0.92F : 0.86F;
    looks_[id] = {rgb_of(info.color), clamped(info.emission / 130.0F), clearness};
  }
}

void Light::shine(const Game& game, TalusPoint corner) {
  const talus::World& world = game.world();
  const TalusPoint origin = game.land().origin();
  const TalusVector lamp = game.hands();
  offset_ = {kMargin * kSquare + corner.x % kSquare, kMargin * kSquare + corner.y % kSquare};
  for (int column = 0; column < kColumns; ++column) {
    const int x = std::clamp(corner.x - offset_.x + column * kSquare, 0, world.width() - 2);
    const int surface = surface_at(x + origin.x, game.land().seed()) - origin.y;
    for (int row = 0; row < kRows; ++row) {
      const int y = std::clamp(corner.y - offset_.y + row * kSquare, 0, world.height() - 3);
      Rgb light = y <= surface + 8 ? Rgb{0.95F, 0.92F, 0.82F}
                                   : kLamp * clamped(1.25F - std::hypot(x - lamp.x, y - lamp.y) / 75);
      for (const Look& look : {looks_[world.row(y)[x]], looks_[world.row(y + 2)[x + 1]]}) {
        light = brighter(light, look.color * (1.2F * look.emission));
      }
      for (const Flash& flash : game.progress().flashes) {
        const float distance = std::hypot(x + origin.x - flash.place.x, y + origin.y - flash.place.y);
        light = brighter(light, kLamp * (2 * clamped(1 - flash.age / 24.0F - distance / (3 * flash.radius))));
      }
      squares_[row * kColumns + column] = light;
      clearness_[row * kColumns + column] = looks_[world.row(y)[x]].clearness;
    }
  }
  spread();
}

// It sweeps to and fro. The first and last columns lie far enough outside the canvas that their rows may run together.
void Light::spread() {
  const int count = kColumns * kRows;
  for (const int way : {1, -1}) {
    for (int index = way > 0 ? kColumns + 1 : count - kColumns - 2; index >= 0 && index < count; index += way) {
      const Rgb straight = brighter(squares_[index - way], squares_[index - way * kColumns]);
      const Rgb slanting = brighter(squares_[index - way * (kColumns + 1)], squares_[index - way * (kColumns - 1)]);
      const float kept = clearness_[index];
      squares_[index] = brighter(squares_[index], brighter(straight, slanting * (0.59F + 0.41F * kept)) * kept);
    }
  }
}

Rgb Light::on(int x, int y, int material) const {
  const TalusPoint place{x + offset_.x, y + offset_.y};
  const Rgb* above = &squares_[place.y / kSquare * kColumns + place.x / kSquare];
  const Rgb* below = above + kColumns;
  const float across = static_cast<float>(place.x % kSquare) / kSquare;
  const Rgb light = mix(mix(above[0], above[1], across), mix(below[0], below[1], across),
                        static_cast<float>(place.y % kSquare) / kSquare);
  return mix(kGloom + light * 0.8F, {1, 1, 1}, looks_[material].emission);
}

}  // namespace dig
