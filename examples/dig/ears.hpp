// What the miner hears: each sound is softer with distance, and comes from its side of the screen.
#pragma once

#include <cmath>
#include <talus/talus.hpp>
#include <vector>

#include "game.hpp"

namespace dig {

class Ears {
 public:
  static constexpr int kRate = 48'000;

  // Call it after each frame. It returns that frame's samples, left and right by turns.
  const std::vector<float>& hear(const Game& game, const TalusRectangle& shown) {
    const TalusVector head = game.hands();
    const auto nearness = [&](TalusVector place) {
      return 1 / (1 + std::pow(std::hypot(place.x - head.x, place.y - head.y) / 130, 2.0F));
    };
    const auto pan = [&](TalusVector place) { return 0.8F * std::tanh((place.x - head.x) / 120); };
    for (const TalusSound& sound : game.sounds()) {
      mixer_.play(sound.kind, sound.hertz, sound.gain * nearness(sound.position), pan(sound.position));
    }
    const bool runs = !game.rewinding() && game.progress().health > 0;
    const auto ambience = game.world().ambience(runs ? shown : TalusRectangle{});
    for (int kind = 0; kind < TALUS_AMBIENCE_KINDS; ++kind) {
      const TalusAmbience& source = ambience[kind];
      mixer_.set_ambience(kind, source.level * nearness(source.position), pan(source.position));
    }
    mixer_.render(samples_.data(), samples_.size() / 2);
    return samples_;
  }

 private:
  talus::Mixer mixer_{kRate};
  std::vector<float> samples_ = std::vector<float>(2 * kRate / kFramesPerSecond);
};

}  // namespace dig
