// Drives the real window with SDL events, and judges it by its pixels.
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <utility>

#include "desktop/application.hpp"
#include "formats/material_file.hpp"

namespace talus {
namespace {

constexpr Color kGreen{10, 200, 30};
constexpr Color kBlue{20, 40, 220};

std::shared_ptr<const MaterialTable> paints(Color second) {
  MaterialSet set;
  set.materials.resize(3);
  set.materials[1].name = "First";
  set.materials[2].name = "100%s ##second";  // neither a format nor a label
  set.materials[2].color_min = second;
  return std::make_shared<MaterialTable>(set);
}

Color pixel(const Picture& picture, int x, int y) {
  const std::size_t at = std::size_t{3} * (y * picture.width + x);
  return {picture.rgb.at(at), picture.rgb.at(at + 1), picture.rgb.at(at + 2)};
}

class Player {
 public:
  explicit Player(World world, WindowOptions options = {}) : application_(std::move(world), std::move(options)) {
    look();
  }

  // The window, once it has acted on all that was done.
  Picture look() {
    for (int frame = 0;; ++frame) {
      push({.type = SDL_USEREVENT});  // or a window at rest would wait
      EXPECT_TRUE(application_.update());
      if (frame == 2) return application_.window().read_pixels();
      application_.present();
    }
  }

  Color color_of(Point cell) {
    const Point at = pixel_of(cell);
    return pixel(look(), at.x, at.y);
  }

  std::optional<Point> find_swatch(Color color) {
    const Picture picture = look();
    const Rectangle rail = application_.layout().rail;
    for (int y = rail.top; y < rail.bottom; ++y) {
      for (int x = rail.left; x < rail.right; ++x) {
        if (pixel(picture, x, y) == color) return Point{x, y};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Point pixel_of(Point cell) const {
    const Position centre = application_.layout().viewport.centre_of(cell);
    return {static_cast<int>(centre.x), static_cast<int>(centre.y)};
  }

  Application& application() { return application_; }

  static void push(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1); }

  static void drag(std::uint8_t button, Point from, Point to) {
    SDL_Event event{};
    event.button.button = button;
    for (const auto& [type, at] : {std::pair{SDL_MOUSEBUTTONDOWN, from}, {SDL_MOUSEBUTTONUP, to}}) {
      event.type = type;
      event.button.x = at.x;
      event.button.y = at.y;
      push(event);
    }
  }

  static void type(SDL_Keycode key, std::uint16_t modifiers = 0) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym = {SDL_SCANCODE_UNKNOWN, key, modifiers, 0};
    push(event);
  }

 private:
  Application application_;
};

TEST(Desktop, APlayerPicksPaintsErasesReloadsAndQuits) {
  ASSERT_TRUE(display_available());
  Player player(World({paints(kGreen), Grid(200, 120)}), {"Test", [](Problems&) { return paints(kBlue); }, {}});
  const auto swatch = player.find_swatch(kGreen);
  ASSERT_TRUE(swatch);

  Player::drag(SDL_BUTTON_LEFT, player.pixel_of({-10, 60}), player.pixel_of({100, 60}));
  EXPECT_LT(player.color_of({100, 60}).red, 30) << "a drag that began on a panel painted";
  Player::drag(SDL_BUTTON_LEFT, *swatch, *swatch);
  player.look();
  Player::drag(SDL_BUTTON_LEFT, player.pixel_of({20, 30}), player.pixel_of({180, 30}));
  EXPECT_EQ(player.color_of({100, 30}), kGreen);
  EXPECT_NE(player.color_of({100, 90}), kGreen);

  SDL_Event wheel{};
  wheel.wheel.type = SDL_MOUSEWHEEL;
  wheel.wheel.y = -100;
  Player::push(wheel);
  Player::drag(SDL_BUTTON_RIGHT, player.pixel_of({100, 5}), player.pixel_of({100, 60}));
  EXPECT_NE(player.color_of({100, 30}), kGreen);
  EXPECT_EQ(player.color_of({101, 30}), kGreen);

  Player::type(SDLK_r, KMOD_LCTRL);
  EXPECT_EQ(player.color_of({50, 30}), kBlue);
  Player::type(SDLK_c);
  EXPECT_NE(player.color_of({50, 30}), kBlue);

  Player::push({.type = SDL_QUIT});
  EXPECT_FALSE(player.application().update());
}

TEST(Desktop, TheGpuDrawsWhatThePictureLayerDoes) {
  const auto materials = shipped_material_table();
  World world({materials, Grid(701, 433)});
  for (int id = 1; id < materials->count(); ++id) {
    const Point centre{id % 8 * 100, id / 8 * 108};
    world.apply(Paint{Stroke{centre, centre, 40}, static_cast<MaterialId>(id), PaintOver::kAirOnly, 85});
  }
  for (int tick = 0; tick < 3; ++tick) world.step();  // so that lives differ

  Player player(std::move(world));
  SDL_Event leave{};  // takes the brush's outline away
  leave.window.type = SDL_WINDOWEVENT;
  leave.window.event = SDL_WINDOWEVENT_LEAVE;
  Player::push(leave);
  const Picture window = player.look();
  const Picture expected = render(player.application().controller().world().state());
  ASSERT_EQ(player.application().layout().viewport.scale, 1);

  const Point corner = player.pixel_of({0, 0});
  int worst = 0;
  for (int y = 0; y < expected.height; ++y) {
    for (int x = 0; x < expected.width; ++x) {
      const Color gpu = pixel(window, corner.x + x, corner.y + y);
      const Color cpu = pixel(expected, x, y);
      worst = std::max(
          {worst, std::abs(gpu.red - cpu.red), std::abs(gpu.green - cpu.green), std::abs(gpu.blue - cpu.blue)});
    }
  }
  EXPECT_LE(worst, 1);
}

TEST(Desktop, EveryShaderIsAlsoWebGl2) {
  const Window window("Shaders", {64, 64});
  for (const ShaderSource& source : {kCellShader, kHalveShader, kDoubleShader, kPresentShader, kInterfaceShader}) {
    EXPECT_NO_THROW(gl::Program(source, kWebVersion));
  }
  const ShaderSource desktop_only{"void main() { gl_Position = vec4(1.0 + 1); }", "void main() {}"};
  EXPECT_THROW(gl::Program(desktop_only, kWebVersion), std::runtime_error);
}

TEST(Desktop, ATextureTooLargeForTheDriverIsAnError) {
  const Window window("Limits", {64, 64});
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  EXPECT_THROW(WorldView({largest + 1, 1}), std::runtime_error);
}

}  // namespace
}  // namespace talus
