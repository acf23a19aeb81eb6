#include "engine/bodies/body_state.hpp"
#include "session_fixture.hpp"

namespace talus {
namespace {

class Stamps : public SessionFixture {
 protected:
  [[nodiscard]] StampLibrary& stamps() { return session->stamps(); }
  [[nodiscard]] std::vector<std::string> own_names() {
    stamps().refresh();
    std::vector<std::string> names;
    for (const StampEntry& stamp : stamps().list()) {
      if (stamp.shelf == StampShelf::kOwn) names.push_back(stamp.name);
    }
    return names;
  }
  void select_a_block_of(const char* name) {
    controller().apply(Paint{Rectangle{2, 2, 8, 6}, id(name)});
    controller().tools().clipboard().select({0, 0, 10, 10}, controller().world().bounds());
  }
  [[nodiscard]] std::string last_said() { return controller().notices().all().back().headline; }

  // In the middle of an empty world.
  void place_shipped(const std::string& name, const Transform& transform = {}) {
    ASSERT_TRUE(controller().new_world(300, 400));
    controller().camera().set_canvas({0, 0, 300, 400});
    stamps().refresh();
    for (const StampEntry& stamp : stamps().list()) {
      if (stamp.name == name) stamps().pick(stamp);
    }
    ASSERT_TRUE(controller().can(Action::kPlace));
    controller().set_transform(transform);
    controller().place();
  }
  void step(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) controller().perform(Action::kStep);
  }
};

TEST_F(Stamps, OneOutlastsTheRunAndBringsItsMaterialsInTheSameStep) {
  const std::string overlay = R"({"materials": [{"name": "Crumbs", "like": "Sand"}, {"name": "Unused", "like": "Sand"},
                                                {"name": "Cake", "like": "Brick", "debris": "Crumbs"}]})";
  write_file(folder / "cake.json", overlay);
  ASSERT_TRUE(library().import(folder / "cake.json"));
  select_a_block_of("Cake");
  controller().apply(SetFixtures{{{{{0, 0, 2, 1}, id("Cake")}}, {}}});
  ASSERT_TRUE(stamps().save("Slice"));

  start();
  ASSERT_EQ(own_names(), std::vector<std::string>{"Slice"});
  const std::uint64_t before = hash();
  ASSERT_TRUE(stamps().pick(stamps().list().front()));
  EXPECT_FALSE(table().find("Cake"));
  controller().tools().carry_to({20, 20});
  controller().place();
  EXPECT_EQ(cells("Cake"), 24);
  EXPECT_EQ(controller().world().fixtures().spawners.at(0).material, id("Cake"));
  EXPECT_TRUE(table().find("Crumbs"));
  EXPECT_FALSE(table().find("Unused"));
  undo();
  EXPECT_EQ(hash(), before);

  ASSERT_TRUE(stamps().remove("Slice"));
  EXPECT_TRUE(own_names().empty());
}

TEST_F(Stamps, ANameIsKeptAsTypedAndReplacesNoOther) {
  select_a_block_of("Brick");
  for (const char* name : {"wall", "Wall", "", "../a/b?", "100%41", "Cart"}) ASSERT_TRUE(stamps().save(name));
  EXPECT_THAT(own_names(), testing::UnorderedElementsAre("wall", "Wall 2", "Stamp", "../a/b?", "100%41", "Cart 2"));
  ASSERT_TRUE(stamps().remove("../a/b?"));
  EXPECT_EQ(own_names().size(), 5U);
  ASSERT_TRUE(stamps().save("Nul.x"));  // a device, on Windows
  EXPECT_THAT(own_names(), testing::Contains("Nul.x"));
  EXPECT_TRUE(fs::exists(folder / "state/stamps/%4Eul.x.talus"));
}

#ifndef _WIN32  // it needs a SmallDisk
TEST_F(Stamps, AFullDiskAndADamagedFileAreNotices) {
  select_a_block_of("Brick");
  {
    const SmallDisk full;
    EXPECT_FALSE(stamps().save("Wall"));
  }
  EXPECT_EQ(last_said(), "The stamp was not saved");
  write_file(folder / "state/stamps/Bad.talus", "not a world");
  ASSERT_EQ(own_names(), std::vector<std::string>{"Bad"});
  EXPECT_FALSE(stamps().pick(stamps().list().front()));
  EXPECT_EQ(last_said(), "The stamp could not be opened");
  EXPECT_NO_THROW(stamps().picture_maker(stamps().list().front().picture_key)());
}
#endif

TEST_F(Stamps, EachShippedOneStaysWholeWhereItIsPut) {
  stamps().refresh();
  ASSERT_GE(stamps().list().size(), 6U);
  for (const StampEntry& stamp : std::vector(stamps().list())) {
    SCOPED_TRACE(stamp.name);
    const World own = stamp.open();
    EXPECT_LT(census(own.state()).front(), own.bounds().width() * own.bounds().height() - 50);
    EXPECT_LT(own.bounds().width(), 300);
    place_shipped(stamp.name);
    const std::vector<std::int64_t> wanted = census(own.state());
    EXPECT_TRUE(std::equal(wanted.begin() + 1, wanted.end(), census(controller().world().state()).begin() + 1));
    EXPECT_EQ(controller().world().bodies()->bodies.size(), own.bodies()->bodies.size());
    EXPECT_EQ(controller().world().bodies()->joints.size(), own.bodies()->joints.size());
    EXPECT_EQ(stamps().picture_maker(stamp.picture_key)().width, 320);
  }
}

TEST_F(Stamps, TheHalfAdderAddsWhicheverWayItLies) {
  for (const Transform transform : {Transform{}, {0, true, 100}, {90, false, 50}, {-150, false, 100}}) {
    SCOPED_TRACE(transform.degrees);
    place_shipped("Half adder", transform);
    const Mapping mapping(transform, 220, 110);
    const auto at = [&](Point own) {
      const Point cell = mapping.cell(own);
      return Point{cell.x + 150 - mapping.box().right / 2, cell.y + 200 - mapping.box().bottom / 2};
    };
    const auto sum_after_flipping = [&](Point own) {
      controller().apply(Flip{at(own)});
      step(4);
      const auto lamp = [&](int y) {
        return controller().world().grid().at(at({202, y}).x, at({202, y}).y).grain & kLive;
      };
      return lamp(22) + 2 * lamp(88);
    };
    EXPECT_EQ(sum_after_flipping({46, 14}), 1);
    EXPECT_EQ(sum_after_flipping({46, 96}), 2);
    EXPECT_EQ(sum_after_flipping({46, 14}), 1);
    EXPECT_EQ(sum_after_flipping({46, 96}), 0);
  }
}

}  // namespace
}  // namespace talus
