#include "app/ui/forms/clip_form.hpp"

#include "io/files/streams.hpp"
#include "io/images/image_file.hpp"
#include "session/session_fixture.hpp"
#include "ui/dummy_form.hpp"

namespace talus {
namespace {

class ClipPanel : public SessionFixture {
 protected:
  void SetUp() override {
    SessionFixture::SetUp();
    controller().camera().set_canvas({0, 0, 96, 64});
    paint("Sand");
    for (int tick = 0; tick < 240; ++tick) controller().perform(Action::kStep);
    clip.emplace(controller(), 1);
    clip->offer({{ClipFormat::kGif}, {ClipFormat::kMp4, "", true}, {ClipFormat::kWebm, "No WebM."}, {std::nullopt}});
  }
  std::string summary() { return panel.all("note").back().control.label; }
  bool may_export() { return panel.find("button", "Export").control.enabled; }

  std::optional<ClipForm> clip;
  bool busy = false;
  DummyPanel panel{[this](Form& form) {
    clip->list(form, busy);
    static_cast<void>(clip->list_buttons(form, busy));
  }};
};

TEST_F(ClipPanel, TheWorldFollowsTheStretchAndIsPutBack) {
  controller().set_paused(false);
  const std::uint64_t before = hash();
  clip->open();
  EXPECT_TRUE(controller().paused());
  panel.edit("slider", "From", "0.25");
  panel.edit("slider", "To", "0.75");
  EXPECT_EQ(controller().history().position(), 180);
  EXPECT_EQ(clip->order().from, 60);
  EXPECT_EQ(clip->order().to, 180);
  panel.edit("slider", "Speed", "0.125");
  EXPECT_EQ(clip->order().options.speed, 0.25);
  EXPECT_THAT(summary(), HasSubstr("2.0 seconds of slow motion"));

  panel.edit("slider", "From", "0.9");
  EXPECT_THAT(summary(), HasSubstr("empty"));
  EXPECT_FALSE(may_export());
  clip->close();
  EXPECT_EQ(hash(), before);
  EXPECT_FALSE(controller().paused());
}

TEST_F(ClipPanel, ItSaysWhatStandsInTheWay) {
  for (int tick = 0; tick < 1400; ++tick) controller().perform(Action::kStep);
  clip->open();
  EXPECT_TRUE(may_export());
  EXPECT_FALSE(clip->order().options.sound);
  panel.edit("choice", "Format", "WebM");
  EXPECT_EQ(summary(), "No WebM.");
  panel.edit("choice", "Format", "MP4");
  EXPECT_TRUE(clip->order().options.sound);
  panel.edit("slider", "Speed", "0");
  EXPECT_THAT(summary(), HasSubstr("at most 1 minute"));
  busy = true;
  EXPECT_THAT(summary(), HasSubstr("still being written"));
  panel.edit("choice", "Format", "PNG");
  EXPECT_TRUE(may_export());
}

TEST_F(ClipPanel, APictureIsCroppedToTheViewAndToAShape) {
  clip->open();
  EXPECT_FALSE(panel.find("toggle", "Crop to the view").control.enabled);
  clip->close();
  controller().camera().zoom_to(4, {0, 0});
  clip->open();
  EXPECT_EQ(clip->order().options.shot.crop, controller().camera().visible_cells());
  panel.edit("choice", "Shape", "9:16");
  panel.edit("choice", "Size", "Small");
  panel.edit("choice", "Format", "PNG");
  EXPECT_EQ(clip->glimpse({100, 32}).value().width, 18);
  EXPECT_FALSE(clip->glimpse({100, 32}));
  panel.edit("slider", "Position", "0");
  EXPECT_TRUE(clip->glimpse({100, 32}));

  ASSERT_TRUE(session->export_still(clip->order().options));
  const fs::path file = fs::directory_iterator(folder / "pictures")->path();
  EXPECT_EQ(read_image(*open_input(file), "").area(), (Rectangle{0, 0, 180, 320}));
}

}  // namespace
}  // namespace talus
