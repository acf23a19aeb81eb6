#include "app/ui/forms/links.hpp"

#include <thread>

#include "app/session/links/sharing.hpp"
#include "session/session_fixture.hpp"
#include "ui/dummy_form.hpp"

namespace talus {
namespace {

class Links : public SessionFixture {
 protected:
  void share(const char* page = "https://sand.example/play/") {
    question = share_question(*session, {page, [this](const std::string& link) { copied = link; }});
  }
  std::string link() {
    share();
    asked.press("Copy");
    return copied;
  }
  bool follow(const std::string& text) { return follow_link(*session, text, {{64, 48}}); }

  // Its shades are random, and of a tick that is neither the first nor the present.
  void paint_a_wall() {
    controller().new_world(200, 100);
    controller().perform(Action::kStep);
    controller().apply(Paint{Rectangle{0, 0, 200, 100}, id("Sand")});
    controller().perform(Action::kStep);
  }

  std::string copied;
  std::optional<Question> question;
  DummyPanel asked{[this](Form& form) {
    question.value().list_body(form);
    if (question->list_answers(form)) question.reset();
  }};
};

TEST_F(Links, CarryAWorldWithItsOwnMaterialsToAFreshPlayer) {
  make("Goo", 9);
  paint("Goo");
  controller().set_paused(true);
  const std::uint64_t shared = hash();
  EXPECT_THAT(link(), testing::StartsWith("https://sand.example/play/#world="));
  EXPECT_EQ(hash(), shared);

  start("another");
  question = follow_link_question([this](const std::string& link) { follow(link); });
  EXPECT_FALSE(asked.find("button", "Open").control.enabled);
  asked.edit("text", "Link", " <" + copied + ">\n");
  asked.press("Open");
  EXPECT_EQ(hash(), shared);
  EXPECT_TRUE(controller().paused());
  EXPECT_EQ(controller().title(), "Test World");
}

TEST_F(Links, ReplaceNeitherTheVisitorsWorkNorTheirMaterials) {
  make("Goo", 9);
  paint("Goo");
  link();
  start("another");
  controller().set_title("Mine");
  make("Goo", 77);
  paint("Goo", 8);
  const std::uint64_t mine = hash();
  ASSERT_TRUE(follow(copied));
  EXPECT_EQ(material("Goo").emission, 9);
  EXPECT_EQ(table().set().materials.back().emission, 77);
  ASSERT_TRUE(session->autosave_now());
  EXPECT_THAT(titles(), testing::ElementsAre("Test World", "Mine"));
  EXPECT_FALSE(session->save_in_place());
  undo();
  EXPECT_EQ(hash(), mine);

  told();
  EXPECT_FALSE(follow(copied.substr(0, copied.size() - 20)));
  EXPECT_THAT(told(), HasSubstr("cut short"));
  EXPECT_EQ(hash(), mine);
}

TEST_F(Links, ThatStartTalusBringNoMaterialsIntoTheVisitorsWork) {
  paint("Sand");
  const std::uint64_t mine = hash();
  start("another");
  make("Goo");
  World strangers(controller().world().state());
  SessionOptions linked = options();
  linked.linked = true;
  session.emplace(std::move(strangers), std::move(linked));
  ASSERT_TRUE(reopen());
  EXPECT_EQ(hash(), mine);
}

TEST_F(Links, GiveTheSharedWorldTheirShades) {
  paint_a_wall();
  const std::uint64_t before = hash();
  const std::int64_t serial = controller().mark().serial;
  share();
  EXPECT_THAT(asked.labels("note").front(), HasSubstr("dealt afresh, here too"));
  asked.press("Copy");
  const std::uint64_t shared = hash();
  EXPECT_NE(shared, before);
  EXPECT_EQ(controller().mark().serial, serial);
  start("another");
  follow(copied);
  EXPECT_EQ(hash(), shared);
}

TEST_F(Links, AreMadeAndFollowedWhileTheWorldGoesOn) {
  SessionOptions threaded = options();
  threaded.in_background = true;
  session.emplace(World(controller().world().state()), std::move(threaded));
  paint_a_wall();
  const std::uint64_t tick = controller().world().tick();
  share();
  EXPECT_FALSE(asked.find("button", "Copy").control.enabled);
  controller().perform(Action::kStep);
  const std::uint64_t changed = hash();
  session->errands().finish();
  EXPECT_EQ(hash(), changed);
  asked.press("Copy");

  ASSERT_TRUE(follow(copied));
  EXPECT_EQ(hash(), changed);
  while (session->errands().follow()) std::this_thread::yield();
  EXPECT_EQ(controller().world().tick(), tick);
  EXPECT_EQ(census(controller().world().state())[id("Sand")], 200 * 100);
}

TEST_F(Links, AreShorterWithoutTheMotionWhichThePlayerKeeps) {
  controller().new_world(400, 200);
  controller().apply(Paint{Rectangle{0, 20, 150, 200}, id("Water")});
  for (int tick = 0; tick < 160; ++tick) controller().perform(Action::kStep);
  EXPECT_GT(link().size(), kShortLink);
  const std::uint64_t moving = hash();
  share();
  asked.edit("toggle", "Still the liquids and the air", "on");
  asked.press("Copy");
  EXPECT_LT(copied.size(), kShortLink);
  EXPECT_EQ(hash(), moving);
  ASSERT_TRUE(follow(copied));
  EXPECT_EQ(census(controller().world().state())[id("Water")], 150 * 180);
}

TEST_F(Links, CostNoFutureAndNoRedo) {
  paint_a_wall();
  controller().perform(Action::kStep);
  controller().scrub_to(controller().history().last() - 1);
  link();
  EXPECT_TRUE(controller().in_past());

  controller().scrub_to(controller().history().last());
  paint("Wood");
  undo();
  link();
  EXPECT_TRUE(controller().can(Action::kRedo));
}

TEST_F(Links, ToAnUntouchedScenarioStartIt) {
  controller().load_scenario("hourglass");
  const std::uint64_t scenario = hash();
  EXPECT_EQ(link(), "https://sand.example/play/?scenario=hourglass&seed=1&width=48&height=32");
  paint("Sand");
  share();
  EXPECT_THAT(asked.find("text", "Link").value, HasSubstr("#world="));
  asked.edit("choice", "Opens", "From the start");
  EXPECT_EQ(asked.find("text", "Link").value, copied);

  ASSERT_TRUE(follow(copied));
  EXPECT_EQ(hash(), scenario);
  ASSERT_TRUE(follow("http://127.0.0.1:8000/?x&Preset=h%61rp#top"));
  EXPECT_EQ(controller().mode(), Mode::kParticles);
  for (const char* other : {"", "?", "https://sand.example/", "?puzzle=arcade", "?scenario=%", "?preset=&width=0"})
    EXPECT_FALSE(follow(other)) << other;
}

TEST_F(Links, FromTheWindowLeadToThePageInTheSettings) {
  share("");
  asked.press("Copy");
  EXPECT_THAT(copied, testing::StartsWith("http://127.0.0.1:8000/#world="));
  share("");
  asked.edit("text", "Page", " sand.example/play/?scenario=volcano");
  start();
  share("");
  asked.press("Copy");
  EXPECT_THAT(copied, testing::StartsWith("https://sand.example/play/#world="));
}

TEST_F(Links, OfferTheFileForAWorldThatIsTooLarge) {
  controller().new_world(4097, 2304);
  share();
  EXPECT_THAT(asked.labels("note"), testing::ElementsAre(HasSubstr("too large for a link")));
  asked.press("Save the world");
  EXPECT_THAT(controller().take_requests(), testing::ElementsAre(Action::kSave));
  controller().new_world(8, 8);
}

}  // namespace
}  // namespace talus
