// Dig: find six gems in an endless land, each deeper than the last. If it goes wrong, turn back time.
//
//   dig [SEED]      play
//   dig --demo      watch the miner play alone
//   dig --check     the same with no window, as fast as it goes, and print what happened
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <random>
#include <stdexcept>
#include <string_view>

#include "ears.hpp"
#include "game.hpp"
#include "pilot.hpp"
#include "screen.hpp"

namespace dig {
namespace {

class Display {
 public:
  Display() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(3 * Canvas::kWidth, 3 * Canvas::kHeight,
                                                                     SDL_WINDOW_RESIZABLE, &window_, &renderer_) != 0) {
      throw std::runtime_error(SDL_GetError());
    }
    SDL_SetWindowTitle(window_, "Dig");
    SDL_RenderSetLogicalSize(renderer_, Canvas::kWidth, Canvas::kHeight);
    texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, Canvas::kWidth,
                                 Canvas::kHeight);
    SDL_AudioSpec sound{};
    sound.freq = Ears::kRate;
    sound.format = AUDIO_F32SYS;
    sound.channels = 2;
    sound.samples = 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) speaker_ = SDL_OpenAudioDevice(nullptr, 0, &sound, nullptr, 0);
    if (speaker_ == 0) std::fprintf(stderr, "dig: there is no sound: %s\n", SDL_GetError());
    SDL_PauseAudioDevice(speaker_, 0);
  }
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display() { SDL_Quit(); }

  void show(const std::vector<TalusColor>& pixels) {
    SDL_UpdateTexture(texture_, nullptr, pixels.data(), Canvas::kWidth * sizeof(TalusColor));
    SDL_RenderClear(renderer_);
    SDL_RenderCopy(renderer_, texture_, nullptr, nullptr);
    SDL_RenderPresent(renderer_);
  }

  // It keeps a few frames ahead: silence fills a queue that has run dry, and a full one drops the frame.
  void sound(const std::vector<float>& samples) const {
    const auto bytes = static_cast<Uint32>(samples.size() * sizeof(float));
    const Uint32 queued = SDL_GetQueuedAudioSize(speaker_);
    if (queued == 0) SDL_QueueAudio(speaker_, std::vector<float>(3 * samples.size()).data(), 3 * bytes);
    if (queued < 10 * bytes) SDL_QueueAudio(speaker_, samples.data(), bytes);
  }

  // In the canvas's pixels.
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
  SDL_AudioDeviceID speaker_ = 0;
};

// `aim` is the way from the miner to the pointer.
Controls player_controls(int facing, TalusVector aim) {
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const Uint32 buttons = SDL_GetMouseState(nullptr, nullptr);
  const TalusVector arrows{static_cast<float>(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]),
                           static_cast<float>(keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP])};
  Controls controls;
  controls.walk = arrows.x != 0 ? static_cast<int>(arrows.x) : keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A];
  controls.up = keys[SDL_SCANCODE_W] + keys[SDL_SCANCODE_SPACE] + keys[SDL_SCANCODE_UP] > 0;
  controls.down = keys[SDL_SCANCODE_S] + keys[SDL_SCANCODE_DOWN] > 0;
  controls.rewind = keys[SDL_SCANCODE_R] != 0;
  if (arrows.x != 0 || arrows.y != 0) controls.drill = arrows;
  if ((buttons & SDL_BUTTON_LMASK) != 0) controls.drill = aim;
  if (keys[SDL_SCANCODE_B] != 0) controls.bomb = TalusVector{static_cast<float>(facing), -0.3F};
  if ((buttons & SDL_BUTTON_RMASK) != 0) controls.bomb = aim;
  return controls;
}

// Returns whether the player wants another land.
bool play(Display& display, std::uint32_t seed, bool demo) {
  Game game(seed);
  Screen screen(game);
  Ears ears;
  for (Uint64 due = SDL_GetTicks64() * kFramesPerSecond;; SDL_Delay(1)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE || key == SDLK_n) return key == SDLK_n;
    }
    const Uint64 now = SDL_GetTicks64() * kFramesPerSecond;
    if (now < due) continue;
    const TalusVector aim{screen.shown().x + display.pointer().x - game.hands().x,
                          screen.shown().y + display.pointer().y - game.hands().y};
    // A slow machine draws fewer frames, and a long stall is not made up for.
    if (now - due > 5'000) due = now - 5'000;
    for (; due <= now; due += 1000) {
      game.advance(demo ? pilot(game) : player_controls(game.progress().facing, aim));
      screen.follow(game);
      display.sound(ears.hear(game, screen.shown()));
    }
    display.show(screen.draw(game));
    if (demo && (game.progress().gems.count() == 2 || game.progress().health <= 0)) return false;
  }
}

}  // namespace
}  // namespace dig

int main(int argc, char** argv) {
  try {
    const std::string_view argument = argc > 1 ? argv[1] : "";
    if (argument == "--check") {
      dig::check();
      return 0;
    }
    const bool demo = argument == "--demo";
    std::uint32_t seed = demo ? 1 : argc > 1 ? std::strtoul(argv[1], nullptr, 10) : std::random_device()();
    dig::Display display;
    while (dig::play(display, seed, demo)) ++seed;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "dig: %s\n", failure.what());
    return 1;
  }
}
