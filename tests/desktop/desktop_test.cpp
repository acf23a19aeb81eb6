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
      if (frame == 2) return application_.window().presenter().read_pixels();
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

}  // namespace
}  // namespace talus
