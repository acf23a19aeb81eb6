#include "desktop/material_editor_preview.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "picture/palette.hpp"

namespace talus {
namespace {

constexpr int kBedDepth = 12;
constexpr float kPreviewTicksPerSecond = 90;  // slower than play, since the world is so small
constexpr std::uint64_t kPouringTicks = 260;
constexpr std::uint64_t kRoundTicks = 480;
constexpr ImU32 kPreviewAir = IM_COL32(13, 14, 20, 255);

// Up to two, and none that would drift off.
std::vector<MaterialId> partners_of(const MaterialTable& table, MaterialId material) {
  std::vector<MaterialId> partners;
  for (const CompiledReaction& reaction : table[material].reactions) {
    for (int id = 1; id < table.count() && partners.size() < 2; ++id) {
      const auto partner = static_cast<MaterialId>(id);
      if (reaction.chance[id] == 0 || partner == material || table[partner].heading < 0) continue;
      if (std::count(partners.begin(), partners.end(), partner) == 0) partners.push_back(partner);
      break;
    }
  }
  return partners;
}

ImU32 preview_color(const MaterialTable& table, Cell cell) {
  if (cell.material == kAir) return kPreviewAir;
  const Material& material = table.definition(cell.material);
  const Color color = color_in_column(material, material.interpolate_color ? cell.life : cell.grain & kShadeMask);
  return IM_COL32(color.red, color.green, color.blue, 255);
}

}  // namespace

void MaterialPreview::draw(const ui::Box& box, const std::shared_ptr<const MaterialTable>& table, MaterialId material) {
  if (!world_ || world_->tick() >= kRoundTicks) restart(table, material);
  if (world_->state().materials != table) {
    // A new colour or name needs no new round.
    const Material& before =
        world_->materials().set().materials[std::min<int>(material, world_->materials().count() - 1)];
    const Material& now = table->definition(material);
    const bool same_round =
        before.name == now.name && before.movement == now.movement && before.reactions == now.reactions;
    same_round ? world_->apply(SetMaterials{table}) : restart(table, material);
  }
  ticks_due_ += std::min(ImGui::GetIO().DeltaTime, 0.1F) * kPreviewTicksPerSecond;
  for (; ticks_due_ >= 1; --ticks_due_) step(material);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.low, box.high, kPreviewAir, ui::px(8));
  const ui::Box inside = box.inset(ui::px(3));
  const auto at = [&](int x, int y) {
    return ImVec2(std::round(inside.low.x + inside.width() * x / kSide),
                  std::round(inside.low.y + inside.height() * y / kSide));
  };
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const ImU32 color = preview_color(*table, world_->grid().at(x, y));
      if (color != kPreviewAir) list.AddRectFilled(at(x, y), at(x + 1, y + 1), color);
    }
  }
  ui::paint_border(box, ui::theme().line, ui::px(8));
}

void MaterialPreview::restart(const std::shared_ptr<const MaterialTable>& table, MaterialId material) {
  world_.emplace(WorldState{table, Grid(kSide, kSide), 1});
  const std::vector<MaterialId> partners = partners_of(*table, material);
  const int count = static_cast<int>(partners.size());
  for (int index = 0; index < count; ++index) {
    const Rectangle bed{kSide * index / count, kSide - kBedDepth, kSide * (index + 1) / count, kSide};
    world_->apply(Paint{bed, partners[index]});
  }
  if ((*table)[material].falls) return;
  const int floor = kSide - (count > 0 ? kBedDepth : 0);
  world_->apply(Paint{Rectangle{kSide / 2 - 13, floor - 26, kSide / 2 + 13, floor}, material});
}

void MaterialPreview::step(MaterialId material) {
  const Behaviour& behaviour = world_->materials()[material];
  if (behaviour.falls && world_->tick() < kPouringTicks) {
    const int top = behaviour.heading > 0 ? 0 : kSide - kBedDepth - 2;
    world_->apply(Paint{Rectangle{kSide / 2 - 4, top, kSide / 2 + 4, top + 2}, material, PaintOver::kAirOnly, 25});
  }
  world_->step();
}

}  // namespace talus
