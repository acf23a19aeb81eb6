#include "engine/liquids/masks.hpp"

#include <algorithm>

namespace talus::liquids {
namespace {

bool swallows(const CompiledReaction& reaction, MaterialId liquid) {
  const auto& outcomes = reaction.target.outcomes;
  return !reaction.conditional() && reaction.chance[liquid] >= 50 && reaction.self.outcomes.empty() &&
         outcomes.size() == 1 && !outcomes[0].stays && !outcomes[0].copies && outcomes[0].material == kAir;
}

bool drains(const MaterialTable& materials, const Behaviour& wall) {
  if (!wall.fixed() || wall.reactions.empty()) return false;
  for (int id = 0; id < materials.count(); ++id) {
    const auto liquid = static_cast<MaterialId>(id);
    if (materials[liquid].inertia && !swallows(wall.reactions[0], liquid)) return false;
  }
  return true;
}

}  // namespace

Tables::Tables(const MaterialTable& materials, int among) : count(among) {
  for (int id = 0; id < count; ++id) {
    const Behaviour& behaviour = materials[static_cast<MaterialId>(id)];
    density[id] = behaviour.density;
    if (behaviour.heaps) kinds[id] = kPowder;
    if (behaviour.fluid && !behaviour.pools()) kinds[id] = kOpen;
    if (drains(materials, behaviour)) kinds[id] = kDrain;
    any_drain |= kinds[id] == kDrain;
    if (!behaviour.inertia) continue;
    kinds[id] = kLiquid;
    thickness[id] = static_cast<std::uint8_t>(std::min(400 / behaviour.mobility - 4, 255));
    any_thick |= thickness[id] > 0;
  }
  int densest_liquid = 0;
  int lightest_powder = 255;
  for (int id = 0; id < count; ++id) {
    if (kinds[id] == kLiquid) densest_liquid = std::max<int>(densest_liquid, density[id]);
    if (kinds[id] == kPowder) lightest_powder = std::min<int>(lightest_powder, density[id]);
  }
  any_raft = densest_liquid > lightest_powder;
}

Masks::Masks(const Rectangle& world)
    : stride_(chunk_columns(world.right) + 2),
      words_((chunk_rows(world.bottom) * kChunkHeight + 2 * kMargin) * stride_) {
  for (int y = -kMargin; y < 0; ++y) {
    for (int column = 0; column < chunk_columns(world.right); ++column) at(column, y).open = at(column, y).room = ~0ULL;
  }
}

}  // namespace talus::liquids
