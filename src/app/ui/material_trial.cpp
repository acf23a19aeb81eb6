#include "app/ui/material_trial.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "render/cpu/picture.hpp"

namespace talus {
namespace {

// A new colour or description needs no new round.
bool acts_alike(const Material& one, const Material& other) {
  const auto conduct = [](const Material& it) {
    return std::tie(it.name, it.movement, it.reactions, it.heat, it.electric.role, it.passes, it.clones, it.creature,
                    it.growth);
  };
  return conduct(one) == conduct(other);
}

}  // namespace

void MaterialTrial::advance(float seconds, const std::shared_ptr<const MaterialTable>& table, MaterialId material,
                            TrialTopic topic) {
  const MaterialStage former = std::exchange(stage_, stage_for(table->definition(material), topic));
  if (former.set_up != stage_.set_up || world_->tick() >= stage_.round_ticks) restart(table, material);
  if (world_->state().materials != table) {
    const Material& before =
        world_->materials().set().materials[std::min<int>(material, world_->materials().count() - 1)];
    acts_alike(before, table->definition(material)) ? world_->apply(SetMaterials{table}) : restart(table, material);
  }
  ticks_due_ += std::min(seconds, 0.1F) * stage_.ticks_per_second;
  for (; ticks_due_ >= 1; --ticks_due_) {
    stage_.tend(*world_, material);
    world_->step();
  }
}

Plane<Pixel> MaterialTrial::cells() const {
  const Picture picture =
      render_scaled(*world_, static_cast<double>(kSide) / world_->grid().width(), {.dithered_air = false});
  Plane<Pixel> pixels(Rectangle{0, 0, kSide, kSide});
  for (int y = 0; y < std::min(kSide, picture.height); ++y) {
    for (int x = 0; x < std::min(kSide, picture.width); ++x) {
      const std::uint8_t* rgb = &picture.rgb[3 * static_cast<std::size_t>(y * picture.width + x)];
      *pixels.at(x, y) = {rgb[0], rgb[1], rgb[2], 255};
    }
  }
  return pixels;
}

std::optional<int> MaterialTrial::degrees(MaterialId material) const {
  int count = 0;
  int sum = 0;
  for (int place = 0; place < kSide * kSide; ++place) {
    const Cell cell = world_->grid().at(place % kSide, place / kSide);
    if (cell.material != material) continue;
    ++count;
    sum += world_->materials()[material].thermal.felt(cell.heat);
  }
  return count > 0 ? std::optional(static_cast<int>(degrees_of(sum / count))) : std::nullopt;
}

bool MaterialTrial::cooling() const { return 2 * world_->tick() >= stage_.round_ticks; }

void MaterialTrial::restart(const std::shared_ptr<const MaterialTable>& table, MaterialId material) {
  world_.emplace(WorldState{table, Grid(stage_.side, stage_.side), 1});
  stage_.set_up(*world_, material);
}

}  // namespace talus
