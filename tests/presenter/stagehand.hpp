// A real window, and worlds to show in it.
#pragma once

#include <SDL.h>
#include <gtest/gtest.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/liquids/motion.hpp"
#include "io/materials/material_file.hpp"
#include "render/cpu/palette.hpp"
#include "shells/desktop/presenter.hpp"
#include "shells/desktop/window.hpp"

namespace talus::stagehand {

inline constexpr Size kWindow{720, 420};
inline constexpr Rectangle kCanvas{40, 30, 360, 230};

inline MaterialId id_of(const char* name) { return shipped_material_table()->find(name).value(); }

inline Paint disc(int x, int y, int radius, const char* material) {
  return {Stroke{{x, y}, {x, y}, radius}, id_of(material), PaintOver::kEverything, 85};
}

// The block, and every shipped material that is drawn as cells. Creatures are marks, and have a test of their own.
inline WorldState sampler(int width, int height) {
  WorldState state{shipped_material_table(), Grid(width, height)};
  place_block(state, {50, 24, 100, 44});
  World world(std::move(state));
  for (int id = 1; id < world.materials().count(); ++id) {
    if (world.materials().definition(static_cast<MaterialId>(id)).creature.gait != Gait::kNone) continue;
    const Point centre{id % 8 * width / 7, id / 8 * height / (world.materials().count() / 8)};
    world.apply(Paint{Stroke{centre, centre, 22}, static_cast<MaterialId>(id), PaintOver::kAirOnly, 85});
  }
  world.apply(Recolor{Stroke{{20, 90}, {width, 140}, 14}, {200, 90, 30}});
  for (int tick = 0; tick < 3; ++tick) world.step();  // so that lives differ
  WorldState cells = world.state();
  cells.fixtures.sky = {Backdrop::kMountains, 17 * 60};
  cells.particles = {};  // what blasts have thrown
  cells.bodies = {};     // and have broken off
  return cells;
}

// In bands from the coldest to the hottest.
inline World heated_sampler(int width, int height) {
  World world(sampler(width, height));
  for (int x = 0; x < width; x += 4) world.apply(Warm{Rectangle{x, 0, x + 4, height}, x * 37 % 3400 - 350});
  return world;
}

// Liquids of several colours in flight, each with holes and foam, going every way at every speed.
inline WorldState splash(int width, int height) {
  WorldState state = sampler(width, height);
  state.air = {};  // the wind of the sampler's blasts would add arrows to the flow view
  const std::array kinds{id_of("Water"), id_of("Oil"), id_of("Lava"), id_of("Acid"), id_of("Quicksilver")};
  for (int y = 50; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const std::uint32_t roll = speckle(x, y);
      Cell cell = state.materials->create(kinds[x / 70 % kinds.size()], 0, roll);
      const int pace = y / 100 * 9 + 1;
      cell = liquids::launched(*state.materials, cell, (x % 300 - 150) * pace, (y % 100 - 50) * 3 * pace);
      cell.stir |= static_cast<std::uint8_t>(x / 8 % (kMostFoam + 1) << kFoamShift);
      state.grid.set(x, y, (roll >> 20) % 5 == 0 ? Cell{} : cell);
    }
  }
  return state;
}

inline Color pixel(const Picture& picture, int x, int y) {
  const std::size_t at = std::size_t{3} * (y * picture.width + x);
  return {picture.rgb.at(at), picture.rgb.at(at + 1), picture.rgb.at(at + 2)};
}

inline int worst_difference(const Picture& a, const Picture& b) {
  if (a.rgb.size() != b.rgb.size()) return 256;
  if (a == b) return 0;
  int worst = 0;
  for (std::size_t i = 0; i < a.rgb.size(); ++i) worst = std::max(worst, std::abs(a.rgb[i] - b.rgb[i]));
  return worst;
}

// A window with Dear ImGui in it.
class Stagehand {
 public:
  explicit Stagehand(Drawing drawing) : window_("Presenter", kWindow, drawing) {
    EXPECT_EQ(window_.drawing(), drawing);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = ImVec2(kWindow.width, kWindow.height);
    presenter().upload_fonts(*ImGui::GetIO().Fonts);
  }
  Stagehand(const Stagehand&) = delete;
  Stagehand& operator=(const Stagehand&) = delete;
  ~Stagehand() { ImGui::DestroyContext(); }

  [[nodiscard]] Presenter& presenter() const { return window_.presenter(); }
  [[nodiscard]] SDL_Window* handle() const { return window_.handle(); }

  // With `panel`, a see-through one is drawn that far along, with text and a picture.
  Picture draw(const World& world, const Staging& staging, std::optional<float> panel = {}) {
    ImGui::NewFrame();
    if (panel) {
      ImDrawList& list = *ImGui::GetForegroundDrawList();
      const float x = *panel;
      list.AddRectFilled({x, 50}, {x + 150.4F, 140}, IM_COL32(60, 70, 90, 180), 9);
      list.AddRectFilledMultiColor({x, 150}, {x + 90, 170}, 0xff0000ff, 0x8000ff00, 0x8000ff00, 0xff0000ff);
      list.AddCircle({x + 60.3F, 100}, 31.5F, IM_COL32(255, 200, 90, 255), 0, 2.5F);
      list.AddText({x + 8, 56}, IM_COL32_WHITE, "Sand and water");
      list.AddImage(image.get(), {x + 100, 80}, {x + 140, 120});
    }
    ImGui::Render();
    presenter().draw(world, staging, ImGui::GetDrawData());
    return presenter().read_pixels();
  }

 private:
  Window window_;

 public:
  InterfaceImage image = presenter().make_image({1, 2, {255, 0, 0, 0, 0, 255}});
};

}  // namespace talus::stagehand
