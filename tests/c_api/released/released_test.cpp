// A host that sees only the released headers, and runs with today's shared library.
#include <gtest/gtest.h>
#include <talus/talus.h>

#include "c_api/released/facts.hpp"

namespace host {
namespace {

TEST(Released, EveryLayoutValueAndFunctionIsAsItWas) {
  const Facts released = released_facts();
  const Facts current = current_facts();
  for (const char* name :
       {"TalusEvent", "TalusEvent.reserved", "TalusPicture.changes", "TALUS_EDGE", "talus_view_draw"}) {
    EXPECT_TRUE(released.contains(name)) << name << " was not found in the headers";
  }
  for (const auto& [name, fact] : released) EXPECT_EQ(current.at(name), fact) << name;
}

TEST(Released, AGameOfThatTimeRuns) {
  TalusError error{};
  TalusWorldDef def = talus_default_world_def();
  def.width = 200;
  def.height = 60;
  TalusWorld* world = talus_world_create(&def, &error);
  ASSERT_NE(world, nullptr) << error.message;
  const int sand = talus_materials_find(talus_world_materials(world), "Sand", &error);
  struct {
    TalusMaterialInfo info = talus_default_material_info();
    int after = 7;
  } answer;
  ASSERT_TRUE(talus_materials_describe(talus_world_materials(world), sand, &answer.info, &error)) << error.message;
  EXPECT_EQ(std::pair(answer.info.phase, answer.after), std::pair(int{TALUS_PHASE_POWDER}, 7));

  const TalusPaintDef paint = talus_default_paint_def(talus_rectangle(40, 0, 20, 10), sand);
  ASSERT_TRUE(talus_world_paint(world, &paint, &error)) << error.message;
  TalusSnapshot* start = talus_world_snapshot(world, &error);
  ASSERT_TRUE(talus_world_step(world, 200, &error)) << error.message;
  EXPECT_EQ(talus_world_cell(world, 50, 59).material, sand);

  // It knows nothing of scrolling, so after a pan the changes must be the whole picture.
  TalusView* view = talus_view_create(&error);
  TalusViewDef camera = talus_default_view_def();
  camera.width = 80;
  ASSERT_NE(talus_view_draw(view, world, &camera, &error), nullptr) << error.message;
  camera.origin.x = 10;
  const TalusPicture* picture = talus_view_draw(view, world, &camera, &error);
  ASSERT_EQ(picture->change_count, 1);
  EXPECT_EQ(std::pair(picture->changes->width, picture->changes->height), std::pair(80, 60));
  const TalusColor heap = picture->pixels[59 * 80 + 40];
  EXPECT_GT(heap.red, heap.blue + 20);
  EXPECT_EQ(picture->pixels[0].alpha, 255);

  ASSERT_TRUE(talus_world_restore(world, start, &error)) << error.message;
  EXPECT_EQ(talus_world_cell(world, 50, 0).material, sand);
  talus_view_destroy(view);
  talus_snapshot_destroy(start);
  talus_world_destroy(world);
}

}  // namespace
}  // namespace host
