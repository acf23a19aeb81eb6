// The rules. Talus knows nothing of the miner, who moves by asking it what lies in the way.
#pragma once

#include <cstdint>
#include <optional>
#include <talus/talus.hpp>
#include <vector>

#include "cave.hpp"

namespace dig {

inline constexpr int kFramesPerSecond = 60;
inline constexpr int kMinerWidth = 5;
inline constexpr int kMinerHeight = 11;

struct Controls {
  int walk = 0;  // -1 is left, 1 is right
  bool fly = false;
  std::optional<TalusVector> drill;  // directions
  std::optional<TalusVector> bomb;
};

struct Miner {
  TalusVector feet{};
  TalusVector velocity{};
  int facing = 1;
  float health = 1;
  int gold = 0;

  [[nodiscard]] TalusVector hands() const { return {feet.x, feet.y - 6}; }
};

class Game {
 public:
  explicit Game(std::uint32_t seed);

  // One frame.
  void advance(const Controls& controls);

  [[nodiscard]] const talus::World& world() const { return cave_.world; }
  [[nodiscard]] const Miner& miner() const { return miner_; }
  [[nodiscard]] const std::vector<TalusPoint>& gems_left() const { return cave_.gems; }
  [[nodiscard]] int gems_taken() const { return gems_taken_; }
  [[nodiscard]] int depth() const;
  [[nodiscard]] int frame() const { return frame_; }
  [[nodiscard]] int seconds() const { return frames_played_ / kFramesPerSecond; }

  // What to show of the last frames. The last two fade to 0.
  [[nodiscard]] const std::optional<TalusVector>& beam_end() const { return beam_end_; }
  [[nodiscard]] float shake() const { return shake_; }
  [[nodiscard]] float hurt() const { return hurt_; }

 private:
  [[nodiscard]] std::int64_t touching(TalusVector feet, const TalusFilter& filter) const;
  bool try_move(float across, float down);
  void move(const Controls& controls);
  void drill(TalusVector direction);
  void tend_bomb(const std::optional<TalusVector>& direction);
  void suffer();
  void take_gems();
  void keep_checkpoint();

  Cave cave_;
  int chip_;
  TalusFilter solid_, diggable_, liquid_, harmful_, ore_, gem_, air_;
  Miner miner_;
  int gems_taken_ = 0;
  int frame_ = 0;
  int frames_played_ = 0;
  int fuse_ = 0;  // frames until the bomb goes off; 0: there is none
  std::optional<TalusVector> beam_end_;
  float shake_ = 0;
  float hurt_ = 0;
  talus::Snapshot checkpoint_;
  Miner miner_at_checkpoint_;
};

}  // namespace dig
