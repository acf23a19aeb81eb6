#pragma once

#include "engine/bodies/softness.hpp"
#include "engine/bodies/step_parts.hpp"
#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// The part of the solver for hinges, ropes and the hand. Their impulses stay in the state.
class JointSolver {
 public:
  void prepare(const Yard& yard, Step& step);
  void warm_up();
  void solve(bool mending);
  void forget_wild_impulses();

 private:
  struct Tie {
    Mover* first = nullptr;
    Mover* second = nullptr;
    Vector2 first_arm;
    Vector2 second_arm;
    Vector2 apart;           // from the second's centre to the first's
    Joint* joint = nullptr;  // null for the hand
    Vector2* impulse = nullptr;
    float most = 0;  // of the motor's impulse, or the hand's
    bool driven = false;
  };
  struct Stretch;

  void rub(Step& step);
  static void solve_point(const Tie& tie, const Stretch& now, const Softness& softness);
  static void solve_rope(const Tie& tie, const Stretch& now, const Softness& softness);
  static void solve_motor(const Tie& tie);

  std::vector<Tie> ties_;
};

// Keeps the bodies of each motor awake while current reaches it, since it will let go of them when that stops.
void rouse_motors(const Yard& yard);

// Removes the joints, and ends the hold, of which a cell has gone.
void check_ties(const Yard& yard);

}  // namespace talus::bodies
