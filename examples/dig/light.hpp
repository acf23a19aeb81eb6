// The game's own light. It starts in the sky, the miner's lamp and all that glows, and fades as it spreads.
#pragma once

#include <array>
#include <vector>

#include "canvas.hpp"
#include "game.hpp"

namespace dig {

class Light {
 public:
  explicit Light(const talus::MaterialsRef& materials);

  // `corner` is the cell of the world at the canvas's top left.
  void shine(const Game& game, TalusPoint corner);

  // On a pixel of the canvas that shows this material.
  [[nodiscard]] Rgb on(int x, int y, int material) const;

 private:
  // It is worked out for squares of cells, and for a margin of them around the canvas.
  static constexpr int kSquare = 4;
  static constexpr int kMargin = 12;
  static constexpr int kColumns = Canvas::kWidth / kSquare + 2 * kMargin;
  static constexpr int kRows = Canvas::kHeight / kSquare + 2 * kMargin;

  struct Look {
    Rgb color;
    float emission = 0;
    float clearness = 0.9F;  // the share of light that passes through a square of it
  };

  void spread();

  std::array<Look, 256> looks_{};
  TalusPoint offset_{};  // of the canvas, from the first square
  std::vector<Rgb> squares_;
  std::vector<float> clearness_;
};

}  // namespace dig
