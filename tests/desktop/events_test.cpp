// What xdotool cannot do to a window: drop a file on it, or take its focus in a stroke.
#include <SDL.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

#include "app/puzzle/replay.hpp"
#include "app/ui/figures.hpp"
#include "io/materials/material_file.hpp"
#include "shells/desktop/application.hpp"

namespace talus {
namespace {

class WindowEvents : public testing::Test {
 protected:
  void send(SDL_Event event) {
    ASSERT_EQ(SDL_PushEvent(&event), 1);
    for (int frame = 0; frame < 3; ++frame) ASSERT_TRUE(application.update());
  }

  // A file is opened on another thread, which may take more than those frames.
  void await(const std::function<bool()>& outcome) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    while (!outcome() && std::chrono::steady_clock::now() < limit) ASSERT_TRUE(application.update());
  }

  Application application{World({shipped_material_table(), Grid(64, 64)}), {.drawing = Drawing::kCpu}};
  const Controller& controller = application.controller();
};

TEST_F(WindowEvents, ADroppedFileIsOpenedOrExplained) {
  const std::filesystem::path path = testing::TempDir() + "talus-dropped-" + std::to_string(getpid()) + ".json";
  std::ofstream(path) << R"({"materials": [{"name": "Dropped"}]})";
  const auto drop = [&] { send({.drop = {SDL_DROPFILE, 0, SDL_strdup(path.c_str()), 0}}); };
  drop();
  await([&] { return controller.world().materials().find("Dropped").has_value(); });
  EXPECT_TRUE(controller.world().materials().find("Dropped"));

  std::filesystem::remove(path);
  drop();
  await([&] {
    const std::vector<Notice>& notices = controller.notices().all();
    return !notices.empty() && notices.back().severity == NoticeSeverity::kError;
  });
  ASSERT_FALSE(controller.notices().all().empty());
  EXPECT_EQ(controller.notices().all().back().severity, NoticeSeverity::kError);
}

TEST_F(WindowEvents, ADroppedReplayOpensThePuzzle) {
  const std::filesystem::path path = testing::TempDir() + "talus-replay-" + std::to_string(getpid());
  std::ofstream(path) << puzzle::replay_text(
      puzzle::replay_of({puzzle::shipped_config(), puzzle::GameMode::kClassic, 1}));
  send({.drop = {SDL_DROPFILE, 0, SDL_strdup(path.c_str()), 0}});
  std::filesystem::remove(path);
  EXPECT_EQ(controller.mode(), Mode::kPuzzle);
}

TEST_F(WindowEvents, LosingTheFocusEndsAStroke) {
  send({.type = SDL_USEREVENT});
  const Position centre = controller.camera().canvas_centre();
  SDL_Event event{.type = SDL_MOUSEBUTTONDOWN};
  event.button.button = SDL_BUTTON_LEFT;
  event.button.x = static_cast<int>(centre.x);
  event.button.y = static_cast<int>(centre.y);
  send(event);
  EXPECT_TRUE(controller.dragging());

  event = {.type = SDL_WINDOWEVENT};
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  send(event);
  EXPECT_FALSE(controller.dragging());
  EXPECT_GT(controller.counts().cells, 0);
}

TEST(Figures, AreWrittenForPeople) {
  EXPECT_EQ(with_commas(999), "999");
  EXPECT_EQ(with_commas(1073741824), "1,073,741,824");
  EXPECT_EQ(as_clock(65 * kTicksPerSecond + kTicksPerSecond / 4), "1:05.25");
  EXPECT_EQ(as_times(10), "10×");
  EXPECT_EQ(as_times(0.25), "0.25×");
  EXPECT_EQ(as_memory(std::size_t{3} << 29), "1.5 GB");
}

}  // namespace
}  // namespace talus
