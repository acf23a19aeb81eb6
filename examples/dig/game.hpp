// The rules. The miner is an actor and each bomb a particle, so a snapshot and a Progress are the whole game.
#pragma once

#include <bitset>
#include <cstdint>
#include <deque>
#include <optional>
#include <talus/talus.hpp>
#include <vector>

#include "land.hpp"

namespace dig {

inline constexpr int kFramesPerSecond = 60;
inline constexpr int kMinerWidth = 6;
inline constexpr int kMinerHeight = 14;
inline constexpr int kMostBombs = 3;

struct Controls {
  int walk = 0;     // -1 is left, 1 is right
  bool up = false;  // jumps, then flies; or swims
  bool down = false;
  bool rewind = false;
  std::optional<TalusVector> drill;  // directions
  std::optional<TalusVector> bomb;
};

struct Bomb {
  std::uint32_t particle = 0;
  int fuse = 0;  // in frames
};

struct Bite {
  TalusVector place;  // in the land
  int frame = 0;
};

struct Flash {
  TalusVector place;  // in the land
  float radius = 0;
  int age = 0;  // in frames
};

// What the world does not hold.
struct Progress {
  int frame = 0;
  int frames_played = 0;
  float health = 1;  // these three are from 0 to 1
  float breath = 1;
  float fuel = 1;
  float spare_bombs = kMostBombs;
  int gold = 0;
  std::bitset<kGemTiles.size()> gems;
  std::vector<Bomb> bombs;
  std::vector<Bite> bites;  // of the drill, lately
  int frames_since_bomb = 0;
  int frames_aloft = 0;
  int facing = 1;

  // These only show. The last two fade to 0.
  bool flying = false;
  std::optional<TalusVector> beam;  // from the hands to its end
  std::vector<Flash> flashes;
  float shake = 0;
  float hurt = 0;
};

class Game {
 public:
  static constexpr int kFramesInMoment = 2;

  explicit Game(std::uint32_t seed);

  // One frame, or with `rewind` one moment back. A miner with no health left can only rewind.
  void advance(const Controls& controls);

  [[nodiscard]] const Land& land() const { return land_; }
  [[nodiscard]] const talus::World& world() const { return land_.world(); }
  [[nodiscard]] const Progress& progress() const { return now_; }
  [[nodiscard]] TalusActor miner() const;
  [[nodiscard]] TalusVector hands() const;  // in the world
  [[nodiscard]] TalusVector in_land(TalusVector place) const;
  [[nodiscard]] std::optional<TalusVector> way_to_gem() const;
  [[nodiscard]] int metres_down() const;
  [[nodiscard]] bool rewinding() const { return rewinding_; }

  // Of the last frame: the world's, and the miner's.
  [[nodiscard]] const std::vector<TalusSound>& sounds() const { return sounds_; }

 private:
  struct Moment {
    Land::Moment land;
    Progress progress;
  };

  void play(const Controls& controls);
  void move(const Controls& controls);
  void drill(TalusVector direction);
  void loosen_round_bites();
  void throw_bomb(TalusVector direction);
  void burn_fuses();
  void feel(const TalusActor& before);
  void suffer();
  void harm(float share);
  void take_treasure();
  void sound(int kind, float hertz, float gain);

  Land land_;
  int chip_;
  TalusFilter diggable_, solid_, harmful_, ore_, gem_, air_;
  Progress now_;
  std::deque<Moment> past_;
  bool rewinding_ = false;
  std::vector<TalusSound> sounds_;
};

}  // namespace dig
