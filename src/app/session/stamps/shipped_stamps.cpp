#include "app/session/stamps/shipped_stamps.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "app/session/stamps/stamp_file.hpp"
#include "io/files/embedded.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"

namespace talus {
namespace {

struct PropStamp {
  const char* name;
  const char* keys = "";  // more of them, for its copy in a scene
};

constexpr const char* kLoose = R"("loose": true,)";

constexpr auto kPropStamps = std::to_array<PropStamp>({
    {"Cottage"},
    {"Townhouse"},
    {"Villa"},
    {"Bell tower"},
    {"Lighthouse"},
    {"Tent"},
    {"Column"},
    {"Fence"},
    {"Street lamp"},
    {"Brazier"},
    {"Oak"},
    {"Maple"},
    {"Cherry"},
    {"Pine"},
    {"Palm"},
    {"Bush"},
    {"Flowers"},
    {"Cactus"},
    {"Kelp"},
    {"Coral", R"("tint": "#f0707c",)"},
    {"Mushroom", R"("tint": "#ff70c8",)"},
    {"Boulder"},
    {"Crystals", R"("tint": "#9060e0",)"},
    {"Crate", kLoose},
    {"Barrel", kLoose},
    {"Keg", kLoose},
    {"Sailing boat", kLoose},
});

World world_of_scene(const Scene& scene) {
  return make_world(scene,
                    {shipped_material_table(), static_cast<int>(scene.extent.x), static_cast<int>(scene.extent.y)});
}

Rectangle occupied_part(const Grid& grid) {
  Rectangle box;
  for (int y = 0; y < grid.height(); ++y) {
    const MaterialId* row = grid.material_row(y);
    for (int x = 0; x < grid.width(); ++x) {
      if (row[x] != kAir) box = box.joined_with({x, y, x + 1, y + 1});
    }
  }
  return box;
}

// A prop has its own size in a world of the default height.
World world_of_prop(const PropStamp& prop) {
  const std::string text =
      fmt::format(R"({{"extent": [400, {}], "shapes": [{{"part": "{}", {} "at": [[200, 600]]}}]}})", kDefaultHeight,
                  prop.name, prop.keys);
  const World whole = world_of_scene(read_scene(text, prop.name, shipped_materials()).scene);
  return world_of(piece_of(whole.state(), occupied_part(whole.grid())));
}

}  // namespace

std::vector<StampEntry> shipped_stamps() {
  std::vector<StampEntry> stamps;
  for (const auto& [file, bytes] : embedded_files("stamps/")) {
    const Scene scene = read_scene(bytes, std::string(file), shipped_materials()).scene;
    stamps.push_back({scene.title, scene.description, StampShelf::kMachines, "stamp " + std::string(file),
                      [scene] { return world_of_scene(scene); }});
  }
  for (const PropStamp& prop : kPropStamps) {
    stamps.push_back({prop.name, "", StampShelf::kScenery, std::string("stamp prop ") + prop.name,
                      [prop] { return world_of_prop(prop); }});
  }
  return stamps;
}

}  // namespace talus
