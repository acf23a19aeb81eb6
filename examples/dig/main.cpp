// Dig: find six gems, each deeper than the last, and mind the lava.
//
//   dig [SEED]      play
//   dig --demo      let the miner fetch the first gem alone
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <random>
#include <stdexcept>
#include <string_view>

#include "game.hpp"
#include "screen.hpp"

namespace dig {
namespace {

class Display {
 public:
  Display() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(4 * Screen::kWidth, 4 * Screen::kHeight,
                                                                     SDL_WINDOW_RESIZABLE, &window_, &renderer_) != 0) {
      throw std::runtime_error(SDL_GetError());
    }
    SDL_SetWindowTitle(window_, "Dig");
    SDL_RenderSetLogicalSize(renderer_, Screen::kWidth, Screen::kHeight);
    texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, Screen::kWidth,
                                 Screen::kHeight);
  }
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display() { SDL_Quit(); }

  void show(const std::vector<TalusColor>& pixels) {
    SDL_UpdateTexture(texture_, nullptr, pixels.data(), Screen::kWidth * sizeof(TalusColor));
    SDL_RenderClear(renderer_);
    SDL_RenderCopy(renderer_, texture_, nullptr, nullptr);
    SDL_RenderPresent(renderer_);
  }

  // In the screen's pixels.
  [[nodiscard]] TalusVector pointer() const {
    SDL_Point place;
    SDL_GetMouseState(&place.x, &place.y);
    TalusVector pixel;
    SDL_RenderWindowToLogical(renderer_, place.x, place.y, &pixel.x, &pixel.y);
    return pixel;
  }

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* texture_ = nullptr;
};

// `aim` is the way from the miner to the pointer.
Controls player_controls(const Miner& miner, TalusVector aim) {
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const Uint32 buttons = SDL_GetMouseState(nullptr, nullptr);
  const TalusVector arrows{static_cast<float>(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]),
                           static_cast<float>(keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP])};
  Controls controls;
  controls.walk = arrows.x != 0 ? static_cast<int>(arrows.x) : keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A];
  controls.fly = keys[SDL_SCANCODE_W] + keys[SDL_SCANCODE_SPACE] + keys[SDL_SCANCODE_UP] > 0;
  if (arrows.x != 0 || arrows.y != 0) controls.drill = arrows;
  if ((buttons & SDL_BUTTON_LMASK) != 0) controls.drill = aim;
  if (keys[SDL_SCANCODE_B] != 0) controls.bomb = TalusVector{static_cast<float>(miner.facing), 0};
  if ((buttons & SDL_BUTTON_RMASK) != 0) controls.bomb = aim;
  return controls;
}

Controls demo_controls(const Game& game) {
  const TalusPoint gem = game.gems_left().at(0);
  const TalusVector way{gem.x - game.miner().hands().x, gem.y - game.miner().hands().y};
  return {way.x > 2 ? 1 : way.x < -2 ? -1 : 0, way.y < -2, way, {}};
}

// Returns whether the player wants another cave.
bool play(Display& display, std::uint32_t seed, bool demo) {
  Game game(seed);
  Screen screen(game);
  for (Uint64 due = SDL_GetTicks64() * kFramesPerSecond;; SDL_Delay(1)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE || key == SDLK_r) return key == SDLK_r;
    }
    const Uint64 now = SDL_GetTicks64() * kFramesPerSecond;
    if (now < due) continue;
    const TalusVector hands = game.miner().hands();
    const TalusVector aim{screen.corner().x + display.pointer().x - hands.x,
                          screen.corner().y + display.pointer().y - hands.y};
    // A slow machine draws fewer frames, and a long stall is not made up for.
    if (now - due > 10'000) due = now - 10'000;
    for (; due <= now; due += 1000) game.advance(demo ? demo_controls(game) : player_controls(game.miner(), aim));
    display.show(screen.draw(game));
    if (demo && (game.gems_taken() > 0 || game.seconds() > 20)) {
      std::printf("gems: %d, depth: %d m\n", game.gems_taken(), game.depth());
      return false;
    }
  }
}

}  // namespace
}  // namespace dig

int main(int argc, char** argv) {
  try {
    const bool demo = argc > 1 && std::string_view(argv[1]) == "--demo";
    std::uint32_t seed = demo ? 1 : argc > 1 ? std::strtoul(argv[1], nullptr, 10) : std::random_device()();
    dig::Display display;
    while (dig::play(display, seed, demo)) ++seed;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "dig: %s\n", failure.what());
    return 1;
  }
}
