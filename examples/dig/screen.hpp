// The picture: Talus draws the cells, and this adds the sky, the light, the miner and the score.
#pragma once

#include <array>
#include <string_view>
#include <talus/talus.hpp>
#include <vector>

#include "game.hpp"

namespace dig {

// 1 is full brightness.
struct Rgb {
  float red = 0;
  float green = 0;
  float blue = 0;
};

class Screen {
 public:
  static constexpr int kWidth = 320;
  static constexpr int kHeight = 180;

  explicit Screen(const Game& game);

  // One pixel for each cell, row by row.
  const std::vector<TalusColor>& draw(const Game& game);

  // The cell at the top left.
  [[nodiscard]] TalusPoint corner() const { return corner_; }

 private:
  // Light is worked out for squares of cells, and for a margin of them around the screen.
  static constexpr int kSquare = 4;
  static constexpr int kMargin = 12;
  static constexpr int kColumns = kWidth / kSquare + 2 * kMargin;
  static constexpr int kRows = kHeight / kSquare + 2 * kMargin;

  struct Look {
    Rgb color;
    float emission = 0;
    float clearness = 0;  // the share of light that passes through a square of it
  };

  void follow(const Game& game);
  void shine(const Game& game);
  [[nodiscard]] Rgb light_at(int x, int y) const;
  void draw_cave(const Game& game);
  void draw_miner(const Game& game);
  void draw_score(const Game& game);
  void plot(int x, int y, Rgb color);
  void write(int x, int y, std::string_view text, Rgb color);
  void write_centered(int y, std::string_view text, Rgb color);

  talus::View view_;
  std::array<Look, 256> looks_{};
  std::vector<Rgb> backdrop_;  // for each cell of the world
  std::array<int, kCaveWidth> surface_{};
  TalusVector camera_;
  TalusPoint corner_{};
  std::vector<Rgb> light_;
  std::vector<TalusColor> pixels_;
};

}  // namespace dig
