// A world's signs as pictures to lay over it. The window, the page and every export show these same ones.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "engine/world/fixtures.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// Where signs are shown. They grow with the world, but stay large enough to read and small enough to see past.
struct SignStage {
  Rectangle world;
  Placement placement;
  float density = 1;  // pixels in one of a screen's usual size

  // For a picture, which is taken to fill a screen.
  [[nodiscard]] static SignStage of_picture(const Rectangle& world, const Placement& placement);
};

// All in the canvas's pixels.
struct SignCard {
  std::size_t index = 0;  // among the signs
  Rectangle board;        // around the words
  Rectangle area;         // with the tail and the shadow

  // Of the area, but from (0, 0); its colours are not multiplied by its alpha. It is the same object for as long as it
  // would look the same.
  std::shared_ptr<const Plane<Pixel>> picture;
};

// Remembers what its last call used.
class SignWriter {
 public:
  // Those that show on the canvas, in order, with no pictures.
  [[nodiscard]] std::vector<SignCard> lay_out(const std::vector<Sign>& signs, const SignStage& stage);

  // Those that reach a part of it, with their pictures.
  [[nodiscard]] std::vector<SignCard> draw(const std::vector<Sign>& signs, const SignStage& stage,
                                           const Rectangle& part);

  // The rest is for sign_cards.cpp.
  struct Wording {
    std::vector<std::string> lines;
    std::vector<float> widths;  // in ems
    float widest = 0;
  };
  struct Cut {
    float em = 0;        // in pixels
    int tail = 0;        // from the board's left
    bool hangs = false;  // below the place that it points at
  };

 private:
  std::map<std::string, Wording> wordings_;
  std::vector<Cut> cuts_;  // of the last cards laid out
  std::map<std::tuple<std::string, float, int, bool>, std::shared_ptr<const Plane<Pixel>>> pictures_;
};

}  // namespace talus
