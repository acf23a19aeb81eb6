#include "app/ui/hints.hpp"

#include "session/session_fixture.hpp"
#include "ui/dummy_form.hpp"

namespace talus::hints_test {
namespace {

class Hinting : public SessionFixture {
 protected:
  void SetUp() override {
    SessionFixture::SetUp();
    hints.emplace(*session);
  }
  void run_again() {
    start();
    hints.emplace(*session);
  }
  std::string shown(bool touch = false) {
    hints->follow();
    return hints->text(touch);
  }

  std::optional<Hints> hints;
  DummyPanel card{[this](Form& form) { hints->list_buttons(form); }};
  DummyPanel menu{[this](Form& form) { list_hints_switch(form, session->settings()); }};
};

TEST_F(Hinting, EachGoesOnceItIsFollowed) {
  controller().set_start_size({320, 180});
  ASSERT_TRUE(controller().load_scenario(kFirstScenario));
  hints.emplace(*session);
  EXPECT_THAT(shown(), HasSubstr("right button"));
  EXPECT_THAT(shown(true), HasSubstr("finger"));
  paint("Sand");
  EXPECT_THAT(shown(), HasSubstr("another material"));
  controller().select(id("Water"));
  paint("Water", 8);
  EXPECT_THAT(shown(), HasSubstr("kegs"));
  card.press("Take Fire");
  EXPECT_EQ(controller().material(), id("Fire"));
  EXPECT_THAT(shown(), HasSubstr("kegs"));
  paint("Fire", 16);
  EXPECT_THAT(shown(), HasSubstr("Grab"));
  card.press("Take Grab");
  EXPECT_EQ(controller().tools().tool(), Tool::kGrab);
  paint("Wood", 24);
  EXPECT_THAT(shown(), HasSubstr("rewind"));
  controller().perform(Action::kStep);
  controller().perform(Action::kToStart);
  EXPECT_THAT(shown(), HasSubstr("volcanoes"));
  card.press("See them all");
  EXPECT_THAT(controller().take_requests(), testing::ElementsAre(Action::kPickScenario));
  ASSERT_TRUE(controller().load_scenario("hourglass"));
  EXPECT_EQ(shown(), "");
  EXPECT_EQ(menu.find("toggle", "Hints").value, "off");
}

TEST_F(Hinting, WhatIsKnownOrDoesNotSuitIsLeftOutAndStaysSo) {
  controller().select(id("Water"));
  EXPECT_THAT(shown(), HasSubstr("pour"));
  paint("Water");
  EXPECT_THAT(shown(), HasSubstr("rewind"));
  run_again();
  EXPECT_THAT(shown(), HasSubstr("rewind"));
  controller().set_mode(Mode::kParticles);
  EXPECT_EQ(shown(), "");
}

TEST_F(Hinting, TheyAreHiddenAndBroughtBack) {
  card.press("Hide the hints");
  run_again();
  EXPECT_EQ(shown(), "");
  menu.edit("toggle", "Hints");
  run_again();
  EXPECT_THAT(shown(), HasSubstr("pour"));
  EXPECT_EQ(told(), "");
}

TEST_F(Hinting, ANewWorldHasASky) {
  ASSERT_TRUE(controller().new_world(32, 32));
  EXPECT_NE(controller().world().fixtures().sky.backdrop, Backdrop::kPlain);
}

}  // namespace
}  // namespace talus::hints_test
