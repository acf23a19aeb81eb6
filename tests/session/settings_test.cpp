#include "session/session_fixture.hpp"

namespace talus {
namespace {

using SettingsFile = SessionFixture;

TEST_F(SettingsFile, SettingsAreRemembered) {
  session->settings().theme = "Tide";
  session->settings().window_width = 1111;
  controller().look().bloom = false;
  controller().look().bloom_strength = 1.5F;
  controller().assign_digit(1, id("Lava"));
  session->save(folder / "a.talus");
  const ViewOptions look = controller().look();
  start();
  EXPECT_EQ(session->settings().theme, "Tide");
  EXPECT_EQ(session->settings().window_width, 1111);
  EXPECT_EQ(controller().look(), look);
  EXPECT_EQ(controller().hotbar().names()[0], "Lava");
  EXPECT_EQ(session->request(FilePurpose::kOpen).folder, folder);
  EXPECT_EQ(told(), "");
}

TEST_F(SettingsFile, DamagedSettingsAreAWarning) {
  fs::create_directory(folder / "config");
  file("config/settings.json", R"({"theme": "Tide", "window_width": "wide"})");
  start();
  EXPECT_EQ(session->settings().theme, "Tide");
  EXPECT_THAT(told(), HasSubstr("settings.json: line 1, window_width: "));
  file("config/settings.json", R"({"theme": )");
  start();
  EXPECT_THAT(told(), HasSubstr("warning: " + (folder / "config" / "settings.json").string()));
}

TEST_F(SettingsFile, TwoWindowsKeepEachOthersChanges) {
  {
    Session other(empty_world(), options());
    session->settings().theme = "Tide";
    controller().look().bloom = false;
    controller().assign_digit(1, id("Lava"));
    ASSERT_TRUE(session->keep_settings());
    other.settings().window_width = 1111;
    other.controller().look().chunks = true;
    other.controller().assign_digit(2, id("Acid"));
  }
  start();
  EXPECT_EQ(session->settings().theme, "Tide");
  EXPECT_EQ(session->settings().window_width, 1111);
  EXPECT_FALSE(controller().look().bloom);
  EXPECT_TRUE(controller().look().chunks);
  EXPECT_EQ(controller().hotbar().names()[0], "Lava");
  EXPECT_EQ(controller().hotbar().names()[1], "Acid");
  EXPECT_FALSE(fs::exists(folder / "config/settings.json.bak"));
  EXPECT_TRUE(is_closed_to_others(folder / "config"));
}

TEST_F(SettingsFile, WhatWouldNotBeWrittenBackIsCopiedFirst) {
  fs::create_directory(folder / "config");
  for (const std::string text : {R"({"theme": )", R"({"them": "Tide"})", "// mine\n{}"}) {
    file("config/settings.json", text);
    start();
    start();
    EXPECT_EQ(read_file(folder / "config/settings.json", kMegabyte), text) << "nothing was changed";
    session->settings().window_width = 1111;
    ASSERT_TRUE(session->keep_settings());
    EXPECT_THAT(told(), HasSubstr("settings.json.bak"));
    EXPECT_EQ(read_file(folder / "config/settings.json.bak", kMegabyte), text);
    EXPECT_TRUE(is_closed_to_others(folder / "config"));
    fs::remove(folder / "config/settings.json.bak");
  }
}

}  // namespace
}  // namespace talus
