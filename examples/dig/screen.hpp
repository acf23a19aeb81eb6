// The picture: Talus draws the cells with clear air, and this lays them over the backdrop, lights them, and adds the
// miner.
#pragma once

#include <talus/talus.hpp>
#include <vector>

#include "backdrop.hpp"
#include "canvas.hpp"
#include "game.hpp"
#include "light.hpp"

namespace dig {

class Screen {
 public:
  explicit Screen(const Game& game);

  // Call it after each frame of the game, drawn or not.
  void follow(const Game& game);

  // Row by row.
  const std::vector<TalusColor>& draw(const Game& game);

  // The cells of the world that it shows.
  [[nodiscard]] TalusRectangle shown() const { return {corner_.x, corner_.y, Canvas::kWidth, Canvas::kHeight}; }

 private:
  void draw_cells(const Game& game);
  void draw_miner(const Game& game);
  void draw_effects(const Game& game);

  talus::View view_;
  Backdrop backdrop_;
  Light light_;
  TalusVector camera_;  // in the land
  TalusPoint corner_{};
  Canvas canvas_;
  std::vector<TalusColor> pixels_;
};

}  // namespace dig
