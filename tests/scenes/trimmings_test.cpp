// A scene's tints, signs and edges, and the files that keep them.
#include <gmock/gmock.h>

#include <sstream>
#include <string>

#include "io/canvases/canvas.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/worlds/world_file.hpp"

namespace talus::trimmings_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kTrimmed = R"({
  "parts": [{"name": "post", "shapes": [
    {"material": "Wood", "rectangle": [[0, 0], [5, 5]]},
    {"material": "Wood", "rectangle": [[0, 5], [5, 10]], "tint": "#000"}]}],
  "shapes": [
    {"material": "Stone", "rectangle": [[0, 0], [20, 10]]},
    {"material": "Stone", "rectangle": [[10, 0], [30, 10]], "over": "air", "tint": "#102030"},
    {"material": "Gold", "rectangle": [[0, 10], [30, 20]]},
    {"rectangle": [[0, 5], [40, 15]], "over": "Gold", "tint": [1, 2, 3]},
    {"material": "Gold", "rectangle": [[0, 50], [100, 100]]},
    {"material": "Gold", "rectangle": [[0, 50], [100, 100]], "coverage": 30, "tint": "#fff"},
    {"part": "post", "at": [[50, 0]], "tint": "#f00"}],
  "signs": [{"text": " Süß \r\n\t<b>sand</b>\n", "at": [100, 25], "size": 3}],
  "edges": {"Left": "loop", "bottom": "OPEN"}})";

World trimmed_world() {
  const LoadedScene loaded = read_scene(kTrimmed, "trim.json", shipped_materials());
  return make_world(loaded.scene, {shipped_material_table(), 100, 100});
}

std::string problems_of(const std::string& keys) {
  std::string text;
  for (const Problem& problem : check_scene("{" + keys + "}", "trim.json", shipped_materials()))
    text += to_string(problem) + "\n";
  return text;
}

TEST(Trimmings, ATintLiesOnJustTheCellsThatItsShapeTakes) {
  const World world = trimmed_world();
  const auto tint = [&](int x, int y) { return world.grid().at(x, y).tint; };
  EXPECT_EQ(tint(15, 7), Tint{});
  EXPECT_EQ(tint(25, 7), (Tint{16, 32, 48}));
  EXPECT_EQ(tint(5, 12), (Tint{1, 2, 3}));
  EXPECT_EQ(world.grid().at(35, 12), Cell{});
  EXPECT_EQ(tint(52, 2), (Tint{255, 0, 0}));
  EXPECT_EQ(tint(52, 7), (Tint{0, 0, 1}));
  int speckles = 0;
  for (int cell = 0; cell < 5000; ++cell) speckles += tint(cell % 100, 50 + cell / 100) != Tint{} ? 1 : 0;
  EXPECT_NEAR(speckles, 1500, 150);
}

TEST(Trimmings, AreKeptByAWorldFileAndMissedByACanvas) {
  WorldState state = trimmed_world().state();
  EXPECT_THAT(state.fixtures.signs, ElementsAre(Sign{99, 25, "Süß\n<b>sand</b>", 3}));
  EXPECT_EQ(state.fixtures.edges, (Edges{Edge::kLoop, Edge::kWall, Edge::kLoop, Edge::kOpen}));
  const auto reopened = [&] {
    std::stringstream file;
    write_world(state, [&](std::string_view bytes) { file << bytes; });
    Problems problems;
    return read_world(file, "trim.talus", problems);
  };
  EXPECT_EQ(hash_of(reopened()), hash_of(state));
  std::string losses;
  for (const Problem& problem : canvas_losses(state, "trim.json")) losses += problem.cause;
  for (const char* lost : {"signs", "edges", "tints"}) EXPECT_THAT(losses, HasSubstr(lost));

  state.fixtures.signs[0].text = "\xff";
  EXPECT_THROW(reopened(), Refused);
}

TEST(Trimmings, ProblemsNameTheirKey) {
  EXPECT_EQ(problems_of(R"("shapes": [], "edges": "loop")"), "");
  EXPECT_THAT(problems_of(R"("shapes": [{"disc": [1, 1], "radius": 1, "tint": "red"}])"),
              HasSubstr("shapes[0].tint: "));
  EXPECT_THAT(problems_of(R"("shapes": [], "edges": {"top": "lop"})"), HasSubstr(R"(did you mean "loop")"));
  EXPECT_THAT(problems_of(R"("shapes": [], "edges": {"top": "open", "bottom": "loop"})"),
              HasSubstr("edges.bottom: the top and bottom edges must both loop"));
  EXPECT_THAT(problems_of(R"("shapes": [], "signs": [{"at": [1, 1], "text": ")" + std::string(401, 'a') + R"("}])"),
              HasSubstr("signs[0].text: it takes 401 bytes"));
}

}  // namespace
}  // namespace talus::trimmings_test
