#pragma once

#include "engine/bodies/joints.hpp"

namespace talus::bodies {

// Works out how the bodies of a step move: in substeps, each with one pass that mends overlaps and one that takes the
// speed of that mending out again. It fills in the movers and the contacts, and keeps the bodies' presses.
class Solver {
 public:
  void run(const Yard& yard, Step& step);

 private:
  struct Row {
    Mover* first = nullptr;
    Mover* second = nullptr;
    Vector2 first_arm;
    Vector2 second_arm;
    Vector2 normal;
    float gap = 0;  // less what the arms add to it
    float normal_mass = 0;
    float tangent_mass = 0;
    float normal_impulse = 0;
    float tangent_impulse = 0;
    float lift = 0;
    float total = 0;

    [[nodiscard]] Vector2 velocity() const { return first->velocity_at(first_arm) - second->velocity_at(second_arm); }
    void push(Vector2 impulse) const {
      first->push(first_arm, impulse);
      second->push(second_arm, impulse * -1);
    }
  };
  // What presses on a body.
  struct Load {
    Vector2 net;
    float gross = 0;
    float own = 0;       // these three are masses
    float heaviest = 0;  // that presses on it
    float above = 0;     // the heaviest that lies on it, or is about to
    bool supported = false;
  };
  struct Pull {
    Vector2 velocity;  // gained in each substep
    float spin = 0;
    float fastest_spin = 0;
    Vector2 stuck;      // the impulse and the angular impulse of sticking
    float allowed = 0;  // the most speed, with its spin, that it could have of its own after the step
  };

  void recall_presses(const Yard& yard, const Step& step);
  void find_loads(const Yard& yard, const Step& step);
  void prepare_movers(const Yard& yard, Step& step);
  void prepare_rows(const Yard& yard, Step& step);
  void accelerate(Step& step);
  void solve(Step& step, bool mending);
  void advance(Step& step) const;
  void rebound(const Yard& yard, Step& step);
  void curb(const Yard& yard, Step& step);
  void keep_presses(const Yard& yard, Step& step) const;

  std::vector<Row> rows_;
  std::vector<Load> loads_;
  std::vector<Pull> pulls_;
  std::vector<int> sticking_;
  JointSolver joints_;
};

}  // namespace talus::bodies
