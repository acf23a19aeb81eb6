#pragma once

#include "engine/bodies/displacer.hpp"
#include "engine/bodies/step_parts.hpp"

namespace talus::bodies {

// Moves the cells of bodies through the grid, to where their poses have gone.
class Stamper {
 public:
  // A body that is coming to rest is put more exactly, and looks further for a place for each cell.
  void move(const Yard& yard, Body& body, bool sleepy);

  // Starts to load the cells of a body that is soon to move.
  static void foresee(const Yard& yard, const Body& body);

  // Takes a hollow body most of the way in short strides, if it is fast among liquids or powders. In one leap its walls
  // would pass over them. Call this before any move() of the step.
  void wade(const Yard& yard, const Step& step, Body& body);

  // Call this after the last of them. Only then is it known which places are taken.
  void finish(const Yard& yard, const Step& step);

 private:
  struct Blocked {
    Point own;
    Point goal;
    Cell cell;
    bool waited = false;
  };
  struct Move {
    BodyId id = kNoBody;
    Pose from;
    Rectangle cells;  // around both places
    bool settling = false;
    std::size_t blocked_end = 0;
    std::size_t displaced_begin = 0;
    std::size_t displaced_end = 0;
    std::size_t left_begin = 0;
    std::size_t left_end = 0;
    std::size_t late_begin = 0;
    std::size_t late_end = 0;
  };

  void list_places(const Yard& yard, const Body& body, const Stamp& to);
  void clear_way(const Yard& yard, const Body& body, const Stamp& to);
  void carry(const Yard& yard, BodyId id);
  void list_left(const Yard& yard);
  void place_blocked(const Yard& yard, const Step& step, Move& move, std::size_t first);

  std::vector<Move> moves_;
  std::vector<Blocked> blocked_;
  std::vector<Displaced> displaced_;
  std::vector<Displaced> late_;  // by cells that were blocked
  std::vector<Point> left_;
  std::vector<Displaced> in_hand_;
  std::vector<Point> left_in_hand_;

  // For the body in hand: places in a plane, and the bytes on their way between them.
  std::vector<int> from_;
  std::vector<int> to_;
  std::vector<std::uint32_t> carried_;
  std::size_t count_ = 0;
  std::vector<int> odd_;  // the indices of those whose way is not clear
  std::vector<int> tables_;

  Displacer displacer_;
};

}  // namespace talus::bodies
