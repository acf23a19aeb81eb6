#include <future>
#include <thread>

#include "io/worlds/world_file.hpp"
#include "render/cpu/picture_options.hpp"
#include "session/session_fixture.hpp"

namespace talus {
namespace {

class Background : public SessionFixture {
 protected:
  void SetUp() override {
    SessionFixture::SetUp();
    SessionOptions chosen = options();
    chosen.in_background = true;
    session.emplace(empty_world(), chosen);
  }

  // Whatever is asked for from now on waits for settle(), as behind a slow disk.
  void stall() {
    gate = {};
    session->errands().run({"", "", [opened = gate.get_future().share()] {
                              opened.wait();
                              return [] { return true; };
                            }});
  }
  void settle() {
    gate.set_value();
    while (session->errands().follow()) std::this_thread::yield();
  }
  std::uint64_t hash_in(const char* name) {
    Problems problems;
    return hash_of(load_world(folder / name, problems));
  }

  std::promise<void> gate;
};

TEST_F(Background, ASaveHoldsTheWorldAsItWasWhenAsked) {
  stall();
  paint("Sand");
  const std::uint64_t asked = hash();
  EXPECT_TRUE(session->save(folder / "a.talus"));
  EXPECT_TRUE(session->screenshot({}));
  paint("Water", 8);
  poll(2);
  EXPECT_FALSE(fs::exists(folder / "a.talus"));
  settle();
  EXPECT_EQ(hash_in("a.talus"), asked);
  EXPECT_EQ(controller().title(), "a.talus");

  stall();
  session->open(fs::directory_iterator(folder / "pictures")->path());
  EXPECT_NE(hash(), asked);
  settle();
  EXPECT_EQ(hash(), asked);
}

TEST_F(Background, ASecondSaveFollowsTheFirstAndQuittingWaitsForBoth) {
  stall();
  session->save(folder / "a.talus");
  paint("Sand");
  EXPECT_TRUE(session->save_in_place());
  const std::uint64_t last = hash();
  gate.set_value();
  session.reset();
  EXPECT_EQ(hash_in("a.talus"), last);
}

TEST_F(Background, AFailureIsToldAndStopsNothingAfterIt) {
  stall();
  session->open(file("bad.json", "{"));
  session->save(folder / "b.talus");
  session->save(folder / "none/a.talus");
  settle();
  EXPECT_THAT(told(), testing::AllOf(HasSubstr("bad.json was not opened"), HasSubstr("The world was not saved")));
  EXPECT_EQ(hash_in("b.talus"), hash());
}

TEST_F(Background, ALoadWaitsForADialogAndKeepsMaterialsMadeMeanwhile) {
  stall();
  paint("Sand");
  session->save(folder / "a.json");
  paint("Sand", 8);
  session->open(folder / "a.json");
  session->errands().hold_loads(true);
  settle();
  make("Jelly");
  EXPECT_EQ(cells("Sand"), 24);
  session->errands().hold_loads(false);
  while (session->errands().follow()) std::this_thread::yield();
  EXPECT_EQ(cells("Sand"), 12);
  EXPECT_TRUE(table().find("Jelly"));
}

}  // namespace
}  // namespace talus
